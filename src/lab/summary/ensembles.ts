import { joinSentences } from '../../analyzers/summary/order.ts';
import { evolveEnsemble, membersOf, weighted } from '../../analyzers/summary/rankers/ensemble.ts';
import { byScore } from '../../analyzers/summary/rankers/ranker.ts';
import { rougeScorer } from '../../analyzers/summary/rouge/rouge.ts';
import { chooserFor } from '../../analyzers/summary/selection.ts';
import type { Ensemble, PartWeights, ScorePart } from '../../analyzers/summary/types.ts';
import { ignoreProgress } from '../../learn/progress.ts';
import { mean, sum } from '../../learn/statistics.ts';
import type { Cluster } from './sets.ts';

export const ENSEMBLES: Ensemble[] = ['ensemble', 'pl-ensemble'];

/** The weights are fitted for hundred-word summaries of about ten articles. */
export function trainsEnsembles({ set }: Cluster): boolean {
  return set === 'duc2003' || set === 'duc2003task3';
}

/** A cluster's members, and the ROUGE-2 recall of the summary that any weights give. */
interface Trial {
  members: ScorePart[];
  recallOf(weights: PartWeights): number;
}

export async function trialOf(cluster: Cluster, ensemble: Ensemble): Promise<Trial> {
  const { collection, length, references, tokensOf } = cluster;
  const members = await membersOf(ensemble, collection, ignoreProgress);
  const score = rougeScorer('rouge2', references.map(tokensOf));
  const choose = chooserFor(collection, { length });
  // Many weights choose the same sentences.
  const recalls = new Map<string, number>();
  return {
    members,
    recallOf(weights) {
      const chosen = choose(byScore(weighted(members, weights)).selectorFor(length.unit)).sort(
        (a, b) => a - b,
      );
      const recall = recalls.get(chosen.join()) ?? score(tokensOf(joinSentences(collection, chosen))).recall;
      recalls.set(chosen.join(), recall);
      return recall;
    },
  };
}

/** A few dozen clusters give a rough fitness, whose peaks are mostly luck. This pulls the weights towards even. */
const SHRINKAGE = 0.03;

/** The weights with the best mean ROUGE-2 recall. Without position, the ensemble is the paper's. */
export async function fitEnsemble(
  trials: readonly Trial[],
  { withPosition = true } = {},
): Promise<PartWeights> {
  const members = trials[0].members.filter(({ part }) => withPosition || part !== 'position');
  const unevenness = (weights: PartWeights): number =>
    sum(Object.values(weights).map((weight) => weight ** 2));
  const fitnessOf = (weights: PartWeights): number =>
    mean(trials.map(({ recallOf }) => recallOf(weights))) - SHRINKAGE * unevenness(weights);
  return (await evolveEnsemble(members, fitnessOf, { population: 16, generations: 12 })).weights;
}
