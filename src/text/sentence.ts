import { type MappedText, sourceEnd, sourceStart } from './cleanup/mapped.ts';
import type { Sentence, Span, Token, Wording } from './types.ts';
import { isSpaceAt } from './words/latin.ts';

export interface Cutter {
  /** Gives the wording of each sentence. */
  cut(sentences: string[]): Wording[];
  /** Neighbouring sentences are cut at once, up to so many characters. */
  batchLength: number;
}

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

/** Neighbours that are cut together, as soon as the words of one are asked for. */
interface Batch {
  cutter: Cutter;
  sentences: LazySentence[];
  length: number;
}

class LazySentence implements Sentence {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  readonly #paragraph: MappedText;
  /** Where it starts in the cleaned paragraph. */
  readonly #from: number;
  #words: Batch | Wording;
  #tokens: Token[] | undefined;

  constructor(paragraph: MappedText, { start, end }: Span, batch: Batch) {
    this.start = sourceStart(paragraph, start);
    this.end = sourceEnd(paragraph, end);
    this.text = paragraph.text.slice(start, end);
    this.#paragraph = paragraph;
    this.#from = start;
    this.#words = batch;
  }

  get wording(): Wording {
    if ('numbers' in this.#words) return this.#words;
    const { cutter, sentences } = this.#words;
    cutter.cut(sentences.map(({ text }) => text)).forEach((wording, index) => {
      sentences[index].#words = wording;
    });
    return this.wording;
  }

  get tokens(): readonly Token[] {
    this.#tokens ??= tokensOf(this.wording, this.#paragraph, this.#from);
    return this.#tokens;
  }
}

/** Gives the sentences at `spans` of a cleaned paragraph. */
export type SentenceMaker = (paragraph: MappedText, spans: Span[]) => Sentence[];

/** For one text, whose batches run on from paragraph to paragraph. Words are cut when they are first asked for. */
export function sentenceMaker(cutter: Cutter): SentenceMaker {
  let batch: Batch = { cutter, sentences: [], length: 0 };
  return (paragraph, spans) =>
    spans.map((span) => {
      const length = span.end - span.start + 1;
      if (batch.length + length > cutter.batchLength) batch = { cutter, sentences: [], length: 0 };
      const sentence = new LazySentence(paragraph, span, batch);
      batch.sentences.push(sentence);
      batch.length += length;
      return sentence;
    });
}

/** Each token as it is written in the sentence: cleaned, but in the text's own script. */
export function surfaceForms({ text, wording }: Sentence): string[] {
  return tokensOf(wording, { text, origins: null }).map(({ start, end }) => text.slice(start, end));
}
