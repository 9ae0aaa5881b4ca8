import { FEATURES, type Row } from '../../analyzers/readability/chinese/features/features.ts';
import { USAGE_FEATURES } from '../../analyzers/readability/chinese/features/usage.ts';
import { rowFor, type Stack } from '../../analyzers/readability/chinese/scale.ts';
import type { Extent } from '../../analyzers/readability/types.ts';
import { type LinearModel, predictLinear } from '../../learn/linear.ts';
import { seededRandom, shuffled } from '../../learn/random.ts';
import { fitRidge } from '../../learn/ridge.ts';
import { fitStepwise } from '../../learn/stepwise.ts';
import { fitSvr } from '../../learn/svm.ts';
import { fitTrees } from '../../learn/trees.ts';
import type { GradedText } from './corpus.ts';
import type { Sample, SampleKind } from './samples.ts';

const KINDS: Record<Extent, SampleKind[]> = {
  whole: ['whole'],
  excerpt: ['excerpt', 'short', 'long'],
};
/** The SVM's time and size grow with its rows. */
const MOST_SVM_ROWS = 4000;
const EMPHASIS: Partial<Record<string, number>> = {
  ...Object.fromEntries(USAGE_FEATURES.map(({ name }) => [name, 1.5])),
  logLength: 5.5,
  windowGrade: 5,
  windowSurplus: 5,
  chapterGrade: 5,
  chapterSurplus: 5,
};
/**
 * Textbooks agree on a text's grade twice as closely as other books do, and theirs is the scale that teachers mean.
 * An excerpt's grade is uncertain whatever its source, and only the ladders were labelled at that length.
 */
const TRUST: Record<Extent, Record<GradedText['source'], number>> = {
  whole: { textbook: 1.7, reader: 0.75, extracurricular: 0.75, ladder: 0.6, adult: 0.25, rhyme: 0.6 },
  excerpt: { textbook: 1, reader: 1, extracurricular: 1, ladder: 1.5, adult: 0.25, rhyme: 0.6 },
};
/** Up to here the corpus has real short lessons, so a ladder's texts count only as excerpts. */
const LAST_PRIMARY_GRADE = 6;
const ASPECT_PENALTY = 0.05;
/** So heavy that aspects which tell the same story share the credit, and none takes the opposite sign. */
const SHARING_PENALTY = 1;

type Weighted = Sample & { weight: number };

export function trustIn(extent: Extent, { source }: Sample): number {
  return source ? TRUST[extent][source] : 1;
}

/** The samples that the stack for an extent learns from, with their rows as it sees them. */
export function samplesFor<Own extends Sample>(extent: Extent, samples: readonly Own[]): (Own & Weighted)[] {
  return samples
    .filter(({ kind }) => KINDS[extent].includes(kind))
    .filter(({ source, grade }) => extent === 'excerpt' || source !== 'ladder' || grade > LAST_PRIMARY_GRADE)
    .map((sample) => ({ ...sample, row: rowFor(extent, sample.row), weight: trustIn(extent, sample) }));
}

function columnsOf(samples: readonly Sample[]): [rows: Row[], targets: number[]] {
  return [samples.map(({ row }) => row), samples.map(({ target }) => target)];
}

export function fitStack(samples: readonly Weighted[]): Omit<Stack, 'explanation'> {
  const [rows, targets] = columnsOf(samples);
  const rowWeights = samples.map(({ weight }) => weight);
  const some = shuffled(samples, seededRandom(1)).slice(0, MOST_SVM_ROWS);
  const emphasis = FEATURES.map(({ name }) => EMPHASIS[name] ?? 1);
  return {
    stepwise: fitStepwise(rows, targets, { enter: 0.01, remove: 0.02, rowWeights }),
    svm: fitSvr(...columnsOf(some), {
      cost: 2.5,
      epsilon: 0.4,
      gamma: 0.2,
      emphasis,
      rowWeights: some.map(({ weight }) => weight),
    }),
    trees: fitTrees(rows, targets, {
      trees: 280,
      depth: 6,
      learningRate: 0.02,
      featureShare: 0.15,
      leastRows: 12,
      rowWeights,
    }),
  };
}

/** Each aspect's features predict the model's grade on their own; a second regression weighs the aspects. */
export function fitExplanation(rows: readonly Row[], grades: readonly number[]): LinearModel {
  const aspects = [...new Set(FEATURES.map(({ aspect }) => aspect))];
  const alone = aspects.map((aspect) =>
    fitRidge(
      rows.map((row) => row.map((value, at) => (FEATURES[at].aspect === aspect ? value : 0))),
      grades,
      { penalty: ASPECT_PENALTY * rows.length },
    ),
  );
  const scores = rows.map((row) => alone.map((model) => predictLinear(model, row)));
  const together = fitRidge(scores, grades, { penalty: SHARING_PENALTY * rows.length });
  const places = FEATURES.map(({ aspect }) => aspects.indexOf(aspect));
  return {
    intercept: together.intercept,
    means: places.map((place, at) => alone[place].means[at]),
    weights: places.map((place, at) => Math.max(0, together.weights[place]) * alone[place].weights[at]),
  };
}
