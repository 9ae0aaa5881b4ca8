import { labelProblem } from '../../analyzers/probability/labels/labels.ts';
import { mean } from '../../learn/statistics.ts';
import { LIMITS } from '../../text/errors.ts';
import type { LabOptions } from '../data.ts';
import { printTable } from '../report.ts';
import { medianTime } from '../timing.ts';
import { readGiven } from './corpus.ts';

export async function run({ data }: LabOptions): Promise<void> {
  const texts = readGiven(data, 'train').map(({ text }) => text);
  const longest = LIMITS.problemCharacters.most;
  const first = await medianTime(() => labelProblem(texts[0]), 1);
  const typical = await medianTime((run) => labelProblem(texts[run]), texts.length);
  const slowest = await medianTime((run) => labelProblem(texts.slice(run).join('').slice(0, longest)));
  printTable('Labelling a problem', [
    { Work: 'The first, with loading', Characters: texts[0].length, ms: first },
    { Work: 'A typical one', Characters: Math.round(mean(texts.map(({ length }) => length))), ms: typical },
    { Work: 'The longest allowed', Characters: longest, ms: slowest },
  ]);
}
