import { expect, test } from 'vitest';
import { collect } from '../collection.ts';
import { likeness, vectorsOf } from '../vectors.ts';
import { lsa } from './baselines.ts';
import { degree, iSpreadRank, nsdc, pageRank } from './centrality.ts';
import { wordGraphOf } from './graph.ts';

// A path 0 – 1 – 2 with similarities 0.75 and 0.25, and a lone sentence 3.
const PATH = {
  starts: Int32Array.of(0, 1, 3, 4, 4),
  columns: Int32Array.of(1, 0, 2, 1),
  values: Float32Array.of(0.75, 0.75, 0.25, 0.25),
};
const near = (values) => values.map((value) => expect.closeTo(value, 3));
const read = (text) => collect([{ text }], () => {});

test('degree and NSDC', () => {
  expect([...degree(PATH)]).toEqual([1, 2, 1, 0]);
  expect([...nsdc(PATH)]).toEqual([0.75, 2, 0.25, 0]);
});

test('PageRank solves its equations', () => {
  // end = d/4 + 0.85 middle / 2, and middle = d/4 + 0.85 × 2 end.
  const middle = (0.0375 * 2.7) / (1 - 0.85 ** 2);
  const end = 0.0375 + 0.425 * middle;
  expect([...pageRank(PATH)]).toEqual(near([end, middle, end, 0.0375]));
});

test('iSpreadRank solves its equations', () => {
  // x₁ = 0.7 (x₀ + x₂), x₀ = 1 + 0.7 × 0.75 x₁, and x₂ = 0.7 × 0.25 x₁.
  const middle = 0.7 / (1 - 0.49);
  expect([...iSpreadRank(PATH, Float64Array.of(1, 0, 0, 2))]).toEqual(
    near([1 + 0.525 * middle, middle, 0.175 * middle, 2]),
  );
});

test('the sparse graph holds the cosines of sentences that share a word', async () => {
  const collection = await read('Owls hunt mice at night. Mice hide from owls. Rivers flood in spring.');
  const { starts, columns, values } = await wordGraphOf(collection, () => {});
  expect([[...starts], [...columns]]).toEqual([
    [0, 1, 2, 2],
    [1, 0],
  ]);
  expect(values[0]).toBeCloseTo(likeness(vectorsOf(collection), 0, 1).cosine, 6);
});

test('LSA with as many dimensions as sentences keeps each whole length', async () => {
  expect([...lsa(await read('Owls hunt mice at night. Mice hide from owls.'))]).toEqual(near([1, 1]));
});
