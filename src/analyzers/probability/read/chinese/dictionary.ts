import { memoize } from '../../../../text/memo.ts';
import { dictionaryTag, wordEnds } from '../../../../text/words/jieba.ts';

// What a general dictionary knows of the words that the grammar does not. `loadJieba` must have been awaited.

export interface DictionaryWord {
  text: string;
  start: number;
  /** jieba's part of speech; empty if it lacks the word. */
  tag: string;
}

const tagOf = memoize((word) => dictionaryTag(word) ?? '', 5000);

export function dictionaryWords(text: string): DictionaryWord[] {
  return [...wordEnds(text)].map((end, at, ends) => {
    const start = ends[at - 1] ?? 0;
    return { text: text.slice(start, end), start, tag: tagOf(text.slice(start, end)) };
  });
}

export function isVerb(word?: DictionaryWord): boolean {
  return word?.tag === 'v';
}

/** Whether words say something of a thing, and do not name one: 需要维修, 尚未通车. */
export function isPredicate(text: string): boolean {
  return /^(?:v$|[dp])/.test(dictionaryWords(text)[0]?.tag ?? '') || /^[不没未已会能可既]/.test(text);
}

/** A noun without the verbs that ran into it: 客服 for 客服处理. Undefined if nothing else is left. */
export function bareNoun(text: string): string | undefined {
  const words = dictionaryWords(text);
  const isNoun = ({ tag }: DictionaryWord): boolean => /^(?:n|vn|[jls]|$)/.test(tag);
  const noun = words.findIndex(isNoun);
  if (noun < 0) return undefined;
  const first = words.slice(0, noun).findLastIndex(isVerb) + 1;
  return text.slice(
    words[first].start,
    words.slice(noun + 1).find((word) => !isNoun(word) || word.tag === 'vn')?.start,
  );
}

/** Whether a word is no common one, and may be a person's name. */
export function isProperName(word: string): boolean {
  const [{ tag }, another] = dictionaryWords(word);
  return !another && /^(?:nr.*)?$/.test(tag) && /^(?:(?![男女球色牌匀])[\u4e00-\u9fff]){2,3}$/.test(word);
}
