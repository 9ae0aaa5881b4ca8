import { fitScaler, type Scaler, standardize } from './linear.ts';
import { type Packed, pack, packInSteps, unpack } from './packing.ts';
import { seededRandom, shuffled } from './random.ts';
import { clamp, type Numbers, weightedMean } from './statistics.ts';

export interface SvrOptions {
  /** The price of each unit of error beyond `epsilon`. */
  cost: number;
  epsilon: number;
  /** Prices the square of the error beyond `epsilon`, which suits labels with Gaussian noise. */
  squared?: boolean;
  /** The kernel is exp(−gamma × mean squared difference of the standardised features); try 0.1 to 1. */
  gamma: number;
  /** Multiplies each standardised feature, so that a few strong ones are not drowned by many weak ones. */
  emphasis?: number[];
  rowWeights?: Numbers;
  /** Rounds the training points to this step, in standard deviations, for a smaller model. */
  step?: number;
}

/** Support vector regression with a Gaussian kernel, as it is kept in a model file. */
export interface SvrModel {
  scaler: Scaler;
  gamma: number;
  emphasis?: number[];
  intercept: number;
  vectors: Packed;
  coefficients: Packed;
}

/** Standardised values are cut off here, so that one wild feature cannot silence the kernel. */
const MOST_DEVIATIONS = 5;
const MOST_EPOCHS = 60;

export function pointOf(scaler: Scaler, row: Numbers, emphasis: number[] = []): Float32Array {
  return new Float32Array(
    standardize(scaler, row).map(
      (value, at) => (emphasis[at] ?? 1) * clamp(value, -MOST_DEVIATIONS, MOST_DEVIATIONS),
    ),
  );
}

/** The kernel between a point and the vector that starts at `offset`. */
export function kernel(point: Float32Array, vectors: Float32Array, offset: number, gamma: number): number {
  let squares = 0;
  for (let at = 0; at < point.length; at++) {
    const difference = point[at] - vectors[offset + at];
    squares += difference * difference;
  }
  return Math.exp((-gamma * squares) / point.length);
}

/**
 * Dual coordinate descent (Ho and Lin 2012) around the targets' mean. The kernel matrix is held
 * whole, so time and memory grow with the square of the rows: 5,000 take 100 MB.
 */
export function fitSvr(
  rows: readonly Numbers[],
  targets: Numbers,
  { cost, epsilon, squared, gamma, emphasis, step: grid, rowWeights = rows.map(() => 1) }: SvrOptions,
): SvrModel {
  const scaler = fitScaler(rows, rowWeights);
  const exact = rows.map((row) => pointOf(scaler, row, emphasis));
  const points = grid ? exact.map((point) => point.map((value) => grid * Math.round(value / grid))) : exact;
  const matrix = points.map(() => new Float32Array(points.length));
  for (let a = 0; a < points.length; a++) {
    for (let b = 0; b <= a; b++) matrix[a][b] = matrix[b][a] = kernel(points[a], points[b], 0, gamma);
  }
  const intercept = weightedMean(targets, rowWeights);
  const residuals = Float64Array.from(targets, (target) => target - intercept);
  const duals = new Float64Array(points.length);
  const random = seededRandom(1);
  for (let epoch = 0, largestStep = Infinity; epoch < MOST_EPOCHS && largestStep > cost / 100; epoch++) {
    largestStep = 0;
    for (const row of shuffled(points.keys(), random)) {
      const free = duals[row] + residuals[row];
      const [excess, price] = [Math.max(0, Math.abs(free) - epsilon), cost * rowWeights[row]];
      const size = squared ? excess / (1 + 0.5 / price) : Math.min(excess, price);
      const step = Math.sign(free) * size - duals[row];
      if (step === 0) continue;
      duals[row] = Math.sign(free) * size;
      const line = matrix[row];
      for (let other = 0; other < line.length; other++) residuals[other] -= step * line[other];
      largestStep = Math.max(largestStep, Math.abs(step));
    }
  }
  const vectors = points.filter((_, row) => duals[row] !== 0).flatMap((point) => [...point]);
  const coefficients = duals.filter((dual) => dual !== 0);
  const packed = grid ? packInSteps(vectors, grid) : pack(vectors, 8);
  return { scaler, gamma, emphasis, intercept, vectors: packed, coefficients: pack(coefficients) };
}

/** Unpacks the model once, and gives its prediction for a raw row. */
export function compileSvr(model: SvrModel): (row: Numbers) => number {
  const [vectors, coefficients] = [unpack(model.vectors), unpack(model.coefficients)];
  return (row) => {
    const point = pointOf(model.scaler, row, model.emphasis);
    let total = model.intercept;
    for (let vector = 0; vector < coefficients.length; vector++) {
      total += coefficients[vector] * kernel(point, vectors, vector * point.length, model.gamma);
    }
    return total;
  };
}
