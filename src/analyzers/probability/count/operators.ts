import type { Operator } from '../types.ts';
import { refuse } from './refusal.ts';
import {
  add,
  compare,
  divide,
  equal,
  floor,
  holds,
  isExact,
  isWhole,
  modulo,
  multiply,
  normal,
  power,
  recognised,
  squareRoot,
  subtract,
  toFraction,
  toNumber,
  toReal,
  type Value,
} from './values.ts';

const LARGEST_PRIME_TESTED = 1e8;

function isMultiple(value: Value, divisor: Value): boolean {
  return isWhole(value) && isWhole(divide(value, divisor));
}

/** Whether a whole number above 1 has a divisor besides 1 and itself; undefined for any other value. */
function hasDivisor(value: Value): boolean | undefined {
  if (!isWhole(value) || compare(value, 1) <= 0) return undefined;
  const number = toNumber(toReal(value));
  for (let divisor = 2; divisor * divisor <= Math.min(number, LARGEST_PRIME_TESTED); divisor++) {
    if (typeof value === 'number' ? value % divisor === 0 : isMultiple(value, divisor)) return true;
    if (typeof value !== 'number' && divisor > 100) break;
  }
  return number > LARGEST_PRIME_TESTED ? refuse('too-large') : false;
}

export function lesser(left: Value, right: Value): Value {
  return extreme(left, right, -1);
}

export function greater(left: Value, right: Value): Value {
  return extreme(left, right, 1);
}

function extreme(left: Value, right: Value, side: number): Value {
  const order = compare(toReal(left), toReal(right));
  if (Number.isNaN(order)) return Number.NaN;
  return order === side ? left : right;
}

function commonDivisor(left: Value, right: Value): Value {
  return isWhole(left) && isWhole(right) ? normal(toFraction(left).gcd(toFraction(right))) : Number.NaN;
}

function logarithm(base: Value, value: Value): Value {
  const [below, above] = [base, value].map((each) => Math.log(toNumber(toReal(each))));
  return Number.isFinite(below) ? recognised(above / below) : Number.NaN;
}

/** `and`, `or` and `if` are not here: they leave some arguments unevaluated. */
export const OPERATORS: Record<Exclude<Operator, 'and' | 'or' | 'if'>, (args: Value[]) => Value | boolean> = {
  '=': ([left, right]) => equal(left, right),
  '!=': ([left, right]) => !equal(left, right),
  '<': ([left, right]) => compare(left, right) < 0,
  '<=': ([left, right]) => compare(left, right) <= 0,
  '>': ([left, right]) => compare(left, right) > 0,
  '>=': ([left, right]) => compare(left, right) >= 0,
  even: ([value]) => isMultiple(value, 2),
  odd: ([value]) => isWhole(value) && !isMultiple(value, 2),
  prime: ([value]) => hasDivisor(value) === false,
  composite: ([value]) => hasDivisor(value) === true,
  integer: ([value]) => isWhole(value),
  square: ([value]) => isWhole(value) && isWhole(squareRoot(value)),
  rational: ([value]) => isExact(value),
  '+': (args) => args.reduce(add, 0),
  '-': ([left, right]) => (right === undefined ? subtract(0, left) : subtract(left, right)),
  '*': (args) => args.reduce(multiply, 1),
  '/': ([left, right]) => divide(left, right),
  '^': ([base, exponent]) => power(base, exponent),
  mod: ([left, right]) => modulo(left, right),
  abs: ([value]) => greater(value, subtract(0, value)),
  floor: ([value]) => floor(value),
  sqrt: ([value]) => squareRoot(value),
  log: ([base, value]) => logarithm(base, value),
  sin: ([angle]) => recognised(Math.sin(toNumber(toReal(angle)))),
  cos: ([angle]) => recognised(Math.cos(toNumber(toReal(angle)))),
  pi: () => Math.PI,
  gcd: (args) => args.reduce(commonDivisor, 0),
  least: (args) => args.reduce(lesser),
  greatest: (args) => args.reduce(greater),
  not: ([value]) => !holds(value),
  in: ([value, ...choices]) => choices.some((choice) => equal(value, choice)),
  multiple: ([value, divisor]) => isMultiple(value, divisor),
};

const BINARY: Operator[] = ['=', '!=', '<', '<=', '>', '>=', '/', '^', 'mod', 'multiple', 'log'];
const VARIADIC: Operator[] = ['+', '*', 'and', 'or', 'gcd', 'pi'];

/** The fewest arguments that the operator needs. */
export function arityOf(operator: Operator): number {
  if (operator === 'if') return 3;
  if (BINARY.includes(operator)) return 2;
  return VARIADIC.includes(operator) ? 0 : 1;
}
