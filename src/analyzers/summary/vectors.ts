import { ratio } from '../../learn/statistics.ts';
import { oncePer } from '../../text/memo.ts';
import type { Collection } from './collection.ts';

/** A sparse matrix by rows: row `i` is the entries from `starts[i]` up to `starts[i + 1]`. */
export interface SparseRows {
  starts: Int32Array;
  columns: Int32Array;
  values: Float32Array;
}

/** Each sentence's content terms, in rising order, weighted by TF-IDF and scaled to length 1. */
export interface Vectors extends SparseRows {
  idf: Float64Array;
}

export const vectorsOf: (collection: Collection) => Vectors = oncePer(
  ({ sentences, vocabulary }: Collection) => {
    const most = sentences.reduce((total, { terms }) => total + terms.length, 0);
    const [starts, columns, values] = [
      new Int32Array(sentences.length + 1),
      new Int32Array(most),
      new Float32Array(most),
    ];
    const holders = new Float64Array(vocabulary.keys.length);
    const counts = new Int32Array(holders.length);
    let [size, running] = [0, 0];
    sentences.forEach(({ terms }, row) => {
      for (const term of terms)
        if (vocabulary.isContent[term] && counts[term]++ === 0) columns[size++] = term;
      columns.subarray(starts[row], size).sort();
      for (let at = starts[row]; at < size; at++) {
        values[at] = counts[columns[at]];
        counts[columns[at]] = 0;
        holders[columns[at]]++;
      }
      starts[row + 1] = size;
      if (terms.length > 0) running++;
    });
    const idf = holders.map((count) => Math.log(1 + ratio(running, count)));
    for (let row = 0; row < sentences.length; row++) {
      let squares = 0;
      for (let at = starts[row]; at < starts[row + 1]; at++) {
        values[at] *= idf[columns[at]];
        squares += values[at] ** 2;
      }
      for (let at = starts[row]; at < starts[row + 1]; at++) values[at] /= Math.sqrt(squares);
    }
    return { starts, columns: columns.subarray(0, size), values: values.subarray(0, size), idf };
  },
);

/** The matrix times a vector. */
export function multiply({ starts, columns, values }: SparseRows, vector: ArrayLike<number>): Float64Array {
  const product = new Float64Array(starts.length - 1);
  for (let row = 0; row < product.length; row++) {
    let total = 0;
    for (let at = starts[row]; at < starts[row + 1]; at++) total += values[at] * vector[columns[at]];
    product[row] = total;
  }
  return product;
}

/** The sum of the sentences' vectors, each times its weight. */
export function weightedSum(
  { starts, columns, values, idf }: Vectors,
  weightOf: (row: number) => number,
): Float64Array {
  const total = new Float64Array(idf.length);
  for (let row = 0; row + 1 < starts.length; row++) {
    const weight = weightOf(row);
    if (weight !== 0)
      for (let at = starts[row]; at < starts[row + 1]; at++) total[columns[at]] += weight * values[at];
  }
  return total;
}

/** The cosine of two sentences, and the larger share of either one that the other repeats. */
export function likeness(
  { starts, columns, values }: Vectors,
  a: number,
  b: number,
): { cosine: number; repeated: number } {
  let [cosine, ofA, ofB] = [0, 0, 0];
  for (let i = starts[a], j = starts[b]; i < starts[a + 1] && j < starts[b + 1]; ) {
    if (columns[i] < columns[j]) i++;
    else if (columns[i] > columns[j]) j++;
    else {
      cosine += values[i] * values[j];
      ofA += values[i++] ** 2;
      ofB += values[j++] ** 2;
    }
  }
  return { cosine, repeated: Math.max(ofA, ofB) };
}

/** Divided by the largest, which becomes 1. All zeros stay. */
export function scaledToOne(scores: Float64Array): Float64Array {
  const largest = scores.reduce((most, score) => Math.max(most, score), 0);
  return scores.map((score) => ratio(score, largest));
}

/** Indices from the highest score down; ties keep their order. */
export function bestFirst(scores: ArrayLike<number>): number[] {
  return Array.from(scores, (_, index) => index).sort((a, b) => scores[b] - scores[a]);
}
