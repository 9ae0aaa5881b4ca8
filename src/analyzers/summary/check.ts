import { ignoreProgress, type Progress } from '../../learn/progress.ts';
import { ratio, sum } from '../../learn/statistics.ts';
import { type Collection, collectionOf, readSentences } from './collection.ts';
import { chancesOf } from './coverage/coverage.ts';
import { termsNamedIn } from './focus.ts';
import { countWords } from './readings.ts';
import { spellingsOf } from './spellings.ts';
import { summarize } from './summarize.ts';
import type { MainPoint, OwnSummaryCheck, Quote, SummaryRequest } from './types.ts';
import { vectorsOf } from './vectors.ts';

/** The shares of a point's key words, by weight, that make it covered or partly covered. */
const [COVERED, PARTLY] = [0.45, 0.2];
const KEY_WORDS = 7;
const FEWEST_RETURNS = 2;
/** A good summary in one's own words often leaves the figures out. */
const QUANTITY =
  /^(?:\d.*|per|cent|two|three|four|five|six|seven|eight|nine|ten|twenty|hundreds?|thousands?)$/i;
const WORDS_SUGGESTED = 4;
/** So many terms in a row are seldom the same by chance. */
const COPIED_RUN = 7;

/** A point's key words are those that a summary is likely to hold, and that the other points do not. */
function judge(
  collection: Collection,
  points: Quote[],
  named: Set<number>,
  chances: Float32Array,
): MainPoint[] {
  const vectors = vectorsOf(collection);
  const spellings = spellingsOf(collection);
  const termsOf = ({ index }: Quote): number[] => {
    const all = [...vectors.columns.subarray(vectors.starts[index], vectors.starts[index + 1])];
    const plain = all.filter((term) => !QUANTITY.test(spellings[term]));
    return plain.length > 0 ? plain : all;
  };
  const sharers = new Int32Array(vectors.idf.length);
  for (const term of points.flatMap(termsOf)) sharers[term]++;
  const weightOf = (term: number): number => chances[term] / sharers[term];
  return points.map((sentence) => {
    const keys = termsOf(sentence)
      .sort((a, b) => weightOf(b) - weightOf(a))
      .slice(0, KEY_WORDS);
    const missing = keys.filter((term) => !named.has(term));
    const share = 1 - ratio(sum(missing.map(weightOf)), sum(keys.map(weightOf)));
    return {
      sentence,
      verdict: share >= COVERED ? 'covered' : share >= PARTLY ? 'partly' : 'missed',
      missing: share >= COVERED ? [] : missing.slice(0, WORDS_SUGGESTED).map((term) => spellings[term]),
    };
  });
}

/** A sentence whose words the sources hardly return to is a detail, unless it opens one, is pinned, or is all there is. */
function mainPoints(collection: Collection, sentences: Quote[], { pinned = [] }: SummaryRequest): Quote[] {
  const { starts, columns, idf } = vectorsOf(collection);
  const holders = new Int32Array(idf.length);
  for (const term of columns) holders[term]++;
  const main = sentences.filter(({ index, text }) => {
    const returns = sum(columns.subarray(starts[index], starts[index + 1]).map((term) => holders[term] - 1));
    const opens = collection.sentences[index].place === 0;
    return returns >= FEWEST_RETURNS || opens || pinned.some((pin) => pin.text === text);
  });
  return main.length > 0 ? main : sentences;
}

/** The share of the terms that stand in a run which some source sentence has too. */
function copiedShare({ sentences }: Collection, terms: number[]): number {
  const runAt = (of: number[], start: number): string => of.slice(start, start + COPIED_RUN).join();
  const own = new Set(terms);
  const inSources = new Set<string>();
  for (const sentence of sentences) {
    for (let end = 0, length = 0; end < sentence.terms.length; end++) {
      length = own.has(sentence.terms[end]) ? length + 1 : 0;
      if (length >= COPIED_RUN) inSources.add(runAt(sentence.terms, end + 1 - COPIED_RUN));
    }
  }
  const copied = new Uint8Array(terms.length);
  for (let start = 0; start < terms.length; start++) {
    if (inSources.has(runAt(terms, start))) copied.fill(1, start, start + COPIED_RUN);
  }
  return ratio(sum(copied), terms.length);
}

/** Which of the default summary's points a pupil's own summary makes, judged by their key words. */
export async function checkOwn(
  request: SummaryRequest & { own: string },
  progress: Progress = ignoreProgress,
): Promise<OwnSummaryCheck> {
  const summary = await summarize({ ...request, method: 'coverage' }, progress);
  const collection = await collectionOf(request.documents, progress);
  const { language, sentences } = await readSentences(request.own, collection.language);
  const terms = sentences.flatMap(({ tokens }) =>
    tokens.flatMap((token) => collection.vocabulary.lookUp(token, language)),
  );
  return {
    points: judge(
      collection,
      mainPoints(collection, summary.sentences, request),
      await termsNamedIn(collection, request.own),
      await chancesOf(collection, progress),
    ),
    size: {
      words: sum(sentences.map((sentence) => countWords(sentence, language))),
      characters: request.own.trim().length,
      sentences: sentences.length,
    },
    copied: copiedShare(collection, terms),
  };
}
