import { type MappedText, sourceEnd, sourceStart } from './cleanup/mapped.ts';
import type { Sentence, Span, Token } from './types.ts';

/** Gives tokens with offsets into its argument. */
export type Cutter = (text: string) => Token[];

/** A sentence that cuts its words when they are first asked for. */
export class LazySentence implements Sentence {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  readonly #paragraph: MappedText;
  readonly #offset: number;
  readonly #cut: Cutter;
  #tokens: Token[] | undefined;

  /** `span` is in the cleaned paragraph. */
  constructor(paragraph: MappedText, span: Span, cut: Cutter) {
    this.start = sourceStart(paragraph, span.start);
    this.end = sourceEnd(paragraph, span.end);
    this.text = paragraph.text.slice(span.start, span.end);
    this.#paragraph = paragraph;
    this.#offset = span.start;
    this.#cut = cut;
  }

  get tokens(): readonly Token[] {
    if (this.#tokens) return this.#tokens;
    // The copy drops the array's spare room, which outweighs a short sentence.
    this.#tokens = this.#cut(this.text).slice();
    for (const token of this.#tokens) {
      token.start = sourceStart(this.#paragraph, this.#offset + token.start);
      token.end = sourceEnd(this.#paragraph, this.#offset + token.end);
    }
    return this.#tokens;
  }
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
