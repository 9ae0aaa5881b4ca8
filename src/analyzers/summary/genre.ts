import { FILLER } from './antecedents.ts';

/** A report puts its main points first. A story or lesson (prose) spreads them out, and talk wanders. */
export type Genre = 'report' | 'prose' | 'speech';

const REPORTING =
  /\d|\b(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|according to|spokes\w+|officials?|police|researchers|government)\b|记者|記者|[近日昨][日前]|据[悉了介]|據[悉了介]|警方|法院|表示/;

/** The least share, and number, of sentences that show a genre. */
const SIGNS: [genre: Genre, sign: RegExp, share: number, count: number][] = [
  ['speech', FILLER, 0.12, 4],
  ['report', REPORTING, 0.12, 1],
];

export function genreOf(sentences: readonly string[]): Genre {
  const shown = SIGNS.find(([, sign, share, count]) => {
    return sentences.filter((text) => sign.test(text)).length >= Math.max(count, share * sentences.length);
  });
  return shown?.[0] ?? 'prose';
}
