import { grade } from '../../analyzers/readability/index.ts';
import type { GradeResult } from '../../analyzers/readability/types.ts';
import { meanAbsoluteError, rootMeanSquaredError } from '../../learn/metrics.ts';
import { mean, quantile } from '../../learn/statistics.ts';
import type { LabOptions } from '../data.ts';
import { inTurn } from '../in-turn.ts';
import { printTable, type ReportRow } from '../report.ts';
import { excerptOf, type Row, readSource } from './corpus.ts';
import { orderingOf, type Scored } from './ordering.ts';
import { reportOwnScale } from './own-scale.ts';
import { reportParser } from './parser.ts';
import { reportCrossValidation } from './validate.ts';

function gradeRows(rows: Row[]): Promise<GradeResult[]> {
  return inTurn(rows, ({ text }) => grade({ text, language: 'en' }));
}

async function reportDev(data: string): Promise<void> {
  const orderings: ReportRow[] = [];
  for (const source of ['clear', 'onestop', 'weebit'] as const) {
    const rows = readSource(data, source, 'dev');
    const results = await gradeRows(rows);
    const labels = rows.map(({ score, level }) => score ?? level ?? 0);
    orderings.push(orderingOf(source, results as Scored[], labels));
    if (source !== 'clear') continue;
    const eases = results.map(({ ease }) => ease ?? 0);
    printTable('CLEAR ease, dev', [{ texts: rows.length, RMSE: rootMeanSquaredError(eases, labels) }]);
  }
  printTable('Spearman of the grade, dev', orderings);
}

/** The grade of each kind of text. */
async function reportTypes(data: string): Promise<void> {
  const rows = readSource(data, 'types', 'dev');
  const grades = (await gradeRows(rows)).map((result) => result.grade ?? 0);
  const types = [...new Set(rows.map(({ type }) => type))];
  printTable(
    'Grade by type of text, dev',
    types.map((type = '') => {
      const own = grades.filter((_, at) => rows[at].type === type);
      const [low, median, high] = [0.1, 0.5, 0.9].map((share) => quantile(own, share));
      return { type, texts: own.length, '10%': low, median, '90%': high };
    }),
  );
}

async function reportLength(data: string): Promise<void> {
  const rows = [
    ...readSource(data, 'onestop', 'dev'),
    ...readSource(data, 'types', 'dev').filter(({ type }) => type === 'children' || type === 'novel'),
  ];
  const wholeGrades = (await gradeRows(rows)).map((result) => result.grade ?? 0);
  const report: ReportRow[] = [];
  for (const words of [25, 50, 100, 200]) {
    const excerpts = rows.map((row) => ({ ...row, text: excerptOf(row.text, words) }));
    const grades = (await gradeRows(excerpts)).map((result) => result.grade ?? 0);
    report.push({
      'words, at least': words,
      bias: mean(grades) - mean(wholeGrades),
      'mean difference': meanAbsoluteError(grades, wholeGrades),
    });
  }
  printTable(`An excerpt's grade against its whole text's, ${rows.length} dev texts`, report);
}

/** Scores the shipped model on the dev files; `--cv` cross-validates its training, `--parser` scores the parser, and `--own-scale` tries own scales. */
export async function run({ data, flags }: LabOptions): Promise<void> {
  if (flags.has('cv')) return reportCrossValidation(data);
  if (flags.has('parser')) return reportParser(data);
  if (flags.has('own-scale')) return reportOwnScale(data);
  await reportDev(data);
  await reportTypes(data);
  await reportLength(data);
}
