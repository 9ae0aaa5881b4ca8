import { expect, test } from 'vitest';
import { openingOf } from './opening.ts';

test.each([
  ['\n Tides \nTwice a day', 'Tides'],
  ['We won the match on Saturday. Tom ran down the wing.', 'We won the match on Saturday. Tom ran…'],
  ['𠮷'.repeat(41), `${'𠮷'.repeat(40)}…`],
  ['', ''],
])('%j opens with %j', (text, opening) => {
  expect(openingOf(text)).toBe(opening);
});
