import Fraction from 'fraction.js';
import { refuse } from './refusal.ts';

/**
 * A label, or a real number in its one normal form: a safe integer as a number, any other rational as a
 * Fraction, an irrational as an approximate number, and NaN where there is none (1/0, a missing attribute).
 */
export type Value = string | Real;
export type Real = number | Fraction;

/** Numbers in events stay below this, so that no single operation can take long. */
const HUGE = 1n << 40_000n;
const MOST_WRITTEN_DIGITS = 12;

export function isExact(value: Value): boolean {
  return typeof value === 'object' || Number.isSafeInteger(value);
}

export function isWhole(value: Value): boolean {
  return typeof value === 'object' ? value.d === 1n : Number.isSafeInteger(value);
}

export function holds(value: Value): boolean {
  return Boolean(value);
}

export function normal(fraction: Fraction): Real {
  if (fraction.n > HUGE || fraction.d > HUGE) refuse('too-large');
  const small = fraction.d === 1n && fraction.n <= Number.MAX_SAFE_INTEGER;
  return small ? Number(fraction.s * fraction.n) : fraction;
}

export function toReal(value: Value): Real {
  if (typeof value !== 'string') return value;
  return value === '' ? Number.NaN : refuse('incomplete-model');
}

export function toFraction(value: Value): Fraction {
  if (typeof value === 'object') return value;
  if (typeof value === 'string' || Number.isNaN(value)) return refuse('incomplete-model');
  return Number.isSafeInteger(value) ? new Fraction(BigInt(value)) : refuse('not-rational');
}

/** Unlike `valueOf`, this works when both terms are past the range of a double. */
export function toNumber(value: Real): number {
  if (typeof value === 'number') return value;
  const spare = BigInt(Math.max(0, Math.max(bitsOf(value.n), bitsOf(value.d)) - 1000));
  return Number(value.s * (value.n >> spare)) / Number(value.d >> spare);
}

function bitsOf(whole: bigint): number {
  return whole.toString(16).length * 4;
}

/** A number as written: 0.1 is exactly 1/10, while 1.4142135623730951 is approximate. */
export function written(number: number): Real {
  if (Number.isSafeInteger(number)) return number;
  if (!Number.isFinite(number)) return Number.NaN;
  const [mantissa, exponent] = number.toExponential().split('e');
  if (mantissa.replace(/\D/g, '').length > MOST_WRITTEN_DIGITS) return recognised(number);
  return normal(new Fraction(mantissa).mul(new Fraction(10).pow(Number(exponent))));
}

/** The simple fraction that a computation with irrationals has come to (√2 × √8 is 4), by continued fractions. */
export function recognised(number: number, mostDenominator = 1000): Real {
  if (!Number.isFinite(number)) return Number.NaN;
  let [above, below, lastAbove, lastBelow] = [Math.floor(number), 1, 1, 0];
  let rest = number - above;
  while (below <= mostDenominator && Number.isSafeInteger(above)) {
    if (Math.abs(above / below - number) < 1e-12 * Math.max(1, Math.abs(number))) {
      return normal(new Fraction(BigInt(above), BigInt(below)));
    }
    const whole = Math.floor(1 / rest);
    rest = 1 / rest - whole;
    [above, below, lastAbove, lastBelow] = [
      whole * above + lastAbove,
      whole * below + lastBelow,
      above,
      below,
    ];
  }
  return number;
}

type Binary = (left: Value, right: Value) => Real;

function arithmetic(
  approximate: (left: number, right: number) => number,
  exact: (left: Fraction, right: Fraction) => Fraction,
): Binary {
  return (first, second) => {
    const [left, right] = [toReal(first), toReal(second)];
    if (!isExact(left) || !isExact(right)) return recognised(approximate(toNumber(left), toNumber(right)));
    if (typeof left === 'number' && typeof right === 'number') {
      const quick = approximate(left, right);
      if (Number.isSafeInteger(quick)) return quick + 0; // Adding 0 turns -0 into 0.
    }
    return normal(exact(toFraction(left), toFraction(right)));
  };
}

export const add: Binary = arithmetic(
  (left, right) => left + right,
  (left, right) => left.add(right),
);

export const multiply: Binary = arithmetic(
  (left, right) => left * right,
  (left, right) => left.mul(right),
);

const quotient: Binary = arithmetic(
  (left, right) => left / right,
  (left, right) => left.div(right),
);

export function subtract(left: Value, right: Value): Real {
  return add(left, multiply(-1, right));
}

export function divide(left: Value, right: Value): Real {
  return right === 0 ? Number.NaN : quotient(left, right);
}

export function floor(value: Value): Real {
  const real = toReal(value);
  return typeof real === 'number' ? Math.floor(real) : normal(real.floor());
}

export function modulo(left: Value, right: Value): Real {
  return subtract(left, multiply(right, floor(divide(left, right))));
}

export function power(base: Value, exponent: Value): Real {
  const [real, times] = [toReal(base), toNumber(toReal(exponent))];
  if (!isExact(real) || !Number.isSafeInteger(times)) return recognised(toNumber(real) ** times);
  if (real === 0 || real === 1 || real === -1) return recognised(real ** times);
  const { s, n, d } = toFraction(real);
  if (Math.log2(Number(n * d)) * Math.abs(times) > 40_000) refuse('too-large');
  const size = BigInt(Math.abs(times));
  const raised = normal(new Fraction((s * n) ** size, d ** size));
  return times < 0 ? divide(1, raised) : raised;
}

export function squareRoot(value: Value): Real {
  const real = toReal(value);
  if (isExact(real)) {
    const { s, n, d } = toFraction(real);
    const [above, below] = [Math.sqrt(Number(s * n)), Math.sqrt(Number(d))];
    const whole = Number.isSafeInteger(above) && Number.isSafeInteger(below);
    if (whole && BigInt(above) ** 2n === n && BigInt(below) ** 2n === d) return divide(above, below);
  }
  return Math.sqrt(toNumber(real));
}

/** Negative, zero or positive; NaN if either is not a number. */
export function compare(left: Value, right: Value): number {
  if (typeof left === 'string' || typeof right === 'string') return Number.NaN;
  if (!isExact(left) || !isExact(right)) return Math.sign(toNumber(subtract(left, right)));
  if (typeof left === 'number' && typeof right === 'number') return Math.sign(left - right);
  return toFraction(left).compare(toFraction(right));
}

export function equal(left: Value, right: Value): boolean {
  return left === right || compare(left, right) === 0;
}

/** Equal values, and only they, have equal keys. */
export function keyOf(value: Value): string {
  if (typeof value === 'string') return `"${value.length}${value}`;
  if (typeof value === 'object') return value.toFraction();
  return Number.isSafeInteger(value) ? String(value) : value.toPrecision(MOST_WRITTEN_DIGITS);
}
