import { ignoreProgress, type Progress } from '../learn/progress.ts';
import { cleanParagraph } from './cleanup/paragraph.ts';
import { checkLimit, LIMITS } from './errors.ts';
import { detectLanguage, sampleOf } from './language.ts';
import { memoize } from './memo.ts';
import { findParagraphs } from './paragraphs.ts';
import { detectScript, toSimplified } from './script.ts';
import { type Cutter, LazySentence } from './sentence.ts';
import { ENGLISH, NORWEGIAN } from './sentences/abbreviations.ts';
import { chineseSentenceEnds } from './sentences/chinese.ts';
import { latinSentenceEnds } from './sentences/latin.ts';
import { spansBetween } from './sentences/spans.ts';
import type {
  CleanupKind,
  Cleanups,
  Document,
  Language,
  Outline,
  Paragraph,
  Script,
  Sentence,
  TextInput,
} from './types.ts';
import { cutChinese } from './words/chinese.ts';
import { loadJieba } from './words/jieba.ts';
import { cutLatin } from './words/latin.ts';

interface ReadParagraph {
  sentences: readonly Sentence[];
  cleanups: Cleanups;
}

type ParagraphReader = (paragraph: string) => ReadParagraph;

function sentenceEnds(text: string, language: Language): number[] {
  if (language === 'zh') return chineseSentenceEnds(text);
  return latinSentenceEnds(text, language === 'no' ? NORWEGIAN : ENGLISH);
}

function createReader(language: Language, script: Script | null, clean: boolean): ParagraphReader {
  const cut: Cutter = script ? (text) => cutChinese(toSimplified(text, script)) : cutLatin;
  const read: ParagraphReader = (paragraph) => {
    const cleanups: Cleanups = {};
    const cleaned = clean
      ? cleanParagraph(paragraph, language, cleanups)
      : { text: paragraph, origins: null };
    const spans = spansBetween(cleaned.text, sentenceEnds(cleaned.text, language));
    return { sentences: spans.map((span) => new LazySentence(cleaned, span, cut)), cleanups };
  };
  return memoize(read, LIMITS.textCharacters.most, ({ length }) => length);
}

/** The readers used last, each with its cache of paragraphs, by language, script and clean-up. */
const readerFor = memoize(
  (settings) => createReader(...(JSON.parse(settings) as Parameters<typeof createReader>)),
  2,
);

const PROGRESS_STEP = 50_000;

async function buildDocument(input: TextInput, progress: Progress): Promise<Document> {
  const { text, clean = true } = input;
  const language = input.language ?? detectLanguage(text, input.languageHint);
  const script = language === 'zh' ? (input.script ?? detectScript(sampleOf(text))) : null;
  const read = readerFor(JSON.stringify([language, script, clean]));
  const paragraphs: Paragraph[] = [];
  const cleanups: Cleanups = {};
  let reported = 0;
  for (const { start, end } of findParagraphs(text, language, clean)) {
    const paragraph = read(text.slice(start, end));
    if (paragraph.sentences.length > 0) paragraphs.push({ start, end, sentences: paragraph.sentences });
    for (const [kind, count] of Object.entries(paragraph.cleanups) as [CleanupKind, number][]) {
      cleanups[kind] = (cleanups[kind] ?? 0) + count;
    }
    if (end - reported < PROGRESS_STEP) continue;
    reported = end;
    await progress(end / text.length);
  }
  return { text, language, script, cleanups, paragraphs };
}

const SETTINGS = ['text', 'language', 'script', 'languageHint', 'clean'] as const;
let last: { input: TextInput; document: Document } | undefined;

async function read(input: TextInput, progress: Progress): Promise<Document> {
  checkLimit('textCharacters', input.text.length);
  const known = last;
  if (known && SETTINGS.every((key) => known.input[key] === input[key])) return known.document;
  last = { input: { ...input }, document: await buildDocument(input, progress) };
  return last.document;
}

/** Language, paragraphs and sentences, for a caller that needs no words: jieba is not loaded. */
export function readOutline(input: TextInput, progress: Progress = ignoreProgress): Promise<Outline> {
  return read(input, progress);
}

/** Reads a text. Paragraphs that were read lately are reused, so an edit redoes only its own. */
export async function readDocument(input: TextInput, progress: Progress = ignoreProgress): Promise<Document> {
  const result = await read(input, progress);
  if (result.language === 'zh') await loadJieba();
  return result;
}
