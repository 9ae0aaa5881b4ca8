import { weightedMean } from '../../../learn/statistics.ts';
import type { Sentence } from '../../../text/types.ts';
import { oncePerRun } from '../stretches.ts';
import { type Learned, learnedFeaturesOf, ownFeaturesOf } from './features.ts';
import type { Grading } from './model.ts';
import { type Structure, type StructureReader, sumOfStructures } from './structure.ts';
import { sumOfTallies, type Tally, tallyOf } from './tally.ts';
import type { Passage, TermReader } from './terms.ts';
import { englishIn } from './wording.ts';

/** Of a longer stretch, even samples of about so many words are parsed, and looked up in what was learned. */
const [PARSED_WORDS, LOOKED_UP_WORDS] = [350, 1500];

/** A stretch of a text, measured and graded. */
export interface Part {
  passage: Passage;
  tally: Tally;
  structure: Structure;
  learnedFeatures: number[];
  grade: number;
}

/** All that measuring a text takes. */
export interface Instruments {
  reader: TermReader;
  structureOf: StructureReader;
  learned: Learned;
}

/** Measures a run of sentences. A run that an edit left alone is remembered. */
export function createMeasurer(
  { reader, structureOf, learned }: Instruments,
  grading: Grading,
): (sentences: Sentence[]) => Part {
  return oncePerRun((sentences) => {
    const passage = sentences.map(englishIn).map(reader.termsOf);
    const tally = tallyOf(passage);
    const sampleOf = (words: number): Passage => {
      const stride = Math.ceil(tally.words / words) || 1;
      return passage.filter((_, at) => at % stride === 0);
    };
    const structure = structureOf(sampleOf(PARSED_WORDS));
    const learnedFeatures = learnedFeaturesOf(sampleOf(LOOKED_UP_WORDS), learned);
    const grade = grading([...ownFeaturesOf(tally, structure), ...learnedFeatures], tally.words).combined;
    return { passage, tally, structure, learnedFeatures, grade };
  });
}

/** The features of the parts together. */
export function featuresOfParts(parts: Part[]): number[] {
  const tallies = parts.map(({ tally }) => tally);
  const words = tallies.map((tally) => tally.words);
  const learned = parts[0].learnedFeatures.map((_, at) =>
    weightedMean(
      parts.map(({ learnedFeatures }) => learnedFeatures[at]),
      words,
    ),
  );
  const structure = sumOfStructures(parts.map((part) => part.structure));
  return [...ownFeaturesOf(sumOfTallies(tallies), structure), ...learned];
}
