import { oncePer } from '../../../text/memo.ts';
import type { Collection } from '../collection.ts';

/**
 * What a summary can cover: terms, and pairs of neighbouring terms. A term's concept is its own number,
 * and the pairs are numbered after the terms.
 */
export interface Concepts {
  terms: number;
  count: number;
  /** The two terms of concept `terms + n`. */
  firsts: number[];
  seconds: number[];
  /** Sentence after sentence: term, pair, term, pair, …, term. */
  occurrences: Int32Array;
  /** Where each sentence's occurrences begin, and at the end their number. */
  starts: Int32Array;
}

export const conceptsOf: (collection: Collection) => Concepts = oncePer(
  ({ sentences, vocabulary }: Collection) => {
    const terms = vocabulary.keys.length;
    const starts = new Int32Array(sentences.length + 1);
    sentences.forEach((sentence, index) => {
      starts[index + 1] = starts[index] + Math.max(0, 2 * sentence.terms.length - 1);
    });
    const occurrences = new Int32Array(starts[sentences.length]);
    const [firsts, seconds]: number[][] = [[], []];
    const pairs = new Map<number, number>();
    let at = 0;
    for (const sentence of sentences) {
      let previous = -1;
      for (const term of sentence.terms) {
        if (previous >= 0) {
          let pair = pairs.get(previous * terms + term);
          if (pair === undefined) {
            pair = terms + firsts.length;
            pairs.set(previous * terms + term, pair);
            firsts.push(previous);
            seconds.push(term);
          }
          occurrences[at++] = pair;
        }
        occurrences[at++] = term;
        previous = term;
      }
    }
    return { terms, count: terms + firsts.length, firsts, seconds, occurrences, starts };
  },
);

/** A name that is the same in every collection. */
export function keyOfConcept(
  { vocabulary: { keys } }: Collection,
  concepts: Concepts,
  concept: number,
): string {
  const pair = concept - concepts.terms;
  return pair < 0 ? keys[concept] : `${keys[concepts.firsts[pair]]} ${keys[concepts.seconds[pair]]}`;
}
