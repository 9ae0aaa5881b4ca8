import type { Collection } from './collection.ts';
import { centroid } from './rankers/baselines.ts';

/** Sources often come in a sensible order, so the first opens unless another is this many times better. */
const HEAD_START = 1.5;

/**
 * Each source's sentences stay together and in their own order, so a pronoun follows its antecedent.
 * The source that introduces the subject best (early and central) opens; the rest follow as they were given.
 */
export function readingOrder(collection: Collection, chosen: readonly number[]): number[] {
  const { sentences } = collection;
  const inSourceOrder = chosen.toSorted((a, b) => a - b);
  const centrality = centroid(collection);
  let opener = { source: -1, merit: -1 };
  inSourceOrder.forEach((index, at) => {
    const { document: source, place } = sentences[index];
    if (at > 0 && sentences[inSourceOrder[at - 1]].document === source) return;
    const merit = ((at === 0 ? HEAD_START : 1) * centrality[index]) / Math.sqrt(1 + place);
    if (merit > opener.merit) opener = { source, merit };
  });
  const opens = (index: number): number => Number(sentences[index].document === opener.source);
  return inSourceOrder.sort((a, b) => opens(b) - opens(a));
}

export function joinSentences({ sentences }: Collection, ordered: readonly number[]): string {
  return ordered
    .map((index) => sentences[index].text + sentences[index].separator)
    .join('')
    .trimEnd();
}
