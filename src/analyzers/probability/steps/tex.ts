import Fraction from 'fraction.js';
import { isOperation } from '../count/expressions.ts';
import type { Factor } from '../count/measures.ts';
import type { Polynomial } from '../count/polynomials.ts';
import { refuse } from '../count/refusal.ts';
import { toNumber } from '../count/values.ts';
import type { Expression, Move, Step } from '../types.ts';

/** Longer numbers are rounded in the working; the answer itself is always exact. */
const LONGEST = 10n ** 20n;

export function formula(move: Move, tex: string): Step {
  return { kind: 'formula', move, tex };
}

export function over(above: string | bigint, below: string | bigint): string {
  return `\\dfrac{${above}}{${below}}`;
}

/** With `decimal`, a long decimal is rounded rather than turned into a fraction. */
function isShort({ n, d }: Fraction, decimal: boolean): boolean {
  const isLongDecimal = decimal && LONGEST ** 2n % d === 0n && 10n ** 8n % d !== 0n;
  return n < LONGEST && d < LONGEST && !isLongDecimal;
}

function roundedTex(value: Fraction): string {
  if (value.n === 0n) return '0';
  const exponent = value.n.toString().length - value.d.toString().length;
  if (Math.abs(exponent) < 5) return toNumber(value).toPrecision(4);
  const scale = 10n ** BigInt(Math.abs(exponent));
  const [mantissa, more] = toNumber(exponent > 0 ? value.div(scale) : value.mul(scale))
    .toExponential(3)
    .split('e');
  return `${mantissa}\\times10^{${exponent + Number(more)}}`;
}

/** With `decimal`, a number that has a short decimal form is written in it. */
export function numberTex(value: Fraction, decimal = false): string {
  if (!isShort(value, decimal)) return roundedTex(value);
  if (value.d === 1n || (decimal && 10n ** 8n % value.d === 0n)) return value.toString();
  return (value.s < 0 ? '-' : '') + over(value.n, value.d);
}

/** A chain of equal forms that ends in the value, without repeats. */
export function chain(forms: string[], value: Fraction | bigint, decimal = false): string {
  const exact = typeof value === 'bigint' ? new Fraction(value) : value;
  const before = [...new Set(forms)].filter((form) => form !== numberTex(exact, decimal));
  const sign = isShort(exact, decimal) ? '=' : '\\approx ';
  return (before.length > 0 ? before.join('=') + sign : '') + numberTex(exact, decimal);
}

/** The fraction of two counts as it stands, if they are short enough to write. */
export function unreduced(above: bigint, below: bigint): string[] {
  return below < LONGEST ? [over(above, below)] : [];
}

export function raised(base: string, exponent: number | string): string {
  if (exponent === 1) return base;
  return `${base.includes('\\') ? `\\left(${base}\\right)` : base}^{${exponent}}`;
}

export function factorTex({ rule, size, count }: Factor): string {
  if (count === 1 || rule === 'power') return raised(String(size), count);
  return `\\${rule === 'permutations' ? 'perm' : 'binom'}{${size}}{${count}}`;
}

export function productTex(factors: string[]): string {
  return factors.filter((factor) => !/^1(\^\{\d+\})?$/.test(factor)).join('\\times') || '1';
}

/** A sum whose middle, if it is long, is left out. */
export function sumTex(terms: string[], most = 6): string {
  return (terms.length > most ? [terms[0], terms[1], '\\cdots', terms.at(-1)] : terms).join('+') || '0';
}

/** `letters` gives the symbol for each of the polynomial's letters. */
export function polynomialTex(
  polynomial: Polynomial,
  letters: ReadonlyMap<string, string>,
  decimal: boolean,
): string {
  const terms = [...polynomial].sort(([left], [right]) => right.length - left.length);
  if (terms[0]?.[1].s < 0) terms.reverse();
  const written = terms.map(([monomial, coefficient]) => {
    const powers = (monomial.match(/(.)\1*/g) ?? []).map((run) =>
      raised(letters.get(run[0]) ?? '', run.length),
    );
    const size = monomial && coefficient.abs().equals(1) ? '' : numberTex(coefficient.abs(), decimal);
    return (coefficient.s < 0 ? '-' : '+') + size + powers.join('');
  });
  return written.join('').replace(/^\+/, '') || '0';
}

const SIGNS: Record<string, string> = {
  '+': '+',
  '-': '-',
  '*': '\\times ',
  '=': '=',
  '!=': '\\ne ',
  '<': '<',
  '<=': '\\le ',
  '>': '>',
  '>=': '\\ge ',
};

/** Arithmetic in TeX. `leaf` writes whatever is neither a number nor an operation. */
export function expressionTex(expression: Expression, leaf: (node: Expression) => string): string {
  if (typeof expression === 'number') return String(expression);
  if (!isOperation(expression)) return leaf(expression);
  const { op, args } = expression;
  const plain = args.map((arg) => expressionTex(arg, leaf));
  const wrapped = plain.map((tex) => (/[+-]/.test(tex) ? `\\left(${tex}\\right)` : tex));
  if (op === '/') return over(plain[0], plain[1]);
  if (op === '^') return `{\\left(${plain[0]}\\right)}^{${plain[1]}}`;
  if (op === 'sqrt') return `\\sqrt{${plain[0]}}`;
  if (op === '-') return args.length === 1 ? `-${wrapped[0]}` : `${plain[0]}-${wrapped[1]}`;
  return (op === '*' ? wrapped : plain).join(SIGNS[op] ?? refuse('hard-equations'));
}
