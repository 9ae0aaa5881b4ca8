import { cut } from 'jieba-wasm';
import { createCounter } from '../../analyzers/readability/chinese/counts.ts';
import { loadLexicon } from '../../analyzers/readability/chinese/words.ts';
import { grade, mark } from '../../analyzers/readability/index.ts';
import { ignoreProgress } from '../../learn/progress.ts';
import { quantile } from '../../learn/statistics.ts';
import { readDocument } from '../../text/document.ts';
import { CHINESE_BOOK as BOOK, openBooks } from '../books.ts';
import type { LabOptions } from '../data.ts';
import { printTable, type ReportRow } from '../report.ts';
import { medianTime } from '../timing.ts';

const ARTICLE = 2000;
const RUNS = 3;

/** The text with one more character typed in its middle. */
function edited(text: string, run: number): string {
  const middle = text.length >> 1;
  return text.slice(0, middle) + '好'.repeat(run + 1) + text.slice(middle);
}

export async function run({ data }: LabOptions): Promise<void> {
  const bookOf = openBooks(data, 'zh');
  /** Each book is new to us, and is then given to the package's own `cut`. */
  const timeOnNew = async (length: number, work: (text: string) => unknown): Promise<ReportRow> => {
    const [ours, bare]: number[][] = [[], []];
    for (const text of Array.from({ length: RUNS }, () => bookOf(length))) {
      ours.push(await medianTime(() => work(text), 1));
      bare.push(await medianTime(() => cut(text, true), 1));
    }
    const [ms, cutMs] = [quantile(ours, 0.5), quantile(bare, 0.5)];
    return { ms, 'a bare cut, ms': cutMs, 'times the cut': ms / cutMs };
  };
  const timeEdits = async (text: string, work: (text: string) => unknown): Promise<ReportRow> => {
    await work(text);
    return { ms: await medianTime((at) => work(edited(text, at)), 9) };
  };
  const gradeText = (text: string): unknown => grade({ text });
  const markText = (text: string): unknown =>
    mark({ text, target: 4, exempt: [], within: { start: 0, end: ARTICLE } });
  const { countsOf } = createCounter(await loadLexicon());
  await timeOnNew(BOOK / 25, gradeText); // Both sides load their dictionaries.

  const article = bookOf(ARTICLE);
  const times = {
    'Surface measures, 1M characters': await timeOnNew(BOOK, async (text) =>
      countsOf(await readDocument({ text }), ignoreProgress),
    ),
    'Full grade, 1M characters': await timeOnNew(BOOK, gradeText),
    'Full grade, 100,000 characters': await timeOnNew(BOOK / 10, gradeText),
    'Grade after an edit, 2,000 characters': await timeEdits(article, gradeText),
    'The same, all in one paragraph': await timeEdits(article.replaceAll('\n', ''), gradeText),
    'Grade after an edit, 1M characters': await timeEdits(bookOf(BOOK), gradeText),
    'Marks after an edit, 1M characters': await timeEdits(bookOf(BOOK), markText),
  };
  printTable(
    'Chinese readability',
    Object.entries(times).map(([work, row]) => ({ work, ...row })),
  );
}
