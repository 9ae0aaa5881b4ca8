import { unitsOf } from '../../analyzers/probability/labels/units.ts';
import { ratio } from '../../learn/statistics.ts';

/** A text's pairs of neighbouring characters, without marks, and with every numeral alike. */
export type Wording = ReadonlySet<string>;

export function wordingOf(text: string): Wording {
  const forms = unitsOf(text).flatMap(({ form, kind }) =>
    kind === 'mark' ? [] : kind === 'han' ? form : '0',
  );
  return new Set(forms.slice(1).map((form, index) => forms[index] + form));
}

/** Whether at least half of the two texts' pairs are shared (Dice's coefficient). */
export function areAlike(a: Wording, b: Wording): boolean {
  return ratio(2 * [...a].filter((pair) => b.has(pair)).length, a.size + b.size) >= 0.5;
}

/** For each text, the first text that is worded like it; a text that starts a group names itself. */
export function groupsOf(texts: readonly string[]): number[] {
  const wordings = texts.map(wordingOf);
  const groups: number[] = [];
  wordings.forEach((wording, row) => {
    const leader = groups.findIndex((group, other) => group === other && areAlike(wording, wordings[other]));
    groups.push(leader < 0 ? row : leader);
  });
  return groups;
}
