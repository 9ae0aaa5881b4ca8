import { readSentences } from '../../analyzers/summary/collection.ts';
import { conceptsOf, keyOfConcept } from '../../analyzers/summary/coverage/concepts.ts';
import { type Describe, featuresOf, type Habits } from '../../analyzers/summary/coverage/features.ts';
import {
  type CoverageModel,
  compileHabits,
  type HabitsTable,
  type Setting,
  settingOf,
} from '../../analyzers/summary/coverage/model.ts';
import { groupFolds, outOfFold, pick } from '../../learn/folds.ts';
import { pack } from '../../learn/packing.ts';
import { seededRandom } from '../../learn/random.ts';
import { mean, sigmoid, sum } from '../../learn/statistics.ts';
import { compileTrees, fitTrees, type TreeModel } from '../../learn/trees.ts';
import type { Cluster } from './sets.ts';

/** A cluster, with what its reference summaries made of each concept. */
export interface Example extends Cluster {
  /** The share of the references that hold each concept. */
  targets: Float32Array;
  /** How often the sources mention each concept. */
  mentions: Int32Array;
  keys: string[];
  referenceTerms: number;
  sourceTerms: number;
}

export async function toExample(cluster: Cluster): Promise<Example> {
  const { collection, references } = cluster;
  const concepts = conceptsOf(collection);
  const keys = Array.from({ length: concepts.count }, (_, concept) =>
    keyOfConcept(collection, concepts, concept),
  );
  const targets = new Float32Array(concepts.count);
  const lengths: number[] = [];
  for (const reference of references) {
    const { language, sentences } = await readSentences(reference, cluster.language);
    const terms = sentences.flatMap(({ tokens }) =>
      tokens.flatMap((token) => collection.vocabulary.lookUp(token, language)),
    );
    const held = new Set(terms.flatMap((term, at) => [keys[term], `${keys[term]} ${keys[terms[at + 1]]}`]));
    const written = sentences
      .flatMap(({ tokens }) => tokens.filter(({ kind }) => kind !== 'punctuation').map(({ form }) => form))
      .join('');
    keys.forEach((key, concept) => {
      if (held.has(key) || (cluster.language === 'zh' && written.includes(key.replace(' ', ''))))
        targets[concept] += 1 / references.length;
    });
    lengths.push(terms.length);
  }
  const mentions = new Int32Array(concepts.count);
  for (const concept of concepts.occurrences) mentions[concept]++;
  const sourceTerms = sum(mentions.subarray(0, concepts.terms));
  return { ...cluster, targets, mentions, keys, referenceTerms: mean(lengths), sourceTerms };
}

const E = (name: string, value: number): number => Number(process.env[name] ?? value);
/** A term or pair is common if this many clusters use it. */
const LEAST_CLUSTERS = { term: E('LT', 10), pair: E('LP', 20) };
/** Pulls the lift of a seldom seen concept towards none. */
const SMOOTHING = E('SM', 1);

/** The habits of one language's writers. Nothing is kept that is particular to a few clusters. */
export function fitHabits(examples: readonly Example[]): HabitsTable {
  const seen = new Map<string, { clusters: number; rate: number; held: number; expected: number }>();
  for (const { keys, mentions, targets, referenceTerms, sourceTerms } of examples) {
    keys.forEach((key, concept) => {
      if (mentions[concept] === 0) return;
      const entry = seen.get(key) ?? { clusters: 0, rate: 0, held: 0, expected: 0 };
      seen.set(key, entry);
      entry.clusters++;
      entry.rate += Math.sqrt(mentions[concept] / sourceTerms) / examples.length;
      entry.held += targets[concept];
      // The chance that as many terms, drawn at random from the sources, would hold it.
      entry.expected +=
        (key.includes(' ') ? 0.4 : 0.8) * (1 - Math.exp((-mentions[concept] * referenceTerms) / sourceTerms));
    });
  }
  const common = [...seen]
    .filter(([key, { clusters }]) => clusters >= LEAST_CLUSTERS[key.includes(' ') ? 'pair' : 'term'])
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    keys: common.map(([key]) => key).join(','),
    commonness: pack(
      common.map(([, { rate }]) => Math.log(rate)),
      8,
    ),
    lifts: pack(
      common.map(([, { held, expected }]) => Math.log((held + SMOOTHING) / (expected + SMOOTHING))),
      8,
    ),
  };
}

/** Each example's habits, fitted without it: the trees must not trust them more than new texts will deserve. */
export function heldOutHabits(examples: readonly Example[]): Map<Example, Habits> {
  const folds = groupFolds(
    examples.map(({ id }) => id),
    6,
    seededRandom(2),
  );
  const habits = outOfFold(folds, (train) => {
    const fitted = compileHabits(fitHabits(pick(examples, train)));
    return () => fitted;
  });
  return new Map(examples.map((example, index) => [example, habits[index]]));
}

/** Most concepts are mentioned once and in no reference. A sample of these stands for them all. */
const RARE_SHARE = E('RARE', 0.1);

export function fitChances(
  examples: readonly Example[],
  kind: 'terms' | 'pairs',
  describerOf: (example: Example, index: number) => Describe,
  weightOf: (example: Example) => number,
): TreeModel {
  const random = seededRandom(3);
  const rows: Float32Array[] = [];
  const [targets, rowWeights]: number[][] = [[], []];
  examples.forEach((example, index) => {
    const { terms, count } = conceptsOf(example.collection);
    const describe = describerOf(example, index);
    for (
      let concept = kind === 'terms' ? 0 : terms;
      concept < (kind === 'terms' ? terms : count);
      concept++
    ) {
      const mentions = example.mentions[concept];
      const share =
        example.targets[concept] > 0
          ? 1
          : Math.min(1, RARE_SHARE * mentions * Math.max(1, 3000 / example.sourceTerms));
      if (mentions === 0 || random() >= share) continue;
      rows.push(describe(concept).slice());
      targets.push(example.targets[concept]);
      rowWeights.push(weightOf(example) / share);
    }
  });
  return fitTrees(rows, targets, {
    loss: 'logistic',
    trees: E('TREES', 100),
    depth: E('DEPTH', 5),
    learningRate: E('LR', 0.1),
    leastRows: 40,
    penalty: E('PEN', 10),
    rowShare: 0.5,
    featureShare: 0.4,
    rowWeights,
  });
}

export function fitCoverage(
  examples: readonly Example[],
  habits: Map<Example, Habits>,
  referenceTerms: number,
  weightOf: (example: Example) => number,
): CoverageModel {
  const features = examples.map((example) =>
    featuresOf(example.collection, habits.get(example) as Habits, E('FIX', 0) || example.referenceTerms),
  );
  const terms = fitChances(examples, 'terms', (_, index) => features[index].term, weightOf);
  const trees = compileTrees(terms);
  const pairs = fitChances(
    examples,
    'pairs',
    ({ collection }, index) =>
      features[index].pair(
        collection.vocabulary.keys.map((_, term) => sigmoid(trees.predict(features[index].term(term)))),
      ),
    weightOf,
  );
  return { terms, pairs, referenceTerms };
}

const REFERENCE_TERMS: Record<Setting, number> = { single: E('REF1', 70), several: E('REF', 150) };

export interface CoverageModels {
  habits: Record<'en' | 'zh', HabitsTable>;
  models: Record<Setting, CoverageModel>;
}

export function fitCoverageModels(examples: readonly Example[]): CoverageModels {
  const [en, zh] = ['en', 'zh'].map((language) =>
    examples.filter((example) => example.language === language),
  );
  const habits = new Map([...heldOutHabits(en), ...heldOutHabits(zh)]);
  const modelFor = (setting: Setting): CoverageModel => {
    const own = examples.filter(({ collection }) => settingOf(collection) === setting);
    return fitCoverage(own, habits, REFERENCE_TERMS[setting], (e) => (e.set === 'newswriters' ? 3 : 1));
  };
  return {
    habits: { en: fitHabits(en), zh: fitHabits(zh) },
    models: { single: modelFor('single'), several: modelFor('several') },
  };
}
