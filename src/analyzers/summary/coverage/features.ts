import { ratio, sum } from '../../../learn/statistics.ts';
import type { Collection } from '../collection.ts';
import { centroid } from '../rankers/baselines.ts';
import { likeness, multiply, scaledToOne, vectorsOf, weightedSum } from '../vectors.ts';
import { conceptsOf, keyOfConcept } from './concepts.ts';
import { pooled, type Rows, type Spread, spreadOf, sumsOverTerms, TALLIES, tally } from './pooling.ts';

/**
 * What training saw of a common term or pair, as logarithms: how often sources use it, and how much
 * more or less often summaries do ("said" and "Tuesday" far less).
 */
export type Habits = (key: string) => readonly [commonness: number, lift: number] | undefined;

/** Writes a concept's features into a row that the next call overwrites. */
export type Describe = (concept: number) => Float32Array;

/** Things to know of each sentence; a concept gets the mean and the largest over its mentions. */
function sentenceSignals(
  collection: Collection,
  { holders }: Spread,
  contents: Float64Array,
): Float64Array[] {
  const { sentences, documents } = collection;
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
      if (holders[occurrences[at]] > 1) echoes += Math.log(holders[occurrences[at]]);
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
    each(({ terms }, index) => ratio(contents[index], terms.length)),
    each(({ flaw, antecedent }) => Number(flaw === null && antecedent < 0)),
    each((_, index) => (index + 1 < sentences.length ? likeness(vectors, index, index + 1).cosine : 0)),
  ];
}

export interface Features {
  term: Describe;
  /** Pairs are described with the help of the chances predicted for the terms. */
  pair(termChances: ArrayLike<number>): Describe;
}

/**
 * None of the features names a language, so what is learned on one carries over to the others.
 * Only the concepts that are wanted can be described.
 */
export function featuresOf(
  collection: Collection,
  habits: Habits,
  referenceTerms: number,
  isWanted: (concept: number) => boolean = () => true,
): Features {
  const { documents, vocabulary } = collection;
  const { keys } = vocabulary;
  const isContent = new Float64Array(keys.length).map((_, term) => +vocabulary.isContent[term]);
  const concepts = conceptsOf(collection);
  const { mentions } = concepts;
  const rows: Rows = { of: new Int32Array(concepts.count), count: 0 };
  for (let concept = 0; concept < concepts.count; concept++)
    rows.of[concept] = isWanted(concept) ? rows.count++ : -1;
  const spread = spreadOf(collection, concepts);
  const { holders, earliness } = spread;
  const tallies = tally(collection, concepts, rows);
  const contents = sumsOverTerms(concepts, isContent);
  const signals = sentenceSignals(collection, spread, contents);
  const pools = pooled(concepts, signals, rows);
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
  const putPooled = (concept: number, from: Float32Array, count: number): void => {
    for (let signal = 0, place = rows.of[concept] * count * 2; signal < count; signal++, place += 2) {
      put(from[place] / mentions[concept]);
      put(from[place + 1]);
    }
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
    for (let at = 0; at < TALLIES; at++) put(tallies[rows.of[concept] * TALLIES + at] / count);
    put(habit?.[0] ?? -20);
    put(habit?.[1] ?? 0);
    put(expected * Math.exp(habit?.[1] ?? 0));
    putPooled(concept, pools, signals.length);
    put((pools[rows.of[concept] * signals.length * 2] * referenceTerms) / total);
  };

  return {
    term(term) {
      putShared(term, termHabits[term]);
      put(isContent[term]);
      put(Number(keys[term][0] <= '9'));
      put(keys[term].length * (keys[term][0] >= '⺀' ? 3 : 1));
      put(titled[term]);
      put(followers[term] / mentions[term]);
      put(leaders[term] / mentions[term]);
      return row.subarray(0, width);
    },
    pair(chances) {
      const richness = sumsOverTerms(
        concepts,
        isContent.map((is, term) => is * chances[term]),
      ).map((total, index) => ratio(total, contents[index]));
      const context = pooled(concepts, [richness], rows);
      return (concept) => {
        const [first, second] = [
          concepts.firsts[concept - concepts.terms],
          concepts.seconds[concept - concepts.terms],
        ];
        const isCommon = termHabits[first] && termHabits[second];
        putShared(concept, isCommon && habits(keyOfConcept(collection, concepts, concept)));
        putPooled(concept, context, 1);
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
          put(isContent[term]);
          put(termHabits[term]?.[0] ?? -20);
          put(termHabits[term]?.[1] ?? 0);
        }
        return row.subarray(0, width);
      };
    },
  };
}
