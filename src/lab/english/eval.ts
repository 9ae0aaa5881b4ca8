import { FEATURES } from '../../analyzers/readability/english/features.ts';
import { FORMULAS } from '../../analyzers/readability/english/formulas.ts';
import { SCALE } from '../../analyzers/readability/english/model.ts';
import { applyFormulas } from '../../analyzers/readability/formula.ts';
import { grade } from '../../analyzers/readability/index.ts';
import { rangeOf } from '../../analyzers/readability/range.ts';
import type { FormulaId, GradeResult } from '../../analyzers/readability/types.ts';
import { predictLinear } from '../../learn/linear.ts';
import { meanAbsoluteError, rootMeanSquaredError, spearman } from '../../learn/metrics.ts';
import { fitRidge } from '../../learn/ridge.ts';
import { mean, quantile } from '../../learn/statistics.ts';
import type { LabOptions } from '../data.ts';
import { inTurn } from '../in-turn.ts';
import { printTable, type ReportRow } from '../report.ts';
import { type Example, excerptOf, type Row, readExamples, readSource } from './corpus.ts';
import { calibrationOf, crossValidate, heldOutEase, heldOutScores, isClear } from './fit.ts';
import { reportOwnScale } from './own-scale.ts';
import { countUsage } from './usage.ts';

type Scored = Pick<GradeResult, 'formulas'> & { models: NonNullable<GradeResult['models']> };

function gradeRows(rows: Row[]): Promise<GradeResult[]> {
  return inTurn(rows, ({ text }) => grade({ text, language: 'en' }));
}

/** Rank correlations with the corpus's labels. Where a formula gives no value, it gets its median. */
function orderingOf(corpus: string, scored: Scored[], labels: number[]): ReportRow {
  const correlation = (values: number[]): number => Math.abs(spearman(values, labels));
  const [best] = (Object.keys(FORMULAS) as FormulaId[])
    .map((id) => {
      const values = scored.map(({ formulas }) => formulas[id]?.value ?? null);
      const median = quantile(
        values.filter((value) => value !== null),
        0.5,
      );
      return { id, value: correlation(values.map((value) => value ?? median)) };
    })
    .sort((a, b) => b.value - a.value);
  const model = (name: keyof Scored['models']): number =>
    correlation(scored.map(({ models }) => models[name]));
  return {
    corpus,
    texts: labels.length,
    stepwise: model('stepwise'),
    svm: model('svm'),
    combined: model('combined'),
    'best formula': `${best.value.toFixed(3)} (${best.id})`,
  };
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

/** Ridge regression shows what each family adds far more cheaply than the full model. */
function reportFamilies(clear: Example[]): void {
  const families = [...new Set(['surface', ...FEATURES.map(({ family }) => family)])];
  const scores = clear.map(({ label }) => label);
  const errorWith = (isUsed: (family: string) => boolean): number => {
    const rowOf = ({ features }: Example): number[] =>
      features.filter((_, at) => isUsed(FEATURES[at].family));
    const predicted = crossValidate(clear, (train) => {
      const model = fitRidge(
        train.map(rowOf),
        train.map(({ label }) => label),
        { penalty: 100 },
      );
      return (example) => predictLinear(model, rowOf(example));
    });
    return rootMeanSquaredError(predicted, scores);
  };
  printTable('CLEAR RMSE of ridge regression by family, cross-validated', [
    ...families.map((family) => ({
      family,
      'with surface': errorWith((own) => own === family || own === 'surface'),
      'all but it': errorWith((own) => own !== family),
    })),
    { family: 'all', 'with surface': errorWith(() => true) },
  ]);
}

async function reportCrossValidation(data: string): Promise<void> {
  const examples = await readExamples(data);
  const scores = heldOutScores(examples);
  const texts = examples.map((example, at) => ({
    ...example,
    models: scores[at],
    formulas: applyFormulas(FORMULAS, example.counts),
  }));
  const of = (source: string): typeof texts => texts.filter((text) => text.source === source);
  const labelsOf = (source: string): number[] => of(source).map(({ label }) => label);
  printTable(
    'Spearman of the grade, cross-validated',
    ['ccss', 'onestop', 'weebit', 'clear'].map((source) => orderingOf(source, of(source), labelsOf(source))),
  );
  printTable('CLEAR ease, cross-validated', [
    { RMSE: rootMeanSquaredError(heldOutEase(examples), labelsOf('clear')) },
  ]);
  const placed = crossValidate(texts, (train) => {
    const { gradeOf, margins } = calibrationOf(
      train,
      train.map(({ models }) => models.combined),
    );
    return ({ source, grade: truth, models }) => {
      const predicted = gradeOf(models.combined);
      const [low, high] = rangeOf(predicted, margins, SCALE);
      return { source, truth, predicted, isHeld: Number(low <= truth && truth <= high) };
    };
  });
  const summaryOf = (own: typeof placed): ReportRow => ({
    texts: own.length,
    'mean grade': mean(own.map(({ predicted }) => predicted)),
    'mean error': mean(own.map(({ predicted, truth }) => Math.abs(predicted - truth))),
    'in the 80% range': mean(own.map(({ isHeld }) => isHeld)),
  });
  for (const source of ['ccss', 'weebit']) {
    const own = placed.filter((text) => text.source === source);
    const truths = [...new Set(own.map(({ truth }) => truth))].sort((a, b) => a - b);
    printTable(`Grades of ${source}, cross-validated`, [
      ...truths.map((truth) => ({ grade: truth, ...summaryOf(own.filter((text) => text.truth === truth)) })),
      { grade: 'all', ...summaryOf(own) },
    ]);
  }
  reportFamilies(countUsage(examples).counted.filter(isClear));
}

/** Scores the shipped model on the dev files; `--cv` cross-validates its training, `--own-scale` tries own scales. */
export async function run({ data, flags }: LabOptions): Promise<void> {
  if (flags.has('cv')) return reportCrossValidation(data);
  if (flags.has('own-scale')) return reportOwnScale(data);
  await reportDev(data);
  await reportTypes(data);
  await reportLength(data);
}
