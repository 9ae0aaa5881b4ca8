import { countText } from '../../text/counts.ts';
import { readDocument } from '../../text/document.ts';
import { CHINESE_BOOK, ENGLISH_BOOK, openBooks } from '../books.ts';
import type { LabOptions } from '../data.ts';
import { printTable, type ReportRow } from '../report.ts';
import { medianTime } from '../timing.ts';

const RUNS = 3;

async function readAndCount(text: string): Promise<void> {
  countText(await readDocument({ text }));
}

async function timeBooks(next: (characters: number) => string, characters: number): Promise<ReportRow> {
  const books = Array.from({ length: RUNS }, () => next(characters));
  return {
    'read and count': await medianTime((run) => readAndCount(books[run]), RUNS),
    'after an edit': await medianTime((run) => readAndCount(run + books[RUNS - 1]), RUNS),
  };
}

export async function run({ data }: LabOptions): Promise<void> {
  printTable('The text layer, in milliseconds', [
    { text: '300,000 English words', ...(await timeBooks(openBooks(data, 'en'), ENGLISH_BOOK)) },
    { text: '1M Chinese characters', ...(await timeBooks(openBooks(data, 'zh'), CHINESE_BOOK)) },
  ]);
}
