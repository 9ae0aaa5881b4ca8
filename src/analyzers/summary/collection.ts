import { type Progress, stageOf } from '../../learn/progress.ts';
import { readDocument } from '../../text/document.ts';
import { checkLimit } from '../../text/errors.ts';
import type { Document, Language, Script, Sentence, Span } from '../../text/types.ts';
import { antecedentsOf, FILLER, leaningOf } from './antecedents.ts';
import { type Appendix, appendixOf } from './appendices.ts';
import { isFurniture } from './furniture.ts';
import { type Genre, genreOf } from './genre.ts';
import { type Reading, readerOf } from './readings.ts';
import type { Blemish, Furniture, LengthUnit, Quote, Source } from './types.ts';
import { createVocabulary, type Vocabulary } from './vocabulary.ts';

/** A sentence as the summarizers see it. Offsets are into its document as given. */
export interface Candidate extends Span {
  document: number;
  text: string;
  /** What parts it from the next sentence of a summary. */
  separator: string;
  words: number;
  /** Empty for furniture. */
  terms: number[];
  reading: Reading;
  /** Among its document's running sentences, from 0. */
  place: number;
  /** How far it lies from where writers put main points: the top of a report, and any paragraph's top in other prose. */
  depth: number;
  flaw: Furniture | Blemish | null;
  /** The sentence without which it cannot be understood, or −1. */
  antecedent: number;
}

export interface CollectedDocument {
  text: string;
  language: Language;
  script: Script | null;
  /** How many running sentences it has; 0 for a copy of an earlier document. */
  length: number;
  genre: Genre;
  /** The terms of its title and headings. */
  titleTerms: Set<number>;
}

/** The sentences of all the documents, in order, over one vocabulary. */
export interface Collection {
  documents: CollectedDocument[];
  sentences: Candidate[];
  vocabulary: Vocabulary;
  /** The language of most sentences. */
  language: Language;
}

export function sizeOf({ words, text, separator }: Candidate, unit: LengthUnit): number {
  if (unit === 'sentences') return 1;
  return unit === 'words' ? words : text.length + separator.length;
}

export function quoteOf({ sentences, documents }: Collection, index: number): Quote {
  const { document: source, start, end, text } = sentences[index];
  const { language, script } = documents[source];
  return { index, document: source, start, end, text, language, script };
}

/** The words of a short text that goes with the sources: a title, a question, a pupil's summary. */
export async function readSentences(
  text: string,
  languageHint: Language,
): Promise<{ language: Language; sentences: Sentence[] }> {
  const { language, paragraphs } = await readDocument({ text, languageHint });
  return { language, sentences: paragraphs.flatMap(({ sentences }) => sentences) };
}

const PROGRESS_STEP = 5000;

/** Adds a document's sentences, and gives the terms of its headings. */
async function addSentences(collection: Collection, read: Document, progress: Progress): Promise<number[]> {
  const { sentences, vocabulary, documents } = collection;
  const { amongProse, readOf } = readerOf(read, vocabulary.stems);
  const headingTerms: number[] = [];
  let [place, reported] = [0, 0];
  let appendix: Appendix | null = null;
  for (const paragraph of read.paragraphs) {
    const { readings, heads } = readOf(paragraph);
    if (amongProse && place > 0 && readings.length > 0) {
      const [{ sentence }] = readings;
      const text =
        heads && sentence.start === 0 ? sentence.text : read.text.slice(paragraph.start, paragraph.end);
      appendix = appendixOf(text, heads, appendix);
    }
    for (const [within, reading] of readings.entries()) {
      const { sentence, separator, words } = reading;
      const terms = reading.stems.map(vocabulary.termOf);
      const flaw = appendix ? 'note' : reading.flaw;
      if (flaw === 'heading' && place === 0) headingTerms.push(...terms);
      const runs = !isFurniture(flaw);
      sentences.push({
        document: documents.length,
        start: paragraph.start + sentence.start,
        end: paragraph.start + sentence.end,
        text: sentence.text,
        separator,
        words,
        terms: runs ? terms : [],
        reading,
        place: runs ? place++ : place,
        depth: within + Number(place > within + 1),
        flaw,
        antecedent: -1,
      });
    }
    if (paragraph.end - reported < PROGRESS_STEP) continue;
    reported = paragraph.end;
    await progress(reported / read.text.length);
  }
  return headingTerms;
}

function linkAntecedents(sentences: Candidate[], from: number, genre: Genre): void {
  const running: number[] = [];
  for (let index = from; index < sentences.length; index++)
    if (!isFurniture(sentences[index].flaw)) running.push(index);
  const leanings = running.map((index) => {
    const { text, reading } = sentences[index];
    if (genre === 'prose' && reading.isTag) return 'link';
    return genre === 'speech' ? leaningOf(text.replace(FILLER, '')) : reading.leaning;
  });
  antecedentsOf(leanings).forEach((antecedent, at) => {
    sentences[running[at]].antecedent = antecedent < 0 ? -1 : running[antecedent];
  });
}

/** A document counts as a copy when this share of its sentences stand in one earlier document. */
const COPY_SHARE = 0.9;

function isCopy(running: Candidate[], firstSeenIn: Map<string, number>): boolean {
  const shared = new Map<number, number>();
  for (const { terms, document: own } of running) {
    const key = String.fromCharCode(...terms.slice(0, 40));
    const first = firstSeenIn.get(key) ?? own;
    firstSeenIn.set(key, first);
    if (first !== own) shared.set(first, (shared.get(first) ?? 0) + 1);
  }
  return [...shared.values()].some((count) => count >= COPY_SHARE * running.length);
}

/** Among reports, a text without their signs is a report too. Only in prose does depth restart at each paragraph. */
function settleGenres({ documents, sentences }: Collection): void {
  const prose = documents.filter(({ genre, length }) => genre === 'prose' && length > 0);
  const reports = documents.filter(({ genre }) => genre === 'report');
  if (reports.length > prose.length) for (const each of prose) each.genre = 'report';
  for (const sentence of sentences) {
    if (documents[sentence.document].genre !== 'prose') sentence.depth = sentence.place;
  }
}

export async function collect(sources: readonly Source[], progress: Progress): Promise<Collection> {
  checkLimit('texts', sources.length);
  for (const { text } of sources) checkLimit('textCharacters', text.length);
  const collection: Collection = {
    documents: [],
    sentences: [],
    vocabulary: createVocabulary(),
    language: 'other',
  };
  const { documents, sentences, vocabulary } = collection;
  const firstSeenIn = new Map<string, number>();
  const lengths: Record<Language, number> = { other: 0, en: 0, zh: 0, no: 0 };
  for (const [index, source] of sources.entries()) {
    const stage = stageOf(progress, index / sources.length, (index + 1) / sources.length);
    await stage(0);
    const read = await readDocument(source, stageOf(stage, 0, 0.3));
    const from = sentences.length;
    const headingTerms = await addSentences(collection, read, stageOf(stage, 0.3, 1));
    const running = sentences.slice(from).filter(({ flaw }) => !isFurniture(flaw));
    const copied = sources.length > 1 && isCopy(running, firstSeenIn);
    if (copied) for (const sentence of running) Object.assign(sentence, { flaw: 'copy', terms: [] });
    const genre = genreOf(running.map(({ reading }) => reading.signs));
    linkAntecedents(sentences, from, genre);

    const { language, script } = read;
    const title = source.title ? (await readSentences(source.title, language)).sentences : [];
    const titleTerms = title.flatMap(({ tokens }) =>
      tokens.flatMap((token) => vocabulary.lookUp(token, language)),
    );
    const length = copied ? 0 : running.length;
    documents.push({
      text: read.text,
      language,
      script,
      length,
      genre,
      titleTerms: new Set([...headingTerms, ...titleTerms]),
    });
    lengths[language] += length;
    if (lengths[language] > lengths[collection.language]) collection.language = language;
  }
  settleGenres(collection);
  return collection;
}

const SOURCE_FIELDS = ['text', 'title', 'language', 'script', 'languageHint', 'clean'] as const;
let last: { sources: readonly Source[]; collection: Collection } | undefined;

/** The same object for as long as the sources stay the same, so that all that was worked out from it is kept. */
export async function collectionOf(sources: readonly Source[], progress: Progress): Promise<Collection> {
  const known = last;
  const isSame = (source: Source, index: number): boolean =>
    SOURCE_FIELDS.every((field) => source[field] === known?.sources[index][field]);
  if (known?.sources.length === sources.length && sources.every(isSame)) return known.collection;
  last = undefined; // Two books' worth need not be in memory at once.
  last = { sources: sources.map((source) => ({ ...source })), collection: await collect(sources, progress) };
  return last.collection;
}
