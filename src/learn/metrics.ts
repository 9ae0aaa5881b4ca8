import { cosine, mean, type Numbers, ranks, ratio, standardDeviation } from './statistics.ts';

function errors(predicted: Numbers, actual: Numbers): number[] {
  return Array.from(predicted, (value, index) => value - actual[index]);
}

export function rootMeanSquaredError(predicted: Numbers, actual: Numbers): number {
  return Math.sqrt(mean(errors(predicted, actual).map((error) => error ** 2)));
}

export function meanAbsoluteError(predicted: Numbers, actual: Numbers): number {
  return mean(errors(predicted, actual).map(Math.abs));
}

/** The share of predictions that, once rounded, are at most `tolerance` from the truth. */
export function shareWithin(predicted: Numbers, actual: Numbers, tolerance: number): number {
  const rounded = Array.from(predicted, Math.round);
  return mean(errors(rounded, actual).map((error) => Number(Math.abs(error) <= tolerance)));
}

export function withinOne(predicted: Numbers, actual: Numbers): number {
  return shareWithin(predicted, actual, 1);
}

/** Linear correlation; 0 if either side is constant. */
export function pearson(a: Numbers, b: Numbers): number {
  const centred = (values: Numbers): number[] => {
    const centre = mean(values);
    return Array.from(values, (value) => value - centre);
  };
  return cosine(centred(a), centred(b));
}

/** Rank correlation. */
export function spearman(a: Numbers, b: Numbers): number {
  return pearson(ranks(a), ranks(b));
}

/**
 * Cohen's kappa with quadratic weights (QWK) of the rounded predictions: one less the ratio of the
 * mean squared error to that expected if predictions and truths were paired by chance.
 */
export function quadraticKappa(predicted: Numbers, actual: Numbers): number {
  const rounded = Array.from(predicted, Math.round);
  const byChance =
    standardDeviation(rounded) ** 2 + standardDeviation(actual) ** 2 + (mean(rounded) - mean(actual)) ** 2;
  return 1 - ratio(rootMeanSquaredError(rounded, actual) ** 2, byChance);
}
