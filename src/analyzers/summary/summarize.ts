import { ignoreProgress, type Progress, stageOf } from '../../learn/progress.ts';
import { sum } from '../../learn/statistics.ts';
import { oncePer } from '../../text/memo.ts';
import { type Collection, collectionOf, quoteOf, sizeOf } from './collection.ts';
import { relevanceTo } from './focus.ts';
import { isFurniture } from './furniture.ts';
import { METHODS } from './methods.ts';
import { joinSentences, readingOrder } from './order.ts';
import type { Ranked } from './rankers/ranker.ts';
import { chooserFor, type Wishes } from './selection.ts';
import type {
  Caution,
  LengthUnit,
  Ranking,
  RankRequest,
  SentenceName,
  Summary,
  SummaryRequest,
} from './types.ts';
import { bestFirst } from './vectors.ts';

/** The sources, ranked by one method. */
export interface Study {
  collection: Collection;
  ranked: Ranked;
  /** Undefined without a question, or if the sources have none of its words. */
  relevance?: Float64Array;
}

/** Enough for the two methods of a comparison, and for going back to the one before. */
const STUDIES_KEPT = 4;
const studiesOf = oncePer((_: Collection) => new Map<string, Study>());

/** The latest studies are kept, so that a new length or pin redoes only the selection. */
export async function study(request: RankRequest, progress: Progress): Promise<Study> {
  const { documents, method = 'coverage', query = '', weights } = request;
  const collection = await collectionOf(documents, stageOf(progress, 0, 0.5));
  const [studies, key] = [studiesOf(collection), JSON.stringify([method, query, weights])];
  const known = studies.get(key);
  if (known) return known;
  const relevance = query.trim() ? await relevanceTo(collection, query) : undefined;
  const ranked = await METHODS[method](collection, {
    relevance,
    weights,
    progress: stageOf(progress, 0.5, 1),
  });
  const made = { collection, ranked, relevance };
  studies.set(key, made);
  for (const old of [...studies.keys()].slice(0, -STUDIES_KEPT)) studies.delete(old);
  return made;
}

/** The sentences of the summary, in reading order. */
export function choose(collection: Collection, ranked: Ranked, wishes: Wishes): number[] {
  return readingOrder(collection, chooserFor(collection, wishes)(ranked.selectorFor(wishes.length.unit)));
}

/** A pin keeps the first sentence of its name. An exclusion bars the same words in every source. */
function wishesOf({ sentences }: Collection, { length, pinned = [], excluded = [] }: SummaryRequest): Wishes {
  const find = (name: SentenceName): number =>
    sentences.findIndex((sentence) => sentence.document === name.document && sentence.text === name.text);
  const barred = new Set(excluded.map(({ text }) => text));
  return {
    length,
    pinned: pinned.map(find).filter((index) => index >= 0),
    excluded:
      barred.size > 0 ? [...sentences.keys()].filter((index) => barred.has(sentences[index].text)) : [],
  };
}

function cautionsFor(
  { collection, relevance }: Study,
  request: SummaryRequest,
  wishes: Wishes,
  chosen: number[],
): Caution[] {
  const { sentences, documents, language } = collection;
  const taken = new Set(chosen);
  const isEmpty = sentences.every(({ words, text }) => words === 0 || !/[\p{L}\p{N}]/u.test(text));
  if (isEmpty) return ['no-sentences'];
  const applies: Record<Exclude<Caution, 'no-sentences'>, boolean | undefined> = {
    'limit-too-small': chosen.length === 0,
    'pins-over-limit': wishes.pinned?.some((pin) => !taken.has(pin)),
    'antecedent-missing': chosen.some(
      (index) => sentences[index].antecedent >= 0 && !taken.has(sentences[index].antecedent),
    ),
    'focus-not-found': Boolean(request.query?.trim()) && !relevance,
    copies: sentences.some(({ flaw }) => flaw === 'copy'),
    'mixed-languages': documents.some(
      (each) => each.length > 0 && each.language !== language && each.language !== 'other',
    ),
    'unknown-language': language !== 'en' && language !== 'zh',
  };
  return (Object.keys(applies) as (keyof typeof applies)[]).filter((caution) => applies[caution]);
}

/** Whole sentences of the sources, within the limit. */
export async function summarize(
  request: SummaryRequest,
  progress: Progress = ignoreProgress,
): Promise<Summary> {
  const studied = await study(request, progress);
  const { collection, ranked } = studied;
  const wishes = wishesOf(collection, request);
  const chosen = choose(collection, ranked, wishes);
  const text = joinSentences(collection, chosen);
  const running = collection.sentences.filter(({ flaw }) => !isFurniture(flaw));
  const sizesIn = (unit: LengthUnit): number[] => running.map((sentence) => sizeOf(sentence, unit));
  return {
    text,
    sentences: chosen.map((index) => quoteOf(collection, index)),
    size: {
      words: sum(chosen.map((index) => collection.sentences[index].words)),
      characters: text.length,
      sentences: chosen.length,
    },
    total: {
      words: sum(sizesIn('words')),
      characters: sum(sizesIn('characters')),
      sentences: running.length,
    },
    language: collection.language,
    shortest: running.length > 0 ? sizesIn(request.length.unit).reduce((a, b) => Math.min(a, b)) : 0,
    cautions: cautionsFor(studied, request, wishes, chosen),
  };
}

/** Every sentence with its score, and the parts of that score. */
export async function rank(request: RankRequest, progress: Progress = ignoreProgress): Promise<Ranking> {
  const { collection, ranked } = await study(request, progress);
  const { sentences } = collection;
  const ranks = new Int32Array(sentences.length);
  bestFirst(ranked.scores).forEach((index, before) => {
    ranks[index] = before + 1;
  });
  return {
    documents: Int32Array.from(sentences, (sentence) => sentence.document),
    starts: Int32Array.from(sentences, ({ start }) => start),
    ends: Int32Array.from(sentences, ({ end }) => end),
    texts: sentences.map(({ text }) => text),
    flaws: sentences.map(({ flaw }) => flaw),
    scores: ranked.scores,
    parts: ranked.parts,
    ranks,
    writings: collection.documents.map(({ language, script }) => ({ language, script })),
  };
}
