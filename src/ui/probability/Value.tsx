import type { ReactNode } from 'react';
import type { Part } from '../../analyzers/probability/types.ts';
import { formatNumber } from '../parts/i18n.ts';
import { Tex } from './Tex.tsx';

/** A fraction longer than this is given as a decimal, with its exact form in small print. */
export const LONGEST_FRACTION = 19;
/** A decimal that ends within so many places is given in full. */
const MOST_PLACES = 6;

/** "= 0.25", "≈ 0.3333", or to as many places as the problem asks for. Empty for a whole number. */
export function decimalOf({ answer, decimal, decimals }: Part): string {
  if (answer === null || decimal === null || !answer.includes('/')) return '';
  const [above, below] = answer.split('/').map(BigInt);
  const endsWithin = (places: number): boolean => (above * 10n ** BigInt(places)) % below === 0n;
  if (decimals !== undefined) return `${endsWithin(decimals) ? '=' : '≈'} ${formatNumber(decimal, decimals)}`;
  if (endsWithin(MOST_PLACES)) return `= ${decimal}`;
  const [digits, power] = String(Number(decimal.toPrecision(4))).split('e');
  const raised = power?.replace('+', '').replace(/./g, (sign) => '⁻⁰¹²³⁴⁵⁶⁷⁸⁹'['-0123456789'.indexOf(sign)]);
  return raised ? `≈ ${digits} × 10${raised}` : `≈ ${digits}`;
}

export function fractionTex(fraction: string): string {
  return fraction.replace(/(\d+)\/(\d+)/, '\\dfrac{$1}{$2}');
}

/** A part's answer, typeset. */
export function Value({ part }: { part: Part }): ReactNode {
  const { answer, decimal, model } = part;
  if (answer === null || decimal === null) return null;
  const about = model?.estimate ? '\\approx ' : '';
  if (answer.length <= LONGEST_FRACTION) return <Tex>{about + fractionTex(answer)}</Tex>;
  // Past the range of a double there is no decimal to give.
  if (decimal === 0 || !Number.isFinite(decimal))
    return <Tex>{decimal === 0 ? '\\approx 0' : `\\approx 10^{${answer.length - 1}}`}</Tex>;
  return <Tex>{`\\approx ${decimal.toPrecision(4).replace(/e\+?(.+)/, '\\times10^{$1}')}`}</Tex>;
}
