import { sumOver } from '../../learn/statistics.ts';
import { FILLER } from './antecedents.ts';

/** A report puts its main points first. A story or lesson (prose) spreads them out, and talk wanders. */
export type Genre = 'report' | 'prose' | 'speech';

const REPORTING =
  /\d|\b(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|according to|spokes\w+|officials?|police|researchers|government)\b|记者|記者|[近日昨][日前]|据[悉了介]|據[悉了介]|警方|法院|表示/;

/** Which genres' signs a sentence has. */
export type Signs = Record<Exclude<Genre, 'prose'>, boolean>;

export function signsIn(sentence: string): Signs {
  return { speech: FILLER.test(sentence), report: REPORTING.test(sentence) };
}

/** The least share, and number, of sentences that show a genre. */
const LEAST: [genre: keyof Signs, share: number, count: number][] = [
  ['speech', 0.12, 4],
  ['report', 0.12, 1],
];

export function genreOf(sentences: readonly Signs[]): Genre {
  const shown = LEAST.find(
    ([genre, share, count]) =>
      sumOver(sentences, (signs) => signs[genre]) >= Math.max(count, share * sentences.length),
  );
  return shown?.[0] ?? 'prose';
}
