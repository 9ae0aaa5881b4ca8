import { DIMENSIONS, type Embeddings } from '../../analyzers/readability/chinese/features/embedding.ts';
import { WINDOW } from '../../analyzers/readability/chinese/features/lexical.ts';
import type { Line } from '../../analyzers/readability/chinese/lines.ts';
import { type Passage, windowsOf } from '../../analyzers/readability/chinese/passage.ts';
import { countEach } from '../../learn/grouping.ts';
import { latentVectors } from '../../learn/latent.ts';
import { pack } from '../../learn/packing.ts';

// Without these limits the vectors describe a few long training texts, and new texts look unlike any of them.
const LEAST_TEXTS_A_WORD = 15;
const MOST_WINDOWS_A_TEXT = 6;

const formsIn = (lines: readonly Line[]): string[] => [
  ...new Set(lines.flatMap(({ words }) => words.map(({ form }) => form))),
];

/** Words that occur in the same windows of text get like vectors. */
export function fitEmbeddings(passages: readonly Passage[]): Embeddings {
  const texts = countEach(passages.flatMap(({ lines }) => formsIn(lines)));
  const bags = passages
    .flatMap(({ lines }) => windowsOf(lines, WINDOW).slice(0, MOST_WINDOWS_A_TEXT))
    .map((lines) => new Set(formsIn(lines).filter((form) => (texts.get(form) ?? 0) >= LEAST_TEXTS_A_WORD)));
  const vectors = latentVectors(bags, Infinity, DIMENSIONS);
  return { words: [...vectors.keys()].join(' '), vectors: pack([...vectors.values()].flat(), 8) };
}
