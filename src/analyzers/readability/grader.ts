import type { Progress } from '../../learn/progress.ts';
import type { Document, Sentence, Span } from '../../text/types.ts';
import type { Aspect, CountId, Entry, Extent, GradeResult, Handout, Mark } from './types.ts';

/** What one language's model says of a text that has words. */
export interface Assessment
  extends Pick<
    GradeResult,
    | 'counts'
    | 'belied'
    | 'cautions'
    | 'formulas'
    | 'features'
    | 'comparisons'
    | 'stretches'
    | 'ease'
    | 'fry'
    | 'hsk'
  > {
  grade: number;
  range: [number, number];
  models: NonNullable<GradeResult['models']>;
  /** Grades that each aspect adds, against an average text. */
  effects: Partial<Record<Aspect, number>>;
}

/** A mark before exemptions, with offsets counted from the start of its paragraph. */
export interface Finding extends Mark {
  /** Characters and words: the same for every spelling of it, whatever the script, case or inflection. */
  key?: string;
  /** How it stands in the list of new words, if not exactly as in the text as given. */
  form?: string;
  /** Where `form` starts in the sentence's cleaned text. */
  at?: number;
}

export interface Describer {
  /** For the lists of new characters and words; `form` is as written, at `at` in the sentence. */
  describe(
    form: string,
    at: number,
    sentence: Sentence,
    document: Document,
  ): Pick<Entry, 'readings' | 'strokes' | 'syllables'>;
  /** One paragraph of the handout. `marked` holds each sentence's findings that are not exempt. */
  runs(sentences: readonly Sentence[], marked: readonly Finding[][], document: Document): Handout[number];
}

/** All that a language must provide; the rest of the analyzer is shared. */
export interface Grader {
  assess(document: Document, extent: Extent | undefined, progress: Progress): Promise<Assessment>;
  /** What in a sentence is above the target grade. */
  findings(sentence: Sentence, target: number, document: Document): Finding[];
  /** The keys that a name or word, as the user typed it, exempts. */
  keysOf(exempt: string): string[];
  /** Called only for marks and handouts, so that a plain grade loads no readings. */
  loadDescriber(): Promise<Describer>;
  /** What a count counted in a sentence, with offsets counted from the start of its paragraph. */
  counted(sentence: Sentence, count: CountId, document: Document): Span[];
  /** The features that a teacher's own scale may weigh, each with its standard deviation over the training texts. */
  readonly spreads: Readonly<Record<string, number>>;
}
