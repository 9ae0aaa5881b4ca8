import { quantile } from '../../learn/statistics.ts';
import type { Span } from '../../text/types.ts';
import type { Finding } from './grader.ts';

// A list of limits gives, for grades 1 to 12, the most of some measure that is usual in each.

export const BEYOND_SCHOOL = 13;

/** What the given share of each grade's values stay within, but never less than for the grade before. */
export function limitsOf(byGrade: number[][], share: number): number[] {
  let highest = -Infinity;
  return byGrade.map((values) => {
    highest = Math.max(highest, quantile(values, share));
    return highest;
  });
}

/** The first grade whose limit the value does not exceed. */
export function levelWithin(limits: readonly number[], value: number): number {
  return limits.findIndex((limit) => value <= limit) + 1 || BEYOND_SCHOOL;
}

interface Levelled {
  amount: number;
  level: number;
}

/** A sentence is complex if its clauses put it in a later grade than its length does, and otherwise long. */
export function sentenceFinding({ start, end }: Span, length: Levelled, clauses: Levelled): Finding {
  const isComplex = clauses.level > length.level;
  const { level, amount } = isComplex ? clauses : length;
  return { start, end, kind: 'sentence', reason: isComplex ? 'complex' : 'long', level, amount };
}
