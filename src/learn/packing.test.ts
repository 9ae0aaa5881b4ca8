import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pack, packIntegers, unpack, unpackIntegers } from './packing.ts';

test('keeps integers exactly', () => {
  const property = fc.property(
    fc.array(fc.oneof(fc.integer(), fc.integer({ min: -130, max: 130 }))),
    (values) => {
      expect([...unpackIntegers(packIntegers(values))]).toEqual(values);
    },
  );
  fc.assert(property, { seed: 1 });
});

test('keeps weights to half a step, and zero as zero', () => {
  const values = [0, -2.54, 0.013, 1.999];
  const restored = unpack(pack(values, 8));
  expect(restored[0]).toBe(0);
  for (const [at, value] of values.entries()) expect(Math.abs(restored[at] - value)).toBeLessThan(0.0101);
  expect([...unpack(pack([0, 0]))]).toEqual([0, 0]);
});
