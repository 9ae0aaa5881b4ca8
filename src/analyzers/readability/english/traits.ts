import { sigmoid } from '../../../learn/statistics.ts';
import type { Tag } from '../../../text/lexicon/english.ts';
import type { Aspect } from '../types.ts';
import type { Word } from './words.ts';

/** The paper's families of features, and two of our own: frequency in word lists, and usage in the training texts. */
export type Family =
  'surface' | 'frequency' | 'usage' | 'syntax' | 'partsOfSpeech' | 'embeddings' | 'semantic' | 'wellWritten';

export interface Feature {
  name: string;
  aspect: Aspect;
  family: Family;
}

/** A number that each word has; the feature is its mean over a passage. */
export interface Trait extends Feature {
  of(word: Word): number | boolean;
  /** The feature is the mean's square root, which evens out a share that is mostly small. */
  isRooted?: boolean;
}

const trait =
  (aspect: Aspect, family: Family) =>
  (name: string, of: Trait['of']): Trait => ({ name, aspect, family, of });
const length = trait('wordLength', 'surface');
const frequency = trait('vocabulary', 'frequency');

/** A word's grade is uncertain, so it counts by degrees as above a level. */
const GRADE_SHARPNESS = 1.5;

/** Averaged over all words but names. */
export const WORD_TRAITS: Trait[] = [
  length('syllables', ({ syllables }) => Math.min(syllables, 7)),
  length('letters', ({ plain }) => Math.min(plain.length, 18)),
  length('longWords', ({ syllables }) => syllables >= 3),
  frequency('spokenFrequency', ({ spoken }) => spoken),
  frequency('writtenRank', ({ writtenRank }) => writtenRank),
  frequency('wordGrade', ({ grade }) => grade),
  frequency('offDaleChall', ({ isOnDaleChall }) => !isOnDaleChall),
  frequency('offSpache', ({ isOnSpache }) => !isOnSpache),
  frequency('rareWords', ({ familySpoken }) => familySpoken < 5.5),
  frequency('veryRareWords', ({ spoken }) => spoken < 2.5),
  trait('vocabulary', 'partsOfSpeech')('nominalisations', ({ plain }) =>
    /..(?:[st]ion|ment|ness|it(?:y|ie)|[ae]nce|ism)s?$/.test(plain),
  ),
];

/** Averaged over nouns, verbs, adjectives and adverbs, but for names: once over all, once over those not just used. */
export const CONTENT_TRAITS: Trait[] = [
  length('contentSyllables', ({ syllables }) => Math.min(syllables, 7)),
  frequency('contentSpokenFrequency', ({ spoken }) => spoken),
  frequency('contentFamilyFrequency', ({ familySpoken }) => familySpoken),
  frequency('contentWrittenRank', ({ writtenRank }) => writtenRank),
  frequency('spellingBand', ({ band }) => Math.min(band, 4)),
  frequency('familiarity', ({ familiarity }) => familiarity),
  frequency('unfamiliarContent', ({ familiarity }) => familiarity < -4),
  frequency('veryUnfamiliarContent', ({ familiarity }) => familiarity < -6.5),
  frequency('seldomSpoken', ({ familySpoken }) => familySpoken < 4),
  frequency('hardlySpoken', ({ spoken }) => spoken < 2),
  frequency('seldomWritten', ({ writtenRank }) => writtenRank > 9),
  frequency('hardlyWritten', ({ writtenRank }) => writtenRank > 10.3),
  frequency('contentGrade', ({ grade }) => grade),
  ...[3, 5, 7, 9, 11].map((level) => ({
    ...frequency(`aboveGrade${level}`, ({ grade }) => sigmoid(GRADE_SHARPNESS * (grade - level))),
    isRooted: true,
  })),
  trait('subject', 'semantic')('abstractness', ({ abstractness }) => abstractness),
  trait('subject', 'wellWritten')('imagery', ({ abstractness }) => abstractness < -0.12),
  trait('subject', 'wellWritten')('emotion', ({ emotion }) => Math.max(0, emotion)),
];

/** A class of tokens; the feature is the square root of how many there are a word. */
interface Cue extends Feature {
  /** Words in plain spelling, punctuation marks or tags. */
  members: string[];
}

const cue =
  (aspect: Aspect, family: Family) =>
  (name: string, members: string): Cue => ({ name, aspect, family, members: members.split(' ') });
const syntax = cue('syntax', 'syntax');
const voice = cue('dialogue', 'surface');
const link = cue('cohesion', 'semantic');
const part = (name: string, tag: Tag): Cue => cue('syntax', 'partsOfSpeech')(name, tag);

export const CUES: Cue[] = [
  syntax('commas', ','),
  syntax('semicolons', ';'),
  syntax('asides', '( [ — –'),
  syntax('relativePronouns', 'which whom whose whereby wherein whereof'),
  syntax('ofPhrases', 'of'),
  syntax('presentBe', 'is are am'),
  syntax('pastBe', 'was were had'),
  syntax('modals', 'may might must shall should would ought'),
  voice('quotations', '" “ ” „ « »'),
  voice('questions', '?'),
  voice('exclamations', '!'),
  voice('firstPerson', 'i me my we us our'),
  voice('secondPerson', 'you your'),
  link('thirdPerson', 'he she they him her them his their'),
  link('definiteArticles', 'the'),
  link('plainConnectives', 'because when if so after then'),
  link(
    'formalConnectives',
    'although however thus therefore whereas hence nor yet though moreover nevertheless indeed despite',
  ),
  cue('vocabulary', 'wellWritten')(
    'archaisms',
    'thou thee thy thine ye hath doth hast shalt unto upon whence thence hither tis',
  ),
  part('nouns', 'NOUN'),
  part('verbs', 'VERB'),
  part('adjectives', 'ADJ'),
  part('adverbs', 'ADV'),
  part('pronouns', 'PRON'),
  part('prepositions', 'ADP'),
  part('coordinators', 'CCONJ'),
  part('subordinators', 'SCONJ'),
  cue('subject', 'partsOfSpeech')('numbers', 'NUM'),
];
