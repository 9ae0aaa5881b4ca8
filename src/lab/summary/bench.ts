import {
  AbsoluteSummarizerConfig,
  DefaultTextParser,
  NullLogger,
  SorensenDiceSimilarity,
  Summarizer,
} from 'ts-textrank';
import { collect } from '../../analyzers/summary/collection.ts';
import { summarize } from '../../analyzers/summary/summarize.ts';
import type { Length, Method, Source } from '../../analyzers/summary/types.ts';
import { ignoreProgress } from '../../learn/progress.ts';
import { runCommand } from '../command.ts';
import { type LabOptions, readRows } from '../data.ts';
import { printTable, type ReportRow } from '../report.ts';
import { medianTime } from '../timing.ts';

const LENGTH: Length = { unit: 'words', most: 250 };

/** The first articles, up to the one that holds the given sentence. */
async function firstOf(articles: Source[], sentences: number): Promise<Source[]> {
  const collection = await collect(articles.slice(0, sentences / 10), ignoreProgress);
  return articles.slice(0, collection.sentences[sentences - 1].document + 1);
}

/** With another first word in each paragraph, so that the text layer has not seen it before. */
function fresh(documents: Source[], run: number): Source[] {
  return documents.map(({ title, text }) => ({ title, text: text.replace(/^\w+/gm, `$&${run}`) }));
}

function timeOfPeer(documents: Source[]): Promise<number> {
  const settings = new AbsoluteSummarizerConfig(
    10,
    new SorensenDiceSimilarity(),
    new DefaultTextParser(),
    0.85,
    Summarizer.SORT_SCORE,
  );
  const text = documents.map((each) => each.text).join('\n');
  return medianTime(() => new Summarizer(settings, new NullLogger()).summarize(text, 'en'), 1);
}

/** `--no-peer` leaves out ts-textrank, which takes most of the time. */
export async function run({ data, flags }: LabOptions): Promise<void> {
  const articles = ['duc2006', 'duc2003', 'duc2003task3'].flatMap((set) =>
    readRows<{ documents: Source[] }>(data, 'summary', `${set}.jsonl`).flatMap(({ documents }) => documents),
  );
  const large = await firstOf(articles, 5000);
  let runs = 0;
  const time = (documents: Source[], method: Method, repeats: number): Promise<number> => {
    const inputs = Array.from({ length: repeats }, () => fresh(documents, runs++));
    return medianTime((run) => summarize({ documents: inputs[run], method, length: LENGTH }), repeats);
  };
  const inputs: [string, Source[], number][] = [
    ['ten articles', articles.slice(0, 10), 7],
    ['5,000 sentences', large, 3],
    [`${articles.length.toLocaleString('en')} articles, about 50,000 sentences`, articles, 1],
  ];
  const rows: ReportRow[] = [];
  for (const [input, documents, repeats] of inputs) {
    const row: ReportRow = { input };
    for (const method of ['ensemble', 'pl-ensemble', 'coverage'] as const)
      row[method] = await time(documents, method, repeats);
    await summarize({ documents, length: LENGTH });
    row['new length'] = await medianTime((run) =>
      summarize({ documents, length: { unit: 'words', most: 100 + 25 * run } }),
    );
    const command = runCommand('summarize', { documents, limit: { words: LENGTH.most } });
    rows.push({ ...row, 'coverage, by the command': command.ms, 'its MB': command.megabytes });
  }
  printTable('Milliseconds', rows);
  if (flags.has('no-peer')) return;
  const peer = await timeOfPeer(large);
  printTable('Against ts-textrank, on 5,000 sentences', [
    {
      'ts-textrank, ms': peer,
      'times as fast': peer / Number(rows[1].coverage),
      'with start-up': peer / Number(rows[1]['coverage, by the command']),
    },
  ]);
}
