import { DIMENSIONS, type Embeddings } from '../../analyzers/readability/chinese/features/embedding.ts';
import type { Line } from '../../analyzers/readability/chinese/lines.ts';
import { latentVectors } from '../../learn/latent.ts';
import { pack } from '../../learn/packing.ts';

const WORDS = 12_000;

/** Words that occur in the same windows of text get like vectors. */
export function fitEmbeddings(windows: readonly Line[][]): Embeddings {
  const bags = windows.map((lines) => new Set(lines.flatMap(({ words }) => words.map(({ form }) => form))));
  const vectors = latentVectors(bags, WORDS, DIMENSIONS);
  return { words: [...vectors.keys()].join(' '), vectors: pack([...vectors.values()].flat(), 8) };
}
