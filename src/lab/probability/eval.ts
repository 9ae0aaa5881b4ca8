import { join } from 'node:path';
import type { ReadOptions } from '../../analyzers/probability/read/reading.ts';
import { type LabOptions, PROJECT_ROOT, readRows } from '../data.ts';
import { printTable, type ReportRow } from '../report.ts';
import { attempt, isCore, type Problem, type Verdict } from './scoring.ts';

type Judged = Problem & { verdict: Verdict };

async function judge(problems: Problem[], options?: ReadOptions): Promise<Judged[]> {
  const judged: Judged[] = [];
  for (const problem of problems)
    judged.push({ ...problem, verdict: (await attempt(problem, options)).verdict });
  return judged;
}

function percent(part: number, whole: number): string {
  return whole === 0 ? '' : `${((100 * part) / whole).toFixed(1)}%`;
}

function tally(judged: Judged[], verdict: Verdict): number {
  return judged.filter((problem) => problem.verdict === verdict).length;
}

function accuracy(name: string, judged: Judged[]): ReportRow {
  const answered = judged.length - tally(judged, 'declined');
  return {
    Problems: name,
    n: judged.length,
    'Wholly right': percent(tally(judged, 'right'), judged.length),
    'Partly right': tally(judged, 'partial'),
    Wrong: tally(judged, 'wrong'),
    'Right when it answers': percent(answered - tally(judged, 'wrong'), answered),
  };
}

/** Model-written without sight of the grammar, and only ever scored. Whoever learns from them must replace them. */
function unseen(name: string): Problem[] {
  return readRows<Problem>(PROJECT_ROOT, 'src/lab/probability/fixtures', `unseen-${name}.jsonl`);
}

function pairsRow(title: string, judged: Judged[]): ReportRow {
  const pairs = [...new Set(judged.map(({ pair }) => pair))];
  const right = pairs.filter((name) =>
    judged.every(({ pair, verdict }) => pair !== name || verdict === 'right'),
  );
  return {
    Problems: `${title}, both right`,
    n: pairs.length,
    'Wholly right': percent(right.length, pairs.length),
    Wrong: tally(judged, 'wrong'),
  };
}

/** Scores the readers and the counter together, without options. Dev files appear only as totals. `--kinds` adds a row a kind for train. */
export async function run({ data, flags }: LabOptions): Promise<void> {
  const problemsOf = (name: string): Problem[] =>
    readRows<Problem>(join(data, 'probability'), `${name}.jsonl`);
  const [real, declines, understanding]: ReportRow[][] = [[], [], []];
  for (const split of ['train', 'dev']) {
    const chinese = await judge(problemsOf(`zh_${split}`));
    const core = chinese.filter(isCore);
    real.push(
      accuracy(`Chinese ${split}, core kinds`, core),
      accuracy(`Chinese ${split}, all kinds`, chinese),
    );
    real.push(accuracy(`English ${split}`, await judge(problemsOf(`en_${split}`))));

    const outside = await judge(problemsOf(`zh_decline_${split}`));
    declines.push({
      File: split,
      n: outside.length,
      Declined: tally(outside, 'declined'),
      Right: tally(outside, 'right'),
      'Wrong numbers': tally(outside, 'wrong'),
    });

    const without = await judge(core, { commonsense: false });
    understanding.push({
      'Chinese core kinds': split,
      'With commonsense': percent(tally(core, 'right'), core.length),
      Without: percent(tally(without, 'right'), core.length),
    });
    if (split === 'train' && flags.has('kinds')) {
      const kinds = [...new Set(chinese.map(({ kind = '' }) => kind))].sort();
      printTable(
        'Chinese train by kind',
        kinds.map((name) =>
          accuracy(
            name,
            chinese.filter(({ kind }) => kind === name),
          ),
        ),
      );
    }
  }
  printTable('Real problems', real);
  printTable('Problems out of scope', declines);
  printTable('Model-written problems', [
    accuracy('Junior high, train', await judge(problemsOf('zh_junior_train'))),
    pairsRow('Minimal pairs, train', await judge(problemsOf('zh_junior_pairs'))),
    accuracy('Junior high, unseen', await judge(unseen('junior'))),
    accuracy('Junior high in stock wording, unseen', await judge(unseen('stock'))),
    accuracy('Senior high, unseen', await judge(unseen('senior'))),
    pairsRow('Minimal pairs, unseen', await judge(unseen('pairs'))),
  ]);
  printTable('Whole problems understood', understanding);
}
