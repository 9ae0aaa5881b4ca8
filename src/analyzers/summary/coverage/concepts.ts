import { mix } from '../../../learn/hashing.ts';
import { oncePer } from '../../../text/memo.ts';
import type { Collection } from '../collection.ts';

/**
 * What a summary can cover: terms, and pairs of neighbouring terms. A term's concept is its own number,
 * and the pairs are numbered after the terms.
 */
export interface Concepts {
  terms: number;
  count: number;
  /** How often each concept occurs. */
  mentions: Int32Array;
  /** The two terms of concept `terms + n`. */
  firsts: Int32Array;
  seconds: Int32Array;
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
    const [firsts, seconds] = [0, 1].map(() => new Int32Array(occurrences.length >> 1));
    let pairs = 0;
    // An open hash table of the pairs' concepts, at most half full. On a book a Map takes far longer.
    const bits = 32 - Math.clz32(occurrences.length + 1);
    const slots = new Int32Array(2 ** bits);
    const pairOf = (first: number, second: number): number => {
      let slot = Math.imul(mix(mix(0, first), second), 0x9e3779b1) >>> (32 - bits);
      for (; slots[slot] > 0; slot = (slot + 1) & (slots.length - 1)) {
        const pair = slots[slot] - terms;
        if (firsts[pair] === first && seconds[pair] === second) return slots[slot];
      }
      firsts[pairs] = first;
      seconds[pairs] = second;
      slots[slot] = terms + pairs++;
      return slots[slot];
    };
    let at = 0;
    for (const sentence of sentences) {
      let previous = -1;
      for (const term of sentence.terms) {
        if (previous >= 0) occurrences[at++] = pairOf(previous, term);
        occurrences[at++] = term;
        previous = term;
      }
    }
    const mentions = new Int32Array(terms + pairs);
    for (let index = 0; index < occurrences.length; index++) mentions[occurrences[index]]++;
    return {
      terms,
      count: mentions.length,
      mentions,
      firsts: firsts.subarray(0, pairs),
      seconds: seconds.subarray(0, pairs),
      occurrences,
      starts,
    };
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
