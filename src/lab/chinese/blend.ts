import { columnOf } from '../../analyzers/readability/chinese/features/features.ts';
import {
  type Blend,
  blended,
  capped,
  GRADES,
  type Mode,
  spread,
} from '../../analyzers/readability/chinese/scale.ts';
import { fitMargins, type Margins } from '../../analyzers/readability/range.ts';
import type { Extent } from '../../analyzers/readability/types.ts';
import { predictLinear } from '../../learn/linear.ts';
import { fitRidge } from '../../learn/ridge.ts';
import { interpolate, sum, weightedMean } from '../../learn/statistics.ts';
import type { Sample, SampleKind } from './samples.ts';

/** A sample with each stack's estimate, made without the sample's fold. */
export type Estimated = Sample & Record<Extent, number>;

/** How often each kind of text is expected in each mode. */
const MIXES: Record<Mode, Partial<Record<SampleKind, number>>> = {
  whole: { whole: 1, book: 1 },
  excerpt: { excerpt: 0.5, short: 0.25, long: 0.5, anthology: 1, book: 1 },
  untold: { whole: 1, excerpt: 0.3, short: 0.35, long: 0.15, anthology: 2, book: 1 },
};
const LOG_LENGTHS = [60, 250, 800, 2500, 8000, 20_000].map(Math.log);
const LOG_LENGTH = columnOf('logLength');
/** In rows. It keeps the two stacks, which mostly agree, from taking opposite signs. */
const PENALTY = 10;

/** One regression at each length, on the samples around it. */
function fitByLength(samples: Estimated[], shares: number[]): Omit<Blend, 'estimates' | 'grades'> {
  const rows = samples.map(({ whole, excerpt }) => [capped(whole, excerpt), excerpt]);
  const targets = samples.map(({ target }) => target);
  const fits = LOG_LENGTHS.map((_, knot) => {
    const peak = LOG_LENGTHS.map((_, other) => Number(other === knot));
    const rowWeights = samples.map(
      ({ row }, at) => shares[at] * interpolate(row[LOG_LENGTH], LOG_LENGTHS, peak),
    );
    const free = fitRidge(rows, targets, { penalty: PENALTY, rowWeights });
    const kept = free.weights.map((weight) => Number(weight > 0));
    const keptRows = rows.map((row) => row.map((value, at) => value * kept[at]));
    return fitRidge(keptRows, targets, { penalty: PENALTY, rowWeights });
  });
  return {
    logLengths: LOG_LENGTHS,
    weights: { whole: fits.map(({ weights }) => weights[0]), excerpt: fits.map(({ weights }) => weights[1]) },
    shifts: fits.map((fit) => predictLinear(fit, [0, 0])),
  };
}

function fitSpread(
  estimates: number[],
  grades: number[],
  shares: number[],
): Pick<Blend, 'estimates' | 'grades'> {
  const centre = weightedMean(grades, shares);
  const scatter = (values: number[]): number =>
    Math.sqrt(sum(values.map((value, at) => shares[at] * (value - centre) ** 2)));
  const stretch = scatter(grades) / scatter(estimates);
  return { estimates: GRADES.map((grade) => centre + (grade - centre) / stretch), grades: [...GRADES] };
}

export function fitMode(mode: Mode, all: readonly Estimated[]): { blend: Blend; margins: Margins } {
  const samples = all.filter(({ kind }) => MIXES[mode][kind]);
  const shares = samples.map(({ kind }) => MIXES[mode][kind] ?? 0);
  const grades = samples.map(({ grade }) => grade);
  const unspread = { ...fitByLength(samples, shares), estimates: [], grades: [] };
  const estimates = samples.map(({ row, whole, excerpt }) => blended(unspread, row, whole, excerpt));
  const blend = { ...unspread, ...fitSpread(estimates, grades, shares) };
  // The range is fitted on each sample about as often as its kind is expected.
  const drawn = [...samples.keys()].filter((at) => (at * Math.SQRT2) % 1 < shares[at]);
  const margins = fitMargins(
    drawn.map((at) => spread(blend, estimates[at])),
    drawn.map((at) => grades[at]),
  );
  return { blend, margins };
}
