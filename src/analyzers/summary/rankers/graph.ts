import { fitPlsa, type Topics } from '../../../learn/plsa.ts';
import { type Progress, stageOf } from '../../../learn/progress.ts';
import { clamp, sum } from '../../../learn/statistics.ts';
import type { Collection } from '../collection.ts';
import { finishedOncePer } from '../remember.ts';
import { type SparseRows, type Vectors, vectorsOf } from '../vectors.ts';

/** Row `i` holds sentence `i`'s neighbours and its similarity to each. It is symmetric, with no loops. */
export type Graph = SparseRows;

/** The paper's α: the least similarity that joins two sentences. */
const THRESHOLD = 0.07;
/** The share of a PL- similarity that rests on agreement of topics. */
const TOPIC_SHARE = 0.25;
/** About how many products one graph may cost; see `buildGraph`. */
const WORK = 16_000_000;
const LEAST_WINDOW = 8;

/** The transpose: for each term, its sentences in order. `slots` finds each of the vectors' entries in it. */
function postingsOf({ starts, columns, values, idf }: Vectors): SparseRows & { slots: Int32Array } {
  const firsts = new Int32Array(idf.length + 1);
  for (const term of columns) firsts[term + 1]++;
  for (let term = 0; term < idf.length; term++) firsts[term + 1] += firsts[term];
  const next = firsts.slice();
  const [rows, slots, weights] = [new Int32Array(columns.length), columns.slice(), values.slice()];
  for (let row = 0; row + 1 < starts.length; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      slots[at] = next[columns[at]]++;
      rows[slots[at]] = row;
      weights[slots[at]] = values[at];
    }
  }
  return { starts: firsts, columns: rows, values: weights, slots };
}

/**
 * Only sentences that share a term are compared. On large input a common term links each of its sentences
 * to a window of the nearest others, which keeps time and memory linear.
 */
async function buildGraph(
  vectors: Vectors,
  similarityOf: (cosine: number, a: number, b: number) => number,
  progress: Progress,
): Promise<Graph> {
  const postings = postingsOf(vectors);
  const size = vectors.starts.length - 1;
  const reach = Math.max(LEAST_WINDOW, Math.floor(WORK / (2 * vectors.columns.length + 1)));
  const termCosts = postings.starts.map((start, term) => {
    const holders = (postings.starts[term + 1] ?? start) - start;
    return holders * Math.min(holders - 1, 2 * reach);
  });
  const room = Math.min(size * size, sum(termCosts));
  const [starts, columns, values] = [new Int32Array(size + 1), new Int32Array(room), new Float32Array(room)];
  const [cosines, met] = [new Float64Array(size), new Int32Array(size)];
  let edges = 0;
  for (let row = 0; row < size; row++) {
    if (row % 256 === 0) await progress(row / size);
    let count = 0;
    for (let at = vectors.starts[row]; at < vectors.starts[row + 1]; at++) {
      const [term, own] = [vectors.columns[at], postings.slots[at]];
      const end = Math.min(postings.starts[term + 1], own + reach + 1);
      for (let slot = Math.max(postings.starts[term], own - reach); slot < end; slot++) {
        if (slot === own) continue;
        const other = postings.columns[slot];
        if (cosines[other] === 0) met[count++] = other;
        cosines[other] += vectors.values[at] * postings.values[slot];
      }
    }
    for (const other of met.subarray(0, count)) {
      const similarity = similarityOf(cosines[other], row, other);
      cosines[other] = 0;
      if (similarity < THRESHOLD) continue;
      columns[edges] = other;
      values[edges++] = similarity;
    }
    starts[row + 1] = edges;
  }
  return { starts, columns: columns.slice(0, edges), values: values.slice(0, edges) };
}

type Layer<Value> = (collection: Collection, progress: Progress) => Promise<Value>;

/** Similarity is the cosine of TF-IDF vectors. */
export const wordGraphOf: Layer<Graph> = finishedOncePer((collection: Collection, progress: Progress) =>
  buildGraph(vectorsOf(collection), (cosine) => cosine, progress),
);

/** PLSA over the sentences' content terms, with more topics for more text. */
export const topicsOf: Layer<Topics> = finishedOncePer(
  ({ sentences, vocabulary }: Collection, progress: Progress) => {
    const bags = sentences.map(({ terms }) => terms.filter((term) => vocabulary.isContent[term]));
    const count = clamp(Math.round(Math.sqrt(bags.filter((bag) => bag.length > 0).length) / 2), 1, 8);
    return fitPlsa(bags, vocabulary.keys.length, count, progress);
  },
);

/** The TF-IDF cosine, raised where two sentences' topics agree and lowered where they differ. */
export const topicGraphOf: Layer<Graph> = finishedOncePer(
  async (collection: Collection, progress: Progress) => {
    const { count, ofBag } = await topicsOf(collection, stageOf(progress, 0, 0.6));
    const lengths = collection.sentences.map((_, row) =>
      Math.hypot(...ofBag.subarray(row * count, (row + 1) * count)),
    );
    const similarityOf = (cosine: number, a: number, b: number): number => {
      let product = 0;
      for (let topic = 0; topic < count; topic++)
        product += ofBag[a * count + topic] * ofBag[b * count + topic];
      const agreement = product / (lengths[a] * lengths[b]);
      return cosine * (1 + TOPIC_SHARE * (2 * agreement - 1));
    };
    return buildGraph(vectorsOf(collection), similarityOf, stageOf(progress, 0.6, 1));
  },
);
