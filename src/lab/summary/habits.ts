import type { Habits } from '../../analyzers/summary/coverage/features.ts';
import { compileHabits, type HabitsTable } from '../../analyzers/summary/coverage/model.ts';
import { groupFolds, outOfFold, pick } from '../../learn/folds.ts';
import { pack } from '../../learn/packing.ts';
import { seededRandom } from '../../learn/random.ts';
import type { Example } from './examples.ts';

/** How many clusters must use a concept for it to be kept, and how much of its chance rate references reach. */
const KINDS = { term: { leastClusters: 10, usualLift: 0.8 }, pair: { leastClusters: 20, usualLift: 0.4 } };
/** Pulls the lift of a seldom seen concept towards the usual. */
const SMOOTHING = 1;
const INNER_FOLDS = 5;

function kindOf(key: string): (typeof KINDS)['term'] {
  return key.includes(' ') ? KINDS.pair : KINDS.term;
}

/** The habits of one language's writers. Nothing is kept that is particular to a few clusters. */
export function fitHabits(examples: readonly Example[]): HabitsTable {
  const seen = new Map<string, { clusters: number; rate: number; held: number; expected: number }>();
  for (const { keys, mentions, targets, referenceTerms, sourceTerms } of examples) {
    keys.forEach((key, concept) => {
      if (mentions[concept] === 0) return;
      const entry = seen.get(key) ?? { clusters: 0, rate: 0, held: 0, expected: 0 };
      if (entry.clusters++ === 0) seen.set(key, entry);
      const share = mentions[concept] / sourceTerms;
      entry.rate += Math.sqrt(share) / examples.length;
      entry.held += targets[concept];
      // The chance that as many terms, drawn at random from the sources, would hold it.
      entry.expected += 1 - Math.exp(-share * referenceTerms);
    });
  }
  const common = [...seen]
    .filter(([key, { clusters }]) => clusters >= kindOf(key).leastClusters)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const commonness = common.map(([, { rate }]) => Math.log(rate));
  const lifts = common.map(([key, { held, expected }]) =>
    Math.log((held + SMOOTHING) / (kindOf(key).usualLift * expected + SMOOTHING)),
  );
  return {
    keys: common.map(([key]) => key).join(','),
    commonness: pack(commonness, 8),
    lifts: pack(lifts, 8),
  };
}

/** Each example's habits, fitted without it: the trees must not trust them more than new texts will deserve. */
export function heldOutHabits(examples: readonly Example[]): [Example, Habits][] {
  const groups = examples.map(({ group }) => group);
  return outOfFold(groupFolds(groups, INNER_FOLDS, seededRandom(2)), (train) => {
    const habits = compileHabits(fitHabits(pick(examples, train)));
    return (row): [Example, Habits] => [examples[row], habits];
  });
}
