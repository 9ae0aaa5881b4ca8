import { expect, test } from 'vitest';
import { countEach, groupBy, totalsBy } from './grouping.ts';

const WORDS = ['pear', 'apple', 'plum'];
const initial = (word) => word[0];

test('groups, sums and counts, in order of first occurrence', () => {
  expect([...groupBy(WORDS, initial)]).toEqual([
    ['p', ['pear', 'plum']],
    ['a', ['apple']],
  ]);
  expect([...totalsBy(WORDS, initial, ({ length }) => length)]).toEqual([
    ['p', 8],
    ['a', 5],
  ]);
  expect([...countEach('bab')]).toEqual([
    ['b', 2],
    ['a', 1],
  ]);
});
