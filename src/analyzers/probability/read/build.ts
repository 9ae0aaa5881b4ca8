import { nodesOf } from '../count/expressions.ts';
import type { Expression, Operator, Reference } from '../types.ts';

export function apply(op: Operator, ...args: Expression[]): Expression {
  return { op, args };
}

export function attribute(name: string): Reference {
  return { op: 'attribute', name };
}

export function unknown(name: string): Reference {
  return { op: 'unknown', name };
}

function joined(op: Operator, args: Expression[]): Expression {
  const flat = args.flatMap((arg) =>
    typeof arg === 'object' && 'args' in arg && arg.op === op ? arg.args : [arg],
  );
  return flat.length === 1 ? flat[0] : { op, args: flat };
}

export function and(...args: Expression[]): Expression {
  return joined('and', args);
}

export function or(...args: Expression[]): Expression {
  return joined('or', args);
}

export function not(arg: Expression): Expression {
  return typeof arg === 'object' && arg.op === 'not' ? arg.args[0] : apply('not', arg);
}

export function negateIf(negated: unknown, event: Expression): Expression {
  return negated ? not(event) : event;
}

export function isOneOf(value: Expression, choices: Expression[]): Expression {
  return apply(choices.length === 1 ? '=' : 'in', value, ...choices);
}

function isWhole(value: Expression): value is number {
  return Number.isInteger(value);
}

/** Whole numbers are added at once; anything else stays arithmetic, so that it stays exact. */
export function sum(terms: Expression[]): Expression {
  const whole = terms.filter(isWhole).reduce((total, term) => total + term, 0);
  const others = terms.filter((term) => !isWhole(term));
  return joined('+', whole === 0 && others.length > 0 ? others : [...others, whole]);
}

export function minus(a: Expression, b: Expression): Expression {
  if (b === 0) return a;
  return isWhole(a) && isWhole(b) ? a - b : apply('-', a, b);
}

export function times(a: Expression, b: Expression): Expression {
  if (a === 1 || b === 1) return a === 1 ? b : a;
  return isWhole(a) && isWhole(b) ? a * b : apply('*', a, b);
}

export function over(a: Expression, b: Expression): Expression {
  return isWhole(a) && isWhole(b) && a % b === 0 ? a / b : apply('/', a, b);
}

/** The whole numbers from `first` to `last`. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

export function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

type Node = Exclude<Expression, number | string>;

/** Rebuilds an expression from its leaves up. */
export function mapNodes(expression: Expression, change: (node: Node) => Expression): Expression {
  if (typeof expression !== 'object') return expression;
  const inner = (child: Expression): Expression => mapNodes(child, change);
  if ('args' in expression) return change({ ...expression, args: expression.args.map(inner) });
  if ('each' in expression) return change({ ...expression, each: inner(expression.each) });
  if (!('of' in expression)) return change(expression);
  const { of, given } = expression;
  return change({ ...expression, of: inner(of), ...(given === undefined ? {} : { given: inner(given) }) });
}

export function unknownsOf(expression: Expression): string[] {
  return [
    ...new Set(
      nodesOf(expression).flatMap((node) =>
        typeof node === 'object' && node.op === 'unknown' ? [node.name] : [],
      ),
    ),
  ];
}

/** Puts a value in place of each unknown that has one. */
export function substitute(
  expression: Expression,
  valueFor: (name: string) => Expression | undefined,
): Expression {
  return mapNodes(expression, (node) => (node.op === 'unknown' ? (valueFor(node.name) ?? node) : node));
}
