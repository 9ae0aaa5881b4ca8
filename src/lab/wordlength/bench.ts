import { analyze, study } from '../../analyzers/wordlength/index.ts';
import { seededRandom, shuffled } from '../../learn/random.ts';
import type { LabOptions } from '../data.ts';
import { printTable } from '../report.ts';
import { medianTime } from '../timing.ts';
import { typedTexts } from './corpus.ts';

const MILLION = 1_000_000;
const RUNS = 3;

/** A million words as `count` texts. A mark ends each paragraph, so that no paragraph has been seen before. */
function millionWords(paragraphs: readonly string[], count: number, run: number): { text: string }[] {
  const order = shuffled(paragraphs, seededRandom(run));
  let next = 0;
  return Array.from({ length: count }, () => {
    const parts: string[] = [];
    for (let words = 0; words < MILLION / count; next++) {
      const paragraph = order[next % order.length];
      parts.push(`${paragraph} ${count}${run}${next}`);
      words += paragraph.split(' ').length;
    }
    return { text: parts.join('\n\n') };
  });
}

export async function run({ data }: LabOptions): Promise<void> {
  const novels = typedTexts(data, 'en', 'dev').filter(({ kind }) => kind === 'novel');
  const paragraphs = novels.flatMap(({ text }) => text.split(/\n+/));
  // A text holds at most two million characters, so a million words are several texts.
  const [books, essays] = [4, 400].map((count) =>
    Array.from({ length: RUNS }, (_, at) => millionWords(paragraphs, count, at)),
  );
  const analyzing = await medianTime(async (at) => {
    for (const book of books[at]) await analyze(book);
  }, RUNS);
  const studying = await medianTime(
    (at) => study({ groups: [essays[at].slice(0, 200), essays[at].slice(200)], test: 'leave-one-out' }),
    RUNS,
  );
  printTable('A million English words', [
    { work: 'histograms and verdicts of four books', milliseconds: Math.round(analyzing) },
    { work: 'a study of 400 texts, leaving one out', milliseconds: Math.round(studying) },
  ]);
}
