import { evolveWeights, type GeneticOptions } from '../../../learn/genetic.ts';
import type { Progress } from '../../../learn/progress.ts';
import { oncePer } from '../../../text/memo.ts';
import type { Collection } from '../collection.ts';
import type { Centrality, Ensemble, PartWeights, ScorePart, Tuning } from '../types.ts';
import { scaledToOne } from '../vectors.ts';
import { trustedPosition } from './baselines.ts';
import { CENTRALITIES } from './centrality.ts';
import { type Graph, topicGraphOf, wordGraphOf } from './graph.ts';
import { byScore, type Ranker } from './ranker.ts';

const centralitiesOf = oncePer((graph: Graph, collection: Collection, prefix: '' | 'pl-'): ScorePart[] =>
  (Object.keys(CENTRALITIES) as Centrality[]).map((name) => ({
    part: `${prefix}${name}`,
    scores: scaledToOne(CENTRALITIES[name](graph, collection)),
  })),
);

/** The four centralities of an ensemble's graph, then position, each from 0 to 1. */
export async function membersOf(
  ensemble: Ensemble,
  collection: Collection,
  progress: Progress,
): Promise<ScorePart[]> {
  const byTopics = ensemble === 'pl-ensemble';
  const graph = await (byTopics ? topicGraphOf : wordGraphOf)(collection, progress);
  return [
    ...centralitiesOf(graph, collection, byTopics ? 'pl-' : ''),
    { part: 'position', scores: trustedPosition(collection) },
  ];
}

export function weighted(members: readonly ScorePart[], weights: PartWeights): ScorePart[] {
  return members.map(({ part, scores }) => {
    const weight = weights[part] ?? 0;
    return { part, scores: scores.map((score) => weight * score) };
  });
}

export async function trainedWeights(ensemble: Ensemble): Promise<PartWeights> {
  return (await import('./ensembles.model.json')).default[ensemble];
}

/** The weighted sum of the members (Chen, Chung, Yang, Fan and Lee 2018). */
export function ensembleRanker(ensemble: Ensemble): Ranker {
  return async (collection, { relevance, weights, progress }) => {
    const members = await membersOf(ensemble, collection, progress);
    return byScore(weighted(members, weights?.[ensemble] ?? (await trainedWeights(ensemble))), relevance);
  };
}

/** Runs the genetic algorithm over the members' weights. */
export async function evolveEnsemble(
  members: readonly ScorePart[],
  fitnessOf: (weights: PartWeights) => number,
  options: GeneticOptions,
  progress?: Progress,
): Promise<Omit<Tuning, 'before'>> {
  const named = (genes: number[]): PartWeights =>
    Object.fromEntries(members.map(({ part }, at) => [part, genes[at]]));
  const { weights, history } = await evolveWeights(
    members.length,
    (genes) => fitnessOf(named(genes)),
    options,
    progress,
  );
  return { weights: named(weights), history };
}
