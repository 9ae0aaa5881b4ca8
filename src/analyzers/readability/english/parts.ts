import { weightedMean } from '../../../learn/statistics.ts';
import type { Sentence } from '../../../text/types.ts';
import { oncePerRun } from '../stretches.ts';
import { ownFeaturesOf } from './features.ts';
import type { Grading } from './model.ts';
import { sumOfTallies, type Tally, tallyOf } from './tally.ts';
import type { Passage, TermReader } from './terms.ts';
import { USAGE_FEATURES, type Usage, usageFeaturesOf } from './usage.ts';

/** A stretch of a text, measured and graded. */
export interface Part {
  passage: Passage;
  tally: Tally;
  usageFeatures: number[];
  grade: number;
}

/** Measures a run of sentences. A run that an edit left alone is remembered. */
export function createMeasurer(
  reader: TermReader,
  usage: Usage,
  grading: Grading,
): (sentences: Sentence[]) => Part {
  return oncePerRun((sentences) => {
    const passage = sentences.map(reader.termsOf);
    const [tally, usageFeatures] = [tallyOf(passage), usageFeaturesOf(passage, usage)];
    const grade = grading([...ownFeaturesOf(tally), ...usageFeatures], tally.words).combined;
    return { passage, tally, usageFeatures, grade };
  });
}

/** The features of the parts together. */
export function featuresOfParts(parts: Part[]): number[] {
  const tallies = parts.map(({ tally }) => tally);
  const words = tallies.map((tally) => tally.words);
  const usage = USAGE_FEATURES.map((_, at) =>
    weightedMean(
      parts.map(({ usageFeatures }) => usageFeatures[at]),
      words,
    ),
  );
  return [...ownFeaturesOf(sumOfTallies(tallies)), ...usage];
}
