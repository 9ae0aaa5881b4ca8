import { type Logistic, logisticScores } from '../../learn/logistic.ts';
import type { SparseRow } from '../../learn/ridge.ts';
import { interpolate, mean, sum } from '../../learn/statistics.ts';
import type { Counter, Counts } from './features.ts';
import { type Term, wordsIn } from './passages.ts';
import type { Kind } from './types.ts';

/** The text sizes, in words, at which a classifier is calibrated. */
export const CALIBRATED_SIZES = [25, 100, 300];

export interface Classifier extends Logistic {
  kinds: Kind[];
  count: Counter;
  columns: ReadonlyMap<string, number>;
  /** For `softmax`, at each calibrated size: the shorter the text, the less its scores are trusted. */
  sharpness: number[];
}

/** A feature's value is the square root of its rate per word, which evens out the sampling noise. */
export function rowOf(counts: Counts, words: number, columns: Classifier['columns']): SparseRow {
  const indices: number[] = [];
  const values: number[] = [];
  for (const [name, count] of counts) {
    const column = columns.get(name);
    if (column === undefined) continue;
    indices.push(column);
    values.push(Math.sqrt(count / Math.max(1, words)));
  }
  return { indices, values };
}

export interface Reading {
  rows: SparseRow[];
  /** One for each kind: the mean over the passages, calibrated, ready for `softmax`. */
  scores: number[];
}

export function readPassages(classifier: Classifier, passages: readonly Term[][]): Reading {
  const sizes = passages.map(wordsIn);
  const rows = passages.map((passage, at) => rowOf(classifier.count(passage), sizes[at], classifier.columns));
  const byPassage = rows.map((row) => logisticScores(classifier, row));
  const sharpness = interpolate(sum(sizes), [0, ...CALIBRATED_SIZES], [0, ...classifier.sharpness]);
  return { rows, scores: classifier.kinds.map((_, at) => sharpness * mean(byPassage.map((row) => row[at]))) };
}
