import type { Sentence, Span } from '../../../text/types.ts';
import type { Lexicon, Word } from './words.ts';

export interface WrittenCharacter extends Span {
  /** In the text's own script. */
  form: string;
  /** Its code point in Simplified. */
  code: number;
  /** Where it is in the sentence's cleaned text. */
  at: number;
}

/** A Han word with its place; offsets are counted from the start of its paragraph. */
export interface WrittenWord extends Span {
  word: Word;
  /** In the text's own script. */
  form: string;
  characters: WrittenCharacter[];
}

/** The sentence's Han words that pass a test. */
export function writtenWords(
  { tokens, text }: Sentence,
  { wordOf, strokesOf }: Lexicon,
  isWanted: (word: Word) => boolean = () => true,
): WrittenWord[] {
  const words: WrittenWord[] = [];
  let next = 0;
  for (const token of tokens) {
    // Tokens cover the text but for its white space, and each form is as long as what it stands for.
    while (text[next] !== token.form[0] && /\s/.test(text.charAt(next))) next++;
    const first = next;
    next += token.form.length;
    const word = token.kind === 'word' ? wordOf(token.form) : undefined;
    if (!word?.codes.length || !isWanted(word)) continue;
    const { start, end } = token;
    const form = text.slice(first, next);
    // Where clean-up took something out of a word, each of its characters has the whole word's place.
    const isIntact = end - start === form.length;
    const characters: WrittenCharacter[] = [];
    for (let at = 0, size = 1; at < form.length; at += size) {
      const code = token.form.codePointAt(at) ?? 0;
      size = code > 0xffff ? 2 : 1;
      if (strokesOf(code, 'Hans') === 0) continue;
      const [from, to] = isIntact ? [start + at, start + at + size] : [start, end];
      characters.push({ start: from, end: to, form: form.slice(at, at + size), code, at: first + at });
    }
    words.push({ start, end, form, word, characters });
  }
  return words;
}
