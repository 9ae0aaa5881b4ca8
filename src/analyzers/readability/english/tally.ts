import { cosine, dot, ratio } from '../../../learn/statistics.ts';
import { DIMENSIONS } from '../../../text/lexicon/english.ts';
import { type Shape, shapeOf } from './syntax.ts';
import type { Passage, Term } from './terms.ts';
import { CONTENT_TRAITS, CUES, WORD_TRAITS } from './traits.ts';

/** A word counts as just used for this many words. */
const MEMORY = 80;
/** Sentences without end, as in a list or an unpunctuated text, count as this long. */
const LONGEST_SENTENCE = 70;
/** How much of the topic is kept past each content word. */
const TOPIC_DECAY = 0.98;
/** About the spoken frequency of "the". */
const COMMONEST = 14;

/** Sums over a passage. A word is fresh if it was not just used. */
export interface Tally extends Shape {
  sentences: number;
  logLengths: number;
  squaredLogLengths: number;
  lengthsByWord: number;
  names: number;
  rareNames: number;
  nameRarity: number;
  rarity: number;
  /** Fresh words and names that the subtitles lack. */
  unknown: number;
  content: number;
  fresh: number;
  freshContent: number;
  /** Sentences that share a content word with the one before. */
  linked: number;
  topicSimilarity: number;
  /** How closely the last sentences' content words point one way, summed by word. */
  focus: number;
  wordTraits: Float64Array;
  contentTraits: Float64Array;
  freshTraits: Float64Array;
  cues: Float64Array;
  meaning: Float64Array;
}

export const logLength = (words: number, units: number): number =>
  Math.log1p(Math.min(ratio(words, units), LONGEST_SENTENCE));

export function wordsIn(passage: Passage): number {
  let words = 0;
  for (const terms of passage) for (const { word } of terms) if (word) words++;
  return words;
}

function add(totals: Float64Array, values: Float32Array): void {
  for (let at = 0; at < totals.length; at++) totals[at] += values[at];
}

function addShape(tally: Tally, shape: Shape): void {
  for (const name in shape) tally[name as keyof Shape] += shape[name as keyof Shape];
  const length = logLength(shape.words, 1);
  tally.sentences++;
  tally.logLengths += length;
  tally.squaredLogLengths += length ** 2;
  tally.lengthsByWord += shape.words * length;
}

function emptyTally(): Tally {
  return {
    ...shapeOf([]),
    clauses: 0,
    sentences: 0,
    logLengths: 0,
    squaredLogLengths: 0,
    lengthsByWord: 0,
    names: 0,
    rareNames: 0,
    nameRarity: 0,
    rarity: 0,
    unknown: 0,
    content: 0,
    fresh: 0,
    freshContent: 0,
    linked: 0,
    topicSimilarity: 0,
    focus: 0,
    wordTraits: new Float64Array(WORD_TRAITS.length),
    contentTraits: new Float64Array(CONTENT_TRAITS.length),
    freshTraits: new Float64Array(CONTENT_TRAITS.length),
    cues: new Float64Array(CUES.length),
    meaning: new Float64Array(DIMENSIONS),
  };
}

/** Gives a function that adds sentence after sentence to a tally, remembering the words and topic so far. */
function createReader(memory: number): (terms: readonly Term[], tally: Tally) => void {
  const lastUse = new Map<number, number>();
  const [topic, meaning] = [new Float64Array(DIMENSIONS), new Float64Array(DIMENSIONS)];
  let [position, previousStart, topicWords] = [0, 0, 0];
  return (terms, tally) => {
    const start = position;
    let isLinked = false;
    let contentWords = 0;
    meaning.fill(0);
    for (const term of terms) {
      for (const cue of term.cues) tally.cues[cue]++;
      if (!term.word) continue;
      const used = lastUse.get(term.hash) ?? -memory - 1;
      const isFresh = position - used > memory;
      lastUse.set(term.hash, position++);
      if (isFresh) {
        tally.fresh++;
        if (term.word.spoken === 0) tally.unknown++;
        add(tally.meaning, term.word.vector);
      }
      if (term.isContent) {
        isLinked ||= used >= previousStart && used < start;
        add(meaning, term.word.vector);
        contentWords++;
      }
      tally.rarity += COMMONEST - term.word.spoken;
      if (term.isName) {
        tally.names++;
        tally.nameRarity += COMMONEST - term.word.spoken;
        if (term.word.spoken < 4) tally.rareNames++;
        continue;
      }
      add(tally.wordTraits, term.wordTraits);
      if (!term.isContent) continue;
      tally.content++;
      add(tally.contentTraits, term.contentTraits);
      if (!isFresh) continue;
      tally.freshContent++;
      add(tally.freshTraits, term.contentTraits);
    }
    if (position === start) return;
    previousStart = start;
    addShape(tally, shapeOf(terms));
    tally.linked += Number(isLinked);
    tally.topicSimilarity += cosine(meaning, topic);
    const kept = TOPIC_DECAY ** contentWords;
    for (let at = 0; at < DIMENSIONS; at++) topic[at] = kept * topic[at] + meaning[at];
    topicWords = kept * topicWords + contentWords;
    tally.focus += (position - start) * ratio(Math.sqrt(dot(topic, topic)), topicWords);
  };
}

/** The passage is read as a ring, its end before its start, so that its first words are not all fresh. */
function readRing(passage: Passage): Tally {
  let [first, words] = [passage.length, 0];
  while (first > 0 && words <= MEMORY) words += wordsIn([passage[--first]]);
  const read = createReader(Math.max(0, Math.min(MEMORY, words - 1)));
  const [discarded, tally] = [emptyTally(), emptyTally()];
  for (const terms of passage.slice(first)) read(terms, discarded);
  for (const terms of passage) read(terms, tally);
  return tally;
}

export function tallyOf(passage: Passage): Tally {
  const tally = readRing(passage);
  if (tally.content > 0) return tally;
  // In "Oh, hello" or a list of names, every word must stand for the content.
  return readRing(passage.map((terms) => terms.map((term) => ({ ...term, isContent: true, isName: false }))));
}

export function sumOfTallies(tallies: Tally[]): Tally {
  const total: Record<string, number | Float64Array> = { ...emptyTally() };
  for (const [name, value] of tallies.flatMap(Object.entries)) {
    const before = total[name];
    if (typeof before === 'number') total[name] = before + value;
    else add(before, value);
  }
  return total as unknown as Tally;
}
