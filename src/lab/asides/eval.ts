import { suspicionOf } from '../../analyzers/probability/read/chinese/asides.ts';
import { groupFolds, outOfFold, pick } from '../../learn/folds.ts';
import { groupBy } from '../../learn/grouping.ts';
import { seededRandom } from '../../learn/random.ts';
import { mean } from '../../learn/statistics.ts';
import type { LabOptions } from '../data.ts';
import { printTable } from '../report.ts';
import { readExamples } from './clauses.ts';
import { learnAsides } from './learn.ts';

/** Cross-validates the judge of asides alone, with the clauses of one real problem kept together. */
export async function run({ data }: LabOptions): Promise<void> {
  const examples = await readExamples(data);
  const folds = groupFolds(
    examples.map(({ text }) => text),
    10,
    seededRandom(1),
  );
  const judged = outOfFold(folds, (train) => {
    const model = learnAsides(pick(examples, train));
    return (row) => {
      const { origin, text, clause, setup } = examples[row];
      return { origin, stopped: Number(suspicionOf(text, clause, setup, model) > 0) };
    };
  });
  printTable(
    'Clauses with skipped words',
    Array.from(
      groupBy(judged, ({ origin }) => origin),
      ([origin, rows]) => ({
        Clauses: origin,
        n: rows.length,
        'Judged to bear': `${(100 * mean(rows.map(({ stopped }) => stopped))).toFixed(1)}%`,
      }),
    ),
  );
}
