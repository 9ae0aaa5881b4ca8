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
import { STRUCTURE_FEATURES } from '../../analyzers/readability/english/structure.ts';
import { fitMargins, type Margins } from '../../analyzers/readability/range.ts';
import { groupFolds, outOfFold, pick } from '../../learn/folds.ts';
import { type LinearModel, predictLinear } from '../../learn/linear.ts';
import { seededRandom } from '../../learn/random.ts';
import { fitReducedSvr } from '../../learn/reduced-svm.ts';
import { fitRidge } from '../../learn/ridge.ts';
import { clamp, mean, quantile, standardDeviation } from '../../learn/statistics.ts';
import { fitStepwise } from '../../learn/stepwise.ts';
import { fitSvr, type SvrOptions } from '../../learn/svm.ts';
import type { Example } from './corpus.ts';
import { learnFrom, withLearned } from './learned.ts';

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
  'aboveGrade5',
  'aboveGrade7',
];
/** Each of GloVe's axes and of the parser's features tells little, and together they would drown the rest. */
const EMPHASIS = FEATURES.map((feature) =>
  feature.name.startsWith('meaning') || STRUCTURE_FEATURES.some(({ name }) => name === feature.name)
    ? 0.6
    : 1,
);
const LAYOUT_EMPHASIS = 2;
/** Rounding the support vectors to this many standard deviations costs no accuracy. */
const VECTOR_STEP = 0.3;
const GRADE_SVM = {
  cost: 2.5,
  epsilon: 0.4,
  gamma: 0.9,
  emphasis: EMPHASIS,
  vectors: 1400,
  step: VECTOR_STEP,
  freedoms: FEATURES.map(({ name }) => (TREND_FEATURES.includes(name) ? 0.3 : 0)),
};
/** Passages up to this grade stand for first readers. */
const FIRST_READERS = 1.5;

export function withKernel(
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
  const trend = fitRidge(trendRows, grades, { penalty: 40, rowWeights });
  const { intercept, means, weights } = fitStepwise(rows, grades, { enter: 0.01, remove: 0.02, rowWeights });
  return {
    limits,
    stepwise: { intercept, means, weights },
    trend,
    svm: fitReducedSvr(rows, grades, { ...GRADE_SVM, rowWeights }),
    calibration: { score: 0, grade: 0, slopeBelow: 1, slopeAbove: 1 },
  };
}

/** The errors are measured as scores, so the range is narrower on the flatter line. */
function marginsOf(scores: number[], bands: number[], calibration: Calibration): Margins {
  const { score, grade, slopeBelow, slopeAbove } = calibration;
  const scoreOf = (own: number): number => score + (own - grade) / (own < grade ? slopeBelow : slopeAbove);
  const { low, high } = fitMargins(scores, bands.map(scoreOf));
  const grades = Array.from({ length: SCALE[1] }, (_, at) => at + 1);
  const reach = ([error]: number[]): number[] =>
    grades.map((own) => calibrated(scoreOf(own) + error, calibration) - own);
  return { grades, low: reach(low), high: reach(high) };
}

/**
 * From held-out scores. The upper line gives the Common Core exemplars the mean and spread of their bands: a
 * regression would draw every text to the middle grades. Below their youngest band, the lower line runs to the
 * first readers. The margins are those of the exemplars' errors.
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
  const [lowScore, lowGrade] = where(
    ({ source, grade }) => source === 'written' && grade <= FIRST_READERS,
  ).map(mean);
  const score = mean(where(({ source, label }) => source === 'ccss' && label === 1)[0]);
  const slopeAbove = standardDeviation(bands) / standardDeviation(own);
  const grade = mean(bands) + slopeAbove * (score - mean(own));
  const calibration = { score, grade, slopeBelow: (grade - lowGrade) / (score - lowScore), slopeAbove };
  const gradeOf = (raw: number): number => clamp(calibrated(raw, calibration), ...SCALE);
  return { calibration, gradeOf, margins: marginsOf(own, bands, calibration) };
}

const easeRow = ({ features, layout }: Example): number[] => [...features, ...layout];

export const isClear = ({ source }: Example): boolean => source === 'clear';

export function fitEase(examples: Example[]): TrendAndKernel {
  const clear = examples.filter(isClear);
  const [rows, scores] = [clear.map(easeRow), clear.map(({ label }) => label)];
  const trend = fitRidge(rows, scores, { penalty: 20_000 });
  const emphasis = rows[0].map((_, at) => EMPHASIS[at] ?? LAYOUT_EMPHASIS);
  return withKernel(trend, rows, scores, {
    cost: 1.4,
    epsilon: 0.08,
    squared: true,
    gamma: 0.4,
    emphasis,
    step: VECTOR_STEP,
  });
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

/** A text's three scores, not yet calibrated, and its ease, by models for which its group was neither counted nor fitted. */
export function heldOut(examples: Example[]): { models: ReturnType<Grading>; ease: number }[] {
  return crossValidate(examples, (train) => {
    const { measured, ...learned } = learnFrom(train);
    const [grading, easeOf] = [compileGrading(fitGrade(measured)), compileTrendAndKernel(fitEase(measured))];
    return (example) => {
      const own = withLearned(example, learned);
      return { models: grading(own.features, own.counts.words), ease: easeOf(easeRow(own)) };
    };
  });
}
