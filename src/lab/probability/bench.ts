import {
  asking,
  atOnce,
  attribute,
  bag,
  DECK,
  is,
  number,
  numbered,
  op,
  over,
  repeated,
} from '../../analyzers/probability/count/fixtures.ts';
import { solve } from '../../analyzers/probability/index.ts';
import type { Model } from '../../analyzers/probability/types.ts';
import { workOut } from '../../analyzers/probability/worked.ts';
import { type LabOptions, readRows } from '../data.ts';
import { printTable, type ReportRow } from '../report.ts';
import { medianTime } from '../timing.ts';

const FILES = ['zh_dev', 'en_dev'];
const sumOver = (dice: number): Model =>
  asking(numbered(6), repeated(dice), op('>', over('sum', number), 3.5 * dice));

const MODELS: Record<string, Model> = {
  'a full house, 5 cards from 52': asking(
    DECK,
    atOnce(5),
    op('and', op('=', over('commonest', number), 3), op('=', over('distinct', number), 2)),
  ),
  'a 13-card hand with 5 in its longest suit': asking(
    DECK,
    atOnce(13),
    op('=', over('commonest', attribute('colour')), 5),
  ),
  'at least 60 heads from 100 coins': asking(
    bag({ heads: 1, tails: 1 }),
    repeated(100),
    op('>=', over('count', is('heads')), 60),
  ),
  'a shared birthday among 23': asking(numbered(365), repeated(23), op('>', over('commonest', number), 1)),
  'the sum of 20 dice': sumOver(20),
  'the sum of 1,000 dice': sumOver(1000),
  'the sum of a million dice': sumOver(1_000_000),
  'the sum of 60 numbers from 1,000': asking(
    numbered(1000),
    atOnce(60),
    op('>', over('sum', number), 30_000),
  ),
};

/** Times whole problems, from text to working, and then the counter on large experiments. */
export async function run({ data }: LabOptions): Promise<void> {
  const problems: ReportRow[] = [];
  for (const file of FILES) {
    const rows = readRows<{ text: string }>(data, `probability/${file}.jsonl`);
    await solve(rows[0]);
    const times: number[] = [];
    for (const row of rows) times.push(await medianTime(() => solve(row), 1));
    times.sort((left, right) => left - right);
    const at = (share: number): number => times[Math.floor(share * (times.length - 1))];
    problems.push({ file, 'median ms': at(0.5), '90% ms': at(0.9), 'slowest ms': at(1) });
  }
  printTable('A problem, once loaded', problems);

  const experiments: ReportRow[] = [];
  for (const [experiment, model] of Object.entries(MODELS)) {
    const { decimal, reason } = workOut(model);
    experiments.push({
      experiment,
      result: decimal ?? reason ?? '',
      ms: await medianTime(async () => workOut(model)),
    });
  }
  printTable('Counting and working', experiments);
}
