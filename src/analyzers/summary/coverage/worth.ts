import type { Collection } from '../collection.ts';
import { type Concepts, conceptsOf } from './concepts.ts';

/** What covering is worth. The nth mention of a concept earns its value times its chance to the power n − 1. */
export interface Worth {
  concepts: Concepts;
  values: Float32Array;
  chances: Float32Array;
  /** For each occurrence, what is left of the value after earlier mentions in its own sentence. */
  discounts: Float32Array;
  /** What each sentence would earn alone, by its terms and by its pairs. */
  words: Float64Array;
  pairs: Float64Array;
}

/** Below 1, so that several fairly likely concepts outweigh one sure one. */
const FLATTENING = 0.7;
/** A word's value against a pair's. */
const WORD_VALUE = 0.7;

/** A Chinese word counts as its characters and the pairs of them. */
function weightOfTerm(key: string): number {
  return /^\p{sc=Han}/u.test(key) ? WORD_VALUE * key.length + key.length - 1 : WORD_VALUE;
}

/** `unrepeated` is the share of its chance that is left to a concept that occurs only once. */
export function worthOf(predicted: Float32Array, collection: Collection, unrepeated: number): Worth {
  const concepts = conceptsOf(collection);
  const { starts, occurrences, count, mentions } = concepts;
  const [chances, values] = [new Float32Array(count), new Float32Array(count)];
  for (let concept = 0; concept < count; concept++) {
    chances[concept] = predicted[concept] * (mentions[concept] > 1 ? 1 : unrepeated);
    // In a long text most neighbours have the same chance, and powers are slow.
    const isSame = concept > 0 && chances[concept] === chances[concept - 1];
    values[concept] = isSame ? values[concept - 1] : chances[concept] ** FLATTENING;
  }
  collection.vocabulary.keys.forEach((key, term) => {
    values[term] *= weightOfTerm(key);
  });
  const discounts = new Float32Array(occurrences.length);
  const [words, pairs] = [new Float64Array(starts.length - 1), new Float64Array(starts.length - 1)];
  const lastMention = new Int32Array(count).fill(-1);
  for (let sentence = 0; sentence < words.length; sentence++) {
    for (let at = starts[sentence]; at < starts[sentence + 1]; at++) {
      const concept = occurrences[at];
      discounts[at] =
        lastMention[concept] < starts[sentence] ? 1 : discounts[lastMention[concept]] * chances[concept];
      lastMention[concept] = at;
      (concept < concepts.terms ? words : pairs)[sentence] += discounts[at] * values[concept];
    }
  }
  return { concepts, values, chances, discounts, words, pairs };
}
