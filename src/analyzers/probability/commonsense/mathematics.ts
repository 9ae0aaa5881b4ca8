import type { Comparison, Expression, Operator } from '../types.ts';

export const is = (op: Operator, ...args: Expression[]): Expression => ({ op, args });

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
  threeDigit: (x) => is('and', is('>=', x, 100), is('<=', x, 999)),
  cube: (x) => is('integer', is('^', is('abs', x), is('/', 1, 3))),
  terminating: (x) => is('integer', is('*', x, 10 ** 12)),
  properFraction: (x) => is('and', is('>', x, 0), is('<', x, 1)),
  improperFraction: (x) => is('>=', x, 1),
  /** What has no value, such as 1/0, is neither less than 0 nor at least 0. */
  defined: (x) => is('or', is('<', x, 0), is('>=', x, 0)),
} satisfies Record<string, (x: Expression) => Expression>;

/** What two numbers may be to each other. */
export const PAIR_RELATIONS = {
  opposite: (a, b) => is('=', is('+', a, b), 0),
  reciprocal: (a, b) => is('=', is('*', a, b), 1),
  dividing: (a, b) => is('or', is('multiple', a, b), is('multiple', b, a)),
  complementary: (a, b) => is('=', is('+', a, b), 90),
  supplementary: (a, b) => is('=', is('+', a, b), 180),
  likeRadicals: (a, b) => is('rational', is('/', a, b)),
  coprime: (a, b) => is('=', is('gcd', a, b), 1),
  doubling: (a, b) => is('or', is('=', a, is('*', 2, b)), is('=', b, is('*', 2, a))),
  twinPrimes: (a, b) => is('and', is('prime', a), is('prime', b), is('=', is('abs', is('-', a, b)), 2)),
  commonFactor: (a, b) => is('>', is('gcd', a, b), 1),
  sameSign: (a, b) => is('>', is('*', a, b), 0),
  sameParity: (a, b) => is('even', is('+', a, b)),
  oppositeParity: (a, b) => is('odd', is('+', a, b)),
  oppositeSign: (a, b) => is('<', is('*', a, b), 0),
} satisfies Record<string, (a: Expression, b: Expression) => Expression>;

/** The figures that make a set of numbers what it is, in whatever order they come. */
export interface Spread {
  min: Expression;
  max: Expression;
  sum: Expression;
  sumOfSquares: Expression;
  product: Expression;
  distinct: Expression;
  size: number;
}

type Formation = (spread: Spread) => Expression | undefined;

/** Three lengths make a triangle, and one of which something more is true. */
function triangle(...more: ((spread: Spread) => Expression)[]): Formation {
  return (spread) =>
    spread.size === 3
      ? is('and', is('<', is('*', 2, spread.max), spread.sum), ...more.map((test) => test(spread)))
      : undefined;
}

/** The square of the longest side, against those of the other two. */
function widestAngle(op: Comparison): Formation {
  return triangle(({ max, sumOfSquares }) => is(op, is('*', 2, is('^', max, 2)), sumOfSquares));
}

/** What several numbers may form together. Undefined if there are too many or too few. */
export const FORMATIONS = {
  triangle: triangle(),
  rightTriangle: widestAngle('='),
  acuteTriangle: widestAngle('<'),
  obtuseTriangle: widestAngle('>'),
  isosceles: triangle(({ distinct }) => is('<=', distinct, 2)),
  equilateral: triangle(({ distinct }) => is('=', distinct, 1)),
  consecutive: ({ min, max, distinct, size }) =>
    is('and', is('=', is('-', max, min), size - 1), is('=', distinct, size)),
} satisfies Record<string, Formation>;

interface Progression {
  /** What leads from one term to the next: their difference or ratio. */
  step(term: Expression, next: Expression): Expression;
  /** Three numbers can be put in such an order. */
  unordered(spread: Spread): Expression;
}

const middleOf = ({ min, max, sum }: Spread): Expression => is('-', sum, is('+', min, max));

export const PROGRESSIONS = {
  arithmetic: {
    step: (term, next) => is('-', next, term),
    unordered: (spread) => is('=', is('*', 3, middleOf(spread)), spread.sum),
  },
  geometric: {
    step: (term, next) => is('/', next, term),
    // The middle term is the cube root of the product; with a negative ratio it is the least or the greatest.
    unordered: (spread) =>
      is(
        'and',
        is('!=', spread.product, 0),
        is(
          'or',
          ...[spread.min, middleOf(spread), spread.max].map((term) =>
            is('=', is('^', term, 3), spread.product),
          ),
        ),
      ),
  },
} satisfies Record<string, Progression>;
