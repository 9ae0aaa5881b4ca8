import type { Language } from '../../text/types.ts';
import type { Term } from './passages.ts';

/** How often each feature occurs. A name is a family's letter, a colon and what was seen: `w:the`. */
export type Counts = Map<string, number>;

const LONGEST = 15;
/** In a pair or a run of three, longer words are counted as this long. */
const LONGEST_IN_PAIR = 10;
const LONGEST_IN_RUN = 5;
/** How many terms back a word counts as repeated. */
const RECENT = 40;

function add(counts: Counts, name: string): void {
  counts.set(name, (counts.get(name) ?? 0) + 1);
}

/** Word lengths alone: each length, and the lengths of two and three words in a row. */
export function lengthFeatures(passage: readonly Term[]): Counts {
  const counts: Counts = new Map();
  const lengths = passage.map(({ length }) => length).filter(Boolean);
  const run = (end: number, size: number, longest: number): number[] =>
    lengths.slice(end + 1 - size, end + 1).map((length) => Math.min(length, longest));
  lengths.forEach((length, at) => {
    add(counts, `l:${Math.min(length, LONGEST)}`);
    if (at >= 1) add(counts, `p:${run(at, 2, LONGEST_IN_PAIR)}`);
    if (at >= 2) add(counts, `r:${run(at, 3, LONGEST_IN_RUN)}`);
  });
  return counts;
}

const ENGLISH_ENDING = /(?:'s|ed|ing|ly|ion|al|(?<!s)s)$/;
const NORWEGIAN_ENDING = /(?:ene|er|en|et|te|de|ig)$/;

/** A word with its topic taken out: what is left hints at its part of speech and tense. */
function shapeOf({ form, length }: Term, language: Language): string {
  if (language === 'zh') return `_${Math.min(length, 3)}`;
  return `_${(language === 'no' ? NORWEGIAN_ENDING : ENGLISH_ENDING).exec(form)?.[0] ?? ''}`;
}

/**
 * Lengths and words. Beside the words themselves it counts what outlasts a change of topic: endings
 * (characters in Chinese), repetition, and pairs in which all but the `common` words are blanked.
 */
export function wordFeatures(
  passage: readonly Term[],
  language: Language,
  common: ReadonlySet<string>,
): Counts {
  const counts: Counts = new Map();
  const lastSeen = new Map<string, number>();
  let previous = '.';
  passage.forEach((term, at) => {
    const { form, length, isCapitalised } = term;
    const isCommon = length === 0 || common.has(form);
    const isOddCapital = isCapitalised && !'.?!:'.includes(previous) && !/^i(?:'|$)/.test(form);
    const shape = isCommon ? form : isOddCapital ? '_name' : shapeOf(term, language);
    if (at > 0) add(counts, `b:${previous} ${shape}`);
    previous = shape;
    if (shape !== '_name') add(counts, `w:${form}`);
    if (length === 0) return;

    add(counts, `l:${Math.min(length, LONGEST)}`);
    if (isCommon) {
      if (isOddCapital) add(counts, 'k:capital');
      return;
    }
    add(counts, `k:${shape}`);
    if (at - (lastSeen.get(form) ?? -Infinity) <= RECENT) add(counts, 'k:repeat');
    lastSeen.set(form, at);
    if (language === 'zh') for (const character of form) add(counts, `e:${character}`);
    else if (length > 4 && shape !== '_name') add(counts, `e:${form.slice(-3)}`);
  });
  return counts;
}
