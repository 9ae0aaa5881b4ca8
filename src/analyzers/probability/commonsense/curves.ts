import type { Comparison, Expression } from '../types.ts';
import { is } from './mathematics.ts';

// The base of coordinate geometry. Every coefficient is an expression, since it may be a number drawn.

/** Also a vector, or a complex number. */
export type Point = [x: Expression, y: Expression];

/** ax + by + c = 0 */
export interface Line {
  type: 'line';
  a: Expression;
  b: Expression;
  c: Expression;
}

/** y = ax² + bx + c */
interface Parabola extends Omit<Line, 'type'> {
  type: 'parabola';
}

interface Circle {
  type: 'circle';
  centre: Point;
  squaredRadius: Expression;
}

export type Shape =
  | Line
  | Parabola
  | Circle
  /** x²/p + y²/q = 1: an ellipse, or a hyperbola if one of them is negative. */
  | { type: 'conic'; p: Expression; q: Expression }
  /** y = k/x, y = x^k, y = k^x or its inverse, and y = k|x|. */
  | { type: 'reciprocal' | 'power' | 'exponential' | 'absolute'; k: Expression };

const square = (x: Expression): Expression => is('^', x, 2);
const negated = (x: Expression): Expression => is('-', 0, x);
const discriminant = (a: Expression, b: Expression, c: Expression): Expression =>
  is('-', square(b), is('*', 4, a, c));

export const dot = ([a, b]: Point, [c, d]: Point): Expression => is('+', is('*', a, c), is('*', b, d));
const cross = ([a, b]: Point, [c, d]: Point): Expression => is('-', is('*', a, d), is('*', b, c));
export const offset = ([a, b]: Point, [c, d]: Point): Point => [is('-', c, a), is('-', d, b)];
export const lengthOf = (vector: Point): Expression => is('sqrt', dot(vector, vector));

/** How two vectors may stand to each other. */
export const ANGLES = {
  parallel: (u, v) => is('=', cross(u, v), 0),
  perpendicular: (u, v) => is('=', dot(u, v), 0),
  wide: (u, v) => is('<', dot(u, v), 0),
  notWide: (u, v) => is('and', is('>=', dot(u, v), 0), is('!=', cross(u, v), 0)),
  acute: (u, v) => is('and', is('>', dot(u, v), 0), is('!=', cross(u, v), 0)),
  obtuse: (u, v) => is('and', is('<', dot(u, v), 0), is('!=', cross(u, v), 0)),
} satisfies Record<string, (u: Point, v: Point) => Expression>;

/** What a complex number may be. */
export const COMPLEX_KINDS = {
  real: ([, imaginary]) => is('=', imaginary, 0),
  imaginary: ([, imaginary]) => is('!=', imaginary, 0),
  purelyImaginary: ([real, imaginary]) => is('and', is('=', real, 0), is('!=', imaginary, 0)),
} satisfies Record<string, (z: Point) => Expression>;

/** The signs of x and y in each quadrant. */
const QUADRANTS = [
  ['>', '>'],
  ['<', '>'],
  ['<', '<'],
  ['>', '<'],
] as const;

export function inQuadrant([x, y]: Point, quadrant: number): Expression {
  const [across, up] = QUADRANTS[quadrant - 1];
  return is('and', is(across, x, 0), is(up, y, 0));
}

export function entersQuadrant(shape: Shape, quadrant: number): Expression | undefined {
  const slope = quadrant % 2 === 1 ? '>' : '<';
  if (shape.type === 'reciprocal') return is(slope, shape.k, 0);
  if (shape.type !== 'line') return undefined;
  const [across, up] = QUADRANTS[quadrant - 1];
  const { a, b, c } = shape;
  const product = (p: Expression, q: Expression): Expression => negated(is('*', p, q));
  return is('or', is(slope, product(a, b), 0), is(up, product(c, b), 0), is(across, product(c, a), 0));
}

/** Positive where the point is above the shape, outside it, or (of an upright line) to its right. */
export function sideOf(
  [x, y]: Point,
  shape: Shape,
  side: 'above' | 'right' | 'outside',
): Expression | undefined {
  if (shape.type === 'line' && side !== 'outside')
    return is('*', side === 'above' ? shape.b : shape.a, is('+', dot([shape.a, shape.b], [x, y]), shape.c));
  if (shape.type === 'parabola' && side === 'above')
    return is('-', y, is('+', is('*', shape.a, square(x)), is('*', shape.b, x), shape.c));
  if (shape.type === 'conic' && side === 'outside')
    return is('-', is('+', is('/', square(x), shape.p), is('/', square(y), shape.q)), 1);
  if (shape.type !== 'circle' || side !== 'outside') return undefined;
  const away = offset(shape.centre, [x, y]);
  return is('-', dot(away, away), shape.squaredRadius);
}

export function distanceToLine(point: Point, { a, b, c }: Line): Expression {
  return is('/', is('abs', is('+', dot([a, b], point), c)), lengthOf([a, b]));
}

/** Positive if two shapes cross twice, zero if they touch, and negative if they miss. */
export function contactOf(one: Shape, other: Shape): Expression | undefined {
  if (one.type === 'circle' && other.type === 'circle') {
    const [apart, radii] = [offset(one.centre, other.centre), [one.squaredRadius, other.squaredRadius]];
    return is('-', is('*', 4, ...radii), square(is('-', dot(apart, apart), is('+', ...radii))));
  }
  if (one.type !== 'line') return other.type === 'line' ? contactOf(other, one) : undefined;
  const { a, b, c } = one;
  switch (other.type) {
    case 'circle':
      return is('-', other.squaredRadius, square(distanceToLine(other.centre, one)));
    case 'parabola':
      return discriminant(
        is('*', b, other.a),
        is('+', is('*', b, other.b), a),
        is('+', is('*', b, other.c), c),
      );
    case 'reciprocal':
      return discriminant(a, c, is('*', b, other.k));
    default:
      return undefined;
  }
}

function coincide(m: Line, n: Line): Expression {
  const pairs = [
    ['a', 'b'],
    ['a', 'c'],
    ['b', 'c'],
  ] as const;
  return is('and', ...pairs.map(([p, q]) => ANGLES.parallel([m[p], m[q]], [n[p], n[q]])));
}

const alongside = (m: Line, n: Line): Expression => ANGLES.parallel([m.a, m.b], [n.a, n.b]);

/** How two lines may stand to each other. */
export const LINE_RELATIONS = {
  parallel: (m, n) => is('and', alongside(m, n), is('not', coincide(m, n))),
  perpendicular: (m, n) => ANGLES.perpendicular([m.a, m.b], [n.a, n.b]),
  crossing: (m, n) => is('not', alongside(m, n)),
  coincide,
} satisfies Record<string, (m: Line, n: Line) => Expression>;

export function crossingOf(m: Line, n: Line): Point {
  const scale = cross([m.a, m.b], [n.a, n.b]);
  return [is('/', cross([m.b, m.c], [n.b, n.c]), scale), is('/', cross([m.c, m.a], [n.c, n.a]), scale)];
}

const slopeOf = ({ a, b }: Line): Expression => is('/', negated(a), b);
const axisOf = ({ a, b }: Parabola): Expression => is('/', negated(b), is('*', 2, a));

/** The vertex of a parabola, or the centre of a circle. */
export function centreOf(shape: Shape): Point | undefined {
  if (shape.type === 'circle') return shape.centre;
  if (shape.type !== 'parabola') return undefined;
  return [axisOf(shape), is('/', negated(discriminant(shape.a, shape.b, shape.c)), is('*', 4, shape.a))];
}

/** The numbers that a shape has. */
export const SHAPE_MEASURES = {
  slope: (shape) => (shape.type === 'line' ? slopeOf(shape) : undefined),
  eccentricity: (shape) =>
    shape.type === 'conic'
      ? is('sqrt', is('-', 1, is('/', is('least', shape.p, shape.q), is('greatest', shape.p, shape.q))))
      : undefined,
  root: (shape) => (shape.type === 'line' ? is('/', negated(shape.c), shape.a) : undefined),
} satisfies Record<string, (shape: Shape) => Expression | undefined>;

/** The ends of an interval. A missing one is infinite. */
export type Interval = [from: Expression | undefined, to: Expression | undefined];

/** A function rises (>) or falls (<), on an interval or wherever it has a value. */
export function isMonotonic(shape: Shape, way: '>' | '<', [from, to]: Interval): Expression | undefined {
  const against = way === '>' ? '<' : '>';
  if (shape.type === 'line') return is(way, slopeOf(shape), 0);
  if (shape.type === 'reciprocal') return is(against, shape.k, 0);
  if (shape.type === 'exponential') return is('and', is(way, shape.k, 1), is('>', shape.k, 0));
  if (shape.type === 'power') return from === 0 && to === undefined ? is(way, shape.k, 0) : undefined;
  if (shape.type !== 'parabola') return undefined;
  const sides = [
    is('and', is('=', shape.a, 0), is(way, shape.b, 0)),
    ...(from === undefined ? [] : [is('and', is(way, shape.a, 0), is('<=', axisOf(shape), from))]),
    ...(to === undefined ? [] : [is('and', is(against, shape.a, 0), is('>=', axisOf(shape), to))]),
  ];
  return sides.length > 1 || typeof shape.a === 'number' ? is('or', ...sides) : undefined;
}

/** Clears the odd denominators that school exponents have, and so keeps the parity of the numerator. */
const ODD_DENOMINATORS = 3 * 5 * 7 * 9;

type Trait = (shape: Shape) => Expression | undefined;

function conic(test: (p: Expression, q: Expression) => Expression): Trait {
  return (shape) => (shape.type === 'conic' ? test(shape.p, shape.q) : undefined);
}

function opening(op: Comparison): Trait {
  return (shape) => (shape.type === 'parabola' ? is(op, shape.a, 0) : undefined);
}

function parity(op: 'odd' | 'even'): Trait {
  const odd = op === 'odd';
  return (shape) => {
    if (shape.type === 'power') return is(op, is('*', ODD_DENOMINATORS, shape.k));
    if (shape.type === 'line') return is('=', odd ? shape.c : shape.a, 0);
    if (shape.type === 'parabola')
      return odd ? is('and', is('=', shape.a, 0), is('=', shape.c, 0)) : is('=', shape.b, 0);
    if (shape.type === 'absolute') return Number(!odd);
    return shape.type === 'circle' || shape.type === 'conic'
      ? undefined
      : Number(odd && shape.type === 'reciprocal');
  };
}

/** Something true of the sum and the product of an equation's real roots. */
function roots(test: (sum: Expression, product: Expression) => Expression): Trait {
  return (shape) =>
    shape.type === 'parabola'
      ? is(
          'and',
          is('>=', discriminant(shape.a, shape.b, shape.c), 0),
          test(is('/', negated(shape.b), shape.a), is('/', shape.c, shape.a)),
        )
      : undefined;
}

/** What else a shape may be or do. */
export const TRAITS = {
  positiveRoots: roots((sum, product) => is('and', is('>', sum, 0), is('>', product, 0))),
  negativeRoots: roots((sum, product) => is('and', is('<', sum, 0), is('>', product, 0))),
  oppositeRoots: roots((_, product) => is('<', product, 0)),
  positiveRoot: roots((sum, product) => is('or', is('>', sum, 0), is('<', product, 0))),
  negativeRoot: roots((sum, product) => is('or', is('<', sum, 0), is('<', product, 0))),
  opensUp: opening('>'),
  opensDown: opening('<'),
  oddFunction: parity('odd'),
  evenFunction: parity('even'),
  circle: conic((p, q) => is('and', is('>', p, 0), is('=', p, q))),
  ellipse: conic((p, q) => is('and', is('>', p, 0), is('>', q, 0), is('!=', p, q))),
  hyperbola: conic((p, q) => is('<', is('*', p, q), 0)),
  fociOnX: conic((p, q) => is('and', is('>', p, 0), is('>', p, q), is('!=', q, 0))),
  fociOnY: conic((p, q) => is('and', is('>', q, 0), is('>', q, p), is('!=', p, 0))),
} satisfies Record<string, Trait>;

/** What must not be 0 if a function or equation is to be of the degree that it is written in. */
export function leadingOf(shape: Shape): Expression | undefined {
  if (shape.type === 'reciprocal') return shape.k;
  return shape.type === 'line' || shape.type === 'parabola' ? shape.a : undefined;
}
