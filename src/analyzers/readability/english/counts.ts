import { isListed, plainSpelling } from '../../../text/lexicon/english-inflections.ts';
import { DALE_CHALL, SPACHE } from '../../../text/lexicon/english-lists.ts';
import { memoize, memoizeSpans, oncePer } from '../../../text/memo.ts';
import { syllablesOf } from '../../../text/syllables.ts';
import type { Document, Sentence, Span } from '../../../text/types.ts';
import { scanTokens } from '../../../text/words/latin.ts';
import type { CountId } from '../types.ts';
import { foreignLettersIn } from './wording.ts';

interface Spelled {
  plain: string;
  syllables: number;
  letters: number;
}

/** What one word adds to each count. */
const WORD_COUNTS = {
  words: () => 1,
  syllables: ({ syllables }) => syllables,
  letters: ({ letters }) => letters,
  monosyllables: ({ syllables }) => Number(syllables === 1),
  polysyllables: ({ syllables }) => Number(syllables >= 3),
  longWords: ({ letters }) => Number(letters > 6),
  unfamiliarWords: ({ plain }) => Number(!isListed(plain, SPACHE)),
  hardWords: ({ plain }) => Number(!isListed(plain, DALE_CHALL)),
} satisfies Partial<Record<CountId, (word: Spelled) => number>>;

export type EnglishCount = keyof typeof WORD_COUNTS | 'sentences';
export type Counts = Record<EnglishCount, number>;

const NAMES = Object.keys(WORD_COUNTS) as (keyof typeof WORD_COUNTS)[];

/** In the order of `NAMES`. */
const countWord = memoize((word) => {
  if (foreignLettersIn(word) === word.length) return NAMES.map(() => 0);
  const letters = word.replace(/[^\p{L}\p{Nd}]/gu, '').length;
  const spelled = { plain: plainSpelling(word), syllables: syllablesOf(word), letters };
  return NAMES.map((name) => WORD_COUNTS[name](spelled));
}, 100_000);

const countSpan = memoizeSpans(countWord);

function add(totals: number[], counts: number[]): void {
  for (let at = 0; at < totals.length; at++) totals[at] += counts[at];
}

const countParagraph = oncePer((sentences: readonly Sentence[]): number[] => {
  const totals = NAMES.map(() => 0);
  for (const { text } of sentences) {
    scanTokens(text, (start, end, kind) => {
      if (kind === 'word') add(totals, countSpan(text, start, end));
    });
  }
  return totals;
});

/** All that the formulas need, in one pass. */
export function countEnglish({ paragraphs }: Document): Counts {
  const totals = NAMES.map(() => 0);
  let sentences = 0;
  for (const paragraph of paragraphs) {
    sentences += paragraph.sentences.length;
    add(totals, countParagraph(paragraph.sentences));
  }
  return { sentences, ...Object.fromEntries(NAMES.map((name, at) => [name, totals[at]])) } as Counts;
}

/** The sentence, or those of its words that add to a count. */
export function countedIn(sentence: Sentence, count: CountId): Span[] {
  if (count === 'sentences') return [sentence];
  const place = (NAMES as CountId[]).indexOf(count);
  return sentence.tokens.filter(({ form, kind }) => kind === 'word' && countWord(form)[place] > 0);
}
