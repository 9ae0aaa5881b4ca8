import { eng, nob, zho } from 'stopword';
import type { Language, Token } from '../../text/types.ts';
import { porterStem } from './rouge/porter.ts';

/** The packaged lists are short; these function words complete them. */
const MORE_ENGLISH = `s t d ll re ve m n don didn doesn isn wasn she its hers us yours theirs whom whose when why not no nor
  so yet will shall may does doing having say says just even again once against during without within among upon
  off down until though although however whether either neither every few own itself herself themselves mr mrs ms`;
const MORE_CHINESE = `我们 你们 他们 她们 它们 它 咱们 大家 自己 这个 那个 这些 那些 这样 那样 这种 那种 这么 那么 这里 那里 这是 一个
  一些 一种 一下 一样 什么 怎么 怎样 为什么 如何 哪些 因为 所以 但是 但 可是 而 而且 并且 或者 还是 如果 虽然 然后 于是 因此
  就是 不是 也是 还有 没有 没 可以 可能 能 能够 要 应该 已经 其实 非常 比较 以及 对于 关于 由于 通过 其中 其 以 从 被 让 给
  将 所 则 却 才 再 只 最 上 下 里 后 去 过 呀 啦 时候 觉得 的话 比如 比如说`;

const FUNCTION_WORDS: Record<Language, ReadonlySet<string>> = {
  en: new Set([...eng, ...MORE_ENGLISH.split(/\s+/)]),
  zh: new Set([...zho, ...MORE_CHINESE.split(/\s+/)]),
  no: new Set(nob),
  other: new Set(),
};

const PIECE = /[\p{L}\p{M}\p{N}]+/gu;

/** Numbers the terms of a set of texts: English stems, and other languages' words, in lower case. */
export interface Vocabulary {
  keys: string[];
  /** False for function words. */
  isContent: boolean[];
  /** A token may hold several terms ("well-known") or none. New ones are added. */
  termsOf(token: Token, language: Language): readonly number[];
  /** As `termsOf`, but a term that the texts lack is −1. */
  lookUp(token: Token, language: Language): number[];
}

function piecesOf({ form }: Token): string[] {
  return form.toLowerCase().match(PIECE) ?? [];
}

/** English words keep one key inside Chinese text too. */
function keyOf(piece: string, language: Language): string {
  return (language === 'en' || language === 'zh') && /^[a-z]+$/.test(piece) ? porterStem(piece) : piece;
}

export function createVocabulary(): Vocabulary {
  const keys: string[] = [];
  const isContent: boolean[] = [];
  const numbers = new Map<string, number>();
  const known: Record<Language, Map<string, number[]>> = {
    en: new Map(),
    zh: new Map(),
    no: new Map(),
    other: new Map(),
  };
  const add = (piece: string, language: Language): number => {
    const key = keyOf(piece, language);
    const term = numbers.get(key) ?? keys.length;
    if (term === keys.length) {
      numbers.set(key, term);
      keys.push(key);
      // Without a list, the shortest words stand in for function words.
      isContent.push(language !== 'other' || piece.length > 3);
    }
    if (FUNCTION_WORDS[language].has(piece)) isContent[term] = false;
    return term;
  };
  return {
    keys,
    isContent,
    termsOf(token, language) {
      let terms = known[language].get(token.form);
      if (!terms) {
        terms = piecesOf(token).map((piece) => add(piece, language));
        known[language].set(token.form, terms);
      }
      return terms;
    },
    lookUp: (token, language) => piecesOf(token).map((piece) => numbers.get(keyOf(piece, language)) ?? -1),
  };
}
