import { expect, test } from 'vitest';
import { choices } from '../count/combinatorics.ts';
import { QUALITIES } from './figure-qualities.ts';
import { octahedron, PIECES, polygon, prism, pyramid, sheared } from './figures.ts';

const howMany = (pieces, drawn, quality) => choices(pieces, drawn).filter(QUALITIES[quality]).length;

test.each([prism(3), prism(4), pyramid(3), pyramid(4), octahedron()])(
  "solid %# obeys Euler's formula",
  (solid) => {
    expect(solid.vertices.length - PIECES.edges(solid).length + solid.faces.length).toBe(2);
  },
);

test('sorts the triangles of a regular heptagon, and the quadrilaterals of an octagon', () => {
  const heptagon = PIECES.vertices(polygon(7));
  expect(['acute', 'right', 'obtuse'].map((quality) => howMany(heptagon, 3, quality))).toEqual([14, 0, 21]);
  expect(['rectangle', 'square'].map((quality) => howMany(PIECES.vertices(polygon(8)), 4, quality))).toEqual([
    6, 2,
  ]);
});

test('shearing a cube keeps its parallel and skew edges, and loses its right angles', () => {
  const pairs = (solid) =>
    ['parallel', 'skew', 'perpendicular'].map((quality) => howMany(PIECES.edges(solid), 2, quality));
  expect([pairs(prism(4)), pairs(sheared(prism(4)))]).toEqual([
    [18, 24, 48],
    [18, 24, 0],
  ]);
});
