import Fraction from 'fraction.js';
import type { Budget } from './refusal.ts';

/** Coefficients by monomial. A monomial is one letter for each factor, sorted: 'aab' is a²b, '' is 1. */
export type Polynomial = ReadonlyMap<string, Fraction>;

export function constant(value: Fraction | number): Polynomial {
  return sumOfTerms([['', new Fraction(value)]]);
}

export function variable(letter: string): Polynomial {
  return new Map([[letter, new Fraction(1)]]);
}

function sumOfTerms(terms: [string, Fraction][]): Polynomial {
  const sum = new Map<string, Fraction>();
  for (const [monomial, coefficient] of terms) sum.set(monomial, coefficient.add(sum.get(monomial) ?? 0));
  return new Map([...sum].filter(([, coefficient]) => coefficient.n !== 0n));
}

/** The sum of `left` and `factor` times `right`. */
export function plus(left: Polynomial, right: Polynomial, factor: Fraction | number = 1): Polynomial {
  return sumOfTerms([
    ...left,
    ...[...right].map(([monomial, value]): [string, Fraction] => [monomial, value.mul(factor)]),
  ]);
}

export function times(left: Polynomial, right: Polynomial, budget: Budget): Polynomial {
  budget(1 + 2 * left.size * right.size);
  return sumOfTerms(
    [...left].flatMap(([first, a]) =>
      [...right].map(([second, b]): [string, Fraction] => [[...first, ...second].sort().join(''), a.mul(b)]),
    ),
  );
}

export function substituted(
  polynomial: Polynomial,
  letter: string,
  value: Polynomial,
  budget: Budget,
): Polynomial {
  return [...polynomial].reduce<Polynomial>((sum, [monomial, coefficient]) => {
    const factors = [...monomial].map((factor) => (factor === letter ? value : variable(factor)));
    return plus(
      sum,
      factors.reduce((product, factor) => times(product, factor, budget), constant(1)),
      coefficient,
    );
  }, constant(0));
}

export function lettersOf(polynomial: Polynomial): string[] {
  return [...new Set([...polynomial.keys()].join(''))];
}

/** A letter that occurs only alone and to the first power, and its value where the polynomial is 0. */
export function isolated(polynomial: Polynomial): [string, Polynomial] | undefined {
  const monomials = [...polynomial.keys()];
  for (const [letter, coefficient] of polynomial) {
    if (letter.length !== 1 || monomials.some((other) => other !== letter && other.includes(letter)))
      continue;
    return [letter, plus(variable(letter), polynomial, coefficient.inverse().neg())];
  }
  return undefined;
}

/** The number c for which above = c × below, if there is one. */
export function ratioOf(above: Polynomial, below: Polynomial): Fraction | undefined {
  const [first] = below;
  if (!first) return undefined;
  const ratio = (above.get(first[0]) ?? new Fraction(0)).div(first[1]);
  return plus(above, below, ratio.neg()).size === 0 ? ratio : undefined;
}
