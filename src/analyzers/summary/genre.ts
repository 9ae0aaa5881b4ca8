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

/** Which genres' signs a sentence has. */
export type Signs = Record<Genre, boolean>;

export function signsIn(sentence: string): Signs {
  return {
    report: REPORTING.test(sentence) && !HISTORY.test(sentence),
    prose: NARRATING.test(sentence),
    speech: FILLER.test(sentence),
  };
}

/** The least share, and number, of sentences that show a genre. */
const LEAST: Record<Genre, { share: number; count: number }> = {
  report: { share: 0.12, count: 1 },
  prose: { share: 0.5, count: 1 },
  speech: { share: 0.12, count: 4 },
};

export function genreOf(sentences: readonly Signs[]): Genre {
  const shows = (genre: Genre): boolean =>
    sumOver(sentences, (signs) => signs[genre]) >=
    Math.max(LEAST[genre].count, LEAST[genre].share * sentences.length);
  const isTale = shows('prose') && !shows('report');
  if (shows('speech') && !isTale) return 'speech';
  return shows('report') ? 'report' : 'prose';
}
