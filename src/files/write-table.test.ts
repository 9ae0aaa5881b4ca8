import { expect, test } from 'vitest';
import { toCsv } from './write-table.ts';

test('text that would run as a formula stays text, and numbers stay numbers', () => {
  const csv = toCsv([['=1+1', '+1', '-x', '@a', '=A1\n+B1', -1.5, '春天, 来了', null]]);
  expect(csv).toBe(`\ufeff"'=1+1","'+1","'-x","'@a","'=A1\n+B1",-1.5,"春天, 来了",\r\n`);
});
