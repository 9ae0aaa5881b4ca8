import type { Language, Script, Span, TextInput } from '../../text/types.ts';

export type Centrality = 'degree' | 'nsdc' | 'pagerank' | 'ispreadrank';
export type Ensemble = 'ensemble' | 'pl-ensemble';
export type Method = 'coverage' | 'lead' | 'centroid' | 'lsa' | Centrality | `pl-${Centrality}` | Ensemble;

/** What a score is made of: an ensemble's members and position, the words and word pairs covered, the question. */
export type Part = Method | 'position' | 'words' | 'pairs' | 'focus';
export type PartWeights = Partial<Record<Part, number>>;

export type LengthUnit = 'words' | 'characters' | 'sentences';

/** Characters include spaces and punctuation. Words are parted by white space, or in Chinese segmented. */
export interface Length {
  unit: LengthUnit;
  most: number;
}

export interface Source extends TextInput {
  title?: string;
}

export interface SourcesRequest {
  documents: Source[];
}

export interface RankRequest extends SourcesRequest {
  method?: Method;
  /** A focus question. */
  query?: string;
  /** In place of the ensembles' trained weights. */
  weights?: Partial<Record<Ensemble, PartWeights>>;
}

/** Names a sentence by its wording, so that it is found again after an edit. */
export interface SentenceName {
  document: number;
  text: string;
}

export interface SummaryRequest extends RankRequest {
  length: Length;
  pinned?: SentenceName[];
  excluded?: SentenceName[];
}

/** Not part of the running text, and never chosen unless pinned. */
export type Furniture = 'heading' | 'caption' | 'note' | 'copy';
/** Reads badly alone, and is chosen only when nothing better is left. */
export type Blemish = 'fragment' | 'question' | 'quotation';

export interface Writing {
  language: Language;
  script: Script | null;
}

/** A sentence of the sources. Offsets are into its document as given, and leave out a dateline. */
export interface Quote extends Span, SentenceName, Writing {
  /** Among all the documents' sentences. */
  index: number;
}

/** Every sentence, in order, as columns: a book's worth crosses to the page at little cost. */
export interface Ranking {
  documents: Int32Array;
  starts: Int32Array;
  ends: Int32Array;
  texts: string[];
  /** From 0 to 1, the best sentence's. */
  scores: Float64Array;
  /** From 1. */
  ranks: Int32Array;
  flaws: (Furniture | Blemish | null)[];
  /** These add up to the scores. */
  parts: ScorePart[];
  /** Of each document. */
  writings: Writing[];
}

export interface ScorePart {
  part: Part;
  scores: Float64Array;
}

export type Caution =
  | 'no-sentences'
  | 'limit-too-small'
  | 'pins-over-limit'
  | 'antecedent-missing'
  | 'focus-not-found'
  | 'copies'
  | 'mixed-languages'
  | 'unknown-language';

export interface Summary {
  text: string;
  /** In reading order. */
  sentences: Quote[];
  size: Record<LengthUnit, number>;
  /** The size of all the running text. */
  total: Record<LengthUnit, number>;
  /** The language of most of it. */
  language: Language;
  /** The least limit that would hold a sentence. */
  shortest: number;
  cautions: Caution[];
}

export interface Network {
  /** `x` and `y` run from 0 to 1. */
  nodes: { sentence: Quote; score: number; x: number; y: number; neighbours: number }[];
  /** Between nodes. */
  links: { from: number; to: number; similarity: number }[];
}

export interface Topic {
  /** Of all the content words. */
  share: number;
  words: { word: string; probability: number }[];
  /** The sentence that is most about it. */
  sentence: Quote;
}

/** A sentence of the summary, and how much of it the pupil's own summary holds. */
export interface MainPoint {
  sentence: Quote;
  verdict: 'covered' | 'partly' | 'missed';
  missing: string[];
}

export interface OwnSummaryCheck {
  points: MainPoint[];
  size: Record<LengthUnit, number>;
  /** The share of her words that stand in long runs taken from the sources. */
  copied: number;
}

export type RougeMeasure = 'rouge1' | 'rouge2' | 'rougeSU4';

export interface Overlap {
  recall: number;
  precision: number;
  f: number;
}

export type RougeScores = Record<RougeMeasure, Overlap>;

export interface ReferenceRequest extends Pick<SummaryRequest, 'documents' | 'length' | 'query' | 'weights'> {
  reference: string;
}

export interface Tuning {
  weights: PartWeights;
  /** ROUGE-2 recall in each generation. */
  history: { best: number; mean: number }[];
  /** ROUGE-2 recall with the trained weights. */
  before: number;
}
