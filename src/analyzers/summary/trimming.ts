import type { Sentence, Token } from '../../text/types.ts';

/** What is left of a sentence that has lost a part. */
export function trimmed(start: number, end: number, text: string, tokens: Token[]): Sentence {
  return { start, end, text, tokens, wording: { lexemes: tokens, numbers: [...tokens.keys()] } };
}
