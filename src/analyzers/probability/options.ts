import Fraction from 'fraction.js';
import { evaluate } from './count/expressions.ts';
import { attempt, Refusal } from './count/refusal.ts';
import { equal, normal } from './count/values.ts';
import type { Option } from './types.ts';

/** The letter of the one option that equals the answer, rounded if the text asks for that. */
export function matchingOption(answer: string, options: Option[], decimals?: number): string | null {
  if (options.length === 0) return null;
  const exact = new Fraction(answer);
  const forms = [exact, ...(decimals === undefined ? [] : [exact.round(decimals)])].map(normal);
  const matches = options.filter(({ value }) => {
    const worth = value === null ? '' : attempt(() => evaluate(value, {}));
    return !(worth instanceof Refusal) && forms.some((form) => equal(form, worth));
  });
  return matches.length === 1 ? matches[0].letter : null;
}
