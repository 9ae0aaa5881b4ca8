import { mix } from '../../learn/hashing.ts';
import { type Packed, unpackIntegers } from '../../learn/packing.ts';

/** The weights of a feature, one for each class, lie side by side from the slot that its hash names. */
const SLOTS = 2 ** 21;
const MOST_CLASSES = 64;
export const WEIGHT_COUNT: number = SLOTS + MOST_CLASSES;

export type Weights = Int8Array | Float32Array;

/** The features of one decision, as slots. The nth feature added belongs to the nth template. */
export class Features {
  readonly slots: Int32Array = new Int32Array(128);
  count = 0;

  add(a: number, b = 0, c = 0, d = 0): void {
    const sum =
      Math.imul(a, 0x2c1b3c6d) +
      Math.imul(b, 0x297a2d39) +
      Math.imul(c, 0x5bd1e995) +
      Math.imul(d, 0x1b873593);
    this.slots[this.count] = mix(sum | 0, Math.imul(this.count + 1, 0x7feb352d)) & (SLOTS - 1);
    this.count++;
  }
}

/** Fills `scores`, which has a place for each class. */
export function score(weights: Weights, { slots, count }: Features, scores: Float32Array): void {
  // Three classes at a time, which is all the moves in one pass. A write past the end of `scores` is ignored.
  for (let label = 0; label < scores.length; label += 3) {
    let first = 0;
    let second = 0;
    let third = 0;
    for (let feature = 0; feature < count; feature++) {
      const slot = slots[feature] + label;
      first += weights[slot];
      second += weights[slot + 1];
      third += weights[slot + 2];
    }
    scores[label] = first;
    scores[label + 1] = second;
    scores[label + 2] = third;
  }
}

/** The class with the highest score, among those allowed. */
export function best(scores: Float32Array, isAllowed: (label: number) => boolean = () => true): number {
  let winner = -1;
  for (let label = 0; label < scores.length; label++) {
    if ((winner < 0 || scores[label] > scores[winner]) && isAllowed(label)) winner = label;
  }
  return winner;
}

/** The weights that are not zero, each with its distance from the one before. */
export interface SparseWeights {
  gaps: Packed;
  values: Packed;
}

export function unpackWeights(sparse: SparseWeights): Int8Array {
  const weights = new Int8Array(WEIGHT_COUNT);
  const [gaps, values] = [unpackIntegers(sparse.gaps), unpackIntegers(sparse.values)];
  for (let index = 0, slot = 0; index < gaps.length; index++) {
    slot += gaps[index];
    weights[slot] = values[index];
  }
  return weights;
}
