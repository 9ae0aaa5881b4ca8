import { clamp, interpolate, mean, quantile } from '../../learn/statistics.ts';

/** What to add to a grade for the two ends of its 80% range, at some grades along the scale. */
export interface Margins {
  grades: number[];
  low: number[];
  high: number[];
}

const LEAST_TEXTS_A_BAND = 150;
const MOST_BANDS = 8;

/** The 10th and 90th percentiles of out-of-fold errors, in bands of the predicted grade. */
export function fitMargins(predicted: readonly number[], actual: readonly number[]): Margins {
  const order = [...predicted.keys()].sort((a, b) => predicted[a] - predicted[b]);
  const count = clamp(Math.floor(order.length / LEAST_TEXTS_A_BAND), 1, MOST_BANDS);
  const bands = Array.from({ length: count }, (_, band) =>
    order.slice((band * order.length) / count, ((band + 1) * order.length) / count),
  );
  const errors = bands.map((band) => band.map((text) => actual[text] - predicted[text]));
  return {
    grades: bands.map((band) => mean(band.map((text) => predicted[text]))),
    low: errors.map((band) => Math.min(0, quantile(band, 0.1))),
    high: errors.map((band) => Math.max(0, quantile(band, 0.9))),
  };
}

/** A grade's 80% range, kept within the scale. */
export function rangeOf(
  grade: number,
  { grades, low, high }: Margins,
  [lowest, highest]: readonly [number, number],
): [number, number] {
  const end = (margins: number[]): number =>
    clamp(grade + interpolate(grade, grades, margins), lowest, highest);
  return [end(low), end(high)];
}
