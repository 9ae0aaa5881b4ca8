import { type ChineseCharacters, loadChineseCharacters } from '../../../text/lexicon/chinese-characters.ts';
import { kindsOf, type WordKind } from '../../../text/lexicon/chinese-kinds.ts';
import { type DictionaryEntry, loadChineseWords } from '../../../text/lexicon/chinese-words.ts';
import { memoize } from '../../../text/memo.ts';
import { fnv1a } from '../hash.ts';

/** What is known of a Simplified word before any training. */
export interface Word extends DictionaryEntry {
  form: string;
  hash: number;
  /** The code points of its Han characters; none for a word in another script. */
  codes: number[];
  /** Each character's rank by frequency. */
  ranks: number[];
  strokes: number[];
  kinds: readonly WordKind[];
  isContent: boolean;
}

export interface Lexicon extends ChineseCharacters {
  wordOf(form: string): Word;
  /** As `wordOf`, but not remembered: for one look at each of a book's words. */
  describe(form: string): Word;
}

const REMEMBERED_WORDS = 100_000;

/** FNV-1a with a final mix, from 0 up to 2³⁰. */
export function hashOf(text: string): number {
  return mixed(fnv1a(text));
}

/** Spreads an integer's bits evenly, from 0 up to 2³⁰. */
export function mixed(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  return Math.imul(once ^ (once >>> 13), 0xc2b2ae35) >>> 2;
}

export async function loadLexicon(): Promise<Lexicon> {
  const [characters, entryOf] = await Promise.all([loadChineseCharacters(), loadChineseWords()]);
  const describe = (form: string): Word => {
    const { wordClass, frequency } = entryOf(form);
    const word: Word = {
      form,
      wordClass,
      frequency,
      hash: hashOf(form),
      codes: [],
      ranks: [],
      strokes: [],
      kinds: kindsOf(form),
      isContent: wordClass !== 'function' && wordClass !== 'pronoun',
    };
    for (const character of form) {
      const code = character.codePointAt(0) ?? 0;
      const strokes = characters.strokesOf(code, 'Hans');
      if (strokes === 0) continue;
      word.codes.push(code);
      word.ranks.push(characters.rankOf(code));
      word.strokes.push(strokes);
    }
    return word;
  };
  return { ...characters, describe, wordOf: memoize(describe, REMEMBERED_WORDS) };
}
