import { expect, test } from 'vitest';
import {
  meanAbsoluteError,
  pearson,
  quadraticKappa,
  rootMeanSquaredError,
  spearman,
  withinOne,
} from './metrics.ts';

test('measures errors', () => {
  expect(rootMeanSquaredError([1, 9], [2, 2])).toBe(5);
  expect(meanAbsoluteError([1, 9], [2, 2])).toBe(4);
  expect(withinOne([1, 3.4, 3.6, 9], [2, 2, 2, 2])).toBe(0.5);
});

test('correlates', () => {
  expect(pearson([1, 2, 3], [1, 3, 2])).toBeCloseTo(0.5);
  expect(spearman([1, 10, 1000], [2, 3, 4])).toBeCloseTo(1);
});

test('kappa equals its definition over all pairings', () => {
  const [predicted, actual] = [
    [1, 2, 2, 5, 4],
    [1, 3, 2, 4, 6],
  ];
  const byChance = predicted.flatMap((p) => actual.map((a) => (p - a) ** 2)).reduce((a, b) => a + b) / 25;
  expect(quadraticKappa(predicted, actual)).toBeCloseTo(1 - 6 / 5 / byChance);
});
