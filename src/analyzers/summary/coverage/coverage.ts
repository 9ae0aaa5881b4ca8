import type { Progress } from '../../../learn/progress.ts';
import { ratio, sum } from '../../../learn/statistics.ts';
import type { Collection } from '../collection.ts';
import type { Genre } from '../genre.ts';
import { position } from '../rankers/baselines.ts';
import { type Ranked, type Ranker, summed } from '../rankers/ranker.ts';
import { finishedOncePer } from '../remember.ts';
import type { ScorePart } from '../types.ts';
import { loadPredictor, predictChances, settingOf } from './model.ts';
import { bestCoverage, THRIFT } from './search.ts';
import { worthOf } from './worth.ts';

// The bonuses are in units of what a usual term earns. All these settings were chosen by cross-validation.

/** For each term of a source's first sentence. */
const OPENING_BONUS = 0.7;
/** For each term of a sentence with all the words of the question. It falls steeply with fewer. */
const FOCUS_BONUS = 3;
/** For each sentence: a few full sentences read better than many scraps. */
const SENTENCE_COST = 1;
/** See `bestCoverage`. Where only sentences are counted, it keeps the longest from always winning. */
const SENTENCES_TOLL = 0.6;

/** By kind of input: the toll, and the share of the opening bonus at a position of 1, ½, ⅓ and so on. */
const STYLES: Record<Genre | 'several', { toll: number; opening(early: number, genre: Genre): number }> = {
  report: { toll: 0.7, opening: (early) => early },
  prose: { toll: 0.5, opening: Math.floor },
  speech: { toll: 0.5, opening: () => 0 },
  // The model knows how reports open, but has seen no lessons, whose first sentence names the subject.
  several: { toll: 0.3, opening: (early, genre) => (genre === 'prose' ? Math.floor(early) / 2 : 0) },
};

/** Ranks and selects by the chance of each concept to be in a person's summary. */
export function byCoverage(collection: Collection, chances: Float32Array, relevance?: Float64Array): Ranked {
  const worth = worthOf(chances, collection);
  const first = collection.documents.find(({ length }) => length > 0);
  const { toll, opening } = STYLES[first && settingOf(collection) === 'single' ? first.genre : 'several'];
  const lengths = Float64Array.from(collection.sentences, ({ terms }) => terms.length);
  const usual = ratio(sum(worth.words) + sum(worth.pairs), sum(lengths));
  const extras: ScorePart[] = [];
  const openings = position(collection).map((early, at) => {
    const { genre, length } = collection.documents[collection.sentences[at].document];
    if (length === 1) return 0;
    return OPENING_BONUS * opening(early, genre) * usual * lengths[at];
  });
  if (openings.some((bonus) => bonus > 0)) extras.push({ part: 'position', scores: openings });
  if (relevance)
    extras.push({
      part: 'focus',
      scores: relevance.map((share, at) => FOCUS_BONUS * share ** 3 * usual * lengths[at]),
    });
  const bonuses = lengths.map((_, at) =>
    extras.reduce((total, { scores }) => total + scores[at], -SENTENCE_COST * usual),
  );

  const parts: ScorePart[] = [
    { part: 'words', scores: worth.words },
    { part: 'pairs', scores: worth.pairs },
    ...extras,
  ];
  return {
    ...summed(
      parts.map(({ part, scores }) => ({
        part,
        scores: scores.map((score, at) => ratio(score, lengths[at] ** THRIFT)),
      })),
    ),
    selectorFor: (unit) => bestCoverage(worth, bonuses, unit === 'sentences' ? SENTENCES_TOLL : toll),
  };
}

export const chancesOf: (collection: Collection, progress: Progress) => Promise<Float32Array> =
  finishedOncePer(async (collection: Collection, progress: Progress) =>
    predictChances(collection, await loadPredictor(collection), progress),
  );

/** Learned coverage, the default. */
export const coverage: Ranker = async (collection, { relevance, progress }) =>
  byCoverage(collection, await chancesOf(collection, progress), relevance);
