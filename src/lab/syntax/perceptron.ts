import { packIntegers } from '../../learn/packing.ts';
import {
  best,
  type Features,
  type SparseWeights,
  score,
  WEIGHT_COUNT,
} from '../../text/syntax/classifier.ts';

/** An averaged perceptron (Collins 2002) with a margin, over hashed features. */
export class Perceptron {
  readonly #weights = new Float32Array(WEIGHT_COUNT);
  /** Each change times the step at which it came, from which the average follows. */
  readonly #timed = new Float64Array(WEIGHT_COUNT);
  readonly #scores: Float32Array;
  readonly #margin: number;
  #step = 1;

  constructor(classCount: number, margin: number) {
    this.#scores = new Float32Array(classCount);
    this.#margin = margin;
  }

  /** Learns from one decision. Gives the class that it would have chosen, and the best of the right ones. */
  learn(
    features: Features,
    isRight: (label: number) => boolean,
    isAllowed: (label: number) => boolean = () => true,
  ): { guess: number; truth: number } {
    const scores = this.#scores;
    score(this.#weights, features, scores);
    const truth = best(scores, isRight);
    const rival = best(scores, (label) => isAllowed(label) && !isRight(label));
    if (rival >= 0 && scores[truth] - scores[rival] <= this.#margin) {
      this.#shift(features, truth, 1);
      this.#shift(features, rival, -1);
    }
    this.#step++;
    return { guess: best(scores, isAllowed), truth };
  }

  #shift({ slots, count }: Features, label: number, change: number): void {
    for (let feature = 0; feature < count; feature++) {
      this.#weights[slots[feature] + label] += change;
      this.#timed[slots[feature] + label] += change * this.#step;
    }
  }

  averaged(): Float32Array {
    return this.#weights.map((weight, slot) => weight - this.#timed[slot] / this.#step);
  }
}

const LARGEST_BYTE = 127;

/** The `kept` largest weights, rounded to multiples of half the smallest of them. */
export function packWeights(weights: Float32Array, kept: number): SparseWeights {
  const sizes = weights.filter(Boolean).map(Math.abs).sort();
  const smallest = sizes[Math.max(0, sizes.length - kept)];
  const unit = Math.max(smallest / 2, sizes[sizes.length - 1] / LARGEST_BYTE);
  const gaps: number[] = [];
  const values: number[] = [];
  let previous = 0;
  weights.forEach((weight, slot) => {
    const isKept = Math.abs(weight) >= smallest;
    // A zero is stored where a gap would outgrow a byte.
    if (!isKept && slot - previous < LARGEST_BYTE) return;
    gaps.push(slot - previous);
    values.push(isKept ? Math.round(weight / unit) : 0);
    previous = slot;
  });
  return { gaps: packIntegers(gaps), values: packIntegers(values) };
}
