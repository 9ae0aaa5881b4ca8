import { sum } from '../../learn/statistics.ts';
import { surfaceForms } from '../../text/sentence.ts';
import type { Document, Language, Sentence } from '../../text/types.ts';
import { lengthOf } from './lengths.ts';

/** A word or a mark of punctuation, as the models see it. */
export interface Term {
  /** In lower case. */
  form: string;
  /** Differs from `form` only in Traditional Chinese. */
  written: string;
  /** 0 for punctuation. */
  length: number;
  isCapitalised: boolean;
}

export const PASSAGE_WORDS = 300;
const MOST_PASSAGES = 16;
/** A long text is sampled in blocks of this many characters. */
const BLOCK = 2000;

/** The marks that count. Quotation marks, brackets, dashes, digits and line breaks tell only of the source. */
const MARKS = new Map(
  ['.。', ',，、', ';；', ':：', '?？', '!！'].flatMap((alike) => [...alike].map((mark) => [mark, alike[0]])),
);

export function termsOf(sentences: readonly Sentence[], language: Language): Term[] {
  const terms: Term[] = [];
  for (const sentence of sentences) {
    const surface = language === 'zh' ? surfaceForms(sentence) : undefined;
    for (const [at, { form, kind }] of sentence.tokens.entries()) {
      if (kind === 'punctuation') {
        const mark = MARKS.get(form);
        if (mark && terms.at(-1)?.length)
          terms.push({ form: mark, written: mark, length: 0, isCapitalised: false });
      } else if (!/\d/.test(form)) {
        const lower = form.toLowerCase();
        const length = lengthOf(form, language);
        if (length > 0)
          terms.push({
            form: lower,
            written: surface?.[at] ?? lower,
            length,
            isCapitalised: lower[0] !== form[0],
          });
      }
    }
  }
  return terms;
}

export function wordsIn(terms: readonly Term[]): number {
  return terms.reduce((words, { length }) => words + Number(length > 0), 0);
}

/** Cuts terms into equal passages of about `size` words, and keeps at most `most`, evenly spread. */
export function cutPassages(terms: readonly Term[], size: number, most: number): Term[][] {
  const count = Math.max(1, Math.round(wordsIn(terms) / size));
  const kept = Math.min(count, most);
  const edge = (at: number): number => Math.round((at * terms.length) / count);
  return Array.from({ length: kept }, (_, place) => {
    const at = Math.floor((place * count) / kept);
    return terms.slice(edge(at), edge(at + 1));
  });
}

/** The passages that a text is judged by: all of a short text, an even sample of a long one. */
export function passagesOf({ paragraphs, language }: Document): Term[][] {
  const sentences = paragraphs.flatMap((paragraph) => paragraph.sentences);
  const stride = Math.ceil(sum(sentences.map(({ text }) => text.length)) / (BLOCK * MOST_PASSAGES));
  let offset = 0;
  const sample = sentences.filter(({ text }) => {
    const block = Math.floor(offset / BLOCK);
    offset += text.length;
    return block % stride === 0;
  });
  return cutPassages(termsOf(sample, language), PASSAGE_WORDS, MOST_PASSAGES);
}
