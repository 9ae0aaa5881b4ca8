import { readSentences } from '../../analyzers/summary/collection.ts';
import { conceptsOf, keyOfConcept } from '../../analyzers/summary/coverage/concepts.ts';
import { mean, sum } from '../../learn/statistics.ts';
import type { Cluster } from './sets.ts';

/** A cluster, with what its reference summaries made of each concept. */
export interface Example extends Cluster {
  keys: string[];
  /** The share of the references that hold each concept. */
  targets: Float32Array;
  /** How often the sources mention each concept. */
  mentions: Int32Array;
  referenceTerms: number;
  sourceTerms: number;
}

export async function toExample(cluster: Cluster): Promise<Example> {
  const { collection, references, language } = cluster;
  const concepts = conceptsOf(collection);
  const keys = Array.from({ length: concepts.count }, (_, concept) =>
    keyOfConcept(collection, concepts, concept),
  );
  const targets = new Float32Array(concepts.count);
  const lengths: number[] = [];
  for (const reference of references) {
    const { sentences } = await readSentences(reference, language);
    const words = sentences.flatMap(({ tokens }) => tokens.filter(({ kind }) => kind !== 'punctuation'));
    const terms = words.flatMap((token) => collection.vocabulary.lookUp(token, language));
    const held = new Set(terms.flatMap((term, at) => [keys[term], `${keys[term]} ${keys[terms[at + 1]]}`]));
    // The same Chinese characters may be cut into other words.
    const characters = language === 'zh' ? words.map(({ form }) => form).join('') : '';
    keys.forEach((key, concept) => {
      if (held.has(key) || characters.includes(key.replace(' ', '')))
        targets[concept] += 1 / references.length;
    });
    lengths.push(terms.length);
  }
  const { mentions } = concepts;
  const sourceTerms = sum(mentions.subarray(0, concepts.terms));
  return { ...cluster, keys, targets, mentions, referenceTerms: mean(lengths), sourceTerms };
}
