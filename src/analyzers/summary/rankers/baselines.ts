import { seededRandom } from '../../../learn/random.ts';
import { clamp, dot, ratio } from '../../../learn/statistics.ts';
import { oncePer } from '../../../text/memo.ts';
import type { Collection } from '../collection.ts';
import { likeness, multiply, scaledToOne, vectorsOf, weightedSum } from '../vectors.ts';

/** 1 for each document's first sentence, ½ for its second, and so on. */
export function position({ sentences }: Collection): Float64Array {
  return Float64Array.from(sentences, ({ place, terms }) => (terms.length > 0 ? 1 / (1 + place) : 0));
}

/** The mean cosine between the first sentences of reports on one event is about this. */
const FULL_AGREEMENT = 0.125;

/**
 * Position, as far as it can be trusted. Where documents open alike they report one event, and their openings
 * sum it up; where they only share a subject, their openings say little about the whole.
 */
export function trustedPosition(collection: Collection): Float64Array {
  const early = position(collection);
  const openings = early.filter((share) => share === 1).length;
  const total = weightedSum(vectorsOf(collection), (row) => Number(early[row] === 1));
  const agreement = openings > 1 ? (dot(total, total) - openings) / (openings * (openings - 1)) : 1;
  return early.map((share) => clamp(agreement / FULL_AGREEMENT, 0, 1) * Math.sqrt(share));
}

/** Likeness to the sum of all sentences (Radev, Jing and Budzikowska 2000). */
export const centroid: (collection: Collection) => Float64Array = oncePer((collection: Collection) => {
  const vectors = vectorsOf(collection);
  return multiply(
    vectors,
    weightedSum(vectors, () => 1),
  );
});

/** MEAD's three features, added: centroid, position and overlap with the document's first sentence. */
export function meadScores(collection: Collection): Float64Array {
  const vectors = vectorsOf(collection);
  const early = position(collection);
  let first = 0;
  return scaledToOne(centroid(collection)).map((central, index) => {
    if (early[index] === 1) first = index;
    return central + early[index] + likeness(vectors, index, first).cosine;
  });
}

const DIMENSIONS = 3;
const POWER_ROUNDS = 30;

/**
 * A sentence's length in the strongest latent dimensions, each weighted by its singular value
 * (Steinberger and Ježek 2004). The dimensions are found one by one, by power iteration.
 */
export function lsa(collection: Collection): Float64Array {
  const vectors = vectorsOf(collection);
  const random = seededRandom(1);
  const axes: Float64Array[] = [];
  const squares = new Float64Array(collection.sentences.length);
  while (axes.length < DIMENSIONS) {
    let axis: Float64Array = vectors.idf.map(random);
    for (let round = 0; round < POWER_ROUNDS; round++) {
      const along = multiply(vectors, axis);
      const next = weightedSum(vectors, (row) => along[row]);
      for (const earlier of axes) {
        const shared = dot(next, earlier);
        for (let term = 0; term < next.length; term++) next[term] -= shared * earlier[term];
      }
      // Past the matrix's rank only rounding errors remain.
      const length = Math.sqrt(dot(next, next));
      axis = next.map((value) => (length < 1e-6 ? 0 : ratio(value, length)));
    }
    axes.push(axis);
    multiply(vectors, axis).forEach((along, row) => {
      squares[row] += along ** 2;
    });
  }
  return squares.map(Math.sqrt);
}
