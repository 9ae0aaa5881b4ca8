import { memoize } from './memo.ts';
import type { Sentence, Token } from './types.ts';
import { dictionaryTag, loadJieba } from './words/jieba.ts';

/** Gives one tag for each token. */
export type Tagger = (sentence: Pick<Sentence, 'tokens'>) => readonly string[];

/** A tagger sees no more of a word than this. */
export const LONGEST_WORD = 40;

// jieba's tag depends on the word alone, so each word crosses into the wasm once.
const chineseWordTag = memoize((word) => {
  if (!/[\p{sc=Han}]/u.test(word)) return 'eng';
  return dictionaryTag(word.slice(0, LONGEST_WORD)) ?? 'nw';
}, 200_000);

function chineseTag({ form, kind }: Token): string {
  if (kind === 'word') return chineseWordTag(form);
  return kind === 'number' ? 'm' : 'x';
}

/** jieba's tags, with `nw` for a word that jieba does not know and `x` for punctuation alone. */
export async function loadChineseTagger(): Promise<Tagger> {
  await loadJieba();
  return ({ tokens }) => tokens.map(chineseTag);
}
