import { columnsOf, featureKeys, type HashedColumns } from '../../analyzers/probability/labels/features.ts';
import { type LabelModel, placesOf, predictTags } from '../../analyzers/probability/labels/model.ts';
import { mayFollow, spansOf, TAG_COUNT, tagsOf } from '../../analyzers/probability/labels/tagging.ts';
import { TEMPLATES } from '../../analyzers/probability/labels/templates.ts';
import { type Unit, unitsOf } from '../../analyzers/probability/labels/units.ts';
import type { LabelledSpan } from '../../analyzers/probability/types.ts';
import { fitCrf } from '../../learn/crf-training.ts';
import { seededRandom } from '../../learn/random.ts';
import type { Problem } from './corpus.ts';

export interface Example extends Problem {
  units: Unit[];
  columns: HashedColumns;
}

export interface Recipe {
  templates: readonly string[];
  /** False for the maximum-entropy baseline. */
  chain: boolean;
  epochs: number;
  rate: number;
  dropout: number;
  margin: number;
  /** Smaller weights are dropped. */
  smallest: number;
}

/** Chosen by cross-validation on the train file. */
export const RECIPE: Recipe = {
  templates: TEMPLATES,
  chain: true,
  epochs: 10,
  rate: 0.15,
  dropout: 0.5,
  margin: 1,
  smallest: 0.06,
};

export async function examplesOf(problems: readonly Problem[]): Promise<Example[]> {
  const examples: Example[] = [];
  for (const problem of problems) {
    const units = unitsOf(problem.text);
    examples.push({ ...problem, units, columns: await columnsOf(units) });
  }
  return examples;
}

/** The keys that occur more than once, ascending. */
function repeatedKeys(features: readonly Int32Array[]): Int32Array {
  const all = new Int32Array(features.reduce((total, { length }) => total + length, 0));
  features.forEach((keys, index) => {
    all.set(keys, index * keys.length);
  });
  return all.sort().filter((key, index) => key === all[index + 1] && key !== all[index - 1]);
}

function pruned({ keys, crf }: LabelModel, smallest: number): LabelModel {
  const large = crf.weights.map((weight) => (Math.abs(weight) < smallest ? 0 : weight));
  const rowOf = (feature: number): Float32Array | Float64Array =>
    large.subarray(feature * TAG_COUNT, (feature + 1) * TAG_COUNT);
  const kept = [...keys.keys()].filter((feature) => rowOf(feature).some(Boolean));
  const weights = new Float32Array(kept.length * TAG_COUNT);
  kept.forEach((feature, index) => {
    weights.set(rowOf(feature), index * TAG_COUNT);
  });
  return { keys: Int32Array.from(kept, (feature) => keys[feature]), crf: { ...crf, weights } };
}

export function learnLabels(examples: readonly Example[], recipe: Recipe): LabelModel {
  const features = examples.map(({ columns, units }) => featureKeys(columns, units.length, recipe.templates));
  const keys = repeatedKeys(features.flat());
  const sequences = examples.map(({ units, spans }, row) => ({
    observations: features[row].map((wanted) => placesOf(keys, wanted)),
    tags: tagsOf(units, spans),
  }));
  const shape = { tags: TAG_COUNT, features: keys.length, allows: mayFollow };
  return pruned(
    { keys, crf: fitCrf(sequences, { ...recipe, ...shape, random: seededRandom(1) }) },
    recipe.smallest,
  );
}

export function predictSpans(model: LabelModel, { units, columns }: Example, recipe: Recipe): LabelledSpan[] {
  return spansOf(units, predictTags(model, featureKeys(columns, units.length, recipe.templates)));
}
