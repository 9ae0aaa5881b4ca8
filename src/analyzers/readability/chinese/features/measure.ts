import { ratio, sumOver } from '../../../../learn/statistics.ts';
import type { WordKind } from '../../../../text/lexicon/chinese-kinds.ts';
import type { Aspect } from '../../types.ts';
import { isStopped, type Line } from '../lines.ts';
import type { Word } from '../words.ts';

/** The paper's feature families, and `lexical` for what is learned of words from the graded texts. */
export type Family = 'surface' | 'syntax' | 'speech' | 'embedding' | 'semantic' | 'written' | 'lexical';

export interface Feature {
  name: string;
  family: Family;
  aspect: Aspect;
}

/** A feature that is one sum over a text's sentences, divided by another. */
export type Measure<Source = Line> = [
  aspect: Aspect,
  count: (source: Source) => number,
  per: (source: Source) => number,
];

export type Measures<Source = Line> = Record<string, Measure<Source>>;

/** Some measures, made ready to be summed. */
interface Ratios<Source> {
  features: Feature[];
  /** One sentence's counts, and then its divisors. */
  tally(source: Source): Float32Array;
  /** The features of the sentences whose tallies these are. */
  values(tallies: readonly Float32Array[]): number[];
}

export function ratiosOf<Source>(families: Partial<Record<Family, Measures<Source>>>): Ratios<Source> {
  const measures = Object.entries(families).flatMap(([family, table]) =>
    Object.entries(table).map(([name, [aspect, count, per]]) => ({ name, family, aspect, count, per })),
  );
  const counters = [...measures.map(({ count }) => count), ...new Set(measures.map(({ per }) => per))];
  const divisors = measures.map(({ per }) => counters.lastIndexOf(per));
  return {
    features: measures.map(({ name, family, aspect }) => ({ name, family: family as Family, aspect })),
    tally(source) {
      const tally = new Float32Array(counters.length);
      for (let at = 0; at < tally.length; at++) tally[at] = counters[at](source);
      return tally;
    },
    values(tallies) {
      const totals = totalOf(tallies, counters.length);
      return divisors.map((divisor, at) => ratio(totals[at], totals[divisor]));
    },
  };
}

export function totalOf(vectors: readonly ArrayLike<number>[], size: number): Float64Array {
  const totals = new Float64Array(size);
  for (const vector of vectors) for (let at = 0; at < size; at++) totals[at] += vector[at];
  return totals;
}

export const words = (line: Line): number => line.words.length;
export const characters = (line: Line): number => line.characters;
export const clauses = (line: Line): number => line.clauses.length;
export const contentWords = eachWord(({ isContent }) => isContent);

/** A line of verse or a heading that has no stop counts as about a third of a sentence. */
export const sentences = (line: Line): number => (isStopped(line) ? 1 : 1 / 3);

export function eachWord(value: (word: Word) => number | boolean): (line: Line) => number {
  return (line) => sumOver(line.words, value);
}

/** The share of the words that are in one of the word lists. */
export function kindShare(aspect: Aspect, kind: WordKind): Measure {
  return [aspect, eachWord(({ kinds }) => kinds.length > 0 && kinds.includes(kind)), words];
}

/** Counts punctuation marks; the pattern is global. */
export function eachMark(pattern: RegExp): (line: Line) => number {
  return ({ marks }) => marks.match(pattern)?.length ?? 0;
}
