import { type Described, describeUnits, featureKeys } from '../../analyzers/probability/labels/features.ts';
import { knownRows, type LabelModel, rowsByKey } from '../../analyzers/probability/labels/model.ts';
import { type Pass, predictTags, withDraft } from '../../analyzers/probability/labels/passes.ts';
import { mayFollow, TAG_COUNT, tagsOf } from '../../analyzers/probability/labels/tagging.ts';
import { unitsOf } from '../../analyzers/probability/labels/units.ts';
import { fitCrf } from '../../learn/crf-training.ts';
import { groupFolds, outOfFold, pick } from '../../learn/folds.ts';
import { seededRandom } from '../../learn/random.ts';
import { sumOver } from '../../learn/statistics.ts';
import { inTurn } from '../in-turn.ts';
import { type Problem, withOptions } from './corpus.ts';

export type Example = Problem & Described;

export interface Recipe {
  /** The templates of each pass. */
  passes: readonly (readonly string[])[];
  /** False for the maximum-entropy baseline. */
  chain: boolean;
}

interface Stage {
  epochs: number;
  /** Smaller weights are dropped. */
  smallest: number;
}

// Chosen by cross-validation on the train file.
const SETTINGS = { rate: 0.12, dropout: 0.45, margin: 2 };
const SELECTION: Stage = { epochs: 4, smallest: 0.09 };
const FINAL: Stage = { epochs: 10, smallest: 0.05 };
const DRAFT_FOLDS = 3;

export function examplesOf(problems: readonly Problem[]): Promise<Example[]> {
  return inTurn(problems, async (problem) => ({
    ...problem,
    ...(await describeUnits(unitsOf(problem.text))),
  }));
}

/** Every other problem comes with its options, if it has any: teachers paste both ways. */
export function trainingExamples(problems: readonly Problem[]): Promise<Example[]> {
  return examplesOf(problems.map((problem, row) => (row % 2 ? withOptions(problem) : problem)));
}

/** The keys that occur more than once, ascending. */
function repeatedKeys(features: readonly Int32Array[]): Int32Array {
  const all = new Int32Array(sumOver(features, ({ length }) => length));
  features.forEach((keys, index) => {
    all.set(keys, index * keys.length);
  });
  return all.sort().filter((key, index) => key === all[index + 1] && key !== all[index - 1]);
}

function pruned({ rows, crf }: LabelModel, smallest: number): LabelModel {
  const large = crf.weights.map((weight) => (Math.abs(weight) < smallest ? 0 : weight));
  const rowOf = (feature: number): Float32Array | Float64Array =>
    large.subarray(feature * TAG_COUNT, (feature + 1) * TAG_COUNT);
  const kept = [...rows].filter(([, feature]) => rowOf(feature).some(Boolean));
  const weights = new Float32Array(kept.length * TAG_COUNT);
  kept.forEach(([, feature], index) => {
    weights.set(rowOf(feature), index * TAG_COUNT);
  });
  return { rows: rowsByKey(kept.map(([key]) => key)), crf: { ...crf, weights } };
}

/** Fits twice: the few features that the first fit leans on take over the work of the many that are dropped. */
function learnPass(examples: readonly Example[], templates: readonly string[], chain: boolean): Pass {
  const features = examples.map((example) => featureKeys(example, templates));
  const tags = examples.map(({ units, spans }) => tagsOf(units, spans));
  const fitOn = (rows: LabelModel['rows'], { epochs, smallest }: Stage): LabelModel => {
    const sequences = features.map((all, row) => ({
      observations: all.map((keys) => knownRows(rows, keys)),
      tags: tags[row],
    }));
    const shape = { tags: TAG_COUNT, features: rows.size, allows: mayFollow, chain };
    const crf = fitCrf(sequences, { ...SETTINGS, ...shape, epochs, random: seededRandom(1) });
    return pruned({ rows, crf }, smallest);
  };
  const selected = fitOn(rowsByKey(repeatedKeys(features.flat())), SELECTION);
  return { ...fitOn(selected.rows, FINAL), templates };
}

/** A later pass learns from drafts made without the problem at hand, so that they err as they will in use. */
export function learnPasses(
  examples: readonly Example[],
  { passes: [templates, ...later], chain }: Recipe,
): Pass[] {
  if (later.length === 0) return [learnPass(examples, templates, chain)];
  const folds = groupFolds([...examples.keys()], DRAFT_FOLDS, seededRandom(1));
  const drafted = outOfFold(folds, (train) => {
    const pass = learnPass(pick(examples, train), templates, chain);
    return (row) => ({ ...examples[row], ...withDraft(examples[row], predictTags(pass, examples[row])) });
  });
  return [learnPass(examples, templates, chain), ...learnPasses(drafted, { passes: later, chain })];
}
