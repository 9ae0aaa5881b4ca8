import { execFileSync } from 'node:child_process';
import { countEnglish } from '../../analyzers/readability/english/counts.ts';
import { FORMULAS } from '../../analyzers/readability/english/formulas.ts';
import { applyFormulas } from '../../analyzers/readability/formula.ts';
import { grade, mark } from '../../analyzers/readability/index.ts';
import { quantile } from '../../learn/statistics.ts';
import { readDocument } from '../../text/document.ts';
import { ENGLISH_BOOK, openBooks } from '../books.ts';
import { runCommand } from '../command.ts';
import type { LabOptions } from '../data.ts';
import { printTable, type ReportRow } from '../report.ts';
import { medianTime } from '../timing.ts';

const RUNS = 3;
/** Named apart from its import, since it has no types. */
const PEER: string = 'text-readability';

/** The seven formulas that both peers share with us, by text-readability's names and by textstat's. */
const PEER_FORMULAS = [
  ['fleschReadingEase', 'flesch_reading_ease'],
  ['fleschKincaidGrade', 'flesch_kincaid_grade'],
  ['gunningFog', 'gunning_fog'],
  ['smogIndex', 'smog_index'],
  ['automatedReadabilityIndex', 'automated_readability_index'],
  ['colemanLiauIndex', 'coleman_liau_index'],
  ['daleChallReadabilityScore', 'dale_chall_readability_score'],
];

/** Prints its milliseconds, without start-up: a first call loads its dictionaries. */
const TEXTSTAT_SCRIPT = `
import sys, time, textstat
def run(text):
    for name in sys.argv[1:]: getattr(textstat, name)(text)
text = sys.stdin.buffer.read().decode()
run('A first sentence wakes the dictionaries.')
start = time.perf_counter()
run(text)
print(1000 * (time.perf_counter() - start))
`;

function timeTextstat(books: string[], python: string): number {
  const options = ['-c', TEXTSTAT_SCRIPT, ...PEER_FORMULAS.map(([, name]) => name)];
  const times = books
    .slice(0, RUNS)
    .map((input) => Number(execFileSync(python, options, { input, encoding: 'utf8' })));
  return quantile(times, 0.5);
}

export async function run({ data }: LabOptions): Promise<void> {
  const books = new Array<number>(RUNS + 1).fill(ENGLISH_BOOK).map(openBooks(data, 'en'));
  const ours = await medianTime(
    async (run) => applyFormulas(FORMULAS, countEnglish(await readDocument({ text: books[run] }))),
    RUNS,
  );
  const peer: Record<string, (text: string) => number> = (await import(PEER)).default;
  const theirs = await medianTime((run) => PEER_FORMULAS.map(([name]) => peer[name](books[run])), RUNS);
  const rows: ReportRow[] = [
    { work: 'all formulas', ms: ours, peer: 'text-readability', 'peer ms': theirs, times: theirs / ours },
  ];

  const python = process.env.WENDU_TEXTSTAT_PYTHON;
  if (python) {
    const time = timeTextstat(books, python);
    rows.push({ work: 'all formulas', ms: ours, peer: 'textstat', 'peer ms': time, times: time / ours });
  } else console.log('textstat is skipped: set WENDU_TEXTSTAT_PYTHON to a Python that has it.');

  const whole = await medianTime((run) => runCommand('grade', { text: books[run] }), RUNS);
  rows.push({
    work: '`wendu grade`, with start-up',
    ms: whole,
    peer: 'text-readability',
    'peer ms': theirs,
    times: theirs / whole,
  });

  const book = books[RUNS];
  for (const [name, text] of [
    ['the book', book],
    ['2,000 characters', book.slice(0, 2000)],
  ]) {
    const regrade = (edit: string): Promise<unknown> => grade({ text: edit + text });
    const remark = (edit: string): Promise<unknown> =>
      mark({ text: edit + text, target: 6, exempt: [], within: { start: 0, end: 5000 } });
    await Promise.all([regrade(''), remark('')]);
    rows.push(
      { work: `grade after an edit in ${name}`, ms: await medianTime((run) => regrade(`Edit ${run}. `)) },
      { work: `marks after an edit in ${name}`, ms: await medianTime((run) => remark(`Change ${run}. `)) },
    );
  }
  printTable('English readability, 300,000 words', rows);
}
