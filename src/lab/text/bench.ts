import { cut } from 'jieba-wasm';
import { countText } from '../../text/counts.ts';
import { readDocument } from '../../text/document.ts';
import { type LabOptions, readRows } from '../data.ts';
import { printTable } from '../report.ts';
import { medianTime } from '../timing.ts';

const RUNS = 3;
const CHINESE_CHARACTERS = 1_000_000;
/** About 300,000 words. */
const ENGLISH_CHARACTERS = 1_700_000;

async function readAndCount(text: string): Promise<void> {
  countText(await readDocument({ text }));
}

/** A different book for each run, so that no paragraph is remembered. */
function booksFrom(data: string, files: string[], length: number): string[] {
  const rows = files.flatMap((file) => readRows<{ text: string }>(data, 'readability', file));
  const all = rows.map(({ text }) => text).join('\n');
  return Array.from({ length: RUNS }, (_, run) => all.slice(run * length, (run + 1) * length));
}

async function timeBooks(books: string[]): Promise<{ 'read and count': number; 'after an edit': number }> {
  return {
    'read and count': await medianTime((run) => readAndCount(books[run]), RUNS),
    'after an edit': await medianTime((run) => readAndCount(run + books[RUNS - 1]), RUNS),
  };
}

export async function run({ data }: LabOptions): Promise<void> {
  const chinese = booksFrom(data, ['zh-grade-train.jsonl'], CHINESE_CHARACTERS);
  const english = booksFrom(data, ['en-clear-train.jsonl', 'en-onestop-train.jsonl'], ENGLISH_CHARACTERS);
  printTable('The text layer, in milliseconds', [
    { text: '300,000 English words', ...(await timeBooks(english)) },
    {
      text: '1M Chinese characters',
      ...(await timeBooks(chinese)),
      'bare jieba-wasm cut': await medianTime((run) => cut(chinese[run], true), RUNS),
    },
  ]);
}
