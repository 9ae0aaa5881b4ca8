import { groupFolds, outOfFold, pick } from '../../learn/folds.ts';
import { meanAbsoluteError, rootMeanSquaredError, withinOne } from '../../learn/metrics.ts';
import { seededRandom } from '../../learn/random.ts';
import { fitSparseRidge } from '../../learn/ridge.ts';
import { clamp, mean, quantile, sum } from '../../learn/statistics.ts';
import type { Assessment, Grader } from './grader.ts';
import type { FitResult, GradedLanguage, OwnScale, ScaleAccuracy } from './types.ts';

type Graded = Pick<Assessment, 'grade' | 'features'>;
type Correction = Pick<OwnScale, 'intercept' | 'slope' | 'weights' | 'bounds'>;

/** A text as the shipped model sees it, with the teacher's grade. */
export interface Sample extends Graded {
  label: number;
}

const LEAST_TEXTS = 10;
const LEAST_GRADES = 2;
const FOLDS = 10;
const INNER_FOLDS = 4;
/** How far the slope is expected to be from 1, in units of the labels' noise. */
const SLOPE_FREEDOM = 0.3;
/** The same for the features' weights together; cross-validation picks one. */
const FEATURE_FREEDOMS = [0.2, 0.5, 1];
/** Each freer choice must lower the error by this share over the square root of the texts, so luck is not enough. */
const LEAST_GAIN = 0.2;
const LEAST_SLOPE = 0.25;

function corrected({ grade, features }: Graded, { intercept, slope, weights, bounds }: Correction): number {
  // A feature that a later model no longer has counts as average.
  const terms = Object.entries(weights).map(
    ([name, { mean, weight }]) => weight * ((features[name] ?? mean) - mean),
  );
  const own = intercept + slope * grade + sum(terms);
  // Her labels say nothing of what lies beyond them: there, a shipped grade is a grade again.
  const within = clamp(own, bounds[0] - 0.5, bounds[1] + 0.5);
  return Math.max(Math.min(1, bounds[0]), within + (own - within) / clamp(slope, LEAST_SLOPE, 1));
}

/** Ridge regression of the label's distance from the shipped grade: with little evidence, only a shift remains. */
function fitCorrection(samples: Sample[], spreads: Grader['spreads'], freedom: number): Correction {
  const named = Object.entries(spreads).filter(([, spread]) => spread > 0);
  const columns = named.map(([name, spread]) => ({
    name,
    mean: mean(samples.map(({ features }) => features[name])),
    unit: freedom / Math.sqrt(named.length) / spread,
  }));
  const indices = Array.from({ length: columns.length + 1 }, (_, column) => column);
  const rows = samples.map(({ grade, features }) => ({
    indices,
    values: [SLOPE_FREEDOM * grade, ...columns.map(({ name, mean, unit }) => unit * (features[name] - mean))],
  }));
  const distances = samples.map(({ grade, label }) => label - grade);
  const { intercept, weights } = fitSparseRidge(rows, distances, { size: indices.length, penalty: 1 });
  const labels = samples.map(({ label }) => label);
  return {
    intercept,
    slope: 1 + SLOPE_FREEDOM * weights[0],
    weights: Object.fromEntries(
      columns.map(({ name, mean, unit }, at) => [name, { mean, weight: unit * weights[at + 1] }]),
    ),
    bounds: [Math.min(...labels), Math.max(...labels)],
  };
}

/** Copies of a text have the same shipped grade, which keeps them in one fold. */
function crossValidated(samples: Sample[], count: number, learn: (train: Sample[]) => Correction): number[] {
  const copies = samples.map(({ grade, features }) => grade + sum(Object.values(features)));
  return outOfFold(groupFolds(copies, count, seededRandom(1)), (train) => {
    const correction = learn(train.length > 0 ? pick(samples, train) : samples);
    return (row) => corrected(samples[row], correction);
  });
}

function fitBest(samples: Sample[], spreads: Grader['spreads']): Correction {
  const labels = samples.map(({ label }) => label);
  const costs = FEATURE_FREEDOMS.map((freedom, rank) => {
    const predicted = crossValidated(samples, INNER_FOLDS, (train) => fitCorrection(train, spreads, freedom));
    return rootMeanSquaredError(predicted, labels) * (1 + (rank * LEAST_GAIN) / Math.sqrt(samples.length));
  });
  return fitCorrection(samples, spreads, FEATURE_FREEDOMS[costs.indexOf(Math.min(...costs))]);
}

/** The accuracy is from nested cross-validation: no text helps to choose or fit the scale that grades it. */
export function fitOwnScale(
  samples: Sample[],
  language: GradedLanguage,
  spreads: Grader['spreads'],
): OwnScale | Exclude<FitResult, { status: 'fitted' }> {
  const labels = samples.map(({ label }) => label);
  if (samples.length < LEAST_TEXTS) return { status: 'too-few-texts', needed: LEAST_TEXTS };
  if (new Set(labels).size < LEAST_GRADES) return { status: 'too-few-grades', needed: LEAST_GRADES };
  const predicted = crossValidated(samples, FOLDS, (train) => fitBest(train, spreads));
  const accuracyOf = (grades: number[]): ScaleAccuracy => ({
    meanError: meanAbsoluteError(grades, labels),
    withinOne: withinOne(grades, labels),
  });
  const errors = labels.map((label, text) => label - predicted[text]);
  // Of n errors, the k-th smallest has k / (n + 1) of new errors below it.
  const tail = Math.max(0, (0.1 * (errors.length + 1) - 1) / (errors.length - 1));
  return {
    language,
    texts: samples.length,
    ...fitBest(samples, spreads),
    margins: [Math.min(0, quantile(errors, tail)), Math.max(0, quantile(errors, 1 - tail))],
    accuracy: { own: accuracyOf(predicted), shipped: accuracyOf(samples.map(({ grade }) => grade)) },
  };
}

/** The parts of a result that change on a teacher's own scale. */
export function onOwnScale(
  shipped: Graded & Pick<Assessment, 'cautions' | 'stretches'>,
  scale: OwnScale,
): Pick<Assessment, 'grade' | 'range' | 'cautions' | 'stretches'> & { shippedGrade: number } {
  const grade = corrected(shipped, scale);
  const [lowest, highest] = scale.bounds;
  const cautions = shipped.cautions.filter((caution) => caution !== 'beyond-scale');
  return {
    grade,
    range: [Math.max(Math.min(1, lowest), grade + scale.margins[0]), grade + scale.margins[1]],
    cautions: grade < lowest - 1 || grade > highest + 1 ? [...cautions, 'beyond-scale'] : cautions,
    stretches: shipped.stretches.map((stretch) => ({
      ...stretch,
      grade: corrected({ grade: stretch.grade, features: shipped.features }, scale),
    })),
    shippedGrade: shipped.grade,
  };
}
