import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitPlsa } from './plsa.ts';
import { sum } from './statistics.ts';

test('parts two sets of words that never meet', async () => {
  const { ofBag, ofWord } = await fitPlsa(
    [
      [0, 1, 2],
      [0, 0, 1],
      [3, 4],
      [3, 4, 4],
    ],
    5,
    2,
  );
  const first = ofBag[0] > 0.5 ? 0 : 1;
  expect([0, 1, 2, 3].map((bag) => Math.round(ofBag[2 * bag + first]))).toEqual([1, 1, 0, 0]);
  expect(ofWord[first]).toBeCloseTo(3 / 6, 2);
  expect(ofWord[2 * 4 + 1 - first]).toBeCloseTo(3 / 5, 2);
});

test('gives distributions, and a likelihood that never falls', async () => {
  const bags = fc.array(fc.array(fc.nat(7), { maxLength: 6 }), { maxLength: 8 });
  const property = fc.asyncProperty(bags, fc.integer({ min: 1, max: 4 }), async (given, count) => {
    const { ofBag, ofWord, logLikelihoods } = await fitPlsa(given, 8, count);
    expect(sum(ofBag)).toBeCloseTo(given.length, 8);
    expect(sum(ofWord)).toBeCloseTo(count, 8);
    for (let round = 1; round < logLikelihoods.length; round++) {
      expect(logLikelihoods[round]).toBeGreaterThan(logLikelihoods[round - 1] - 1e-6);
    }
  });
  await fc.assert(property, { seed: 1 });
});
