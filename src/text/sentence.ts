import { type MappedText, sourceEnd, sourceStart } from './cleanup/mapped.ts';
import type { Sentence, Span, Token } from './types.ts';

/** Gives tokens with offsets into its argument. */
export type Cutter = (text: string) => Token[];

/** A call to jieba has a fixed cost, so this many neighbours are cut at once. */
const BATCH_SIZE = 16;

/** The tokens of each span of a cleaned paragraph, with offsets into the paragraph as given. */
function cutSpans(paragraph: MappedText, spans: Span[], cut: Cutter): Token[][] {
  const tokens = cut(spans.map(({ start, end }) => paragraph.text.slice(start, end)).join('\n'));
  let next = 0;
  let joinedStart = 0;
  return spans.map(({ start, end }) => {
    const first = next;
    const shift = start - joinedStart;
    for (; next < tokens.length && tokens[next].start + shift < end; next++) {
      const token = tokens[next];
      token.start = sourceStart(paragraph, token.start + shift);
      token.end = sourceEnd(paragraph, token.end + shift);
    }
    joinedStart += end - start + 1;
    return tokens.slice(first, next);
  });
}

class LazySentence implements Sentence {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  readonly #batch: () => Token[][];
  readonly #index: number;

  constructor(paragraph: MappedText, span: Span, batch: () => Token[][], index: number) {
    this.start = sourceStart(paragraph, span.start);
    this.end = sourceEnd(paragraph, span.end);
    this.text = paragraph.text.slice(span.start, span.end);
    this.#batch = batch;
    this.#index = index;
  }

  get tokens(): readonly Token[] {
    return this.#batch()[this.#index];
  }
}

/** The sentences at `spans` of a cleaned paragraph. Their words are cut when they are first asked for. */
export function createSentences(paragraph: MappedText, spans: Span[], cut: Cutter): Sentence[] {
  const sentences: Sentence[] = [];
  for (let first = 0; first < spans.length; first += BATCH_SIZE) {
    const neighbours = spans.slice(first, first + BATCH_SIZE);
    let tokens: Token[][] | undefined;
    const batch = (): Token[][] => (tokens ??= cutSpans(paragraph, neighbours, cut));
    sentences.push(...neighbours.map((span, index) => new LazySentence(paragraph, span, batch, index)));
  }
  return sentences.slice(); // The copy drops spare room, which outweighs a short paragraph.
}

/** Each token as it is written in the sentence: cleaned, but in the text's own script. */
export function surfaceForms({ text, tokens }: Sentence): string[] {
  // Tokens cover the text but for its white space, and each form is as long as what it stands for.
  let end = 0;
  return tokens.map(({ form }) => {
    while (/\s/.test(text.charAt(end))) end++;
    end += form.length;
    return text.slice(end - form.length, end);
  });
}
