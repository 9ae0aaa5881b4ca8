import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editBetween, edited } from './edits.ts';

const run = fc
  .tuple(fc.constantFrom('a', '好', '😀', 'ab'), fc.nat(5000))
  .map(([piece, times]) => piece.repeat(times));

test('an edit gives the new text, and holds little more than what changed', () => {
  fc.assert(
    fc.property(run, run, run, run, (start, old, fresh, end) => {
      const edit = editBetween(start + old + end, start + fresh + end);
      expect(edited(start + old + end, edit)).toBe(start + fresh + end);
      expect(edit.inserted.length).toBeLessThan(fresh.length + 4096);
    }),
    { seed: 1, numRuns: 200 },
  );
});
