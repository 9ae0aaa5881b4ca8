import { type Numbers, weightedMean } from './statistics.ts';

/** Predicts `intercept + Σ weight × (value − mean)`, so the intercept is what an average row gets. */
export interface LinearModel {
  intercept: number;
  means: number[];
  weights: number[];
}

export function predictLinear({ intercept, means, weights }: LinearModel, row: Numbers): number {
  let total = intercept;
  for (let at = 0; at < weights.length; at++) total += weights[at] * (row[at] - means[at]);
  return total;
}

/** What each feature adds to the prediction, against an average row. */
export function linearContributions({ means, weights }: LinearModel, row: Numbers): number[] {
  return weights.map((weight, at) => weight * (row[at] - means[at]));
}

/** Each column's mean and standard deviation; a constant column has a deviation of 1. */
export interface Scaler {
  means: number[];
  deviations: number[];
}

export function fitScaler(rows: readonly Numbers[], rowWeights: Numbers = rows.map(() => 1)): Scaler {
  const scaler: Scaler = { means: [], deviations: [] };
  for (let at = 0; at < rows[0].length; at++) {
    const column = rows.map((row) => row[at]);
    const centre = weightedMean(column, rowWeights);
    const squares = column.map((value) => (value - centre) ** 2);
    const deviation = Math.sqrt(weightedMean(squares, rowWeights));
    scaler.means.push(centre);
    scaler.deviations.push(deviation > 1e-12 ? deviation : 1);
  }
  return scaler;
}

export function standardize({ means, deviations }: Scaler, row: Numbers): Float64Array {
  const result = new Float64Array(means.length);
  for (let at = 0; at < result.length; at++) result[at] = (row[at] - means[at]) / deviations[at];
  return result;
}

/** The model for raw rows, from weights that were fitted on standardised ones. */
export function unstandardized(scaler: Scaler, intercept: number, weights: Numbers): LinearModel {
  return {
    intercept,
    means: scaler.means,
    weights: scaler.deviations.map((deviation, at) => weights[at] / deviation),
  };
}

/** Weighted sums of products of the standardised columns; the centred targets are the last column. */
export function crossProducts(
  rows: readonly Numbers[],
  targets: Numbers,
  rowWeights: Numbers = rows.map(() => 1),
): { scaler: Scaler; targetMean: number; products: Float64Array[] } {
  const scaler = fitScaler(rows, rowWeights);
  const targetMean = weightedMean(targets, rowWeights);
  const size = scaler.means.length + 1;
  const products = Array.from({ length: size }, () => new Float64Array(size));
  const values = new Float64Array(size);
  rows.forEach((row, index) => {
    values.set(standardize(scaler, row));
    values[size - 1] = targets[index] - targetMean;
    for (let a = 0; a < size; a++) {
      const [line, weighted] = [products[a], values[a] * rowWeights[index]];
      for (let b = 0; b <= a; b++) line[b] += weighted * values[b];
    }
  });
  for (let a = 0; a < size; a++) for (let b = 0; b < a; b++) products[b][a] = products[a][b];
  return { scaler, targetMean, products };
}
