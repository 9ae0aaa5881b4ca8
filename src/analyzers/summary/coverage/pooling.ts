import type { Collection } from '../collection.ts';
import { MARKS } from '../readings.ts';
import type { Concepts } from './concepts.ts';

// Passes over all the mentions, which the features are made from.

export type Spread = Record<'holders' | 'earliness', Float32Array>;

/** For each sentence, the sum of its terms' values. */
export function sumsOverTerms({ occurrences, starts }: Concepts, values: Float64Array): Float64Array {
  const sums = new Float64Array(starts.length - 1);
  for (let sentence = 0; sentence < sums.length; sentence++) {
    for (let at = starts[sentence]; at < starts[sentence + 1]; at += 2)
      sums[sentence] += values[occurrences[at]];
  }
  return sums;
}

/** The concepts that are described: each one's row in the tables, or −1. */
export interface Rows {
  of: Int32Array;
  count: number;
}

/** In how many documents each concept is, and the sum over them of how early it first comes. */
export function spreadOf({ sentences }: Collection, { count, occurrences, starts }: Concepts): Spread {
  const [holders, earliness] = [new Float32Array(count), new Float32Array(count)];
  const lastSource = new Int16Array(count).fill(-1);
  sentences.forEach(({ depth, document: source }, index) => {
    const early = 1 / Math.sqrt(1 + depth);
    for (let at = starts[index]; at < starts[index + 1]; at++) {
      const concept = occurrences[at];
      if (lastSource[concept] === source) continue;
      lastSource[concept] = source;
      holders[concept]++;
      earliness[concept] += early;
    }
  });
  return { holders, earliness };
}

/** Sums over each concept's mentions: how near the sentence's start it is, and its three marks. */
export const TALLIES = 4;

export function tally(
  { sentences }: Collection,
  { occurrences, starts }: Concepts,
  rows: Rows,
): Float32Array {
  const tallies = new Float32Array(rows.count * TALLIES);
  sentences.forEach(({ reading: { marks } }, index) => {
    const [start, end] = [starts[index], starts[index + 1]];
    for (let at = start; at < end; at++) {
      const row = rows.of[occurrences[at]] * TALLIES;
      if (row < 0) continue;
      tallies[row] += 1 - (at - start) / (end - start);
      // A pair has its second term's marks, and so knows of punctuation between the two.
      const mark = marks[(at - start + 1) >> 1];
      if (mark & MARKS.capital) tallies[row + 1]++;
      if (mark & MARKS.quoted) tallies[row + 2]++;
      if (mark & MARKS.afterPunctuation) tallies[row + 3]++;
    }
  });
  return tallies;
}

/** For each row and signal, the sum and the largest over the concept's mentions. */
export function pooled({ occurrences, starts }: Concepts, signals: Float64Array[], rows: Rows): Float32Array {
  const pools = new Float32Array(rows.count * signals.length * 2);
  const values = new Float64Array(signals.length);
  for (let sentence = 0; sentence + 1 < starts.length; sentence++) {
    for (let signal = 0; signal < values.length; signal++) values[signal] = signals[signal][sentence];
    for (let at = starts[sentence]; at < starts[sentence + 1]; at++) {
      let place = rows.of[occurrences[at]] * values.length * 2;
      if (place < 0) continue;
      for (let signal = 0; signal < values.length; signal++, place += 2) {
        pools[place] += values[signal];
        if (values[signal] > pools[place + 1]) pools[place + 1] = values[signal];
      }
    }
  }
  return pools;
}
