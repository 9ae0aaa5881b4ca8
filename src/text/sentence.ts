import { type MappedText, sourceEnd, sourceStart } from './cleanup/mapped.ts';
import type { Sentence, Span, Token, Wording } from './types.ts';
import { isSpaceAt } from './words/latin.ts';

/** Gives the wording of each sentence. */
export type Cutter = (sentences: string[]) => Wording[];

/** A call to jieba has a fixed cost, so this many neighbours are cut at once. */
const BATCH_SIZE = 16;

/**
 * The tokens of a wording that begins at `from` in a text. They cover
 * the text but for its white space, and each form is as long as what it stands for.
 */
export function tokensOf({ lexemes, numbers }: Wording, mapped: MappedText, from = 0): Token[] {
  let end = from;
  return numbers.map((number) => {
    const { form, kind } = lexemes[number];
    while (isSpaceAt(mapped.text, end)) end++;
    const start = sourceStart(mapped, end);
    end += form.length;
    return { start, end: sourceEnd(mapped, end), form, kind };
  });
}

/** Neighbouring sentences of a cleaned paragraph. */
interface Batch {
  paragraph: MappedText;
  sentences: Sentence[];
  cut: Cutter;
  wordings: Wording[] | null;
}

class LazySentence implements Sentence {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  readonly #batch: Batch;
  readonly #index: number;
  /** Where it starts in the cleaned paragraph. */
  readonly #from: number;
  #tokens: Token[] | undefined;

  constructor(batch: Batch, { start, end }: Span) {
    this.start = sourceStart(batch.paragraph, start);
    this.end = sourceEnd(batch.paragraph, end);
    this.text = batch.paragraph.text.slice(start, end);
    this.#batch = batch;
    this.#index = batch.sentences.length;
    this.#from = start;
  }

  get wording(): Wording {
    const batch = this.#batch;
    batch.wordings ??= batch.cut(batch.sentences.map(({ text }) => text));
    return batch.wordings[this.#index];
  }

  get tokens(): readonly Token[] {
    this.#tokens ??= tokensOf(this.wording, this.#batch.paragraph, this.#from);
    return this.#tokens;
  }
}

/** The sentences at `spans` of a cleaned paragraph. Their words are cut when they are first asked for. */
export function createSentences(paragraph: MappedText, spans: Span[], cut: Cutter): Sentence[] {
  let batch: Batch;
  return spans.map((span, index) => {
    if (index % BATCH_SIZE === 0) batch = { paragraph, sentences: [], cut, wordings: null };
    const sentence = new LazySentence(batch, span);
    batch.sentences.push(sentence);
    return sentence;
  });
}

/** Each token as it is written in the sentence: cleaned, but in the text's own script. */
export function surfaceForms({ text, wording }: Sentence): string[] {
  return tokensOf(wording, { text, origins: null }).map(({ start, end }) => text.slice(start, end));
}
