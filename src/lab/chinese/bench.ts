import { cut } from 'jieba-wasm';
import { createCounter } from '../../analyzers/readability/chinese/counts.ts';
import { loadLexicon } from '../../analyzers/readability/chinese/words.ts';
import { grade, mark } from '../../analyzers/readability/index.ts';
import { ignoreProgress } from '../../learn/progress.ts';
import { readDocument } from '../../text/document.ts';
import { CHINESE_BOOK as BOOK, openBooks } from '../books.ts';
import type { LabOptions } from '../data.ts';
import { printTable } from '../report.ts';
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
  const timeOnNew = (length: number, work: (text: string) => unknown): Promise<number> => {
    const texts = Array.from({ length: RUNS }, () => bookOf(length));
    return medianTime((at) => work(texts[at]), RUNS);
  };
  const timeEdits = async (text: string, work: (text: string) => unknown): Promise<number> => {
    await work(text);
    return medianTime((at) => work(edited(text, at)), 9);
  };
  const gradeText = (text: string): unknown => grade({ text });
  const markText = (text: string): unknown =>
    mark({ text, target: 4, exempt: [], within: { start: 0, end: ARTICLE } });
  const { countsOf } = createCounter(await loadLexicon());
  await gradeText(bookOf(BOOK / 10));

  const bare = await timeOnNew(BOOK, (text) => cut(text, true));
  const [article, book] = [bookOf(ARTICLE), bookOf(BOOK)];
  const times = {
    'Bare jieba cut, 1M characters': bare,
    'Surface measures, 1M characters': await timeOnNew(BOOK, async (text) =>
      countsOf(await readDocument({ text }), ignoreProgress),
    ),
    'Full grade, 1M characters': await timeOnNew(BOOK, gradeText),
    'Full grade, 100,000 characters': await timeOnNew(BOOK / 10, gradeText),
    'Grade after an edit, 2,000 characters': await timeEdits(article, gradeText),
    'The same, all in one paragraph': await timeEdits(article.replaceAll('\n', ''), gradeText),
    'Grade after an edit, 1M characters': await timeEdits(book, gradeText),
    'Marks after an edit, 1M characters': await timeEdits(book, markText),
  };
  printTable(
    'Chinese readability',
    Object.entries(times).map(([work, ms]) => ({ work, ms, 'times the cut': ms / bare })),
  );
}
