import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import { ignoreProgress, type Progress, stageOf } from '../../learn/progress.ts';
import { sum } from '../../learn/statistics.ts';
import { collectionOf, quoteOf } from './collection.ts';
import { degree } from './rankers/centrality.ts';
import { type Graph, topicGraphOf, topicsOf, wordGraphOf } from './rankers/graph.ts';
import { spellingsOf } from './spellings.ts';
import { study } from './summarize.ts';
import type { Network, RankRequest, SourcesRequest, Topic } from './types.ts';
import { bestFirst } from './vectors.ts';

/** More would be a ball of wool. */
const MOST_NODES = 80;
const LINKS_A_NODE = 3;
const LAYOUT_TICKS = 200;

/** Each node's strongest edges to the other nodes. */
function strongestLinks({ starts, columns, values }: Graph, shown: number[]): Network['links'] {
  const nodeOf = new Map(shown.map((sentence, node) => [sentence, node]));
  const links = new Map<number, Network['links'][number]>();
  shown.forEach((sentence, node) => {
    const own: Network['links'] = [];
    for (let at = starts[sentence]; at < starts[sentence + 1]; at++) {
      const other = nodeOf.get(columns[at]);
      if (other === undefined) continue;
      own.push({ from: Math.min(node, other), to: Math.max(node, other), similarity: values[at] });
    }
    own.sort((a, b) => b.similarity - a.similarity);
    for (const link of own.slice(0, LINKS_A_NODE)) links.set(link.from * MOST_NODES + link.to, link);
  });
  return [...links.values()];
}

/** Places from 0 to 1, with linked nodes drawn together. */
function layOut(count: number, links: Network['links']): { x: number; y: number }[] {
  const points = Array.from({ length: count }, () => ({ x: Number.NaN, y: Number.NaN }));
  forceSimulation(points)
    .force('links', forceLink(links.map(({ from, to }) => ({ source: from, target: to }))).distance(40))
    .force('apart', forceManyBody().strength(-90))
    .force('room', forceCollide(16))
    .force('x', forceX().strength(0.12))
    .force('y', forceY().strength(0.16))
    .stop()
    .tick(LAYOUT_TICKS);
  const [xs, ys] = (['x', 'y'] as const).map((axis) => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return values.map((value) => (high > low ? (value - low) / (high - low) : 0.5));
  });
  return xs.map((x, node) => ({ x, y: ys[node] }));
}

/** The best-ranked sentences and their strongest likenesses, laid out as a picture. */
export async function network(request: RankRequest, progress: Progress = ignoreProgress): Promise<Network> {
  const { collection, ranked } = await study(request, stageOf(progress, 0, 0.5));
  const graphOf = request.method?.startsWith('pl-') ? topicGraphOf : wordGraphOf;
  const graph = await graphOf(collection, stageOf(progress, 0.5, 1));
  const running = bestFirst(ranked.scores).filter((index) => collection.sentences[index].terms.length > 0);
  const shown = running.slice(0, MOST_NODES);
  const [links, degrees] = [strongestLinks(graph, shown), degree(graph)];
  const nodes = layOut(shown.length, links).map((place, node) => ({
    ...place,
    sentence: quoteOf(collection, shown[node]),
    score: ranked.scores[shown[node]],
    neighbours: degrees[shown[node]],
  }));
  return { nodes, links };
}

const TOPIC_WORDS = 8;
const LEAST_PROBABILITY = 1e-4;

/** The PLSA topics, the largest first. */
export async function topics(
  { documents }: SourcesRequest,
  progress: Progress = ignoreProgress,
): Promise<Topic[]> {
  const collection = await collectionOf(documents, stageOf(progress, 0, 0.5));
  const { count, ofBag, ofWord } = await topicsOf(collection, stageOf(progress, 0.5, 1));
  const { sentences, vocabulary } = collection;
  const spellings = spellingsOf(collection);
  const contents = sentences.map(({ terms }) => terms.filter((term) => vocabulary.isContent[term]));
  const total = sum(contents.map(({ length }) => length));
  if (total === 0) return [];
  const describe = (_: unknown, topic: number): Topic => {
    const probabilities = spellings.map((_, term) => ofWord[term * count + topic]);
    // A bare number says nothing of what a topic is about.
    const likeliest = bestFirst(probabilities)
      .filter((term) => /\p{L}/u.test(spellings[term]))
      .slice(0, TOPIC_WORDS)
      .filter((term) => probabilities[term] > LEAST_PROBABILITY);
    const typical = contents.map((terms, index) => {
      const held = likeliest.filter((term) => terms.includes(term)).length;
      return (ofBag[index * count + topic] * held) / Math.sqrt(terms.length + TOPIC_WORDS);
    });
    return {
      share: sum(contents.map(({ length }, index) => length * ofBag[index * count + topic])) / total,
      words: likeliest.map((term) => ({ word: spellings[term], probability: probabilities[term] })),
      sentence: quoteOf(collection, bestFirst(typical)[0]),
    };
  };
  return Array.from({ length: count }, describe).sort((a, b) => b.share - a.share);
}
