import { crossProducts, type LinearModel, unstandardized } from './linear.ts';
import { dot, type Numbers, weightedMean } from './statistics.ts';

interface RidgeOptions {
  /** Times the sum of squared weights, added to the sum of squared errors. */
  penalty: number;
  rowWeights?: Numbers;
}

/** Least squares with a penalty on the weights of the standardised columns. */
export function fitRidge(
  rows: readonly Numbers[],
  targets: Numbers,
  { penalty, rowWeights }: RidgeOptions,
): LinearModel {
  const { scaler, targetMean, products } = crossProducts(rows, targets, rowWeights);
  const size = scaler.means.length;
  const weights = conjugateGradients(
    (vector) => vector.map((value, at) => dot(vector, products[at]) + penalty * value),
    products[size].slice(0, size),
    1e-8,
  );
  return unstandardized(scaler, targetMean, weights);
}

export interface SparseRow {
  indices: Numbers;
  values: Numbers;
}

export function sparseDot({ indices, values }: SparseRow, weights: Numbers): number {
  let total = 0;
  for (let at = 0; at < indices.length; at++) total += values[at] * weights[indices[at]];
  return total;
}

/** Ridge on `size` unscaled sparse columns. It predicts `intercept + sparseDot(row, weights)`. */
export function fitSparseRidge(
  rows: readonly SparseRow[],
  targets: Numbers,
  { size, penalty, rowWeights = rows.map(() => 1) }: RidgeOptions & { size: number },
): { intercept: number; weights: Float64Array } {
  // Centring the rows' values takes the unpenalised intercept out of the equations.
  const addTransposed = (byRow: Numbers, total: Float64Array): Float64Array => {
    const centre = weightedMean(byRow, rowWeights);
    rows.forEach(({ indices, values }, row) => {
      const factor = rowWeights[row] * (byRow[row] - centre);
      for (let at = 0; at < indices.length; at++) total[indices[at]] += factor * values[at];
    });
    return total;
  };
  const predictions = (weights: Numbers): number[] => rows.map((row) => sparseDot(row, weights));
  const weights = conjugateGradients(
    (vector) => {
      const penalties = vector.map((value) => penalty * value);
      return addTransposed(predictions(vector), penalties);
    },
    addTransposed(targets, new Float64Array(size)),
    1e-3,
  );
  const intercept = weightedMean(targets, rowWeights) - weightedMean(predictions(weights), rowWeights);
  return { intercept, weights };
}

const MOST_STEPS = 1000;

/** Solves `multiply(x) = right` for a symmetric, positive definite map (Hestenes and Stiefel). */
function conjugateGradients(
  multiply: (vector: Float64Array) => Float64Array,
  right: Float64Array,
  tolerance: number,
): Float64Array {
  const solution = new Float64Array(right.length);
  const [residual, direction] = [right.slice(), right.slice()];
  let error = dot(residual, residual);
  const goal = error * tolerance ** 2;
  for (let step = 0; step < MOST_STEPS && error > goal; step++) {
    const image = multiply(direction);
    const length = error / dot(direction, image);
    for (let at = 0; at < right.length; at++) {
      solution[at] += length * direction[at];
      residual[at] -= length * image[at];
    }
    const previous = error;
    error = dot(residual, residual);
    for (let at = 0; at < right.length; at++)
      direction[at] = residual[at] + (error / previous) * direction[at];
  }
  return solution;
}
