import { ratio, sum } from '../../learn/statistics.ts';
import type { Document, Language } from '../../text/types.ts';
import type { Bar, Interval, Measures, Unit } from './types.ts';

interface Scale {
  /** The last bar also holds all longer words. */
  bars: number;
  longFrom: number;
}

const SCALES = {
  letters: { bars: 13, longFrom: 7 },
  syllables: { bars: 6, longFrom: 3 },
  characters: { bars: 5, longFrom: 3 },
} satisfies Record<string, Scale>;

export function scaleOf(language: Language, unit: Unit): Scale {
  return SCALES[language === 'zh' ? 'characters' : unit];
}

/** The per cent of all words at each of the first `lengths` lengths. */
export function percentsOf(histogram: readonly number[], lengths: number): number[] {
  const words = sum(histogram);
  return Array.from({ length: lengths }, (_, at) => 100 * ratio(histogram[at] ?? 0, words));
}

/** Wilson's 95% interval for a share, in per cent: 10 of 100 gives 5.5 to 17.4. */
export function samplingInterval(count: number, total: number): Interval {
  if (total === 0) return [0, 0];
  const z = 1.96;
  const middle = count + z ** 2 / 2;
  const reach = z * Math.sqrt((count * (total - count)) / total + z ** 2 / 4);
  const percent = 100 / (total + z ** 2);
  return [count === 0 ? 0 : percent * (middle - reach), count === total ? 100 : percent * (middle + reach)];
}

export function barsOf(histogram: readonly number[], { bars }: Scale): Bar[] {
  const words = sum(histogram);
  return Array.from({ length: bars }, (_, at) => {
    const count = at < bars - 1 ? (histogram[at] ?? 0) : sum(histogram.slice(at));
    return {
      length: at + 1,
      count,
      percent: 100 * ratio(count, words),
      interval: samplingInterval(count, words),
    };
  });
}

function percentFrom(histogram: readonly number[], length: number): number {
  return 100 * ratio(sum(histogram.slice(length - 1)), sum(histogram));
}

/** Björnsson's LIX: words a sentence, plus the per cent of words of more than six letters. */
export function lixOf(letters: readonly number[], { paragraphs, language }: Document): number | null {
  if (language === 'zh' || letters.length === 0) return null;
  const sentences = sum(paragraphs.map((paragraph) => paragraph.sentences.length));
  return sum(letters) / sentences + percentFrom(letters, SCALES.letters.longFrom);
}

export function measuresOf(histogram: readonly number[], { longFrom }: Scale): Omit<Measures, 'lix'> {
  const words = sum(histogram);
  const meanLength = ratio(sum(histogram.map((count, at) => count * (at + 1))), words);
  return { words, meanLength, longFrom, longPercent: percentFrom(histogram, longFrom) };
}
