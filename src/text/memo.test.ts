import { expect, test, vi } from 'vitest';
import { memoize, memoizeSpans } from './memo.ts';

test('keeps what is in use and forgets the rest', () => {
  const compute = vi.fn((key) => key.length);
  const lengthOf = memoize(compute, 3);
  for (const key of 'abcdefghij') [key, 'kept'].forEach(lengthOf);
  expect(compute).toHaveBeenCalledTimes(11);
  lengthOf('a');
  expect(compute).toHaveBeenCalledTimes(12);
});

test('spans that share a slot keep their own values', () => {
  const numberAt = memoizeSpans(Number);
  const numbers = Array.from({ length: 100_000 }, (_, n) => n);
  expect(numbers.every((n) => numberAt(`(${n})`, 1, `${n}`.length + 1) === n)).toBe(true);
});
