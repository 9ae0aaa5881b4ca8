import {
  NEVER,
  STAGES,
  type Usage,
  usedColumns,
} from '../../analyzers/readability/chinese/features/usage.ts';
import type { Vocabulary } from '../../analyzers/readability/chinese/grams.ts';
import { pack, packIntegers } from '../../learn/packing.ts';
import { sumOver } from '../../learn/statistics.ts';

/** A gram in fewer texts is unknown. The vocabulary has the same limit, so a fold's texts fare as new ones will. */
export const LEAST_TEXTS_A_GRAM = 3;
/** Each stage's language model is mixed with this share of that of all grades. */
const SMOOTHING = 0.4;

export interface Used {
  target: number;
  isLesson: boolean;
  /** The vocabulary's columns of its words and characters. */
  used: Int32Array;
}

/** How far a text of a grade counts towards a stage. Later grades are less distinct. */
function nearness(grade: number, stage: number): number {
  return Math.exp(-0.5 * ((grade - stage) / (0.4 + 0.12 * stage)) ** 2);
}

/** For each column, the sum of a value over the texts that use it. */
export function totalsOf(
  texts: readonly Used[],
  size: number,
  valueIn: (text: Used) => number,
): Float64Array {
  const totals = new Float64Array(size);
  for (const text of texts) {
    const [value, { used }] = [valueIn(text), text];
    for (let at = 0; at < used.length; at++) totals[used[at]] += value;
  }
  return totals;
}

export function fitUsage(texts: readonly Used[], vocabulary: Vocabulary): Usage {
  const [columns, { size }] = [usedColumns(vocabulary), vocabulary];
  const counts = totalsOf(texts, size, () => 1);
  const isKnown = (column: number): boolean => counts[column] >= LEAST_TEXTS_A_GRAM;
  const firstIn = (counted: readonly Used[]): Usage['firstInText'] => {
    const firsts = new Float64Array(size).fill(NEVER);
    for (const { target, used } of counted.toSorted((a, b) => b.target - a.target)) {
      for (let at = 0; at < used.length; at++) firsts[used[at]] = target;
    }
    return packIntegers(columns.map((column) => (isKnown(column) ? firsts[column] : NEVER)));
  };
  const total = sumOver(columns, (column) => counts[column]);
  const affinities = new Float64Array(columns.length * STAGES.length);
  STAGES.forEach((stage, at) => {
    const own = totalsOf(texts, size, ({ target }) => nearness(target, stage));
    const share = sumOver(columns, (column) => own[column]) / total;
    columns.forEach((column, place) => {
      const odds = isKnown(column) ? own[column] / (share * counts[column]) : 1;
      affinities[place * STAGES.length + at] = Math.log((1 - SMOOTHING) * odds + SMOOTHING);
    });
  });
  return {
    firstInText: firstIn(texts),
    firstInLesson: firstIn(texts.filter(({ isLesson }) => isLesson)),
    affinities: pack(affinities, 8),
  };
}
