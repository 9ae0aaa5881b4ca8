import { describe, expect, test } from 'vitest';
import { linearContributions, predictLinear } from './linear.ts';
import { rootMeanSquaredError } from './metrics.ts';
import { unpack } from './packing.ts';
import { seededRandom } from './random.ts';
import { fitReducedSvr } from './reduced-svm.ts';
import { fitRidge, fitSparseRidge, sparseDot } from './ridge.ts';
import { sigmoid, sum } from './statistics.ts';
import { fitStepwise } from './stepwise.ts';
import { compileSvr, fitSvr } from './svm.ts';
import { compileTrees, fitTrees } from './trees.ts';

const random = seededRandom(7);
const draw = (count) => Array.from({ length: count }, () => [random(), random(), random(), 1]);
const [rows, unseen] = [draw(600), draw(200)];
const plane = ([a, b]) => 3 + 2 * a - 5 * b;
const curve = ([a, b]) => Math.sin(5 * a) + 2 * a * b;

describe('ridge', () => {
  test('recovers a plane beside a constant column', () => {
    const model = fitRidge(rows, rows.map(plane), { penalty: 1e-6 });
    for (const [at, weight] of [2, -5, 0, 0].entries()) expect(model.weights[at]).toBeCloseTo(weight);
    expect(model.intercept + sum(linearContributions(model, unseen[0]))).toBeCloseTo(plane(unseen[0]));
  });

  test('halves a lone weight when the penalty equals the number of rows', () => {
    expect(fitRidge([[0], [2]], [0, 8], { penalty: 2 }).weights[0]).toBeCloseTo(2);
  });

  test('on sparse rows leaves the intercept free and ignores rows of no weight', () => {
    const sparse = [[0], [1], [1]].map((indices) => ({ indices, values: [1] }));
    const model = fitSparseRidge(sparse, [104, 96, 0], { size: 2, penalty: 1, rowWeights: [1, 1, 0] });
    expect(model.intercept).toBeCloseTo(100);
    expect(sparseDot(sparse[0], model.weights)).toBeCloseTo(2);
  });
});

test('stepwise regression removes a stand-in once the true causes have entered', () => {
  const widened = rows.map(([a, b, c]) => [a, b, a + b + 0.4 * c, 1]);
  const targets = rows.map(([a, b]) => a + b + 0.05 * (random() - 0.5));
  const model = fitStepwise(widened, targets, { enter: 0.001, remove: 0.002 });
  expect(model.chosen.toSorted()).toEqual([0, 1]);
  expect(predictLinear(model, [0.2, 0.3, 9, 1])).toBeCloseTo(0.5, 1);
});

test.each([false, true])('the SVM learns a curve (squared: %s)', (squared) => {
  const predict = compileSvr(fitSvr(rows, rows.map(curve), { cost: 5, epsilon: 0.02, gamma: 1, squared }));
  expect(rootMeanSquaredError(unseen.map(predict), unseen.map(curve))).toBeLessThan(0.06);
});

test('the reduced SVM learns a curve from a few vectors, and its trend carries on beyond the rows', () => {
  const sloped = (row) => curve(row) + 3 * row[2];
  const options = { cost: 20, epsilon: 0.02, gamma: 1, vectors: 80, step: 0.1, freedoms: [0, 0, 1, 0] };
  const { trend, kernel } = fitReducedSvr(rows, rows.map(sloped), options);
  const correction = compileSvr(kernel);
  const predict = (row) => predictLinear(trend, row) + correction(row);
  expect(unpack(kernel.coefficients)).toHaveLength(80);
  expect(rootMeanSquaredError(unseen.map(predict), unseen.map(sloped))).toBeLessThan(0.08);
  expect(predict([0.5, 0.5, 5, 1]) - predict([0.5, 0.5, 4, 1])).toBeCloseTo(3, 0);
});

describe('boosted trees', () => {
  test('learn a curve, and credit the features that make it', () => {
    const model = fitTrees(rows, rows.map(curve), { leastRows: 5 });
    const { predict, contributions } = compileTrees(model);
    expect(rootMeanSquaredError(unseen.map(predict), unseen.map(curve))).toBeLessThan(0.08);
    const row = [0.3, 0.9, 0.5, 1];
    expect(model.base + sum(contributions(row))).toBeCloseTo(predict(row), 1);
    expect(contributions(row)[0]).toBeGreaterThan(10 * Math.abs(contributions(row)[2]));
  });

  test('learn the chance of a class', () => {
    const labels = rows.map(([a, b]) => Number(a > 0.5 && b > 0.5));
    const { predict } = compileTrees(fitTrees(rows, labels, { loss: 'logistic' }));
    expect(sigmoid(predict([0.8, 0.8, 0.5, 1]))).toBeGreaterThan(0.9);
    expect(sigmoid(predict([0.2, 0.8, 0.5, 1]))).toBeLessThan(0.1);
  });
});
