import type { Progress } from '../../../learn/progress.ts';
import { ratio } from '../../../learn/statistics.ts';
import type { Collection } from '../collection.ts';
import { inOrder, type Selector } from '../selection.ts';
import type { LengthUnit, Part, RankRequest, ScorePart } from '../types.ts';
import { bestFirst, scaledToOne } from '../vectors.ts';

export interface RankOptions extends Pick<RankRequest, 'weights'> {
  /** Each sentence's relevance to the focus question, from 0 to 1. */
  relevance?: Float64Array;
  progress: Progress;
}

/** A method's view of the sentences. It holds for any length, so a new length redoes only the selection. */
export interface Ranked {
  /** From 0 to 1; the sum of the parts. */
  scores: Float64Array;
  parts: ScorePart[];
  selectorFor(unit: LengthUnit): Selector;
}

/** The shape of every method. */
export type Ranker = (collection: Collection, options: RankOptions) => Promise<Ranked>;

/** Adds the parts up, and scales all so that the best sentence has 1. */
export function summed(parts: readonly ScorePart[]): Pick<Ranked, 'scores' | 'parts'> {
  const totals = new Float64Array(parts[0].scores.length);
  for (const { scores } of parts)
    for (let index = 0; index < totals.length; index++) totals[index] += scores[index];
  const best = totals.reduce((most, total) => Math.max(most, total), 0);
  const scaled = (scores: Float64Array): Float64Array => scores.map((score) => ratio(score, best));
  return {
    scores: scaled(totals),
    parts: parts.map(({ part, scores }) => ({ part, scores: scaled(scores) })),
  };
}

/** Sentences are taken by falling score. A focus question counts for as much as all the other parts. */
export function byScore(parts: readonly ScorePart[], relevance?: Float64Array): Ranked {
  const own = summed(parts);
  const ranked = relevance ? summed([...own.parts, { part: 'focus', scores: scaledToOne(relevance) }]) : own;
  const select = inOrder(bestFirst(ranked.scores));
  return { ...ranked, selectorFor: () => select };
}

/** A method that is one score a sentence. */
export function scoring(
  part: Part,
  score: (collection: Collection, progress: Progress) => Float64Array | Promise<Float64Array>,
): Ranker {
  return async (collection, { relevance, progress }) =>
    byScore([{ part, scores: scaledToOne(await score(collection, progress)) }], relevance);
}
