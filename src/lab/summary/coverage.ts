import { type Describe, featuresOf, type Habits } from '../../analyzers/summary/coverage/features.ts';
import {
  type CoverageModel,
  type HabitsTable,
  type Setting,
  settingOf,
} from '../../analyzers/summary/coverage/model.ts';
import { seededRandom } from '../../learn/random.ts';
import { sigmoid } from '../../learn/statistics.ts';
import { compileTrees, fitTrees, type TreeModel, type TreeOptions } from '../../learn/trees.ts';
import type { Example } from './examples.ts';
import { fitHabits, heldOutHabits } from './habits.ts';

interface CoverageModels {
  habits: Record<Example['language'], HabitsTable>;
  models: Record<Setting, CoverageModel>;
}

const TREES: TreeOptions = {
  loss: 'logistic',
  trees: 100,
  depth: 5,
  leastRows: 40,
  penalty: 60,
  rowShare: 0.5,
  featureShare: 0.4,
};

const REFERENCE_TERMS: Record<Setting, number> = { single: 70, several: 150 };

/** Most concepts of a long input are mentioned once, and in no reference. A sample stands for them all. */
function sampledShare({ targets, mentions, sourceTerms }: Example, concept: number): number {
  if (mentions[concept] === 0) return 0;
  return targets[concept] > 0 ? 1 : Math.min(1, mentions[concept] * Math.max(0.15, 450 / sourceTerms));
}

function fitChances(
  examples: readonly Example[],
  kind: 'terms' | 'pairs',
  describerOf: (index: number) => Describe,
): TreeModel {
  const random = seededRandom(3);
  const rows: Float32Array[] = [];
  const [targets, rowWeights]: number[][] = [[], []];
  examples.forEach((example, index) => {
    const terms = example.collection.vocabulary.keys.length;
    const [from, to] = kind === 'terms' ? [0, terms] : [terms, example.keys.length];
    const describe = describerOf(index);
    for (let concept = from; concept < to; concept++) {
      const share = sampledShare(example, concept);
      if (random() >= share) continue;
      rows.push(describe(concept).slice());
      targets.push(example.targets[concept]);
      // A target that rests on more references is surer.
      rowWeights.push(Math.min(4, example.references.length) / share);
    }
  });
  return fitTrees(rows, targets, { ...TREES, rowWeights });
}

function fitSetting(all: [Example, Habits][], setting: Setting): CoverageModel {
  const own = all.filter(([{ collection }]) => settingOf(collection) === setting);
  const examples = own.map(([example]) => example);
  const referenceTerms = REFERENCE_TERMS[setting];
  // References to several texts had to be of a set length. Those to one text did not, so their length is no input.
  const features = own.map(([example, habits]) =>
    featuresOf(example.collection, habits, setting === 'several' ? example.referenceTerms : referenceTerms),
  );
  const terms = fitChances(examples, 'terms', (index) => features[index].term);
  const { predict } = compileTrees(terms);
  const pairs = fitChances(examples, 'pairs', (index) => {
    const { term, pair } = features[index];
    return pair(
      examples[index].collection.vocabulary.keys.map((_, concept) => sigmoid(predict(term(concept)))),
    );
  });
  return { terms, pairs, referenceTerms };
}

export function fitCoverageModels(examples: readonly Example[]): CoverageModels {
  const [en, zh] = ['en', 'zh'].map((language) =>
    examples.filter((example) => example.language === language),
  );
  const withHabits = [...heldOutHabits(en), ...heldOutHabits(zh)];
  return {
    habits: { en: fitHabits(en), zh: fitHabits(zh) },
    models: { single: fitSetting(withHabits, 'single'), several: fitSetting(withHabits, 'several') },
  };
}
