import type { Bar, Interval, TextType, Verdict, WordLengthResult } from '../../analyzers/wordlength/types.ts';
import { formatNumber, formatPercent } from '../parts/i18n.ts';
import type { Counted } from './messages/common.ts';

/** Never rounds a chance to nothing or to certainty. */
export function formatChance(chance: number): string {
  if (chance > 0.99) return '> 99%';
  if (chance < 0.001) return '< 0.1%';
  return formatPercent(chance, chance < 0.1 ? 1 : 0);
}

export function formatInterval([low, high]: Interval): string {
  return `${formatNumber(low, 1)}–${formatNumber(high, 1)}`;
}

/** The last bar also holds all longer words. */
export function barLabel(length: number, bars: readonly Bar[]): string {
  return length === bars.length ? `${length}+` : `${length}`;
}

export function countedIn({ language, unit }: WordLengthResult): Counted {
  return language === 'zh' ? 'characters' : unit;
}

/** Types with their chances, likeliest first. */
export function ranked({ probabilities }: Verdict): [TextType, number][] {
  return (Object.entries(probabilities) as [TextType, number][]).sort((a, b) => b[1] - a[1]);
}
