import { type Packed, unpack, unpackIntegers } from '../../learn/packing.ts';

/** What is known of a word, each as one number. */
export interface Norms {
  /** Natural logarithm of one more than its count in 51 million words of subtitles (SUBTLEX-US). */
  spoken: number;
  /** Natural logarithm of its rank in Wikipedia and newswire (GloVe): higher is rarer. */
  writtenRank: number;
  /** The smallest SCOWL spelling list that holds it, from 0; `UNLISTED` for names and the like. */
  band: number;
  /** The logit that young children know it, learned from the Dale-Chall and Spache lists. */
  familiarity: number;
  /** The US grade in which pupils come to read it, learned from model-labelled words. */
  grade: number;
  /** Above zero for ideas, below for things that can be pictured. */
  abstractness: number;
  /** Higher for words of feeling. */
  emotion: number;
}

export const UNLISTED = 8;

export const TAGS = [
  'NOUN',
  'PROPN',
  'VERB',
  'ADJ',
  'ADV',
  'AUX',
  'PRON',
  'DET',
  'ADP',
  'CCONJ',
  'SCONJ',
  'PART',
  'NUM',
  'INTJ',
] as const;
export type Tag = (typeof TAGS)[number];

export interface LexiconEntry extends Norms {
  /** Its commonest part of speech. */
  tag: Tag;
  /** Its meaning, as a direction of about unit length. */
  vector: Float32Array;
}

export interface LexiconTable {
  /** In lower case, separated by spaces. */
  words: string;
  norms: Record<keyof Norms, Packed>;
  tags: Packed;
  vectors: Packed;
}

export const DIMENSIONS = 48;

/** Looks up a word in lower case. */
export type Lexicon = (word: string) => LexiconEntry | undefined;

export async function loadLexicon(): Promise<Lexicon> {
  const table: LexiconTable = (await import('./english.table.json')).default;
  const places = new Map<string, number>();
  for (const word of table.words.split(' ')) places.set(word, places.size);
  const norms = Object.entries(table.norms).map(([name, packed]) => [name, unpack(packed)] as const);
  const [tags, vectors] = [unpackIntegers(table.tags), unpack(table.vectors)];
  return (word) => {
    const place = places.get(word);
    if (place === undefined) return undefined;
    const entry = {
      tag: TAGS[tags[place]],
      vector: vectors.subarray(place * DIMENSIONS, (place + 1) * DIMENSIONS),
    } as LexiconEntry;
    for (const [name, values] of norms) entry[name as keyof Norms] = values[place];
    return entry;
  };
}
