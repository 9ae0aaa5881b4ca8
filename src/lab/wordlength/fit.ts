import { CALIBRATED_SIZES } from '../../analyzers/wordlength/classifier.ts';
import type { StoredClassifier } from '../../analyzers/wordlength/model.ts';
import { countEach, totalsBy } from '../../learn/grouping.ts';
import {
  fitLogistic,
  fitOffsets,
  fitSharpness,
  type Logistic,
  logisticScores,
} from '../../learn/logistic.ts';
import { pack } from '../../learn/packing.ts';
import { seededRandom } from '../../learn/random.ts';
import { WRITTEN } from './corpus.ts';
import type { Sample, Samples, TrainingText } from './samples.ts';
import { authorRounds, type LeftOut, sourceRounds } from './splits.ts';

interface Settings {
  penalty: number;
  steps: number;
  /** How freely each family of features may be used, by its letter; 1 if not given. */
  freedom: Record<string, number>;
  /** The weight of a typed text, against 1 for one that widens its type. */
  typedWeight: number;
  /** The weight of new sources in calibration, against 1 for new authors. */
  sourceWeight: number;
}

export const LENGTHS: Settings = {
  penalty: 1e-4,
  steps: 100_000,
  freedom: { p: 0.5, t: 0.3, q: 0.55 },
  typedWeight: 60,
  sourceWeight: 0.05,
};
export const WORDS: Settings = {
  penalty: 2e-5,
  steps: 100_000,
  freedom: { b: 0.3, k: 2, l: 1.5, e: 1.3, m: 4 },
  typedWeight: 2.5,
  sourceWeight: 0.3,
};

const WRITTEN_WEIGHT = 2;
/** In texts. A source with fewer weighs less, and is too little to learn a type from. */
const SMALL_SOURCE = 15;

function textsIn(samples: readonly Sample[]): TrainingText[] {
  return [...new Set(samples.map(({ text }) => text))];
}

/** Every kind weighs the same; within it, a large source weighs only a little more than a small one. */
function weightsOf(samples: readonly Sample[], { typedWeight }: Settings): number[] {
  const texts = textsIn(samples);
  const sourceOf = ({ kind, source }: TrainingText): string => `${kind} ${source}`;
  const sizes = countEach(texts.map(sourceOf));
  const weightOf = (text: TrainingText): number =>
    (text.isTyped ? typedWeight : text.source === WRITTEN ? WRITTEN_WEIGHT : 1) /
    Math.max(SMALL_SOURCE, sizes.get(sourceOf(text)) ?? 0) ** 0.75;
  const totals = totalsBy(texts, ({ kind }) => kind, weightOf);
  return samples.map(({ text, share }) => (share * weightOf(text)) / (totals.get(text.kind) ?? 1));
}

function rounded(value: number): number {
  return Number(value.toFixed(3));
}

/** A classifier whose offsets and sharpness come from scores on authors and sources that were left out. */
export function fitClassifier({ features, samples: plain }: Samples, settings: Settings): StoredClassifier {
  const freedom = features.map((name) => settings.freedom[name[0]] ?? 1);
  const samples = plain.map(({ row: { indices, values }, ...sample }) => ({
    ...sample,
    row: { indices, values: Float32Array.from(values).map((value, at) => value * freedom[indices[at]]) },
  }));
  const texts = textsIn(samples);
  const kinds = [...new Set(texts.map(({ kind }) => kind))].sort();
  const labelOf = ({ text }: Sample): number => kinds.indexOf(text.kind);
  const learn = (part: readonly Sample[]): Logistic =>
    fitLogistic(
      part.map(({ row }) => row),
      part.map(labelOf),
      {
        ...settings,
        size: features.length,
        classes: kinds.length,
        rate: 4,
        rowWeights: weightsOf(part, settings),
        random: seededRandom(1),
      },
    );

  const weights = weightsOf(samples, settings);
  const validate = (
    rounds: LeftOut[],
    weight: number,
  ): { sample: Sample; weight: number; scores: number[] }[] =>
    rounds.flatMap((leftOut) => {
      const model = learn(samples.filter(({ text }) => !leftOut.has(text)));
      return samples.flatMap((sample, at) =>
        leftOut.has(sample.text)
          ? [{ sample, weight: weight * weights[at], scores: logisticScores(model, sample.row) }]
          : [],
      );
    });
  const heldOut = [
    ...validate(authorRounds(texts), 1),
    ...validate(sourceRounds(texts, SMALL_SOURCE), settings.sourceWeight),
  ];
  const ofSize = (size: number, offsets?: number[]): Parameters<typeof fitOffsets> => {
    const rows = heldOut.filter(({ sample }) => sample.size === size);
    return [
      rows.map(({ scores }) => scores.map((score, at) => score + (offsets?.[at] ?? 0))),
      rows.map(({ sample }) => labelOf(sample)),
      rows.map(({ weight }) => weight),
    ];
  };
  const offsets = fitOffsets(...ofSize(Math.max(...CALIBRATED_SIZES)));
  const model = learn(samples);
  return {
    kinds,
    features: features.join('\n'),
    intercepts: model.intercepts.map((intercept, at) => rounded(intercept + offsets[at])),
    weights: model.weights.map((row) =>
      pack(
        Float64Array.from(row, (weight, at) => weight * freedom[at]),
        8,
      ),
    ),
    sharpness: CALIBRATED_SIZES.map((size) => rounded(fitSharpness(...ofSize(size, offsets)))),
  };
}
