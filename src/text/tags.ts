import { memoize } from './memo.ts';
import type { Language, Sentence, Token } from './types.ts';
import { dictionaryTag, loadJieba } from './words/jieba.ts';

/** Gives one tag for each token. */
export type Tagger = (sentence: Pick<Sentence, 'tokens'>) => readonly string[];

const LONGEST_WORD = 40;

// jieba's tag depends on the word alone, so each word crosses into the wasm once.
const chineseWordTag = memoize((word) => {
  if (!/[\p{sc=Han}]/u.test(word)) return 'eng';
  return dictionaryTag(word.slice(0, LONGEST_WORD)) ?? 'nw';
}, 200_000);

function chineseTag({ form, kind }: Token): string {
  if (kind === 'word') return chineseWordTag(form);
  return kind === 'number' ? 'm' : 'x';
}

async function loadChineseTagger(): Promise<Tagger> {
  await loadJieba();
  return ({ tokens }) => tokens.map(chineseTag);
}

const UNIVERSAL_BY_KIND = { word: 'X', number: 'NUM', punctuation: 'PUNCT' };

async function loadEnglishTagger(): Promise<Tagger> {
  const [wink, model] = await Promise.all([import('wink-nlp'), import('wink-eng-lite-web-model')]);
  const nlp = wink.default(model.default, ['pos']);
  return ({ tokens }) => {
    const forms = tokens.map(({ form }) => form.slice(0, LONGEST_WORD));
    const pieces = nlp.readDoc(forms.join(' ')).tokens();
    const [values, tags] = [pieces.out(), pieces.out(nlp.its.pos)];
    // wink cuts finer (do + n't): a token takes the tag of the piece in which it starts.
    let piece = 0;
    let pieceEnd = values[0]?.length ?? 0;
    let start = 0;
    return tokens.map(({ kind }, index) => {
      while (pieceEnd <= start && piece < values.length - 1) pieceEnd += values[++piece].length;
      start += forms[index].length;
      return kind === 'word' ? (tags[piece] ?? 'X') : UNIVERSAL_BY_KIND[kind];
    });
  };
}

let english: Promise<Tagger> | undefined;

/**
 * Chinese gets jieba's tags, with `nw` for a word that jieba does not know and `x` for punctuation alone.
 * English gets Universal Dependencies tags; the words of other languages are all `X`.
 */
export async function loadTagger(language: Language): Promise<Tagger> {
  if (language === 'zh') return loadChineseTagger();
  if (language !== 'en') return ({ tokens }) => tokens.map(({ kind }) => UNIVERSAL_BY_KIND[kind]);
  english ??= loadEnglishTagger();
  return english;
}
