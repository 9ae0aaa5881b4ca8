import { expect, test } from 'vitest';
import { groupFolds, outOfFold, pick } from './folds.ts';
import { seededRandom } from './random.ts';

test('predicts every row from a model that saw none of its group', () => {
  const groups = [...'aaabbcdeefgh'];
  const folds = groupFolds(groups, 3, seededRandom(1));
  expect(folds.map(({ test }) => test.length)).toEqual([4, 4, 4]);
  const leaks = outOfFold(folds, (train) => (row) => pick(groups, train).includes(groups[row]));
  expect(leaks).toEqual(groups.map(() => false));
});
