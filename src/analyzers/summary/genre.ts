import { sumOver } from '../../learn/statistics.ts';
import { FILLER } from './antecedents.ts';

/** A report puts its main points first. A story or lesson (prose) spreads them out, and talk wanders. */
export type Genre = 'report' | 'prose' | 'speech';

const REPORTING =
  /\d|\b(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|according to|spokes\w+|officials?|police|researchers|government)\b|记者|記者|[近日昨][日前]|据[悉了介]|據[悉了介]|警方|法院|表示/;

/** A lesson on history is full of figures too. */
const HISTORY = /(?<!\d)1(?:[0-8]\d|9[0-6])\d(?!\d)|世[纪紀]|\bcentury\b/;

/** Tales too begin sentence after sentence with "and" and "so", but tell of others, in the past. */
const NARRATING = /\b(?:he|she|his|her|was|were|had|said)\b/i;

/** A genre's bit, and the least share and number of sentences that show it. */
const SIGNS: Record<Genre, { bit: number; share: number; count: number }> = {
  report: { bit: 1, share: 0.12, count: 1 },
  prose: { bit: 2, share: 0.5, count: 1 },
  speech: { bit: 4, share: 0.12, count: 4 },
};

/** Which genres' signs a sentence has, as bits. */
export function signsIn(sentence: string): number {
  return (
    (REPORTING.test(sentence) && !HISTORY.test(sentence) ? SIGNS.report.bit : 0) |
    (NARRATING.test(sentence) ? SIGNS.prose.bit : 0) |
    (FILLER.test(sentence) ? SIGNS.speech.bit : 0)
  );
}

/** From the signs of each sentence. */
export function genreOf(sentences: readonly number[]): Genre {
  const shows = (genre: Genre): boolean => {
    const { bit, share, count } = SIGNS[genre];
    return sumOver(sentences, (signs) => (signs & bit) > 0) >= Math.max(count, share * sentences.length);
  };
  const isTale = shows('prose') && !shows('report');
  if (shows('speech') && !isTale) return 'speech';
  return shows('report') ? 'report' : 'prose';
}
