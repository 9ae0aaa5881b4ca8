import {
  atLength,
  type Blend,
  blended,
  capped,
  cuesOf,
  GRADES,
  LOG_LENGTHS,
  spread,
} from '../../analyzers/readability/chinese/scale.ts';
import { fitMargins, type Margins } from '../../analyzers/readability/range.ts';
import type { Extent } from '../../analyzers/readability/types.ts';
import { predictLinear } from '../../learn/linear.ts';
import { fitLogistic } from '../../learn/logistic.ts';
import { seededRandom } from '../../learn/random.ts';
import { fitRidge } from '../../learn/ridge.ts';
import { sum, weightedMean } from '../../learn/statistics.ts';
import { isPublished } from './corpus.ts';
import type { Sample, SampleKind } from './samples.ts';
import { trustIn } from './stack.ts';

/** A sample with each stack's estimate, made without its fold. The one as a whole text is 0 where no blend needs it. */
export type Estimated = Sample & Record<Extent, number>;

/** How often each kind of text is expected, by what the user says of it. */
export const MIXES: Record<Extent | 'untold', Partial<Record<SampleKind, number>>> = {
  whole: { whole: 1, book: 1 },
  excerpt: { excerpt: 0.5, short: 0.25, long: 0.5, anthology: 1, book: 1 },
  untold: { whole: 1, excerpt: 0.08, short: 0.28, long: 0.025, anthology: 1, book: 1 },
};
/** Each is 1 at one of the lengths, and 0 at the others. */
const PEAKS = LOG_LENGTHS.map((_, knot) => LOG_LENGTHS.map((_, other) => Number(other === knot)));
/** In rows. It keeps the two stacks, which mostly agree, from taking opposite signs. */
const PENALTY = 3;
/**
 * How much of the stretch applies below the middle grade. Easy whole texts are estimated far more
 * surely than hard ones, so the full stretch would put primary lessons too low.
 */
const LOWER_STRETCH: Record<Extent, number> = { whole: 0.6, excerpt: 1 };
/** A ladder's text is graded by its wording, however short it is: it counts as this many excerpts. */
const LADDER_WEIGHT = 2;

/** One regression at each length, on the samples around it. */
function fitByLength(
  extent: Extent,
  samples: Estimated[],
  shares: number[],
): Omit<Blend, 'estimates' | 'grades'> {
  const rows = samples.map(({ whole, excerpt }) => [
    extent === 'whole' ? capped(whole, excerpt) : 0,
    excerpt,
  ]);
  const targets = samples.map(({ target }) => target);
  const trust = samples.map((sample) => trustIn(extent, sample));
  const fits = PEAKS.map((peak) => {
    const rowWeights = samples.map(({ row }, at) => shares[at] * trust[at] * atLength(row, peak));
    const free = fitRidge(rows, targets, { penalty: PENALTY, rowWeights });
    const kept = free.weights.map((weight) => Number(weight > 0));
    const keptRows = rows.map((row) => row.map((value, at) => value * kept[at]));
    return fitRidge(keptRows, targets, { penalty: PENALTY, rowWeights });
  });
  return {
    weights: { whole: fits.map(({ weights }) => weights[0]), excerpt: fits.map(({ weights }) => weights[1]) },
    shifts: fits.map((fit) => predictLinear(fit, [0, 0])),
  };
}

function fitSpread(
  extent: Extent,
  estimates: number[],
  grades: number[],
  shares: number[],
): Pick<Blend, 'estimates' | 'grades'> {
  const centre = weightedMean(grades, shares);
  const scatter = (values: number[]): number =>
    Math.sqrt(sum(values.map((value, at) => shares[at] * (value - centre) ** 2)));
  const stretch = scatter(grades) / scatter(estimates);
  const [lowest, highest] = GRADES;
  return {
    estimates: [
      centre + (lowest - centre) / stretch ** LOWER_STRETCH[extent],
      centre,
      centre + (highest - centre) / stretch,
    ],
    grades: [lowest, centre, highest],
  };
}

export function fitBlend(extent: Extent, all: readonly Estimated[]): { blend: Blend; margins: Margins } {
  const samples = all.filter(({ kind }) => MIXES[extent][kind]);
  const shares = samples.map(({ kind }) => MIXES[extent][kind] ?? 0);
  const grades = samples.map(({ grade }) => grade);
  const unspread = { ...fitByLength(extent, samples, shares), estimates: [], grades: [] };
  const estimates = samples.map(({ row, whole, excerpt }) => blended(unspread, row, whole, excerpt));
  const blend = { ...unspread, ...fitSpread(extent, estimates, grades, shares) };
  // The range is fitted on each sample about as often as its kind is expected.
  const drawn = [...samples.keys()].filter((at) => (at * Math.SQRT2) % 1 < shares[at]);
  const margins = fitMargins(
    drawn.map((at) => spread(blend, estimates[at])),
    drawn.map((at) => grades[at]),
  );
  return { blend, margins };
}

/** Logistic regression of whether a sample is one whole text, on its cues at its length. */
export function fitWholeness(all: readonly Estimated[], asExcerpt: Blend): number[][] {
  const samples = [
    ...all
      .filter((sample) => isPublished(sample) && (sample.kind === 'whole' || !sample.isEntire))
      .map((sample) => ({ ...sample, weight: MIXES.untold[sample.kind] ?? 0 })),
    ...all
      .filter(({ source, kind }) => source === 'ladder' && kind === 'whole')
      .map((sample) => ({ ...sample, isEntire: false, weight: LADDER_WEIGHT })),
  ];
  const rows = samples.map(({ row, whole, excerpt }) => {
    const cues = cuesOf(row, spread(asExcerpt, blended(asExcerpt, row, whole, excerpt)));
    const values = cues.flatMap((cue) => PEAKS.map((peak) => cue * atLength(row, peak)));
    return { indices: [...values.keys()], values };
  });
  const size = rows[0].values.length;
  const { intercepts, weights } = fitLogistic(
    rows,
    samples.map(({ isEntire }) => Number(isEntire)),
    {
      size,
      classes: 2,
      penalty: 1e-4,
      steps: 400_000,
      rate: 0.05,
      rowWeights: samples.map(({ weight }) => weight),
      random: seededRandom(1),
    },
  );
  // The first cue is the constant, which takes the intercept.
  return Array.from({ length: size / PEAKS.length }, (_, cue) =>
    PEAKS.map((_, knot) => {
      const column = cue * PEAKS.length + knot;
      return weights[1][column] - weights[0][column] + (cue === 0 ? intercepts[1] - intercepts[0] : 0);
    }),
  );
}
