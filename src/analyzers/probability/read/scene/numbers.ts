import type { Spread } from '../../commonsense/mathematics.ts';
import type { Expression } from '../../types.ts';
import { apply, attribute, isSame, minus, range, sum, times, unknown, unknownsOf } from '../build.ts';
import { aggregate, everything, hasNumbers, measure } from './events.ts';
import type { Experiment, Selection } from './experiment.ts';

/** The numbers on exactly two things. */
export function pairOf(experiment: Experiment, things: Selection): [Expression, Expression] | undefined {
  const [a, b] = things.slice(0, 2).map((thing) => measure(experiment, 'value', [thing]));
  return things.length === 2 && a !== undefined && b !== undefined ? [a, b] : undefined;
}

export function spreadOf(experiment: Experiment, things: Selection): Spread | undefined {
  if (things.length < 2 || !hasNumbers(experiment, things)) return undefined;
  const number = attribute(experiment.numberName);
  return {
    min: aggregate(experiment, 'min', number, things),
    max: aggregate(experiment, 'max', number, things),
    sum: aggregate(experiment, 'sum', number, things),
    sumOfSquares: aggregate(experiment, 'sum', apply('^', number, 2), things),
    distinct: aggregate(experiment, 'distinct', number, things),
    size: things.length,
  };
}

/** A digit, by its power of ten, of the one number drawn or of the number that the things drawn spell. */
export function digitOf(experiment: Experiment, power: number): Expression | undefined {
  const things = everything(experiment);
  if (things.length > 1)
    return power < things.length ? measure(experiment, 'value', [things.length - 1 - power]) : undefined;
  const number = measure(experiment, 'value', things);
  return number && apply('mod', power === 0 ? number : apply('floor', apply('/', number, 10 ** power)), 10);
}

/** The coefficients of a polynomial in x, from the constant up. */
function coefficientsOf(expression: Expression): Expression[] | undefined {
  if (typeof expression !== 'object' || !unknownsOf(expression).includes('x')) return [expression];
  if (expression.op === 'unknown') return [0, 1];
  if (!('args' in expression)) return undefined;
  const { op, args } = expression;
  const [a, b] = (op === '^' && args[1] === 2 ? [args[0], args[0]] : args).map(coefficientsOf);
  if (!a || !b) return undefined;
  if (op === '+' || op === '-' || op === '=') {
    return range(0, Math.max(a.length, b.length) - 1).map((i) =>
      op === '+' ? sum([a[i] ?? 0, b[i] ?? 0]) : minus(a[i] ?? 0, b[i] ?? 0),
    );
  }
  if (op !== '*' && !(op === '^' && args[1] === 2)) return undefined;
  return range(0, a.length + b.length - 2).map((power) =>
    sum(a.map((factor, i) => (factor === 0 || !b[power - i] ? 0 : times(factor, b[power - i])))),
  );
}

/** The k and b of y = kx + b, or the k of y = k/x. */
export function slopeOf(equation: Expression): { k: Expression; b?: Expression } | undefined {
  const [y, side] = typeof equation === 'object' && equation.op === '=' ? equation.args : [];
  if (!isSame(y, unknown('y'))) return undefined;
  if (typeof side === 'object' && side.op === '/' && isSame(side.args[1], unknown('x')))
    return { k: side.args[0] };
  const [b, k, ...higher] = coefficientsOf(side) ?? [];
  return k === undefined || higher.length > 0 ? undefined : { k, b };
}

/** b² − 4ac of a quadratic equation in x, and its a. */
export function discriminantOf(
  equation: Expression,
): { discriminant: Expression; leading: Expression } | undefined {
  const coefficients = coefficientsOf(equation);
  if (coefficients?.length !== 3) return undefined;
  const [c, b, a] = coefficients;
  return { discriminant: minus(times(b, b), times(times(4, a), c)), leading: a };
}
