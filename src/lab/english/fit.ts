import { FEATURES } from '../../analyzers/readability/english/features.ts';
import {
  type Calibration,
  calibrated,
  compileGrading,
  compileTrendAndKernel,
  type GradeModel,
  type Grading,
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
import { countUsage, withUsage } from './usage.ts';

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
    svm: withKernel(trend, rows, grades, { cost: 1.5, epsilon: 0.7, squared: true, gamma: 0.6, rowWeights }),
    calibration: { score: 0, grade: 0, slopeBelow: 1, slopeAbove: 1 },
  };
}

/**
 * From held-out scores. The Common Core exemplars set the middle and, by the spread of their bands, the upper
 * slope: a regression would draw every text to the middle grades. They have no first readers, so the lower line
 * runs to WeeBit's youngest level. The margins are those of the exemplars' errors.
 */
export function calibrationOf(
  examples: Example[],
  scores: number[],
): { calibration: Calibration; gradeOf(score: number): number; margins: Margins } {
  const where = (isChosen: (example: Example) => boolean): [number[], number[]] => [
    scores.filter((_, at) => isChosen(examples[at])),
    examples.filter(isChosen).map(({ grade }) => grade),
  ];
  const [own, bands] = where(({ source }) => source === 'ccss');
  const [lowScore, lowGrade] = where(({ source, label }) => source === 'weebit' && label === 1).map(mean);
  const [score, grade] = [mean(own), mean(bands)];
  const slopeAbove = standardDeviation(bands) / standardDeviation(own);
  const calibration = { score, grade, slopeBelow: (grade - lowGrade) / (score - lowScore), slopeAbove };
  const gradeOf = (raw: number): number => clamp(calibrated(raw, calibration), ...SCALE);
  return { calibration, gradeOf, margins: fitMargins(own.map(gradeOf), bands) };
}

const easeRow = ({ features, layout }: Example): number[] => [...features, ...layout];

export const isClear = ({ source }: Example): boolean => source === 'clear';

export function fitEase(examples: Example[]): TrendAndKernel {
  const clear = examples.filter(isClear);
  const [rows, scores] = [clear.map(easeRow), clear.map(({ label }) => label)];
  const trend = fitRidge(rows, scores, { penalty: 150 });
  const emphasis = rows[0].map((_, at) => (at < FEATURES.length ? 1 : 2));
  return withKernel(trend, rows, scores, { cost: 1, epsilon: 0.15, squared: true, gamma: 0.4, emphasis });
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

/** Each text's prediction by a model for which its group was neither counted nor fitted. */
function heldOut<Prediction>(
  examples: Example[],
  learn: (train: Example[]) => (example: Example) => Prediction,
): Prediction[] {
  return crossValidate(examples, (train) => {
    const { usage, counted } = countUsage(train);
    const predict = learn(counted);
    return (example) => predict(withUsage(example, usage));
  });
}

/** Not yet calibrated. */
export function heldOutScores(examples: Example[]): ReturnType<Grading>[] {
  return heldOut(examples, (train) => {
    const grading = compileGrading(fitGrade(train));
    return ({ features, counts }) => grading(features, counts.words);
  });
}

/** One for each of CLEAR's texts. */
export function heldOutEase(examples: Example[]): number[] {
  const eases = heldOut(examples, (train) => {
    const predict = compileTrendAndKernel(fitEase(train));
    return (example) => (isClear(example) ? [predict(easeRow(example))] : []);
  });
  return eases.flat();
}
