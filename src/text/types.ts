export type Language = 'zh' | 'en' | 'no' | 'other';
export type Script = 'Hans' | 'Hant';

/** UTF-16 offsets, end exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** A text as the user gave it, with her corrections to what would be detected. */
export interface TextInput {
  text: string;
  language?: Language;
  script?: Script;
  /** Decides only where the text itself cannot: when it is empty or too short to tell. */
  languageHint?: Language;
  /** Clean-up is on unless this is false. */
  clean?: boolean;
}

export type CleanupKind =
  | 'wrapped-lines'
  | 'line-end-hyphens'
  | 'ligatures'
  /** Also emoji, which are seen but not read. */
  | 'invisible'
  | 'emoji'
  | 'look-alikes'
  | 'variation-selectors'
  | 'readings'
  | 'spaces'
  | 'punctuation'
  | 'full-width';

/** How many places each kind of clean-up changed. */
export type Cleanups = Partial<Record<CleanupKind, number>>;

/** A word, number or mark, wherever it stands. */
export interface Lexeme {
  /** Cleaned, with its letter case kept. Chinese is in Simplified, with its quotation marks, whatever the text's script. */
  readonly form: string;
  readonly kind: 'word' | 'number' | 'punctuation';
}

/** A sentence's tokens, as numbers into a list of distinct lexemes that many sentences share. */
export interface Wording {
  readonly lexemes: readonly Lexeme[];
  readonly numbers: readonly number[];
}

/** A lexeme in its place. Offsets are into the text as given, counted from the start of the paragraph. */
export interface Token extends Lexeme, Span {}

/** Offsets are into the text as given, counted from the start of the paragraph. */
export interface Sentence extends Span {
  /** Cleaned, in the text's own script. */
  readonly text: string;
  /** Cut on first use. `measures.ts` counts by it, which is far quicker than by tokens. */
  readonly wording: Wording;
  /** Without white space. Made on first use. */
  readonly tokens: readonly Token[];
}

/** Offsets are into the whole text as given. */
export interface Paragraph extends Span {
  /**
   * The same array, holding the same objects, for as long as the paragraph's text is unchanged,
   * wherever it moves. Keep costly layers in a WeakMap on it, and an edit redoes one paragraph.
   */
  readonly sentences: readonly Sentence[];
}

export interface Document {
  /** As given. */
  readonly text: string;
  readonly language: Language;
  /** Null unless the text is Chinese. */
  readonly script: Script | null;
  readonly cleanups: Cleanups;
  readonly paragraphs: readonly Paragraph[];
}

/** A Document without words, which is read without loading a segmenter. */
export interface Outline extends Omit<Document, 'paragraphs'> {
  readonly paragraphs: readonly (Span & {
    readonly sentences: readonly Omit<Sentence, 'wording' | 'tokens'>[];
  })[];
}

export interface TextCounts {
  sentences: number;
  /** Numbers in digits are not words. */
  words: number;
  syllables: number;
  hanCharacters: number;
}

/** What the text layer found, as plain data. */
export interface TextReport {
  language: Language;
  script: Script | null;
  /** What the text looks like, if the user has set it to something else. */
  looksLike?: Language | Script;
  cleanups: Cleanups;
  counts: TextCounts;
}

export type ErrorCode =
  'bad-request' | 'too-large' | 'no-text' | 'unsupported-file' | 'locked-file' | 'damaged-file';

/** The stated limits; input past one is refused as `too-large`. */
export interface Limits {
  textCharacters: 2_000_000;
  fileBytes: 104_857_600;
  unpackedBytes: 314_572_800;
  texts: 2_000;
  problemCharacters: 5_000;
}
export type Limit = keyof Limits;

/** Why a table cannot be read without guessing. */
export interface TableProblem {
  cause: 'no-texts' | 'which-text' | 'which-grade' | 'bad-grade' | 'extra-cells' | 'open-quote';
  /** As a spreadsheet numbers it. */
  row?: number;
  /** The cell or the columns at fault. */
  value?: string;
}

/** A refusal as plain data, for the page and the command. */
export interface Failure {
  code: ErrorCode | 'internal';
  message: string;
  limit?: { name: Limit; most: number };
  table?: TableProblem;
  /** For a file whose encoding cannot be told: a stretch of it in each that the user may choose. */
  encodings?: { name: string; sample: string }[];
}
