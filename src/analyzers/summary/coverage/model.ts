import { type Packed, unpack } from '../../../learn/packing.ts';
import type { Progress } from '../../../learn/progress.ts';
import { mean, sigmoid } from '../../../learn/statistics.ts';
import { compileTrees, type TreeModel, type Trees } from '../../../learn/trees.ts';
import { oncePer } from '../../../text/memo.ts';
import type { Language } from '../../../text/types.ts';
import type { Collection } from '../collection.ts';
import { conceptsOf } from './concepts.ts';
import { type Describe, featuresOf, type Habits } from './features.ts';

/** One text is summarised differently from several, so each has its model. */
export type Setting = 'single' | 'several';

export interface CoverageModel {
  terms: TreeModel;
  pairs: TreeModel;
  /** The length of summary, in terms, that the chances are predicted for. */
  referenceTerms: number;
}

export interface HabitsTable {
  /** Parted by commas. */
  keys: string;
  commonness: Packed;
  lifts: Packed;
}

export interface Predictor {
  terms: Trees;
  pairs: Trees;
  referenceTerms: number;
  habits: Habits;
}

export function settingOf({ documents }: Collection): Setting {
  return documents.filter(({ length }) => length > 0).length > 1 ? 'several' : 'single';
}

export function compileHabits(table: HabitsTable): Habits {
  const [commonness, lifts] = [unpack(table.commonness), unpack(table.lifts)];
  const known = new Map(table.keys.split(',').map((key, at) => [key, [commonness[at], lifts[at]] as const]));
  return (key) => known.get(key);
}

export function compilePredictor({ terms, pairs, referenceTerms }: CoverageModel, habits: Habits): Predictor {
  return { terms: compileTrees(terms), pairs: compileTrees(pairs), referenceTerms, habits };
}

const MODELS: Record<Setting, () => Promise<{ default: CoverageModel }>> = {
  single: () => import('./single.model.json'),
  several: () => import('./several.model.json'),
};

const HABITS: Partial<Record<Language, () => Promise<{ default: HabitsTable }>>> = {
  en: () => import('./habits-en.model.json'),
  zh: () => import('./habits-zh.model.json'),
};

const habitsIn = oncePer(compileHabits);

export async function loadPredictor(collection: Collection): Promise<Predictor> {
  const [model, table] = await Promise.all([
    MODELS[settingOf(collection)](),
    HABITS[collection.language]?.(),
  ]);
  return compilePredictor(model.default, table ? habitsIn(table.default) : () => undefined);
}

const PROGRESS_STEP = 4096;

/** Past so many concepts, most are rare, and the trees give those with the same count nearly the same chance. */
const MOST_PREDICTED = 50_000;
/** Of the concepts with at most this many mentions, one in so many is then predicted for all. */
const RARE = { mentions: 9, sampled: 32 };

/** For each concept, the chance that a summary written by a person holds it. */
export async function predictChances(
  collection: Collection,
  { terms, pairs, referenceTerms, habits }: Predictor,
  progress: Progress,
  mostPredicted = MOST_PREDICTED,
): Promise<Float32Array> {
  const concepts = conceptsOf(collection);
  const { count, mentions } = concepts;
  const isRare = (concept: number): boolean => count > mostPredicted && mentions[concept] <= RARE.mentions;
  const isPredicted = new Uint8Array(count);
  for (const [from, to] of [
    [0, concepts.terms],
    [concepts.terms, count],
  ]) {
    const met = new Int32Array(RARE.mentions + 1);
    for (let concept = from; concept < to; concept++)
      isPredicted[concept] = +(!isRare(concept) || met[mentions[concept]]++ % RARE.sampled === 0);
  }
  const features = featuresOf(collection, habits, referenceTerms, (concept) => isPredicted[concept] === 1);
  const chances = new Float32Array(count);
  const predict = async (trees: Trees, describe: Describe, from: number, to: number): Promise<void> => {
    const samples = Array.from({ length: RARE.mentions + 1 }, (): number[] => []);
    for (let concept = from; concept < to; concept++) {
      if (concept % PROGRESS_STEP === 0) await progress(concept / count);
      if (!isPredicted[concept]) continue;
      chances[concept] = sigmoid(trees.predict(describe(concept)));
      if (isRare(concept)) samples[mentions[concept]].push(chances[concept]);
    }
    const usual = samples.map(mean);
    for (let concept = from; concept < to; concept++)
      if (isRare(concept)) chances[concept] = usual[mentions[concept]];
  };
  await predict(terms, features.term, 0, concepts.terms);
  await predict(pairs, features.pair(chances), concepts.terms, count);
  return chances;
}
