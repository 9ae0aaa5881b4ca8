import { FEATURES } from '../../analyzers/readability/english/features.ts';
import {
  compileGrading,
  compileTrendAndKernel,
  type GradeModel,
  SCALE,
  type TrendAndKernel,
  withinLimits,
} from '../../analyzers/readability/english/model.ts';
import { fitMargins, type Margins } from '../../analyzers/readability/range.ts';
import { groupFolds, outOfFold, pick } from '../../learn/folds.ts';
import { type LinearModel, predictLinear } from '../../learn/linear.ts';
import { seededRandom } from '../../learn/random.ts';
import { fitRidge } from '../../learn/ridge.ts';
import { clamp, mean, quantile, standardDeviation } from '../../learn/statistics.ts';
import { fitStepwise } from '../../learn/stepwise.ts';
import { fitSvr, type SvrOptions } from '../../learn/svm.ts';
import type { Example } from './corpus.ts';

const FOLDS = 5;
/** What even one sentence shows. */
const TREND_FEATURES = [
  'sentenceLength',
  'syllables',
  'offDaleChall',
  'offSpache',
  'familiarity',
  'contentFamilyFrequency',
  'abstractness',
];

function withKernel(
  trend: LinearModel,
  rows: number[][],
  targets: number[],
  options: SvrOptions,
): TrendAndKernel {
  const residuals = rows.map((row, at) => targets[at] - predictLinear(trend, row));
  return { trend, kernel: fitSvr(rows, residuals, options) };
}

/** Not yet calibrated. */
export function fitGrade(examples: Example[]): GradeModel {
  const limits = FEATURES.map((_, at) => {
    const column = examples.map(({ features }) => features[at]);
    return [quantile(column, 0), quantile(column, 0.999)];
  });
  const rows = examples.map(({ features }) => withinLimits(features, limits));
  const grades = examples.map(({ grade }) => grade);
  const rowWeights = examples.map(({ weight }) => weight);
  const trendRows = rows.map((row) =>
    row.map((value, at) => (TREND_FEATURES.includes(FEATURES[at].name) ? value : 0)),
  );
  const trend = fitRidge(trendRows, grades, { penalty: 100, rowWeights });
  const { intercept, means, weights } = fitStepwise(rows, grades, { enter: 0.01, remove: 0.02, rowWeights });
  return {
    limits,
    stepwise: { intercept, means, weights },
    svm: withKernel(trend, rows, grades, { cost: 3, epsilon: 0.7, gamma: 0.35, rowWeights }),
    calibration: { intercept: 0, slope: 1 },
  };
}

/**
 * From held-out scores, the line that gives the Common Core exemplars the mean and spread of their bands
 * (linear equating), and the margins of their errors. A regression would draw every text to the middle grades.
 */
export function calibrationOf(
  examples: Example[],
  scores: number[],
): { line: GradeModel['calibration']; gradeOf(score: number): number; margins: Margins } {
  const bands = examples.filter(({ source }) => source === 'ccss').map(({ grade }) => grade);
  const own = scores.filter((_, at) => examples[at].source === 'ccss');
  const slope = standardDeviation(bands) / standardDeviation(own);
  const intercept = mean(bands) - slope * mean(own);
  const gradeOf = (score: number): number => clamp(intercept + slope * score, ...SCALE);
  return { line: { intercept, slope }, gradeOf, margins: fitMargins(own.map(gradeOf), bands) };
}

const easeRow = ({ features, layout }: Example): number[] => [...features, ...layout];

export function fitEase(clear: Example[]): TrendAndKernel {
  const [rows, scores] = [clear.map(easeRow), clear.map(({ label }) => label)];
  const trend = fitRidge(rows, scores, { penalty: 1000 });
  const emphasis = rows[0].map((_, at) => (at < FEATURES.length ? 1 : 2));
  return withKernel(trend, rows, scores, { cost: 0.7, epsilon: 0.3, gamma: 0.45, emphasis });
}

export function crossValidate<Text extends Example, Prediction>(
  examples: Text[],
  learn: (train: Text[]) => (example: Text) => Prediction,
): Prediction[] {
  const groups = examples.map(({ group }) => group);
  return outOfFold(groupFolds(groups, FOLDS, seededRandom(1)), (train) => {
    const predict = learn(pick(examples, train));
    return (row) => predict(examples[row]);
  });
}

/** Each text's uncalibrated scores, from models that did not see its group. */
export function heldOutScores(examples: Example[]): ReturnType<ReturnType<typeof compileGrading>>[] {
  return crossValidate(examples, (train) => {
    const grading = compileGrading(fitGrade(train));
    return ({ features, counts }) => grading(features, counts.words);
  });
}

export function heldOutEase(clear: Example[]): number[] {
  return crossValidate(clear, (train) => {
    const predict = compileTrendAndKernel(fitEase(train));
    return (example) => predict(easeRow(example));
  });
}
