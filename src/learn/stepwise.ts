import fDistribution from '@stdlib/stats-base-dists-f-cdf';
import { crossProducts, type LinearModel, unstandardized } from './linear.ts';
import type { Numbers } from './statistics.ts';

interface StepwiseOptions {
  /** A feature enters below this p-value, and leaves above `remove`. */
  enter?: number;
  remove?: number;
  rowWeights?: Numbers;
}

/** A feature of which the chosen ones leave less than this share unexplained may not enter. */
const TOLERANCE = 1e-4;

/**
 * Efroymson's stepwise regression. Each step removes the weakest feature if it fails its partial
 * F test, and otherwise enters the strongest one that passes. Features not `chosen` weigh 0.
 */
export function fitStepwise(
  rows: readonly Numbers[],
  targets: Numbers,
  { enter = 0.05, remove = 0.1, rowWeights }: StepwiseOptions = {},
): LinearModel & { chosen: number[] } {
  const { scaler, targetMean, products } = crossProducts(rows, targets, rowWeights);
  const target = scaler.means.length;
  const features = scaler.means.map((_, feature) => feature);
  const spreads = features.map((feature) => products[feature][feature]);
  const chosen = new Set<number>();

  /** How much the sum of squared errors changes if the feature enters or leaves. */
  const change = (feature: number): number => products[feature][target] ** 2 / products[feature][feature];
  const pValue = (feature: number): number => {
    const isIn = chosen.has(feature);
    const freedom = rows.length - chosen.size - (isIn ? 1 : 2);
    const errorWith = Math.max(1e-12, products[target][target] - (isIn ? 0 : change(feature)));
    return freedom < 1 ? 1 : 1 - fDistribution((change(feature) * freedom) / errorWith, 1, freedom);
  };

  for (let step = 0; step < 4 * features.length; step++) {
    const [weakest] = [...chosen].sort((a, b) => change(a) - change(b));
    const [strongest] = features
      .filter((feature) => !chosen.has(feature) && products[feature][feature] > TOLERANCE * spreads[feature])
      .sort((a, b) => change(b) - change(a));
    if (weakest !== undefined && pValue(weakest) > remove) {
      sweep(products, weakest);
      chosen.delete(weakest);
    } else if (strongest !== undefined && pValue(strongest) < enter) {
      sweep(products, strongest);
      chosen.add(strongest);
    } else break;
  }
  const weights = features.map((feature) => (chosen.has(feature) ? products[feature][target] : 0));
  return { ...unstandardized(scaler, targetMean, weights), chosen: [...chosen] };
}

/** Goodnight's sweep, in place: it brings a feature into the regression, and a second sweep takes it out. */
function sweep(matrix: Float64Array[], pivot: number): void {
  const pivotLine = matrix[pivot];
  const divisor = pivotLine[pivot];
  for (let at = 0; at < pivotLine.length; at++) pivotLine[at] /= divisor;
  for (const line of matrix) {
    if (line === pivotLine) continue;
    const factor = line[pivot];
    for (let at = 0; at < line.length; at++) line[at] -= factor * pivotLine[at];
    line[pivot] = -factor / divisor;
  }
  pivotLine[pivot] = 1 / divisor;
}
