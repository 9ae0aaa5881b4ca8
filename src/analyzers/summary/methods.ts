import { coverage } from './coverage/coverage.ts';
import { centroid, lsa, position } from './rankers/baselines.ts';
import { CENTRALITIES } from './rankers/centrality.ts';
import { ensembleRanker } from './rankers/ensemble.ts';
import { topicGraphOf, wordGraphOf } from './rankers/graph.ts';
import { byScore, type Ranker, scoring } from './rankers/ranker.ts';
import { inOrder } from './selection.ts';
import type { Centrality, Method } from './types.ts';
import { bestFirst } from './vectors.ts';

/** Every document's first sentence, then every second one, until one does not fit. */
const lead: Ranker = async (collection, { relevance }) => {
  const ranked = byScore([{ part: 'position', scores: position(collection) }], relevance);
  return { ...ranked, selectorFor: () => inOrder(bestFirst(ranked.scores), { stopWhenFull: true }) };
};

function central(name: Centrality, prefix: '' | 'pl-' = ''): Ranker {
  const graphOf = prefix ? topicGraphOf : wordGraphOf;
  return scoring(`${prefix}${name}`, async (collection, progress) =>
    CENTRALITIES[name](await graphOf(collection, progress), collection),
  );
}

export const METHODS: Record<Method, Ranker> = {
  coverage,
  lead,
  centroid: scoring('centroid', centroid),
  lsa: scoring('lsa', lsa),
  degree: central('degree'),
  nsdc: central('nsdc'),
  pagerank: central('pagerank'),
  ispreadrank: central('ispreadrank'),
  ensemble: ensembleRanker('ensemble'),
  'pl-degree': central('degree', 'pl-'),
  'pl-nsdc': central('nsdc', 'pl-'),
  'pl-pagerank': central('pagerank', 'pl-'),
  'pl-ispreadrank': central('ispreadrank', 'pl-'),
  'pl-ensemble': ensembleRanker('pl-ensemble'),
};

export const METHOD_NAMES = Object.keys(METHODS) as Method[];
