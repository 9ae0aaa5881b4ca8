import { surfaceForms } from '../../../text/sentence.ts';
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

export function writtenWords(sentence: Sentence, { wordOf, strokesOf }: Lexicon): WrittenWord[] {
  const forms = surfaceForms(sentence);
  let next = 0;
  return sentence.tokens.flatMap(({ start, end, form: simplified, kind }, index) => {
    const form = forms[index];
    const first = sentence.text.indexOf(form, next);
    next = first + form.length;
    if (kind !== 'word') return [];
    // Where clean-up took something out of a word, each of its characters has the whole word's place.
    const isIntact = end - start === form.length;
    const characters: WrittenCharacter[] = [];
    for (let at = 0, size = 1; at < form.length; at += size) {
      const code = simplified.codePointAt(at) ?? 0;
      size = code > 0xffff ? 2 : 1;
      if (strokesOf(code, 'Hans') === 0) continue;
      const place = isIntact ? { start: start + at, end: start + at + size } : { start, end };
      characters.push({ ...place, form: form.slice(at, at + size), code, at: first + at });
    }
    return characters.length > 0 ? { start, end, form, word: wordOf(simplified), characters } : [];
  });
}
