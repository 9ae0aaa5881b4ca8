import { readRows } from './data.ts';

const SOURCES = {
  zh: ['readability/zh-grade-train.jsonl'],
  en: ['readability/en-clear-train.jsonl', 'readability/en-onestop-train.jsonl', 'wordlength/en-train.jsonl'],
};

/** About 300,000 English words. */
export const ENGLISH_BOOK = 1_700_000;
export const CHINESE_BOOK = 1_000_000;

/**
 * Texts to time things on. The function gives the corpus's next so many characters each time it is
 * called, since the text layer remembers paragraphs that it has seen.
 */
export function openBooks(data: string, language: keyof typeof SOURCES): (characters: number) => string {
  const corpus = SOURCES[language]
    .flatMap((file) => readRows<{ text: string }>(data, file))
    .map(({ text }) => text)
    .join('\n\n')
    .replace(/([^\n]{120,200}?。)(?![”"’\n])/g, '$1\n'); // The Chinese corpus has no paragraphs.
  let start = 0;
  let round = 0;
  return (characters) => {
    if (start + characters > corpus.length) [start, round] = [0, round + 1];
    const book = corpus.slice(start, start + characters);
    start += characters;
    // From the second time through, each paragraph is made new by a number at its start.
    return round === 0 ? book : book.replace(/\n(?!\n)/g, `\n${round}`).slice(0, characters);
  };
}
