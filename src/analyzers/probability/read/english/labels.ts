import { CLASSES, COLOURS, OPPOSITES } from '../../commonsense/english-situations.ts';
import type { Expression, Kind } from '../../types.ts';
import { attribute, isOneOf, not, or } from '../build.ts';
import { stemOf } from './lexicon.ts';

/** The label of the things that the text does not describe. */
export const OTHER = 'other';

/** A test of one thing, with the kinds that pass it and those of which it can be asked. */
export interface Trait {
  holds: Expression;
  passes: ReadonlySet<Kind>;
  concerns: ReadonlySet<Kind>;
  /** It begins with "not", which governs any quantifier that follows. */
  denied?: boolean;
}

const SIDES = OPPOSITES.map((pair) => pair.map((side) => side.split(' ').map(stemOf)));

function sidesOf(word: string): [same: string[], opposite: string[]] {
  const stem = stemOf(word);
  const pairs = SIDES.flatMap(([a, b]) => (a.includes(stem) ? [[a, b]] : b.includes(stem) ? [[b, a]] : []));
  return [pairs.flatMap(([same]) => same), pairs.flatMap(([, opposite]) => opposite)];
}

export function areOpposite(a = '', b = ''): boolean {
  return sidesOf(a)[1].includes(stemOf(b));
}

export function areSynonyms(a: string, b: string): boolean {
  return stemOf(a) === stemOf(b) || sidesOf(a)[0].includes(stemOf(b));
}

/** Girl, for boys. */
export function oppositeOf(word: string): string | undefined {
  const pair = OPPOSITES.find((sides) => sides.some((side) => areOpposite(word, side.split(' ')[0])));
  return pair?.map((side) => side.split(' ')[0]).find((first) => areOpposite(word, first));
}

export function negated({ holds, passes, concerns }: Trait): Trait {
  return { holds: not(holds), passes: new Set([...concerns].filter((kind) => !passes.has(kind))), concerns };
}

export function traitOf(kinds: Kind[], matches: (label: string) => boolean): Trait | undefined {
  const values = new Map<string, Set<Expression>>();
  const passes = new Set<Kind>();
  for (const kind of kinds) {
    for (const [name, value] of Object.entries(kind.attributes)) {
      if (typeof value !== 'string' || !matches(value)) continue;
      values.set(name, (values.get(name) ?? new Set()).add(value));
      passes.add(kind);
    }
  }
  if (passes.size === 0) return undefined;
  return {
    holds: or(...[...values].map(([name, labels]) => isOneOf(attribute(name), [...labels]))),
    passes,
    concerns: new Set(
      kinds.filter(({ attributes }) => [...values.keys()].some((name) => name in attributes)),
    ),
  };
}

/** The test that a word stands for: a label, a class of labels, or failing those a synonym or opposite of one. */
export function testOfWord(word: string, kinds: Kind[]): Trait | undefined {
  const having = (fits: (other: string) => boolean): Trait | undefined =>
    traitOf(kinds, (label) => label.split(' ').some(fits));
  const singular = word.replace(/(?<=\w\w)s$/, '');
  const members = Object.hasOwn(CLASSES, singular) ? CLASSES[singular] : [];
  // Children and teachers are of either sex.
  const sexed = kinds.every(({ attributes }) =>
    Object.values(attributes).some((label) =>
      String(label)
        .split(' ')
        .some((other) => areSynonyms(word, other) || areOpposite(word, other)),
    ),
  );
  if (/^(?:fe)?males?$/.test(word) && !sexed && !having((other) => stemOf(other) === stemOf(word)))
    return undefined;
  const direct =
    traitOf(kinds, (label) => stemOf(label) === stemOf(word)) ??
    having((other) => stemOf(other) === stemOf(word)) ??
    having((other) => members.some((member) => stemOf(String(member)) === stemOf(other))) ??
    having((other) => areSynonyms(word, other));
  if (direct) return direct;
  const opposite = kinds.length === 2 ? having((other) => areOpposite(word, other)) : undefined;
  if (opposite) return negated(opposite);
  const absent = COLOURS.has(word) && kinds.every(({ attributes }) => COLOURS.has(String(attributes.colour)));
  return absent
    ? { holds: isOneOf(attribute('colour'), [word]), passes: new Set(), concerns: new Set(kinds) }
    : undefined;
}

/** The kinds that all the words describe. Undefined if none of the words names a kind. */
export function described(words: string[], kinds: Kind[]): Kind[] | undefined {
  const tests = words.flatMap((word) => testOfWord(word, kinds) ?? []);
  return tests.length > 0 ? kinds.filter((kind) => tests.every(({ passes }) => passes.has(kind))) : undefined;
}
