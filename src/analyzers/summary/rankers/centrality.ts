import { ratio } from '../../../learn/statistics.ts';
import type { Collection } from '../collection.ts';
import type { Centrality } from '../types.ts';
import { multiply } from '../vectors.ts';
import { meadScores } from './baselines.ts';
import type { Graph } from './graph.ts';

const DAMPING = 0.15;
const SPREAD = 0.7;
const TOLERANCE = 0.0001;

/** Repeats a step that contracts, until the scores together move by no more than the tolerance. */
function settle(start: Float64Array, step: (scores: Float64Array) => Float64Array): Float64Array {
  for (let scores = start; ; ) {
    const next = step(scores);
    const moved = next.reduce((total, score, index) => total + Math.abs(score - scores[index]), 0);
    if (moved <= TOLERANCE) return next;
    scores = next;
  }
}

/** Each sentence shares its amount among its neighbours, by the weights of its edges: Rᵀx. */
function spreader(graph: Graph): (amounts: Float64Array) => Float64Array {
  const totals = multiply(graph, new Float64Array(graph.starts.length - 1).fill(1));
  return (amounts) =>
    multiply(
      graph,
      amounts.map((amount, index) => ratio(amount, totals[index])),
    );
}

/** The number of neighbours (Erkan and Radev 2004). */
export function degree({ starts }: Graph): Float64Array {
  return new Float64Array(starts.length - 1).map((_, index) => starts[index + 1] - starts[index]);
}

/** Normalised similarity-based degree: Σⱼ sim(i, j) / Σₖ sim(j, k). */
export function nsdc(graph: Graph): Float64Array {
  return spreader(graph)(new Float64Array(graph.starts.length - 1).fill(1));
}

/** LexRank's p(u) = d/N + (1 − d) Σ p(v)/deg(v) (Erkan and Radev 2004). */
export function pageRank(graph: Graph): Float64Array {
  const size = graph.starts.length - 1;
  const spread = spreader({ ...graph, values: new Float32Array(graph.values.length).fill(1) });
  return settle(new Float64Array(size).fill(1 / size), (scores) =>
    spread(scores).map((received) => DAMPING / size + (1 - DAMPING) * received),
  );
}

/** Spreading activation, X(t) = X(0) + 0.7 Rᵀ X(t − 1) (Yeh, Ke and Yang 2008). */
export function iSpreadRank(graph: Graph, initial: Float64Array): Float64Array {
  const spread = spreader(graph);
  return settle(initial, (scores) =>
    spread(scores).map((received, index) => initial[index] + SPREAD * received),
  );
}

export const CENTRALITIES: Record<Centrality, (graph: Graph, collection: Collection) => Float64Array> = {
  degree,
  nsdc,
  pagerank: pageRank,
  ispreadrank: (graph, collection) => iSpreadRank(graph, meadScores(collection)),
};
