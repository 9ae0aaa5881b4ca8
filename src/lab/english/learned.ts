import {
  EMBEDDING_DIMENSIONS,
  type EmbeddingTable,
  unpackEmbeddings,
} from '../../analyzers/readability/english/embeddings.ts';
import { type Learned, learnedFeaturesOf } from '../../analyzers/readability/english/features.ts';
import { openingOf } from '../../analyzers/readability/english/opening.ts';
import { emptyUsage, visitPlaces } from '../../analyzers/readability/english/usage.ts';
import { groupBy } from '../../learn/grouping.ts';
import { latentVectors } from '../../learn/latent.ts';
import { pack, packInSteps } from '../../learn/packing.ts';
import type { Example } from './corpus.ts';

const [EASY_BELOW, HARD_FROM] = [6.5, 9];
const EMBEDDED_WORDS = 12_000;
const WINDOW_WORDS = 120;
const DIRECTION_STEP = 0.06;

/** In the order of `SHELVES`. WeeBit's texts, whatever their level, were written for pupils. */
function shelvesOf({ source, grade }: Example): boolean[] {
  const isEasy = grade < EASY_BELOW || source === 'weebit';
  return [true, isEasy, !isEasy && grade >= HARD_FROM];
}

/** What a group adds to the counts: its texts count as one. */
function placesOf(group: Example[]): Int32Array {
  const places = new Set<number>();
  for (const example of group) {
    const shelves = shelvesOf(example).flatMap((isOn, shelf) => (isOn ? [shelf] : []));
    visitPlaces(example.passage, (word, pair) => {
      for (const shelf of shelves) places.add(word + shelf).add(pair + shelf);
    });
  }
  return Int32Array.from(places);
}

function fitEmbeddings(examples: Example[]): EmbeddingTable {
  const windows = examples.flatMap(({ whole }) => {
    const words = whole.flat().flatMap(({ word }) => word?.plain ?? []);
    const count = Math.ceil(words.length / WINDOW_WORDS - 1 / 3) || 1;
    return Array.from(
      { length: count },
      (_, at) => new Set(words.slice(at * WINDOW_WORDS, (at + 1) * WINDOW_WORDS)),
    );
  });
  const vectors = latentVectors(windows, EMBEDDED_WORDS, EMBEDDING_DIMENSIONS);
  const weights = [...vectors.values()].map((vector) => Math.hypot(...vector));
  const directions = [...vectors.values()].flatMap((vector, at) =>
    vector.map((value) => value / weights[at]),
  );
  return {
    words: [...vectors.keys()].join(' '),
    directions: packInSteps(directions, DIRECTION_STEP),
    weights: pack(weights, 8),
  };
}

export function withLearned(example: Example, learned: Learned): Example {
  const { passage, features, layout } = example;
  return {
    ...example,
    features: [...features, ...learnedFeaturesOf(passage, learned)],
    layout: [...layout, ...openingOf(passage, learned.usage)],
  };
}

/** The texts' usage and embeddings, and each text with the features that it has when its own group's usage is not counted. */
export function learnFrom(examples: Example[]): Learned & { table: EmbeddingTable; measured: Example[] } {
  const byGroup = groupBy(examples, ({ group }) => group);
  const groups = [...byGroup.values()].map((members) => ({ members, places: placesOf(members) }));
  const table = fitEmbeddings(examples);
  const learned = { usage: emptyUsage(), embeddings: unpackEmbeddings(table) };
  const add = (places: Int32Array, amount: number): void => {
    for (const place of places) learned.usage[place] += amount;
  };
  for (const { places } of groups) add(places, 1);
  const measured = groups.flatMap(({ members, places }) => {
    add(places, -1);
    const own = members.map((example) => withLearned(example, learned));
    add(places, 1);
    return own;
  });
  return { ...learned, table, measured };
}
