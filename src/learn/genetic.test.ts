import { expect, test } from 'vitest';
import { evolveWeights } from './genetic.ts';
import { sum } from './statistics.ts';

const TARGET = [0.6, 0, 0.1, 0.3];
const closeness = (weights) => -sum(weights.map((weight, at) => (weight - TARGET[at]) ** 2));

test('finds the best weights, and never loses its fittest', async () => {
  const { weights, history } = await evolveWeights(4, closeness, { generations: 60 });
  for (const [at, weight] of weights.entries()) expect(weight).toBeCloseTo(TARGET[at], 1);
  expect(sum(weights)).toBeCloseTo(1, 12);
  expect(history).toHaveLength(60);
  const bests = history.map(({ best }) => best);
  expect(bests).toEqual(bests.toSorted((a, b) => a - b));
});

test('crossover alone improves on the first generation', async () => {
  const { history } = await evolveWeights(4, closeness, { mutationRate: 0 });
  expect(history.at(-1).best).toBeGreaterThan(history[0].best);
});

test('is repeatable, and no worse than its founder', async () => {
  expect(await evolveWeights(4, closeness)).toEqual(await evolveWeights(4, closeness));
  expect(closeness((await evolveWeights(4, closeness, { founder: TARGET })).weights)).toBeCloseTo(0, 12);
});

test('stops when its progress rejects', async () => {
  await expect(evolveWeights(4, closeness, {}, () => Promise.reject(new Error('stop')))).rejects.toThrow(
    'stop',
  );
});
