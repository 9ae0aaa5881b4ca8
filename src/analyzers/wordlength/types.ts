import type { Language, Script, Span, TextInput } from '../../text/types.ts';

export type TextType =
  | 'novel'
  | 'abstract'
  | 'children'
  | 'news'
  | 'letter'
  | 'speech'
  | 'poetry'
  | 'recipe'
  | 'legal'
  | 'academic'
  | 'classical'
  | 'blog';

/** What a model can take a text for. `other` stands for every kind of text that has no type of its own. */
export type Kind = TextType | 'other';

/** In Chinese both units count characters. */
export type Unit = 'letters' | 'syllables';

/** In per cent of words, both ends included. */
export type Interval = [low: number, high: number];

/** The per cent of words of each length, over a group of texts. Index 0 is length 1. */
export interface Profile {
  texts: number;
  means: number[];
  deviations: number[];
}

/** One length of an interval rule, with each of the two rivals' intervals. */
export interface RuleRow {
  length: number;
  intervals: [Interval, Interval];
}

export interface Ballot extends RuleRow {
  percent: number;
  /** The rival whose interval alone holds the value; null is neutral. */
  vote: 0 | 1 | null;
}

export interface Vote {
  ballots: Ballot[];
  tally: [number, number];
  /** Null for a tie. */
  winner: 0 | 1 | null;
}

export type VerdictStatus =
  | 'decided'
  | 'undecided'
  | 'none-of-these'
  | 'too-short'
  /** No table or model covers this language and these types. */
  | 'not-covered';

export interface Verdict {
  status: VerdictStatus;
  type: TextType | null;
  /** Over the chosen types; empty where nothing was judged. */
  probabilities: Partial<Record<TextType, number>>;
}

/** Its `probabilities` are shares of the votes, not calibrated chances. */
export interface PublishedVerdict extends Verdict {
  rivals: [TextType, TextType];
  ballots: Ballot[];
}

/** A length that the text has more or fewer words of, in the manner of the likeliest type. */
export interface LengthReason {
  length: number;
  percent: number;
  /** The mean per cent in the likeliest type, and in the next. */
  typical: [number, number];
}

export interface LengthsVerdict extends Verdict {
  reasons: LengthReason[];
}

export interface WordsVerdict extends Verdict {
  /** The chance that the text is of any of the chosen types. */
  fit: number;
  /** The likeliest of all the kinds that the model knows, chosen or not. */
  nearest: Kind | null;
  /** The words that speak most for the verdict, strongest first. */
  reasons: string[];
}

export interface Bar {
  length: number;
  count: number;
  percent: number;
  /** The 95% sampling interval of `percent`. */
  interval: Interval;
}

export interface Measures {
  words: number;
  meanLength: number;
  /** The least length of a long word. */
  longFrom: number;
  longPercent: number;
  /** Null for Chinese, and without words. */
  lix: number | null;
}

export interface WordLengthRequest extends TextInput {
  /** All the language's types, if left out. */
  types?: readonly string[];
  /** Of the histogram, measures and profiles. The verdicts always count letters. */
  unit?: Unit;
}

export interface WordLengthResult {
  language: Language;
  script: Script | null;
  unit: Unit;
  /** Index 0 is length 1. */
  histogram: number[];
  /** For the chart: the last bar also holds all longer words. */
  bars: Bar[];
  measures: Measures;
  /** The types that this language has, and the chosen ones among them. */
  available: TextType[];
  types: TextType[];
  /** Of the chosen types, with one entry for each bar. */
  profiles: Partial<Record<TextType, Profile>>;
  verdicts: { published: PublishedVerdict; lengths: LengthsVerdict; words: WordsVerdict };
}

export interface WordsRequest extends TextInput {
  unit?: Unit;
  /** A bar's length, or one word of a verdict's reasons. */
  pick: number | string;
  /** Where `spans` are wanted; everywhere, if left out. */
  within?: Span;
}

export interface FoundWords {
  /** Commonest first. */
  words: { word: string; count: number; first: Span }[];
  distinct: number;
  spans: Span[];
}

export interface StudyText extends TextInput {
  heldBack?: boolean;
}

export type StudyTest = 'leave-one-out' | 'held-back';

export interface StudyRequest {
  groups: StudyText[][];
  test: StudyTest;
  unit?: Unit;
}

/** Why a length is or is not in the rule. */
export interface Candidate extends RuleRow {
  means: [number, number];
  gap: number;
  status: 'chosen' | 'smaller-gap' | 'overlap';
}

/** The paper's procedure for two of the groups. */
export interface Comparison {
  groups: [number, number];
  candidates: Candidate[];
}

export interface MeasuredText {
  group: number;
  /** Its place in its group. */
  index: number;
  words: number;
  percents: number[];
}

export interface Trial {
  /** Its place in the study's `texts`. */
  text: number;
  /** One for each comparison. */
  votes: Vote[];
  /** A group; null is undecided. */
  verdict: number | null;
}

export interface StudyOutcome {
  trials: Trial[];
  /** A row for each true group, a column for each verdict, and a last column for undecided. */
  confusion: number[][];
  correct: number;
  /** The chance of at least `correct` right answers by picking groups at random. */
  chance: number;
  /** How many would be right by always naming the group with the most tested texts. */
  largestGroup: number;
}

export type StudyCaution = 'empty-texts' | 'short-texts' | 'mixed-languages' | 'repeated-texts';

export interface StudyResult {
  /** Every text is Chinese, so lengths are in characters. */
  chinese: boolean;
  /** Those with words. */
  texts: MeasuredText[];
  cautions: StudyCaution[];
  /** Empty until two or more groups each have two texts to learn from. */
  profiles: Profile[];
  comparisons: Comparison[];
  /** Null if no text is held back or, in leaving one out, a group has fewer than three. */
  outcome: StudyOutcome | null;
}
