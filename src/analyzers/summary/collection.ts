import { type Progress, stageOf } from '../../learn/progress.ts';
import { readDocument } from '../../text/document.ts';
import { checkLimit } from '../../text/errors.ts';
import type { Document, Language, Script, Sentence, Span, Token } from '../../text/types.ts';
import { antecedentsOf } from './antecedents.ts';
import { type Appendix, appendixOf } from './appendices.ts';
import { hasCitations, withoutCitations } from './citations.ts';
import { withoutDateline } from './datelines.ts';
import { flawOf, isFurniture, isHeading, isProse, quoteBalance } from './furniture.ts';
import { type Genre, genreOf } from './genre.ts';
import type { Blemish, Furniture, LengthUnit, Quote, Source } from './types.ts';
import { createVocabulary, type Vocabulary } from './vocabulary.ts';

/** How a term stands in its sentence, as bits. */
export const MARKS = { capital: 1, afterPunctuation: 2, quoted: 4 } as const;

/** A sentence as the summarizers see it. Offsets are into its document as given. */
export interface Candidate extends Span {
  document: number;
  text: string;
  /** What parts it from the next sentence of a summary. */
  separator: string;
  words: number;
  /** Empty for furniture. */
  terms: number[];
  marks: number[];
  /** Among its document's running sentences, from 0. */
  place: number;
  /** How far it lies from where writers put main points: the top of a report, and any paragraph's top in other prose. */
  depth: number;
  flaw: Furniture | Blemish | null;
  /** The sentence without which it cannot be understood, or −1. */
  antecedent: number;
}

export interface CollectedDocument {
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
  /** Each term as it is first written in the sources. */
  spellings: string[];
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

/** Never fewer than a count at white space gives. */
export function countWords(text: string, tokens: readonly Token[], language: Language): number {
  const runs = text.match(/\S+/g)?.length ?? 0;
  return language === 'zh'
    ? Math.max(runs, tokens.filter(({ kind }) => kind !== 'punctuation').length)
    : runs;
}

/** The words of a short text that goes with the sources: a title, a question, a pupil's summary. */
export async function readSentences(
  text: string,
  languageHint: Language,
): Promise<{ language: Language; sentences: Sentence[] }> {
  const { language, paragraphs } = await readDocument({ text, languageHint });
  return { language, sentences: paragraphs.flatMap(({ sentences }) => sentences) };
}

function readTerms(
  tokens: readonly Token[],
  startsQuoted: boolean,
  termsOf: (token: Token) => readonly number[],
): Pick<Candidate, 'terms' | 'marks'> {
  const [terms, marks]: number[][] = [[], []];
  let quoted = startsQuoted;
  let pause = 0;
  for (const token of tokens) {
    const first = token.form[0];
    if (token.kind === 'punctuation') {
      pause = MARKS.afterPunctuation;
      if ('`“「'.includes(first)) quoted = true;
      else if ("'”」".includes(first)) quoted = false;
      else if (first === '"') quoted = !quoted;
      continue;
    }
    const capital = terms.length > 0 && first >= 'A' && first <= 'Z' ? MARKS.capital : 0;
    for (const term of termsOf(token)) {
      terms.push(term);
      marks.push(capital | pause | (quoted ? MARKS.quoted : 0));
      pause = 0;
    }
  }
  return { terms, marks };
}

/** Adds a document's sentences, and gives the terms of its headings. */
async function addSentences(collection: Collection, read: Document, progress: Progress): Promise<number[]> {
  const { sentences, vocabulary, spellings, documents } = collection;
  const amongProse = isProse(read.paragraphs.flatMap((paragraph) => paragraph.sentences));
  const headingTerms: number[] = [];
  const isCited = hasCitations(read.text);
  let place = 0;
  let appendix: Appendix | null = null;
  for (const paragraph of read.paragraphs) {
    await progress(paragraph.start / read.text.length);
    const termsOf = (token: Token): readonly number[] => {
      const terms = vocabulary.termsOf(token, read.language);
      while (spellings.length < vocabulary.keys.length) {
        const written = read.text.slice(paragraph.start + token.start, paragraph.start + token.end);
        const piece = token.form.match(/[\p{L}\p{M}\p{N}]+/gu)?.[terms.indexOf(spellings.length)];
        spellings.push(read.script === 'Hant' && terms.length === 1 ? written : (piece ?? written));
      }
      // A capital may only have begun a sentence.
      if (terms.length === 1 && token.form >= 'a' && spellings[terms[0]] < 'a')
        spellings[terms[0]] = token.form;
      return terms;
    };
    const whole = read.text.slice(paragraph.start, paragraph.end);
    const undated = withoutDateline(paragraph, read.text);
    const kept = isCited ? undated.map((sentence) => withoutCitations(sentence, whole)) : undated;
    if (amongProse && place > 0 && kept.length > 0) {
      const [{ text, tokens }] = kept;
      const heads = isHeading(kept, tokens.length, amongProse);
      appendix = appendixOf(heads && kept[0].start === 0 ? text : whole, heads, appendix);
    }
    let quoteDepth = 0;
    for (const [within, sentence] of kept.entries()) {
      const { text, tokens } = sentence;
      const { terms, marks } = readTerms(tokens, quoteDepth > 0, termsOf);
      const balance = quoteBalance(text);
      const inQuotation = balance !== 0 || quoteDepth > 0;
      quoteDepth = balance === 0 ? quoteDepth : Number(balance > 0 && quoteDepth === 0);
      const flaw = appendix
        ? 'note'
        : flawOf({
            text,
            words: terms.length,
            paragraph: kept,
            amongProse,
            inQuotation,
          });
      if (flaw === 'heading' && place === 0) headingTerms.push(...terms);
      const runs = !isFurniture(flaw);
      sentences.push({
        document: documents.length,
        start: paragraph.start + sentence.start,
        end: paragraph.start + sentence.end,
        text,
        separator: read.language === 'zh' && /[。！？；…”」』]$/.test(text.slice(-1)) ? '' : ' ',
        words: countWords(text, tokens, read.language),
        terms: runs ? terms : [],
        marks,
        place: runs ? place++ : place,
        depth: within + Number(place > within + 1),
        flaw,
        antecedent: -1,
      });
    }
  }
  return headingTerms;
}

function linkAntecedents(sentences: Candidate[], from: number, isSpeech: boolean): void {
  const running: number[] = [];
  for (let index = from; index < sentences.length; index++)
    if (!isFurniture(sentences[index].flaw)) running.push(index);
  const texts = running.map((index) => sentences[index].text);
  antecedentsOf(texts, isSpeech).forEach((antecedent, at) => {
    sentences[running[at]].antecedent = running[antecedent] ?? -1;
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
    spellings: [],
    language: 'other',
  };
  const { documents, sentences, vocabulary } = collection;
  const firstSeenIn = new Map<string, number>();
  const lengths: Record<Language, number> = { other: 0, en: 0, zh: 0, no: 0 };
  for (const [index, source] of sources.entries()) {
    const stage = stageOf(progress, index / sources.length, (index + 1) / sources.length);
    const read = await readDocument(source, stageOf(stage, 0, 0.3));
    const from = sentences.length;
    const headingTerms = await addSentences(collection, read, stageOf(stage, 0.3, 1));
    const running = sentences.slice(from).filter(({ flaw }) => !isFurniture(flaw));
    const copied = sources.length > 1 && isCopy(running, firstSeenIn);
    if (copied) for (const sentence of running) Object.assign(sentence, { flaw: 'copy', terms: [] });
    const genre = genreOf(running.map(({ text }) => text));
    linkAntecedents(sentences, from, genre === 'speech');

    const { language, script } = read;
    const title = source.title ? (await readSentences(source.title, language)).sentences : [];
    const titleTerms = title.flatMap(({ tokens }) =>
      tokens.flatMap((token) => vocabulary.lookUp(token, language)),
    );
    const length = copied ? 0 : running.length;
    documents.push({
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
