import { choices } from '../count/combinatorics.ts';
import { add, type Piece, scaled, type Vector } from './figures.ts';

// What some points, or two lines or planes, may be. Undefined where it cannot be said of such pieces.

export type Quality = (pieces: Piece[]) => boolean | undefined;

const TOLERANCE = 1e-9;

/** The sign of a difference, with rounding errors taken for 0. */
export function signOf(difference: number): number {
  return Math.abs(difference) < TOLERANCE ? 0 : Math.sign(difference);
}

const from = (a: Vector, b: Vector): Vector => add(b, scaled(a, -1));
const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
const size = (a: Vector): number => Math.hypot(...a);

export const lengthOf = ([a, b]: Piece): number => size(from(a, b));

/** 0 for one point, 1 for points on a line, 2 in a plane, and else 3. */
export function dimensionOf([origin, ...others]: Vector[]): number {
  const rays = others.map((point) => from(origin, point)).filter((ray) => signOf(size(ray)) > 0);
  const normal = rays.map((ray) => cross(rays[0], ray)).find((product) => signOf(size(product)) > 0);
  if (!normal) return Math.min(1, rays.length);
  return rays.some((ray) => signOf(dot(normal, ray)) !== 0) ? 3 : 2;
}

function ofPoints(count: number, test: (points: Vector[]) => boolean): Quality {
  return (pieces) =>
    pieces.flat().length === count && (pieces.length === count || pieces.length === 1)
      ? test(pieces.flat())
      : undefined;
}

/** The test is of its sides, the shortest first. */
function triangle(test: (a: number, b: number, c: number) => boolean): Quality {
  return ofPoints(3, (points) => {
    const [a, b, c] = choices(points, 2)
      .map(lengthOf)
      .sort((p, q) => p - q);
    return dimensionOf(points) === 2 && test(a, b, c);
  });
}

const isParallel = (a: Vector, b: Vector): boolean => signOf(size(cross(a, b))) === 0;

/** The test is of how many pairs of its sides are parallel, and of its six lengths, the shortest first. */
function quadrilateral(test: (parallels: number, lengths: number[]) => boolean): Quality {
  return ofPoints(4, (points) => {
    const [a, b, c, d] = points;
    const pairings = [
      [a, b, c, d],
      [a, c, b, d],
      [a, d, b, c],
    ];
    const parallels = pairings.filter(([p, q, r, s]) => isParallel(from(p, q), from(r, s))).length;
    const lengths = choices(points, 2)
      .map(lengthOf)
      .sort((p, q) => p - q);
    return choices(points, 3).every((three) => dimensionOf(three) === 2) && test(parallels, lengths);
  });
}

/** The direction of a line, or the normal of a plane. */
function axisOf([a, b, c]: Piece): Vector {
  return c ? cross(from(a, b), from(a, c)) : from(a, b);
}

/** The test is of their axes, and of how many more dimensions they span together than each alone. */
function ofTwo(test: (a: Vector, b: Vector, spare: number) => boolean, linesOnly = false): Quality {
  return (pieces) => {
    const [own, other] = pieces.map(dimensionOf);
    return pieces.length === 2 && own === other && own > 0 && !(linesOnly && own > 1)
      ? test(axisOf(pieces[0]), axisOf(pieces[1]), dimensionOf(pieces.flat()) - own)
      : undefined;
  };
}

const same = (a: number, b: number): boolean => signOf(a - b) === 0;

export const QUALITIES = {
  collinear: (pieces) => (pieces.length > 2 ? dimensionOf(pieces.flat()) < 2 : undefined),
  coplanar: (pieces) => (pieces.flat().length > 3 ? dimensionOf(pieces.flat()) < 3 : undefined),
  tetrahedron: ofPoints(4, (points) => dimensionOf(points) === 3),
  triangle: triangle(() => true),
  right: triangle((a, b, c) => same(a * a + b * b, c * c)),
  acute: triangle((a, b, c) => signOf(a * a + b * b - c * c) > 0),
  obtuse: triangle((a, b, c) => signOf(a * a + b * b - c * c) < 0),
  isosceles: triangle((a, b, c) => same(a, b) || same(b, c)),
  equilateral: triangle((a, _, c) => same(a, c)),
  trapezium: quadrilateral((parallels) => parallels === 1),
  parallelogram: quadrilateral((parallels) => parallels === 2),
  rectangle: quadrilateral(
    (parallels, lengths) =>
      parallels === 2 &&
      same(lengths[4], lengths[5]) &&
      same(lengths[0] ** 2 + lengths[2] ** 2, lengths[5] ** 2),
  ),
  square: quadrilateral(
    (parallels, lengths) => parallels === 2 && same(lengths[0], lengths[3]) && same(lengths[4], lengths[5]),
  ),
  parallel: ofTwo((a, b, spare) => spare > 0 && isParallel(a, b)),
  perpendicular: ofTwo((a, b) => signOf(dot(a, b)) === 0),
  coincident: ofTwo((_, __, spare) => spare === 0),
  crossing: ofTwo((a, b, spare) => spare === 1 && !isParallel(a, b)),
  touching: ([one, other, ...more]) =>
    other && more.length === 0 && one.length > 1 ? one.some((corner) => other.includes(corner)) : undefined,
  skew: ofTwo((_, __, spare) => spare === 2, true),
} satisfies Record<string, Quality>;

/** The numbers that some pieces have. */
export const FIGURE_MEASURES = {
  length: (pieces) => (pieces.flat().length === 2 ? lengthOf(pieces.flat()) : undefined),
  area: (pieces) => (pieces.flat().length === 3 ? size(axisOf(pieces.flat())) / 2 : undefined),
  angle: (pieces) => {
    const [a, b] =
      pieces.length === 2 && pieces.every(({ length }) => length === 2) ? pieces.map(axisOf) : [];
    return a && b && (Math.atan2(size(cross(a, b)), Math.abs(dot(a, b))) * 180) / Math.PI;
  },
} satisfies Record<string, (pieces: Piece[]) => number | undefined>;
