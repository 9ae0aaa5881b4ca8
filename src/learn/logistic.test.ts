import { describe, expect, it } from 'vitest';
import { fitLogistic, fitOffsets, fitSharpness, logisticScores, softmax } from './logistic.ts';
import { seededRandom } from './random.ts';

const rows = [0, 0, 1, 1].map((column) => ({ indices: [column, 2], values: [1, 5] }));
const fitWith = (penalty: number) =>
  fitLogistic(rows, [0, 1, 1, 2], {
    size: 3,
    classes: 3,
    penalty,
    steps: 40_000,
    rate: 0.05,
    rowWeights: [3, 1, 2, 2],
    random: seededRandom(1),
  });

describe('logistic regression', () => {
  it('turns scores into probabilities without overflow', () => {
    expect(softmax([1000, 1000 + Math.log(3)])[1]).toBeCloseTo(0.75);
  });

  it('finds the weighted share of each class', () => {
    const model = fitWith(0);
    expect(softmax(logisticScores(model, rows[0]))[0]).toBeCloseTo(0.75, 1);
    expect(softmax(logisticScores(model, rows[2]))[2]).toBeCloseTo(0.5, 1);
  });

  it('falls back on the overall shares under a heavy penalty', () => {
    expect(softmax(logisticScores(fitWith(100), rows[0]))[2]).toBeCloseTo(0.25, 1);
  });

  it('softens scores that are too sure', () => {
    const scores = [0, 1].map(() => [0, 2 * Math.log(3)]);
    expect(fitSharpness(scores, [1, 0], [3, 1])).toBeCloseTo(0.5, 2);
  });

  it('lifts a class that is always scored too low', () => {
    const scores = [1, 1, -1, -1].map((score) => [0, score - 3]);
    const [first, second] = fitOffsets(scores, [1, 0, 1, 0], [3, 1, 1, 3]);
    expect(second - first).toBeCloseTo(3, 1);
  });
});
