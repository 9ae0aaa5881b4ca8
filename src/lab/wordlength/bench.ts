import { analyze, study } from '../../analyzers/wordlength/index.ts';
import { sum } from '../../learn/statistics.ts';
import type { TextInput } from '../../text/types.ts';
import { openBooks } from '../books.ts';
import type { LabOptions } from '../data.ts';
import { printTable, type ReportRow } from '../report.ts';
import { medianTime } from '../timing.ts';

/** In characters. A text holds at most two million, so a million words are always several texts. */
const MILLION_WORDS = 5_900_000;
const RUNS = 3;

/** Each gives the number of words that it counted. */
const WORK: { name: string; texts: number; count(texts: TextInput[]): Promise<number> }[] = [
  {
    name: 'Histograms and verdicts',
    texts: 4,
    async count(books) {
      let words = 0;
      for (const book of books) words += (await analyze(book)).measures.words;
      return words;
    },
  },
  {
    name: 'A study, leaving one out',
    texts: 400,
    async count(essays) {
      const groups = [0, 1].map((group) => essays.filter((_, at) => at % 2 === group));
      return sum((await study({ groups, test: 'leave-one-out' })).texts.map(({ words }) => words));
    },
  },
];

export async function run({ data }: LabOptions): Promise<void> {
  const nextBook = openBooks(data, 'en');
  const rows: ReportRow[] = [];
  for (const { name, texts, count } of WORK) {
    const inputs = Array.from({ length: RUNS }, () =>
      Array.from({ length: texts }, () => ({ text: nextBook(MILLION_WORDS / texts) })),
    );
    let words = 0;
    const ms = await medianTime(async (at) => {
      words = await count(inputs[at]);
    }, RUNS);
    rows.push({ work: name, texts, words, ms: Math.round(ms) });
  }
  printTable('A million English words', rows);
}
