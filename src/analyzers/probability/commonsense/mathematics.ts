import type { Expression, Operator } from '../types.ts';

const is = (op: Operator, ...args: Expression[]): Expression => ({ op, args });

/** What a number may be said to be. A language's lexicon gives the words for each. */
export const NUMBER_PROPERTIES = {
  even: (x) => is('even', x),
  odd: (x) => is('odd', x),
  prime: (x) => is('prime', x),
  composite: (x) => is('composite', x),
  square: (x) => is('square', x),
  integer: (x) => is('integer', x),
  rational: (x) => is('rational', x),
  irrational: (x) => is('not', is('rational', x)),
  fraction: (x) => is('and', is('rational', x), is('not', is('integer', x))),
  positive: (x) => is('>', x, 0),
  negative: (x) => is('<', x, 0),
  nonNegative: (x) => is('>=', x, 0),
  nonPositive: (x) => is('<=', x, 0),
  natural: (x) => is('and', is('integer', x), is('>=', x, 0)),
  positiveInteger: (x) => is('and', is('integer', x), is('>', x, 0)),
  negativeInteger: (x) => is('and', is('integer', x), is('<', x, 0)),
  oneDigit: (x) => is('and', is('>=', x, 0), is('<=', x, 9)),
  twoDigit: (x) => is('and', is('>=', x, 10), is('<=', x, 99)),
} satisfies Record<string, (x: Expression) => Expression>;

/** What two numbers may be to each other. */
export const PAIR_RELATIONS = {
  opposite: (a, b) => is('=', is('+', a, b), 0),
  reciprocal: (a, b) => is('=', is('*', a, b), 1),
  dividing: (a, b) => is('or', is('multiple', a, b), is('multiple', b, a)),
  double: (a, b) => is('or', is('=', a, is('*', 2, b)), is('=', b, is('*', 2, a))),
  coprime: (a, b) => is('=', is('gcd', a, b), 1),
  sameSign: (a, b) => is('>', is('*', a, b), 0),
  sameParity: (a, b) => is('even', is('+', a, b)),
  oppositeParity: (a, b) => is('odd', is('+', a, b)),
  oppositeSign: (a, b) => is('<', is('*', a, b), 0),
} satisfies Record<string, (a: Expression, b: Expression) => Expression>;

/** Where a point may lie. */
export const REGIONS = {
  first: (x, y) => is('and', is('>', x, 0), is('>', y, 0)),
  second: (x, y) => is('and', is('<', x, 0), is('>', y, 0)),
  third: (x, y) => is('and', is('<', x, 0), is('<', y, 0)),
  fourth: (x, y) => is('and', is('>', x, 0), is('<', y, 0)),
  xAxis: (_, y) => is('=', y, 0),
  yAxis: (x) => is('=', x, 0),
  axes: (x, y) => is('=', is('*', x, y), 0),
} satisfies Record<string, (x: Expression, y: Expression) => Expression>;

/** The figures that make a sorted set of numbers what it is. */
export interface Spread {
  min: Expression;
  max: Expression;
  sum: Expression;
  sumOfSquares: Expression;
  distinct: Expression;
  size: number;
}

const triangle = ({ max, sum, size }: Spread): Expression | undefined =>
  size === 3 ? is('<', is('*', 2, max), sum) : undefined;

/** What several numbers may form together. Undefined if there are too many or too few. */
export const FORMATIONS = {
  triangle,
  rightTriangle: ({ max, sumOfSquares, size }) =>
    size === 3 ? is('=', is('*', 2, is('^', max, 2)), sumOfSquares) : undefined,
  isosceles: (spread) => {
    const closes = triangle(spread);
    return closes && is('and', closes, is('<=', spread.distinct, 2));
  },
  arithmetic: ({ min, max, sum, size }) =>
    size === 3 ? is('=', is('*', 3, is('+', min, max)), is('*', 2, sum)) : undefined,
  consecutive: ({ min, max, distinct, size }) =>
    is('and', is('=', is('-', max, min), size - 1), is('=', distinct, size)),
} satisfies Record<string, (spread: Spread) => Expression | undefined>;

const signs = (k: Expression, slope: Operator, b: Expression, intercept: Operator): Expression =>
  is('and', is(slope, k, 0), is(intercept, b, 0));

/** What the graph of y = kx + b may do. The odd and even quadrants are also those of y = k/x. */
export const GRAPHS = {
  rising: (k) => is('>', k, 0),
  falling: (k) => is('<', k, 0),
  oddQuadrants: (k) => is('>', k, 0),
  evenQuadrants: (k) => is('<', k, 0),
  allButFourth: (k, b) => signs(k, '>', b, '>'),
  allButThird: (k, b) => signs(k, '<', b, '>'),
  allButSecond: (k, b) => signs(k, '>', b, '<'),
  allButFirst: (k, b) => signs(k, '<', b, '<'),
} satisfies Record<string, (k: Expression, b: Expression) => Expression>;

/** What the discriminant of a quadratic equation says of its real roots. */
export const ROOTS = { real: '>=', distinct: '>', equal: '=', none: '<' } as const;
