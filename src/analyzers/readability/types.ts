import type { Language, Script, Span, TextCounts, TextInput } from '../../text/types.ts';

export type GradedLanguage = 'zh' | 'en';
export type Extent = 'whole' | 'excerpt';

export interface GradeRequest extends TextInput {
  /** Left out when the user does not say. */
  extent?: Extent;
  /** The one that was fitted for the text's language, if any, is used instead of the shipped scale. */
  scales?: OwnScale[];
}

export type Caution =
  | 'no-words'
  | 'no-model'
  | 'very-short'
  | 'mixed-language'
  | 'poem'
  | 'classical'
  | 'not-prose'
  | 'beyond-scale';

export type FormulaId =
  | 'flesch'
  | 'fleschKincaid'
  | 'farrJenkinsPaterson'
  | 'fog'
  | 'smog'
  | 'powersSumnerKearl'
  | 'spache'
  | 'forcast'
  | 'daleChall'
  | 'ari'
  | 'colemanLiau'
  | 'lix'
  | 'fry'
  | 'jing'
  | 'sung'
  | 'yang';

/** What formulas are computed from. */
export type CountId =
  | 'sentences'
  | 'words'
  | 'syllables'
  | 'letters'
  | 'monosyllables'
  | 'polysyllables'
  | 'longWords'
  | 'unfamiliarWords'
  | 'hardWords'
  | 'characters'
  | 'commonCharacters'
  | 'strokes'
  | 'basicWords'
  | 'simpleSentences'
  | 'fullSentences'
  | 'personalPronouns'
  | 'contentLogFrequency'
  | 'poem'
  | 'classical';

/** A formula's working, in reading order: fixed text such as `0.39 × `, or a count filled in. */
export type WorkingPart = string | { count: CountId; value: number };

export interface FormulaResult {
  /** Null where the formula gives none, as off the Fry graph. */
  value: number | null;
  /** A school grade, an ease (higher is easier) or an index (higher is harder). */
  unit: 'grade' | 'ease' | 'index';
  working: WorkingPart[];
}

/** Features grouped as a teacher would name them. */
export type Aspect =
  | 'length'
  | 'characters'
  | 'vocabulary'
  | 'wordLength'
  | 'sentenceLength'
  | 'syntax'
  | 'cohesion'
  | 'variety'
  | 'figurative'
  | 'dialogue'
  | 'subject'
  | 'classical';

export interface Reason {
  aspect: Aspect;
  /** Grades that the model adds for this aspect, against an average text; negative is easier. */
  effect: number;
}

/** One plain measure of the text, beside its quartiles in the training texts of each grade. */
export interface Comparison {
  aspect: Aspect;
  measure: 'length' | 'sentenceLength' | 'rareWords' | 'rareCharacters' | 'longWords';
  value: number;
  typical: { grade: number; low: number; median: number; high: number }[];
}

export interface GradeResult {
  language: Language;
  script: Script | null;
  counts: TextCounts;
  /** Unrounded; null without words, or without a model for the language. */
  grade: number | null;
  /** Holds the true grade 80% of the time. */
  range: [number, number] | null;
  cautions: Caution[];
  /** The paper's three models. */
  models: { stepwise: number; svm: number; combined: number } | null;
  formulas: Partial<Record<FormulaId, FormulaResult>>;
  features: Record<string, number>;
  /** Largest effect first. */
  reasons: Reason[];
  /** English: aspects whose effect points against the plain measures of them, as a model's may. */
  belied?: Aspect[];
  comparisons: Comparison[];
  /** Difficulty along the text: at most 60 stretches of whole sentences, each with its grade. */
  stretches: (Span & { grade: number })[];
  /** The shipped grade, where `grade` is on the user's own scale. */
  shippedGrade?: number;
  /** English: on CLEAR's scale, higher is easier. */
  ease?: number;
  /** English: the text's place on the Fry graph, and the lines between its grades. */
  fry?: { syllables: number; sentences: number; borders: { grade: number; points: [number, number][] }[] };
  /** Chinese: HSK level, 1 to 6. */
  hsk?: number;
}

export interface MarkRequest extends TextInput {
  target: number;
  /** Names and words already taught, in either script or any letter case. */
  exempt: string[];
  /** Marks are given for this stretch only, if set; the lists always cover the whole text. */
  within?: Span;
}

export interface NextMarkRequest extends MarkRequest {
  kinds: Mark['kind'][];
  /** The mark that was shown last, or the caret. */
  after: Span | number;
}

/** A character, word or sentence above the target grade. */
export interface Mark extends Span {
  kind: 'character' | 'word' | 'sentence';
  reason: 'rare' | 'idiom' | 'manyStrokes' | 'manySyllables' | 'long' | 'complex';
  /** The grade in which it is usually met; 13 is beyond school. */
  level: number;
  /** The reason's number: strokes, syllables, the sentence's length or its clauses. */
  amount?: number;
}

/** A new character (生字) or word (生词), as written in the text. */
export interface Entry {
  form: string;
  level: number;
  occurrences: number;
  first: Span;
  /** Chinese: one for each character. */
  readings?: Reading[];
  strokes?: number;
  syllables?: number;
}

export interface Reading {
  pinyin: string;
  zhuyin: string;
}

export interface MarkResult {
  /** In order of start. */
  marks: Mark[];
  totals: Record<Mark['kind'], number>;
  /** In order of first use. */
  characters: Entry[];
  words: Entry[];
}

/** The cleaned text as paragraphs of runs; a hard character is a run of its own, with its reading. */
export type Handout = { text: string; reading?: Reading; hard?: boolean }[][];

export interface CountedRequest extends TextInput {
  count: CountId;
  /** Only the sentences that touch this stretch are searched, if it is set. */
  within?: Span;
}

export interface LabelledText extends TextInput {
  grade: number;
  extent?: Extent;
}

export interface ScaleAccuracy {
  meanError: number;
  withinOne: number;
}

/** A correction to the shipped grade. Users store it, so it names what it uses and must stay readable. */
export interface OwnScale {
  language: GradedLanguage;
  texts: number;
  intercept: number;
  slope: number;
  /** By feature name; each weighs the feature's distance from its mean. */
  weights: Record<string, { mean: number; weight: number }>;
  /** Lowest and highest grade that she labelled. */
  bounds: [number, number];
  /** What to add to a grade for the two ends of its 80% range. */
  margins: [number, number];
  /** Cross-validated on her texts, beside the shipped model on the same texts. */
  accuracy: { own: ScaleAccuracy; shipped: ScaleAccuracy };
}

export type FitResult =
  | { status: 'fitted'; scale: OwnScale; leftOut: number }
  | { status: 'too-few-texts' | 'too-few-grades'; needed: number };
