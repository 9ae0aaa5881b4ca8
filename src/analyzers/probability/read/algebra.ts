import type { Point, Shape } from '../commonsense/curves.ts';
import type { Expression } from '../types.ts';
import { apply, isSame, minus, over, range, sum, times, unknown, unknownsOf } from './build.ts';

// Sees what a formula is: a line, a circle, a parabola, a complex number.

/** The coefficient of each product of variables, such as '' (the constant), 'x', 'xx' and 'xy'. */
type Polynomial = Partial<Record<string, Expression>>;

const HIGHEST_POWER = 4;

function termsOf(polynomial: Polynomial): [string, Expression][] {
  return Object.entries(polynomial).flatMap(([key, value = 0]) => (value === 0 ? [] : [[key, value]]));
}

function collected(terms: [string, Expression][]): Polynomial {
  const result: Polynomial = {};
  for (const [key, value] of terms) result[key] = sum([result[key] ?? 0, value]);
  return result;
}

function product(a: Polynomial, b: Polynomial): Polynomial {
  return collected(
    termsOf(a).flatMap(([p, left]) =>
      termsOf(b).map(([q, right]): [string, Expression] => [
        [...p, ...q].sort().join(''),
        times(left, right),
      ]),
    ),
  );
}

/** Multiplies out. An equation gives its left side less its right. Undefined if it is no polynomial in the variables. */
function expand(formula: Expression, variables: string): Polynomial | undefined {
  if (typeof formula !== 'object' || !unknownsOf(formula).some((name) => variables.includes(name)))
    return { '': formula };
  if (formula.op === 'unknown') return { [formula.name]: 1 };
  if (!('args' in formula)) return undefined;
  const [a, b] = formula.args.map((arg) => expand(arg, variables));
  if (!a || !b) return undefined;
  const constant = termsOf(b).every(([key]) => key === '') ? b[''] : undefined;
  switch (formula.op) {
    case '+':
      return collected([...termsOf(a), ...termsOf(b)]);
    case '-':
    case '=':
      return collected([...termsOf(a), ...termsOf(product({ '': -1 }, b))]);
    case '*':
      return product(a, b);
    case '/':
      return constant === undefined ? undefined : product(a, { '': apply('/', 1, constant) });
    case '^':
      return range(1, HIGHEST_POWER).includes(Number(constant))
        ? range(2, Number(constant)).reduce((power) => product(power, a), a)
        : undefined;
    default:
      return undefined;
  }
}

/** y = k/x, y = x^k, y = k^x. */
function functionOf(equation: Expression): Shape | undefined {
  const [y, side] = typeof equation === 'object' && equation.op === '=' ? equation.args : [];
  if (!isSame(y, unknown('y')) || typeof side !== 'object' || !('args' in side)) return undefined;
  const [first, second] = side.args;
  if (side.op === 'abs') return isSame(first, unknown('x')) ? { type: 'absolute', k: 1 } : undefined;
  if (side.op === 'sqrt') return isSame(first, unknown('x')) ? { type: 'power', k: 0.5 } : undefined;
  if (side.op === '-' && first === 0) {
    const inner = functionOf(apply('=', y, second));
    return inner?.type === 'reciprocal' ? { ...inner, k: minus(0, inner.k) } : undefined;
  }
  const at = side.args.findIndex((arg) => isSame(arg, unknown('x')));
  const k = side.args[1 - at];
  if (at < 0 || k === undefined || unknownsOf(k).includes('x')) return undefined;
  if (at === 0) return side.op === '^' && k !== 1 && k !== 2 ? { type: 'power', k } : undefined;
  if (side.op === '/') return { type: 'reciprocal', k };
  return ['^', 'log'].includes(side.op) ? { type: 'exponential', k } : undefined;
}

/** The shape of an equation in x and y. One in x alone is taken for the graph whose zeros are its roots. */
export function shapeOf(equation: Expression): Shape | undefined {
  const special = functionOf(equation);
  const terms = typeof equation === 'object' && equation.op === '=' ? expand(equation, 'xy') : undefined;
  if (special || !terms) return special;
  const within = (...keys: string[]): boolean => termsOf(terms).every(([key]) => keys.includes(key));
  const { '': c = 0, x = 0, y = 0, xx = 0, yy = 0 } = terms;
  if (within('')) return undefined;
  if (within('', 'x', 'y')) return { type: 'line', a: x, b: y, c };
  if (within('', 'x', 'y', 'xx')) {
    const scaled = (value: Expression): Expression => (y === 0 ? value : over(value, minus(0, y)));
    return { type: 'parabola', a: scaled(xx), b: scaled(x), c: scaled(c) };
  }
  if (within('', 'x', 'y', 'xx', 'yy') && isSame(xx, yy)) {
    const [p, q] = [x, y].map((value) => over(value, times(-2, xx)));
    return {
      type: 'circle',
      centre: [p, q],
      squaredRadius: minus(sum([times(p, p), times(q, q)]), over(c, xx)),
    };
  }
  return within('', 'xx', 'yy')
    ? { type: 'conic', p: over(minus(0, c), xx), q: over(minus(0, c), yy) }
    : undefined;
}

/** The real and imaginary parts of a formula in i. */
export function complexOf(formula: Expression): Point | undefined {
  if (typeof formula === 'object' && formula.op === '/' && unknownsOf(formula.args[1]).includes('i')) {
    const [above, below] = formula.args.map(complexOf);
    if (!above || !below) return undefined;
    const [[a, b], [c, d]] = [above, below];
    const size = sum([times(c, c), times(d, d)]);
    return [
      apply('/', sum([times(a, c), times(b, d)]), size),
      apply('/', minus(times(b, c), times(a, d)), size),
    ];
  }
  const terms = expand(formula, 'i');
  if (!terms) return undefined;
  const part = (parity: number): Expression =>
    sum(
      termsOf(terms)
        .filter(([{ length }]) => length % 2 === parity)
        .map(([{ length }, value]) => times(length % 4 < 2 ? 1 : -1, value)),
    );
  return [part(0), part(1)];
}
