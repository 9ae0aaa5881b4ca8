import { type Packed, unpack } from '../../../learn/packing.ts';
import { ratio } from '../../../learn/statistics.ts';
import { hashOf, type Passage } from './terms.ts';
import type { Feature } from './traits.ts';

export const EMBEDDING_DIMENSIONS = 32;
/** A name is rare, and comes again and again, but says little of a text's kind. */
const NAME_WEIGHT = 0.4;

/** Word vectors trained on the training texts. They show a word's register and genre as much as its meaning. */
export interface EmbeddingTable {
  /** In plain spelling, parted by spaces. */
  words: string;
  /** Each word's direction in turn. */
  directions: Packed;
  /** A rarer word weighs more. */
  weights: Packed;
}

/** By a term's `spelling`. */
export type Embeddings = Map<number, { direction: Float32Array; weight: number }>;

export const EMBEDDING_FEATURES: Feature[] = Array.from({ length: EMBEDDING_DIMENSIONS }, (_, axis) => ({
  name: `embedding${axis + 1}`,
  aspect: 'subject',
  family: 'embeddings',
}));

export function unpackEmbeddings(table: EmbeddingTable): Embeddings {
  const [directions, weights] = [unpack(table.directions), unpack(table.weights)];
  return new Map(
    table.words.split(' ').map((plain, at) => {
      const direction = directions.subarray(at * EMBEDDING_DIMENSIONS, (at + 1) * EMBEDDING_DIMENSIONS);
      return [hashOf(plain), { direction, weight: weights[at] }];
    }),
  );
}

/** The weighted mean of the words' vectors. */
export function embeddingFeaturesOf(passage: Passage, embeddings: Embeddings): number[] {
  const totals = new Float64Array(EMBEDDING_DIMENSIONS);
  let weights = 0;
  for (const terms of passage) {
    for (const { spelling, isName } of terms) {
      const own = embeddings.get(spelling);
      if (!own) continue;
      const weight = isName ? own.weight * NAME_WEIGHT : own.weight;
      weights += weight;
      for (let at = 0; at < totals.length; at++) totals[at] += weight * own.direction[at];
    }
  }
  return Array.from(totals, (total) => ratio(total, weights));
}
