import { eng, nob, zho } from 'stopword';
import { memoize } from '../../text/memo.ts';
import type { Language, Lexeme } from '../../text/types.ts';
import { porterStem } from './rouge/porter.ts';

/** The packaged lists are short; these function words complete them. */
const MORE_ENGLISH = `s t d ll re ve m n don didn doesn isn wasn she its hers us yours theirs whom whose when why not no nor
  so yet will shall may does doing having say says just even again once against during without within among upon
  off down until though although however whether either neither every few own itself herself themselves mr mrs ms`;
const MORE_CHINESE = `我们 你们 他们 她们 它们 它 咱们 大家 自己 这个 那个 这些 那些 这样 那样 这种 那种 这么 那么 这里 那里 这是 一个
  一些 一种 一下 一样 什么 怎么 怎样 为什么 如何 哪些 因为 所以 但是 但 可是 而 而且 并且 或者 还是 如果 虽然 然后 于是 因此
  就是 不是 也是 还有 没有 没 可以 可能 能 能够 要 应该 已经 其实 非常 比较 以及 对于 关于 由于 通过 其中 其 以 从 被 让 给
  将 所 则 却 才 再 只 最 上 下 里 后 去 过 呀 啦 时候 觉得 的话 比如 比如说`;

const FUNCTION_WORDS: Record<Exclude<Language, 'other'>, ReadonlySet<string>> = {
  en: new Set([...eng, ...MORE_ENGLISH.split(/\s+/)]),
  zh: new Set([...zho, ...MORE_CHINESE.split(/\s+/)]),
  no: new Set(nob),
};

export const PIECE = /[\p{L}\p{M}\p{N}]+/gu;

/**
 * Numbers English stems, and other languages' words, in lower case, for as long as texts come. A stem is
 * twice the number of its key, plus 1 where it stands for a function word.
 */
export interface Stems {
  keys: string[];
  /** A token may hold several stems ("well-known") or none. */
  of: Record<Language, (form: string) => readonly number[]>;
}

/** Past this many keys, the next texts begin a new numbering. */
const MOST_KEYS = 400_000;

/** English words keep one key inside Chinese text too. */
function keyOf(piece: string, language: Language): string {
  return (language === 'en' || language === 'zh') && /^[a-z]+$/.test(piece) ? porterStem(piece) : piece;
}

/** Without a list, the shortest words stand in for function words. */
function isFunctionWord(piece: string, language: Language): boolean {
  return language === 'other' ? piece.length <= 3 : FUNCTION_WORDS[language].has(piece);
}

function createStems(): Stems {
  const keys: string[] = [];
  const numbers = new Map<string, number>();
  const stemOf = (piece: string, language: Language): number => {
    const key = keyOf(piece, language);
    if (!numbers.has(key)) numbers.set(key, keys.push(key) - 1);
    return 2 * (numbers.get(key) ?? 0) + Number(isFunctionWord(piece, language));
  };
  const stemmer = (language: Language): Stems['of'][Language] =>
    memoize(
      (form) => (form.toLowerCase().match(PIECE) ?? []).map((piece) => stemOf(piece, language)),
      MOST_KEYS,
    );
  return { keys, of: { en: stemmer('en'), zh: stemmer('zh'), no: stemmer('no'), other: stemmer('other') } };
}

let latest = createStems();

/** Numbers the terms of a set of texts from 0, in the order in which they come. */
export interface Vocabulary {
  stems: Stems;
  keys: string[];
  /** False for function words. */
  isContent: boolean[];
  /** Adds the term if it is new. */
  termOf(stem: number): number;
  /** A token's terms; one that the texts lack is −1. */
  lookUp(token: Lexeme, language: Language): number[];
}

export function createVocabulary(): Vocabulary {
  if (latest.keys.length > MOST_KEYS) latest = createStems();
  const stems = latest;
  const keys: string[] = [];
  const isContent: boolean[] = [];
  /** By the number of a key. */
  const terms = new Array<number>(stems.keys.length).fill(-1);
  return {
    stems,
    keys,
    isContent,
    termOf(stem) {
      const key = stem >> 1;
      while (terms.length <= key) terms.push(-1);
      if (terms[key] < 0) {
        terms[key] = keys.push(stems.keys[key]) - 1;
        isContent.push(true);
      }
      if (stem & 1) isContent[terms[key]] = false;
      return terms[key];
    },
    lookUp: ({ form }, language) => stems.of[language](form).map((stem) => terms[stem >> 1] ?? -1),
  };
}
