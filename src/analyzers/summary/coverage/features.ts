import { mean, ratio, sum } from '../../../learn/statistics.ts';
import { type Collection, MARKS } from '../collection.ts';
import { centroid } from '../rankers/baselines.ts';
import { likeness, multiply, scaledToOne, vectorsOf, weightedSum } from '../vectors.ts';
import { type Concepts, conceptsOf, keyOfConcept } from './concepts.ts';

/**
 * What training saw of a common term or pair, as logarithms: how often sources use it, and how much
 * more or less often summaries do ("said" and "Tuesday" far less).
 */
export type Habits = (key: string) => readonly [commonness: number, lift: number] | undefined;

/** Writes a concept's features into a row that the next call overwrites. */
export type Describe = (concept: number) => Float32Array;

/** Things to know of each sentence; a concept gets the mean and the largest over its mentions. */
function sentenceSignals(collection: Collection, { documents: holders }: Tallies): Float64Array[] {
  const { sentences, documents, vocabulary } = collection;
  const vectors = vectorsOf(collection);
  const each = (signal: (sentence: Collection['sentences'][number], index: number) => number): Float64Array =>
    new Float64Array(sentences.length).map((_, index) => signal(sentences[index], index));
  const likeThe = (weightOf: (index: number) => number): Float64Array =>
    scaledToOne(multiply(vectors, weightedSum(vectors, weightOf)));
  const central = scaledToOne(centroid(collection));
  const { occurrences, starts } = conceptsOf(collection);
  const echoed = each(({ terms }, index) => {
    let echoes = 0;
    for (let at = starts[index] + 1; at < starts[index + 1]; at += 2)
      echoes += Math.log(holders[occurrences[at]]);
    return ratio(echoes, terms.length);
  });
  const documentCentrality = new Float64Array(documents.length);
  sentences.forEach(({ document: source }, index) => {
    documentCentrality[source] += ratio(central[index], documents[source].length);
  });
  const onSubject = scaledToOne(documentCentrality);
  let before = 0;
  const nearStart = each(({ depth, terms }, index) => {
    if (depth === 0 || depth < sentences[index - 1]?.depth) before = depth * terms.length;
    before += terms.length;
    return 1 / (1 + (before - terms.length / 2) / 40);
  });
  return [
    central,
    nearStart,
    scaledToOne(echoed),
    each(({ document: source }) => onSubject[source]),
    likeThe((index) => 1 / (1 + sentences[index].depth)),
    each(({ depth, document: source }) => 1 - ratio(depth, documents[source].length)),
    each(({ terms }) => Math.log(1 + terms.length)),
    each(({ terms }) => ratio(terms.filter((term) => vocabulary.isContent[term]).length, terms.length)),
    each(({ flaw, antecedent }) => Number(flaw === null && antecedent < 0)),
    each((_, index) => (index + 1 < sentences.length ? likeness(vectors, index, index + 1).cosine : 0)),
  ];
}

/** Sums over each concept's mentions. */
const TALLIES = [
  'mentions',
  'documents',
  'earliness',
  'opening',
  'capital',
  'quoted',
  'pause',
  'lastSentence',
] as const;
type Tallies = Record<(typeof TALLIES)[number], Float32Array>;

function tally({ sentences }: Collection, { count, occurrences, starts }: Concepts): Tallies {
  const tallies = Object.fromEntries(TALLIES.map((name) => [name, new Float32Array(count)])) as Tallies;
  const { mentions, documents, earliness, opening, capital, quoted, pause, lastSentence } = tallies;
  sentences.forEach(({ marks, depth, document: source }, index) => {
    const [start, end] = [starts[index], starts[index + 1]];
    for (let at = start; at < end; at++) {
      const concept = occurrences[at];
      if (mentions[concept]++ === 0 || sentences[lastSentence[concept]].document !== source) {
        documents[concept]++;
        earliness[concept] += 1 / Math.sqrt(1 + depth);
      }
      lastSentence[concept] = index;
      opening[concept] += 1 - (at - start) / (end - start);
      // A pair has its second term's marks, and so knows of punctuation between the two.
      const mark = marks[(at - start + 1) >> 1];
      if (mark & MARKS.capital) capital[concept]++;
      if (mark & MARKS.quoted) quoted[concept]++;
      if (mark & MARKS.afterPunctuation) pause[concept]++;
    }
  });
  return tallies;
}

/** Each concept's sum and largest of a signal over its mentions. */
function pooled(
  { count, occurrences, starts }: Concepts,
  signal: Float64Array,
): [Float32Array, Float32Array] {
  const [total, largest] = [new Float32Array(count), new Float32Array(count)];
  for (let sentence = 0; sentence < signal.length; sentence++) {
    const value = signal[sentence];
    for (let at = starts[sentence]; at < starts[sentence + 1]; at++) {
      const concept = occurrences[at];
      total[concept] += value;
      if (value > largest[concept]) largest[concept] = value;
    }
  }
  return [total, largest];
}

export interface Features {
  term: Describe;
  /** Pairs are described with the help of the chances predicted for the terms. */
  pair(termChances: ArrayLike<number>): Describe;
}

/** None of the features names a language, so what is learned on one carries over to the others. */
export function featuresOf(collection: Collection, habits: Habits, referenceTerms: number): Features {
  const { sentences, documents, vocabulary } = collection;
  const { keys, isContent } = vocabulary;
  const concepts = conceptsOf(collection);
  const tallies = tally(collection, concepts);
  const { mentions, documents: holders, earliness, opening, capital, quoted, pause } = tallies;
  const signals = sentenceSignals(collection, tallies).map((signal) => pooled(concepts, signal));
  const sources = documents.filter(({ length }) => length > 0).length;
  const total = sum(mentions.subarray(0, concepts.terms));
  const termHabits = keys.map(habits);
  const titled = new Float32Array(concepts.terms);
  for (const { titleTerms, length } of documents) {
    if (length > 0) for (const term of titleTerms) if (term >= 0) titled[term] += 1 / sources;
  }
  const [followers, leaders] = [new Float32Array(concepts.terms), new Float32Array(concepts.terms)];
  for (const term of concepts.firsts) followers[term]++;
  for (const term of concepts.seconds) leaders[term]++;

  const row = new Float32Array(80);
  let width = 0;
  const put = (value: number): void => {
    row[width++] = value;
  };
  const putPooled = (concept: number, [sums, largest]: Float32Array[]): void => {
    put(sums[concept] / mentions[concept]);
    put(largest[concept]);
  };
  const putShared = (concept: number, habit: ReturnType<Habits>): void => {
    const count = mentions[concept];
    const expected = (count * referenceTerms) / total;
    width = 0;
    put(referenceTerms);
    put(total);
    put(count);
    put(expected);
    put((holders[concept] * referenceTerms) / total);
    put(holders[concept] / sources);
    put(count / holders[concept]);
    put(earliness[concept] / sources);
    put(earliness[concept] / holders[concept]);
    put(opening[concept] / count);
    put(capital[concept] / count);
    put(quoted[concept] / count);
    put(pause[concept] / count);
    put(habit?.[0] ?? -20);
    put(habit?.[1] ?? 0);
    put(expected * Math.exp(habit?.[1] ?? 0));
    for (const signal of signals) putPooled(concept, signal);
    put((signals[0][0][concept] * referenceTerms) / total);
  };

  return {
    term(term) {
      putShared(term, termHabits[term]);
      put(Number(isContent[term]));
      put(Number(keys[term][0] <= '9'));
      put(keys[term].length * (keys[term][0] >= '⺀' ? 3 : 1));
      put(titled[term]);
      put(followers[term] / mentions[term]);
      put(leaders[term] / mentions[term]);
      return row.subarray(0, width);
    },
    pair(chances) {
      const richness = Float64Array.from(sentences, ({ terms }) =>
        mean(terms.filter((term) => isContent[term]).map((term) => chances[term])),
      );
      const context = pooled(concepts, richness);
      return (concept) => {
        const [first, second] = [
          concepts.firsts[concept - concepts.terms],
          concepts.seconds[concept - concepts.terms],
        ];
        const isCommon = termHabits[first] && termHabits[second];
        putShared(concept, isCommon && habits(keyOfConcept(collection, concepts, concept)));
        putPooled(concept, context);
        const [after, before] = [mentions[concept] / mentions[first], mentions[concept] / mentions[second]];
        put(chances[first] * chances[second]);
        put(Math.min(chances[first], chances[second]));
        put(chances[first] * after);
        put(chances[second] * before);
        put(Math.sqrt(chances[first] * after * chances[second] * before));
        put(Math.min(titled[first], titled[second]));
        for (const term of [first, second]) {
          put(chances[term]);
          put(mentions[concept] / mentions[term]);
          put(Number(isContent[term]));
          put(termHabits[term]?.[0] ?? -20);
          put(termHabits[term]?.[1] ?? 0);
        }
        return row.subarray(0, width);
      };
    },
  };
}
