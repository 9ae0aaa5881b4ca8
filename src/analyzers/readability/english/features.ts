import { ratio } from '../../../learn/statistics.ts';
import { DIMENSIONS } from '../../../text/lexicon/english.ts';
import { EMBEDDING_FEATURES, type Embeddings, embeddingFeaturesOf } from './embeddings.ts';
import {
  STRUCTURE_FEATURES,
  type Structure,
  type StructureReader,
  structureFeaturesOf,
} from './structure.ts';
import { logLength, type Tally, tallyOf } from './tally.ts';
import type { Passage } from './terms.ts';
import { CONTENT_TRAITS, CUES, type Feature, type Trait, WORD_TRAITS } from './traits.ts';
import { USAGE_FEATURES, type Usage, usageFeaturesOf } from './usage.ts';

interface Measure extends Feature {
  of(tally: Tally): number;
}

const measure = (
  name: string,
  aspect: Feature['aspect'],
  family: Feature['family'],
  of: Measure['of'],
): Measure => ({ name, aspect, family, of });
const rate = (count: number, { words }: Tally): number => Math.sqrt(ratio(count, words));

const MEASURES: Measure[] = [
  measure('sentenceLength', 'sentenceLength', 'surface', (t) => logLength(t.words, t.sentences)),
  measure('sentenceLengthByWord', 'sentenceLength', 'surface', (t) => ratio(t.lengthsByWord, t.words)),
  measure('phraseLength', 'sentenceLength', 'surface', (t) => logLength(t.words, t.phrases)),
  measure('sentenceVariety', 'variety', 'wellWritten', (t) =>
    Math.sqrt(Math.max(0, ratio(t.squaredLogLengths, t.sentences) - ratio(t.logLengths, t.sentences) ** 2)),
  ),
  measure('clauses', 'syntax', 'syntax', (t) => logLength(t.clauses, t.sentences)),
  measure('wordsBeforeVerb', 'syntax', 'syntax', (t) => logLength(t.wordsBeforeVerb, t.sentences)),
  measure('passives', 'syntax', 'syntax', (t) => rate(t.passives, t)),
  measure('modifiers', 'syntax', 'syntax', (t) => rate(t.modifiers, t)),
  measure('similes', 'figurative', 'wellWritten', (t) => rate(t.similes, t)),
  measure('names', 'subject', 'partsOfSpeech', (t) => rate(t.names, t)),
  measure('rareNames', 'vocabulary', 'frequency', (t) => rate(t.rareNames, t)),
  measure('unknownWords', 'vocabulary', 'frequency', (t) => rate(t.unknown, t)),
  measure('nameRarity', 'vocabulary', 'frequency', (t) => ratio(t.nameRarity, t.words)),
  measure('rarity', 'vocabulary', 'frequency', (t) => ratio(t.rarity, t.words)),
  measure('focus', 'cohesion', 'semantic', (t) => ratio(t.focus, t.words)),
  measure('wordVariety', 'variety', 'wellWritten', (t) => ratio(t.fresh, t.words)),
  measure('contentVariety', 'variety', 'wellWritten', (t) => ratio(t.freshContent, t.content)),
  measure('newIdeas', 'variety', 'semantic', (t) => ratio(t.freshContent, t.words)),
  measure('linkedSentences', 'cohesion', 'semantic', (t) => ratio(t.linked, t.sentences)),
  measure('topicSimilarity', 'cohesion', 'semantic', (t) => ratio(t.topicSimilarity, t.sentences)),
];

const FRESH_TRAITS: Feature[] = CONTENT_TRAITS.map((trait) => ({ ...trait, name: `${trait.name}Fresh` }));

const MEANINGS: Feature[] = Array.from({ length: DIMENSIONS }, (_, axis) => ({
  name: `meaning${axis + 1}`,
  aspect: 'subject',
  family: 'embeddings',
}));

/** None grows with the length of the passage. */
export const FEATURES: Feature[] = [
  ...MEASURES,
  ...WORD_TRAITS,
  ...CONTENT_TRAITS,
  ...FRESH_TRAITS,
  ...CUES,
  ...MEANINGS,
  ...STRUCTURE_FEATURES,
  ...USAGE_FEATURES,
  ...EMBEDDING_FEATURES,
];

/** What was learned of words from the training texts. */
export interface Learned {
  usage: Usage;
  embeddings: Embeddings;
}

/** In the order of `FEATURES`. */
export function featuresOf(passage: Passage, structureOf: StructureReader, learned: Learned): number[] {
  return [...ownFeaturesOf(tallyOf(passage), structureOf(passage)), ...learnedFeaturesOf(passage, learned)];
}

function meansOf(traits: Trait[], totals: Float64Array, words: number): number[] {
  return traits.map(({ isRooted }, at) => ratio(totals[at], words) ** (isRooted ? 0.5 : 1));
}

/** The features that need no training texts. */
export function ownFeaturesOf(tally: Tally, structure: Structure): number[] {
  const content = meansOf(CONTENT_TRAITS, tally.contentTraits, tally.content);
  return [
    ...MEASURES.map(({ of }) => of(tally)),
    ...meansOf(WORD_TRAITS, tally.wordTraits, tally.words - tally.names),
    ...content,
    ...(tally.freshContent === 0 ? content : meansOf(CONTENT_TRAITS, tally.freshTraits, tally.freshContent)),
    ...tally.cues.map((count) => rate(count, tally)),
    ...tally.meaning.map((total) => ratio(total, tally.fresh)),
    ...structureFeaturesOf(structure),
  ];
}

/** The rest, each a mean over the words. */
export function learnedFeaturesOf(passage: Passage, { usage, embeddings }: Learned): number[] {
  return [...usageFeaturesOf(passage, usage), ...embeddingFeaturesOf(passage, embeddings)];
}
