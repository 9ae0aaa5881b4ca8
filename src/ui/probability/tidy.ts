import type { Expression, Operation } from '../../analyzers/probability/types.ts';
import { isOperation } from './notation.ts';
import { asChain, scoresIn } from './scores.ts';

/** Readers build formulas by rule, as 0 − (−1 × k × 1). This writes them as a person would: k. */

/** A whole coefficient, times its factors. */
interface Term {
  times: number;
  factors: Expression[];
}

export const keyOf = (expression: Expression): string => JSON.stringify(expression);

const scaled = (terms: Term[], by: number): Term[] =>
  terms.map(({ times, factors }) => ({ times: times * by, factors }));

function productOf(args: Expression[]): Term[] {
  const parts = args.map(termsOf);
  if (parts.some((terms) => terms.length === 0)) return [];
  const each = parts.map((terms) => (terms.length > 1 ? { times: 1, factors: [sumOf(terms)] } : terms[0]));
  const times = each.reduce((product, term) => product * term.times, 1);
  return [{ times, factors: each.flatMap(({ factors }) => factors) }];
}

function termsOf(expression: Expression): Term[] {
  if (expression === 0) return [];
  if (Number.isInteger(expression)) return [{ times: Number(expression), factors: [] }];
  if (!isOperation(expression)) return [{ times: 1, factors: [withTidyParts(expression)] }];
  const scores = scoresIn(expression);
  if (scores) return [{ times: 1, factors: [asChain(scores)] }];
  const { op, args } = expression;
  if (op === '+') return args.flatMap(termsOf);
  if (op === '*') return productOf(args);
  if (op === '-')
    return [...args.slice(0, -1).flatMap(termsOf), ...scaled(termsOf(args[args.length - 1]), -1)];
  const divisor = op === '/' && tidy(args[1]);
  if (divisor === 1 || divisor === -1) return scaled(termsOf(args[0]), divisor);
  return [{ times: 1, factors: [withTidyParts(expression)] }];
}

/** A term without its sign. Like factors make a power. */
function sizeOfTerm({ times, factors }: Term): Expression {
  const keys = factors.map(keyOf);
  const powers = factors.flatMap((factor, at): Expression[] => {
    const exponent = keys.filter((key) => key === keys[at]).length;
    if (keys.indexOf(keys[at]) < at) return [];
    return [exponent > 1 ? { op: '^', args: [factor, exponent] } : factor];
  });
  const args = Math.abs(times) === 1 && powers.length > 0 ? powers : [Math.abs(times), ...powers];
  return args.length > 1 ? { op: '*', args } : args[0];
}

function sumOf([first, ...rest]: Term[]): Expression {
  if (!first) return 0;
  const size = sizeOfTerm(first);
  const negated: Expression = typeof size === 'number' ? -size : { op: '-', args: [size] };
  return rest.reduce<Expression>(
    (sum, term) => ({ op: term.times < 0 ? '-' : '+', args: [sum, sizeOfTerm(term)] }),
    first.times < 0 ? negated : size,
  );
}

/** Conditions joined by one word, each once. */
function joined({ op, args }: Operation): Expression {
  const all = args.map(tidy).flatMap((arg) => (isOperation(arg) && arg.op === op ? arg.args : [arg]));
  const inAnyOrder = (arg: Expression): string =>
    isOperation(arg) && ['and', 'or'].includes(arg.op) ? arg.op + arg.args.map(keyOf).sort() : keyOf(arg);
  const different = [...new Map(all.map((arg) => [inAnyOrder(arg), arg])).values()];
  return different.length === 1 ? different[0] : { op, args: different };
}

function withTidyParts(expression: Expression): Expression {
  if (!isOperation(expression))
    return typeof expression === 'object' && 'each' in expression
      ? { ...expression, each: tidy(expression.each) }
      : expression;
  const { op, args } = expression;
  return op === 'and' || op === 'or' ? joined(expression) : { op, args: args.map(tidy) };
}

export function tidy(expression: Expression): Expression {
  return sumOf(termsOf(expression));
}
