import type { Progress } from '../../../learn/progress.ts';
import { ratio, sum } from '../../../learn/statistics.ts';
import type { CollectedDocument, Collection } from '../collection.ts';
import type { Genre } from '../genre.ts';
import { type Ranked, type Ranker, summed } from '../rankers/ranker.ts';
import { finishedOncePer } from '../remember.ts';
import type { ScorePart } from '../types.ts';
import { loadPredictor, predictChances, settingOf } from './model.ts';
import { bestCoverage, THRIFT } from './search.ts';
import { worthOf } from './worth.ts';

// The bonuses are in units of what a usual term earns. All these settings were chosen by cross-validation.

/** For each term of a source's first sentence. */
const POSITION_BONUS = 0.7;
/** For each term of a sentence with all the words of the question. It falls steeply with fewer. */
const FOCUS_BONUS = 3;
/** For each sentence: a few full sentences read better than many scraps. */
const SENTENCE_COST = 1;
/** See `bestCoverage`. Where only sentences are counted, it keeps the longest from always winning. */
const SENTENCES_TOLL = 0.6;

interface Style {
  toll: number;
  /** The share of the position bonus for a sentence at `place` in its source. */
  position(place: number, source: CollectedDocument): number;
  /** See `worthOf`. */
  unrepeated: number;
}

/** A story's last sentences tell how it ends, and a lesson's what it comes to. */
const CLOSING = { sentences: 2, share: 0.85 };

function positionInProse(place: number, { length }: CollectedDocument): number {
  if (place === 0) return 1;
  return length - place <= CLOSING.sentences ? CLOSING.share : 0;
}

// The models have seen how reports open, but no stories or lessons, where what occurs only once is colour.
const STYLES: Record<Genre | 'several', Style> = {
  report: { toll: 0.7, position: (place) => 1 / (1 + place), unrepeated: 1 },
  prose: { toll: 0.5, position: positionInProse, unrepeated: 0.3 },
  speech: { toll: 0.5, position: () => 0, unrepeated: 1 },
  several: {
    toll: 0.3,
    position: (place, { genre }) => (genre === 'prose' && place === 0 ? 0.5 : 0),
    unrepeated: 1,
  },
};

/** Ranks and selects by the chance of each concept to be in a person's summary. */
export function byCoverage(collection: Collection, chances: Float32Array, relevance?: Float64Array): Ranked {
  const first = collection.documents.find(({ length }) => length > 0);
  const { toll, position, unrepeated } =
    STYLES[first && settingOf(collection) === 'single' ? first.genre : 'several'];
  const worth = worthOf(chances, collection, unrepeated);
  const lengths = Float64Array.from(collection.sentences, ({ terms }) => terms.length);
  const usual = ratio(sum(worth.words) + sum(worth.pairs), sum(lengths));
  const extras: ScorePart[] = [];
  const placed = lengths.map((terms, at) => {
    const { place, document: index } = collection.sentences[at];
    const source = collection.documents[index];
    return source.length > 1 ? POSITION_BONUS * position(place, source) * usual * terms : 0;
  });
  if (placed.some((bonus) => bonus > 0)) extras.push({ part: 'position', scores: placed });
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
