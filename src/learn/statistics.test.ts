import { expect, test } from 'vitest';
import { cosine, interpolate, mean, quantile, ranks, standardDeviation, weightedMean } from './statistics.ts';

test('gives the textbook values', () => {
  expect(standardDeviation([2, 4, 4, 4, 5, 5, 7, 9])).toBe(2);
  expect(weightedMean([1, 4], [2, 1])).toBe(2);
  expect(quantile([10, 1, 3, 2], 0.75)).toBe(4.75);
  expect(ranks([5, 9, 5, 1])).toEqual([2.5, 4, 2.5, 1]);
  expect(cosine([3, 4], [4, 3])).toBeCloseTo(0.96);
  expect([-1, 1, 3, 9].map((x) => interpolate(x, [0, 2, 4], [0, 10, 12]))).toEqual([0, 5, 11, 12]);
});

test('gives 0, not NaN, for nothing', () => {
  expect([mean([]), standardDeviation([]), quantile([], 0.5), cosine([0], [1])]).toEqual([0, 0, 0, 0]);
});
