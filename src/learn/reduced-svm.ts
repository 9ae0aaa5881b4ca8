import { fitScaler, type LinearModel, standardize, unstandardized } from './linear.ts';
import { pack, packInSteps } from './packing.ts';
import { type Random, seededRandom, shuffled } from './random.ts';
import { dot, type Numbers, weightedMean } from './statistics.ts';
import { kernel, pointOf, type SvrModel, type SvrOptions } from './svm.ts';

export interface ReducedSvrOptions extends Omit<SvrOptions, 'squared'> {
  /** How many rows become support vectors. Heavier rows are likelier to. */
  vectors: number;
  /** The support vectors are rounded to this step, in standard deviations. */
  step: number;
  /** For each feature, how freely a linear trend may weigh it, against 1 for the kernel; 0 keeps it out. */
  freedoms: number[];
}

/** Keeps the kernel matrix positive definite when two vectors are alike. */
const JITTER = 1e-3;
const EPOCHS = 40;

/** Sampling without replacement, in proportion to the weights (Efraimidis and Spirakis 2006). */
function drawByWeight(weights: Numbers, count: number, random: Random): number[] {
  const keys = Array.from(weights, (weight) => Math.log(random()) / weight);
  return [...keys.keys()].sort((a, b) => keys[b] - keys[a]).slice(0, count);
}

/** Solves `lower × x = right`, for the rows of a lower triangular matrix. */
function solveLower(lower: Float64Array[], right: number[]): number[] {
  const solution = new Float64Array(lower.length);
  lower.forEach((line, row) => {
    let rest = right[row];
    for (let at = 0; at < row; at++) rest -= line[at] * solution[at];
    solution[row] = rest / line[row];
  });
  return [...solution];
}

/** The same for the matrix's transpose. */
function solveUpper(lower: Float64Array[], right: Float64Array): Float64Array {
  const solution = right.slice();
  for (let row = lower.length - 1; row >= 0; row--) {
    solution[row] /= lower[row][row];
    for (let at = 0; at < row; at++) solution[at] -= lower[row][at] * solution[row];
  }
  return solution;
}

/** Linear support vector regression with squared loss, by dual coordinate descent. */
function fitLinearSvr(
  rows: Float64Array[],
  targets: number[],
  prices: number[],
  epsilon: number,
): Float64Array {
  const [weights, duals] = [new Float64Array(rows[0].length), new Float64Array(rows.length)];
  const squares = rows.map((row) => dot(row, row));
  const random = seededRandom(1);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const index of shuffled(rows.keys(), random)) {
      const row = rows[index];
      const free = targets[index] - dot(weights, row) + squares[index] * duals[index];
      const dual =
        (Math.sign(free) * Math.max(0, Math.abs(free) - epsilon)) / (squares[index] + 0.5 / prices[index]);
      const change = dual - duals[index];
      if (change === 0) continue;
      duals[index] = dual;
      for (let at = 0; at < row.length; at++) weights[at] += change * row[at];
    }
  }
  return weights;
}

/**
 * Support vector regression on a drawn set of support vectors (Williams and Seeger 2001), fitted together with a linear
 * trend. Every row counts in the fit, but the model is small and smooth. It predicts the sum of its two parts.
 */
export function fitReducedSvr(
  rows: readonly Numbers[],
  targets: Numbers,
  {
    cost,
    epsilon,
    gamma,
    emphasis,
    vectors,
    step,
    freedoms,
    rowWeights = rows.map(() => 1),
  }: ReducedSvrOptions,
): { trend: LinearModel; kernel: SvrModel } {
  const scaler = fitScaler(rows, rowWeights);
  const basis = drawByWeight(rowWeights, vectors, seededRandom(1)).map((row) =>
    pointOf(scaler, rows[row], emphasis).map((value) => step * Math.round(value / step)),
  );
  // The Cholesky factor of the basis's kernel matrix gives each point coordinates whose dot products are the kernel's.
  const lower: Float64Array[] = [];
  const coordinatesOf = (point: Float32Array): number[] =>
    solveLower(
      lower,
      lower.map((_, at) => kernel(point, basis[at], 0, gamma)),
    );
  for (const point of basis) {
    const own = coordinatesOf(point);
    lower.push(Float64Array.from([...own, Math.sqrt(1 + JITTER - dot(own, own))]));
  }
  const free = [...freedoms.keys()].filter((at) => freedoms[at] > 0);
  const expanded = rows.map((row) => {
    const standard = standardize(scaler, row);
    const linear = free.map((at) => freedoms[at] * standard[at]);
    return Float64Array.from([...coordinatesOf(pointOf(scaler, row, emphasis)), ...linear]);
  });
  const intercept = weightedMean(targets, rowWeights);
  const weights = fitLinearSvr(
    expanded,
    Array.from(targets, (target) => target - intercept),
    Array.from(rowWeights, (weight) => cost * weight),
    epsilon,
  );
  const slopes = freedoms.map((freedom, at) => freedom && freedom * weights[basis.length + free.indexOf(at)]);
  return {
    trend: unstandardized(scaler, intercept, slopes),
    kernel: {
      scaler,
      gamma,
      emphasis,
      intercept: 0,
      vectors: packInSteps(
        basis.flatMap((point) => [...point]),
        step,
      ),
      coefficients: pack(solveUpper(lower, weights.subarray(0, basis.length))),
    },
  };
}
