import { weightedMean } from '../../../learn/statistics.ts';
import type { Sentence } from '../../../text/types.ts';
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
  const byFirst = new WeakMap<Sentence, Part>();
  return (sentences) => {
    const passage = sentences.map(reader.termsOf);
    const known = byFirst.get(sentences[0]);
    if (known?.passage.length === passage.length && known.passage.every((terms, at) => terms === passage[at]))
      return known;
    const [tally, usageFeatures] = [tallyOf(passage), usageFeaturesOf(passage, usage)];
    const grade = grading([...ownFeaturesOf(tally), ...usageFeatures], tally.words).combined;
    const part = { passage, tally, usageFeatures, grade };
    byFirst.set(sentences[0], part);
    return part;
  };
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
