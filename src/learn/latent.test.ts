import { expect, test } from 'vitest';
import { latentVectors } from './latent.ts';
import { cosine } from './statistics.ts';

test('items that share bags get like vectors, and the rarest get none', () => {
  const bags = ['abx', 'ab', 'abc', 'bc', 'ac', 'de', 'def', 'ef', 'df'].map((items) => new Set(items));
  const vectors = latentVectors(bags, 6, 2);
  expect(vectors.has('x')).toBe(false);
  expect(cosine(vectors.get('a'), vectors.get('c'))).toBeGreaterThan(0.9);
  expect(Math.abs(cosine(vectors.get('a'), vectors.get('d')))).toBeLessThan(0.1);
  expect(Math.hypot(...vectors.get('d'))).toBeCloseTo(Math.log(3));
});
