import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bestTags, expectations, tagScores } from './crf.ts';
import { fitCrf, gradientOf } from './crf-training.ts';
import { seededRandom } from './random.ts';

const TAGS = 3;
const FEATURES = 4;
const RUNS = { seed: 1, numRuns: 40 };

const weights = (length) =>
  fc
    .array(fc.integer({ min: -300, max: 300 }), { minLength: length, maxLength: length })
    .map((values) => Float64Array.from(values, (value) => value / 100));
const models = fc.record({
  tags: fc.constant(TAGS),
  weights: weights(FEATURES * TAGS),
  transitions: weights(TAGS * TAGS),
});
const sequences = fc
  .array(fc.tuple(fc.uniqueArray(fc.nat(FEATURES - 1)), fc.nat(TAGS - 1)), { minLength: 1, maxLength: 5 })
  .map((rows) => ({
    observations: rows.map(([features]) => Int32Array.from(features)),
    tags: rows.map(([, tag]) => tag),
  }));

const allPaths = (length) =>
  length === 0 ? [[]] : allPaths(length - 1).flatMap((path) => [0, 1, 2].map((tag) => [...path, tag]));
const scoreOf = (crf, scores, path) =>
  path.reduce(
    (total, tag, at) => total + scores[at * TAGS + tag] + crf.transitions[(path[at - 1] ?? 0) * TAGS + tag],
    0,
  );

describe('inference', () => {
  it('agrees with trying every path', () => {
    fc.assert(
      fc.property(models, sequences, (crf, { observations }) => {
        const scores = tagScores(crf, observations);
        const all = allPaths(observations.length).map((path) => scoreOf(crf, scores, path));
        const partition = all.reduce((total, score) => total + Math.exp(score), 0);
        expect(scoreOf(crf, scores, bestTags(crf, scores))).toBeCloseTo(Math.max(...all), 9);
        expect(expectations(crf, scores).logPartition).toBeCloseTo(Math.log(partition), 9);
      }),
      RUNS,
    );
  });

  it('never takes a forbidden step, and survives a long chain of large scores', () => {
    const crf = {
      tags: 2,
      weights: Float64Array.of(0, 90),
      transitions: Float64Array.of(0, 0, 0, -Infinity),
    };
    const scores = tagScores(crf, new Array(2001).fill(Int32Array.of(0)));
    expect(bestTags(crf, scores).join('')).toBe(`${'10'.repeat(1000)}1`);
    expect(expectations(crf, scores).logPartition).toBeCloseTo(1001 * 90);
    expect(bestTags(crf, new Float64Array())).toEqual([]);
  });
});

describe('training', () => {
  it('has the gradient that finite differences give', () => {
    fc.assert(
      fc.property(models, sequences, (crf, { observations, tags }) => {
        const gradient = () => gradientOf(crf, tagScores(crf, observations), tags);
        const slope = (values, at) => {
          const value = values[at];
          const [low, high] = [-1e-5, 1e-5].map((step) => {
            values[at] = value + step;
            return gradient().loss;
          });
          values[at] = value;
          return (high - low) / 2e-5;
        };
        const exact = gradient();
        for (const at of crf.transitions.keys())
          expect(exact.transitions[at]).toBeCloseTo(slope(crf.transitions, at), 6);
        for (const at of crf.weights.keys()) {
          const summed = observations.reduce(
            (total, features, position) =>
              total +
              (features.includes(Math.floor(at / TAGS)) ? exact.scores[position * TAGS + (at % TAGS)] : 0),
            0,
          );
          expect(summed).toBeCloseTo(slope(crf.weights, at), 6);
        }
      }),
      RUNS,
    );
  });

  it('learns what only the chain can tell, where maximum entropy cannot', () => {
    // The first position shows the tag; the others look alike and repeat it.
    const examples = [1, 2].map((tag) => ({
      observations: [tag, 0, 0, 0].map((feature) => Int32Array.of(feature)),
      tags: [tag, tag, tag, tag],
    }));
    const predictions = (chain) => {
      const options = {
        tags: TAGS,
        features: 3,
        allows: () => true,
        epochs: 60,
        rate: 0.5,
        dropout: 0.1,
        margin: 1,
      };
      const crf = fitCrf(examples, { ...options, chain, random: seededRandom(1) });
      return examples.map(({ observations }) => bestTags(crf, tagScores(crf, observations)).join(''));
    };
    expect(predictions(true)).toEqual(['1111', '2222']);
    expect(predictions(false)).toEqual(
      expect.toBeOneOf([
        ['1111', '2111'],
        ['1222', '2222'],
      ]),
    );
  });
});
