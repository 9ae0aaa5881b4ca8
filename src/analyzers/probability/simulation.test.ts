import fc from 'fast-check';
import { expect, it } from 'vitest';
import { countModel } from './count/count.ts';
import { asking, number, numbered, op, over, repeated } from './count/fixtures.ts';
import { MODELS } from './count/random-models.ts';
import { simulation } from './simulation.ts';

const run = (model, seed) => simulation(model, model.ask, new Map(), seed);

it('gives the same run for the same seed only', () => {
  const model = asking(numbered(6), repeated(2), op('>', over('sum', number), 8));
  expect(run(model, 1)).toEqual(run(model, 1));
  expect(run(model, 1)).not.toEqual(run(model, 2));
});

it('settles on the exact answer of random models', () => {
  fc.assert(
    fc.property(MODELS, (model) => {
      fc.pre('value' in countModel(model));
      const { exact, points } = run(model, 7);
      const { trials, value } = points.at(-1);
      expect(Math.abs(value - exact)).toBeLessThanOrEqual(4 * Math.sqrt((exact * (1 - exact)) / trials));
    }),
    { seed: 3, numRuns: 10 },
  );
}, 60_000);
