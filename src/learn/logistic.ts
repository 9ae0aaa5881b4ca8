import type { Random } from './random.ts';
import { type SparseRow, sparseDot } from './ridge.ts';
import { dot, type Numbers, sum } from './statistics.ts';

/** Multinomial logistic regression. A class scores `intercept + weights · row`; `softmax` gives probabilities. */
export interface Logistic {
  intercepts: number[];
  /** One array for each class. */
  weights: Numbers[];
}

interface LogisticOptions {
  /** Columns. */
  size: number;
  classes: number;
  /** Times half the sum of squared weights, added to the mean log loss. */
  penalty: number;
  /** Rows drawn. */
  steps: number;
  /** The first step's size, for rows of unit spread; it falls evenly to zero. */
  rate: number;
  rowWeights: Numbers;
  random: Random;
}

export function logisticScores({ intercepts, weights }: Logistic, row: SparseRow): number[] {
  return intercepts.map((intercept, at) => intercept + sparseDot(row, weights[at]));
}

/** Probabilities in the ratio of `exp(sharpness × score)`: scores 0 and ln 3 give 1/4 and 3/4. */
export function softmax(scores: readonly number[], sharpness = 1): number[] {
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(sharpness * (score - top)));
  const total = sum(odds);
  return odds.map((value) => value / total);
}

/** Draws an index with a chance in proportion to its weight. */
function weightedDraws(weights: Numbers, random: Random): () => number {
  let total = 0;
  const ends = Float64Array.from(weights, (weight) => (total += weight));
  return () => {
    const target = random() * total;
    let [low, high] = [0, ends.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (ends[middle] > target) high = middle;
      else low = middle + 1;
    }
    return low;
  };
}

function addRow(total: Float64Array, { indices, values }: SparseRow, factor: number): void {
  for (let at = 0; at < indices.length; at++) total[indices[at]] += factor * values[at];
}

/**
 * Fits by stochastic gradient descent on centred rows. To keep each step sparse, a class's weights
 * are held as `scale × (direction − pull × centre)`: decay changes only `scale`, centring only `pull`.
 */
export function fitLogistic(rows: readonly SparseRow[], labels: Numbers, options: LogisticOptions): Logistic {
  const { size, classes, penalty, steps, rate, rowWeights, random } = options;
  const totalWeight = sum(rowWeights);
  const centre = new Float64Array(size);
  let meanSquare = 0;
  rows.forEach((row, at) => {
    addRow(centre, row, rowWeights[at] / totalWeight);
    meanSquare += (dot(row.values, row.values) * rowWeights[at]) / totalWeight;
  });
  const centreSquare = dot(centre, centre);
  const spread = meanSquare - centreSquare || 1;
  const alongCentre = rows.map((row) => sparseDot(row, centre));

  const states = Array.from({ length: classes }, () => ({
    direction: new Float64Array(size),
    directionAlongCentre: 0,
    pull: 0,
    intercept: 0,
  }));
  const draw = weightedDraws(rowWeights, random);
  let scale = 1;
  for (let step = 0; step < steps; step++) {
    const at = draw();
    const pace = rate * (1 - step / steps);
    const scores = states.map(({ direction, directionAlongCentre, pull, intercept }) => {
      const centred = sparseDot(rows[at], direction) - directionAlongCentre;
      return intercept + scale * (centred - pull * (alongCentre[at] - centreSquare));
    });
    scale /= 1 + (pace / spread) * penalty;
    softmax(scores).forEach((probability, label) => {
      const error = Number(label === labels[at]) - probability;
      const state = states[label];
      const change = (pace * error) / spread / scale;
      addRow(state.direction, rows[at], change);
      state.directionAlongCentre += change * alongCentre[at];
      state.pull += change;
      state.intercept += (pace * error) / 20;
    });
    if (scale > 1e-50) continue;
    for (const state of states) {
      state.direction = state.direction.map((value) => value * scale);
      state.directionAlongCentre *= scale;
      state.pull *= scale;
    }
    scale = 1;
  }
  const weights = states.map(({ direction, pull }) =>
    direction.map((value, at) => scale * (value - pull * centre[at])),
  );
  return { weights, intercepts: states.map(({ intercept }, at) => intercept - dot(weights[at], centre)) };
}

/**
 * Temperature scaling (Guo et al. 2017): the `sharpness` for `softmax` with the least log loss on
 * held-out scores. The loss is convex in it, so bisection on its slope finds it, between 0 and 4.
 */
export function fitSharpness(scores: readonly number[][], labels: Numbers, rowWeights: Numbers): number {
  let [low, high] = [0, 4];
  while (high - low > 1e-3) {
    const middle = (low + high) / 2;
    const slopes = scores.map((row, at) => dot(softmax(row, middle), row) - row[labels[at]]);
    if (dot(slopes, rowWeights) > 0) high = middle;
    else low = middle;
  }
  return (low + high) / 2;
}

/**
 * What to add to each class's score so that, on held-out scores, every class is predicted as often as
 * it occurs (iterative scaling). It lifts a class whose few examples made the model too choosy.
 */
export function fitOffsets(scores: readonly number[][], labels: Numbers, rowWeights: Numbers): number[] {
  const offsets = scores[0].map(() => 0);
  for (let round = 0; round < 6; round++) {
    const shifted = (): number[][] => scores.map((row) => row.map((score, at) => score + offsets[at]));
    const sharpness = fitSharpness(shifted(), labels, rowWeights);
    for (let step = 0; step < 5; step++) {
      const probabilities = shifted().map((row) => softmax(row, sharpness));
      offsets.forEach((_, label) => {
        const actual = sum(scores.map((_, row) => (labels[row] === label ? rowWeights[row] : 0)));
        const expected = sum(probabilities.map((row, at) => row[label] * rowWeights[at]));
        if (actual > 0) offsets[label] += Math.log(actual / expected) / sharpness;
      });
    }
  }
  return offsets;
}
