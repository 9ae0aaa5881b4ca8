import { ignoreProgress, type Progress } from '../learn/progress.ts';
import { cleanParagraph } from './cleanup/paragraph.ts';
import { checkLimit, LIMITS } from './errors.ts';
import { detectLanguage, sampleOf } from './language.ts';
import { memoize } from './memo.ts';
import { findParagraphs } from './paragraphs.ts';
import { detectScript, toSimplified } from './script.ts';
import { type Cutter, type SentenceMaker, sentenceMaker } from './sentence.ts';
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
import { latinWording } from './words/latin.ts';

/** A text may have a million paragraphs, so this is one small object. */
interface ReadParagraph {
  readonly text: string;
  /** Names the settings that it was last read under; empty until it is. */
  key: string;
  sentences: readonly Sentence[];
  cleanups: [CleanupKind, number][];
}

const NOTHING: never[] = [];

interface Settings {
  key: string;
  language: Language;
  clean: boolean;
  sentencesAt: SentenceMaker;
}

/** jieba's dictionary and our tables push each other out of the processor's cache, so they take long turns. */
const CHINESE_BATCH = 16_000;

function cutterFor(script: Script | null): Cutter {
  if (!script) return { cut: (sentences) => sentences.map(latinWording), batchLength: 0 };
  return {
    cut: (sentences) => cutChinese(sentences.map((text) => toSimplified(text, script)).join('\n')),
    batchLength: CHINESE_BATCH,
  };
}

function sentenceEnds(text: string, language: Language): number[] {
  if (language === 'zh') return chineseSentenceEnds(text);
  return latinSentenceEnds(text, language === 'no' ? NORWEGIAN : ENGLISH);
}

function readParagraph(paragraph: ReadParagraph, { key, language, clean, sentencesAt }: Settings): void {
  const { text } = paragraph;
  const cleanups: Cleanups = {};
  const cleaned = clean ? cleanParagraph(text, language, cleanups) : { text, origins: null };
  const spans = spansBetween(cleaned.text, sentenceEnds(cleaned.text, language));
  const changes = Object.entries(cleanups) as ReadParagraph['cleanups'];
  paragraph.key = key;
  paragraph.sentences = sentencesAt(cleaned, spans);
  paragraph.cleanups = changes.length > 0 ? changes : NOTHING;
}

/** What a cached paragraph costs beyond its text, in characters. */
const PARAGRAPH_OVERHEAD = 20;

/** Each paragraph met lately. It holds the longest text. */
const recall = memoize(
  (text): ReadParagraph => ({ text, key: '', sentences: NOTHING, cleanups: NOTHING }),
  LIMITS.textCharacters.most * 1.5,
  ({ length }) => length + PARAGRAPH_OVERHEAD,
);

const PROGRESS_STEP = 50_000;

async function buildDocument(input: TextInput, progress: Progress): Promise<Document> {
  const { text, clean = true } = input;
  const language = input.language ?? detectLanguage(text, input.languageHint);
  const script = language === 'zh' ? (input.script ?? detectScript(sampleOf(text))) : null;
  const key = [language, script, clean].join();
  const settings = { key, language, clean, sentencesAt: sentenceMaker(cutterFor(script)) };
  const paragraphs: Paragraph[] = [];
  const cleanups: Cleanups = {};
  let reported = 0;
  for (const { start, end } of findParagraphs(text, language, clean)) {
    const paragraph = recall(text.slice(start, end));
    if (paragraph.key !== key) readParagraph(paragraph, settings);
    if (paragraph.sentences.length > 0) paragraphs.push({ start, end, sentences: paragraph.sentences });
    for (const [kind, count] of paragraph.cleanups) {
      cleanups[kind] = (cleanups[kind] ?? 0) + count;
    }
    if (end - reported < PROGRESS_STEP) continue;
    reported = end;
    await progress(end / text.length);
  }
  return { text, language, script, cleanups, paragraphs };
}

const INPUT_FIELDS = ['text', 'language', 'script', 'languageHint', 'clean'] as const;
let last: { input: TextInput; document: Document } | undefined;

async function read(input: TextInput, progress: Progress): Promise<Document> {
  checkLimit('textCharacters', input.text.length);
  const known = last;
  if (known && INPUT_FIELDS.every((key) => known.input[key] === input[key])) return known.document;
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
