import { type Packed, unpack } from '../../../../learn/packing.ts';
import { cosine, dot, mean, ratio, sumOver } from '../../../../learn/statistics.ts';
import { oncePer } from '../../../../text/memo.ts';
import type { Line } from '../lines.ts';
import { type Feature, totalOf } from './measure.ts';

export const DIMENSIONS = 24;

export interface Embeddings {
  /** Parted by spaces. */
  words: string;
  /** Each word's vector in turn; a rarer word's is longer. */
  vectors: Packed;
}

export const EMBEDDING_FEATURES: Feature[] = [
  ...Array.from(
    { length: DIMENSIONS },
    (_, at): Feature => ({ name: `embedding${at + 1}`, family: 'embedding', aspect: 'subject' }),
  ),
  { name: 'neighbourSimilarity', family: 'embedding', aspect: 'cohesion' },
  { name: 'unusualWording', family: 'embedding', aspect: 'variety' },
];

interface LineMeaning {
  /** The sum of its words' vectors. */
  vector: Float64Array;
  words: number;
  /** Summed over each two content words in a row: 1 less their cosine. */
  surprise: number;
  pairs: number;
}

export function compileEmbeddings(model: Embeddings): (lines: readonly Line[]) => number[] {
  const values = unpack(model.vectors);
  const vectors = new Map(
    model.words.split(' ').map((form, at) => {
      const vector = values.subarray(at * DIMENSIONS, (at + 1) * DIMENSIONS);
      return [form, { vector, length: Math.sqrt(dot(vector, vector)) }];
    }),
  );
  const meaningOf = oncePer(({ words }: Line): LineMeaning => {
    const meaning = { vector: new Float64Array(DIMENSIONS), words: 0, surprise: 0, pairs: 0 };
    let previous: ReturnType<typeof vectors.get>;
    for (const { form, isContent } of words) {
      const own = vectors.get(form);
      if (!own) continue;
      meaning.words++;
      for (let at = 0; at < DIMENSIONS; at++) meaning.vector[at] += own.vector[at];
      if (!isContent) continue;
      if (previous) {
        meaning.surprise += 1 - ratio(dot(own.vector, previous.vector), own.length * previous.length);
        meaning.pairs++;
      }
      previous = own;
    }
    return meaning;
  });
  return (lines) => {
    const meanings = lines.map(meaningOf);
    const total = (part: 'words' | 'surprise' | 'pairs'): number => sumOver(meanings, (own) => own[part]);
    const sums = meanings.map(({ vector }) => vector);
    const words = total('words');
    return [
      ...totalOf(sums, DIMENSIONS).map((value) => ratio(value, words)),
      mean(sums.slice(1).map((vector, at) => cosine(vector, sums[at]))),
      ratio(total('surprise'), total('pairs')),
    ];
  };
}
