import { quantile } from '../../learn/statistics.ts';
import type { Comparison } from './types.ts';

/** A measure's quartiles among the training texts of each whole grade. */
export function typicalOf(values: readonly number[], grades: readonly number[]): Comparison['typical'] {
  return [...new Set(grades.map(Math.round))]
    .sort((a, b) => a - b)
    .map((grade) => {
      const own = values.filter((_, text) => Math.round(grades[text]) === grade);
      const [low, median, high] = [0.25, 0.5, 0.75].map((share) =>
        Number(quantile(own, share).toPrecision(4)),
      );
      return { grade, low, median, high };
    });
}
