import { ignoreProgress, type Progress, stageOf } from '../../learn/progress.ts';
import { countText } from '../../text/counts.ts';
import { readDocument } from '../../text/document.ts';
import { checkLimit } from '../../text/errors.ts';
import type { Document, Paragraph, Span, TextInput } from '../../text/types.ts';
import type { Grader } from './grader.ts';
import { graderFor, isGraded } from './graders.ts';
import { handoutOf, marksOf, nextMarkOf } from './marks.ts';
import { fitOwnScale, onOwnScale, type Sample } from './scale.ts';
import type {
  Aspect,
  Caution,
  CountedRequest,
  FitResult,
  GradedLanguage,
  GradeRequest,
  GradeResult,
  Handout,
  LabelledText,
  MarkRequest,
  MarkResult,
  NextMarkRequest,
} from './types.ts';

const READING_SHARE = 0.3;
const ASSESSED_SHARE = 0.6;

/** A text that is set to a language has no words in it unless it has its letters. */
const LETTERS: Record<GradedLanguage, RegExp> = { zh: /\p{sc=Han}/u, en: /\p{sc=Latin}/u };

function hasWords({ paragraphs, language }: Document): boolean {
  const letter = isGraded(language) ? LETTERS[language] : /./;
  return paragraphs.some(({ sentences }) =>
    sentences.some(({ tokens }) => tokens.some(({ kind, form }) => kind === 'word' && letter.test(form))),
  );
}

/** The text with its language's grader, or with the cause for which it has none. */
async function open(
  input: TextInput,
  progress: Progress,
): Promise<{ read: Document; grader: Grader | Caution }> {
  const read = await readDocument(input, stageOf(progress, 0, READING_SHARE));
  if (!hasWords(read)) return { read, grader: 'no-words' };
  return { read, grader: isGraded(read.language) ? await graderFor(read.language) : 'no-model' };
}

export async function grade(
  request: GradeRequest,
  progress: Progress = ignoreProgress,
): Promise<GradeResult> {
  const { read, grader } = await open(request, progress);
  const { language, script } = read;
  if (typeof grader === 'string') {
    return {
      language,
      script,
      counts: countText(read),
      grade: null,
      range: null,
      cautions: [grader],
      models: null,
      formulas: {},
      features: {},
      reasons: [],
      comparisons: [],
      stretches: [],
    };
  }
  const { effects, ...assessment } = await grader.assess(
    read,
    request.extent,
    stageOf(progress, READING_SHARE, 1),
  );
  const reasons = (Object.entries(effects) as [Aspect, number][])
    .map(([aspect, effect]) => ({ aspect, effect }))
    .sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect));
  const result = { language, script, ...assessment, reasons };
  const scale = request.scales?.find((own) => own.language === language);
  return scale ? { ...result, ...onOwnScale(assessment, scale) } : result;
}

/** The characters, words and sentences above a target grade. */
export async function mark(request: MarkRequest, progress: Progress = ignoreProgress): Promise<MarkResult> {
  const { read, grader } = await open(request, progress);
  if (typeof grader !== 'string') return marksOf(read, grader, request, stageOf(progress, READING_SHARE, 1));
  return { marks: [], totals: { character: 0, word: 0, sentence: 0 }, characters: [], words: [] };
}

/** The mark that follows a place, anywhere in the text. After the last comes the first again. */
export async function nextMark(
  request: NextMarkRequest,
  progress: Progress = ignoreProgress,
): Promise<Span | null> {
  const { read, grader } = await open(request, progress);
  return typeof grader === 'string'
    ? null
    : nextMarkOf(read, grader, request, stageOf(progress, READING_SHARE, 1));
}

/** Clean-up joins the lines of a sentence. Here each is a paragraph again, but for lines of pinyin. */
async function lineByLine(read: Document, { clean }: TextInput): Promise<Document> {
  const { language, script } = read;
  const paragraphs: Paragraph[] = [];
  for (const paragraph of read.paragraphs) {
    const lines = [...read.text.slice(paragraph.start, paragraph.end).matchAll(/.+/g)];
    for (const { 0: text, index } of lines) {
      const line = await readDocument({ text, language, script: script ?? undefined, clean });
      if (lines.length > 1 && !hasWords(line)) continue;
      const offset = paragraph.start + index;
      for (const { start, end, sentences } of line.paragraphs)
        paragraphs.push({ start: offset + start, end: offset + end, sentences });
    }
  }
  return { ...read, paragraphs };
}

/** The text for printing, with what is above the target grade set apart. */
export async function handout(request: MarkRequest, progress: Progress = ignoreProgress): Promise<Handout> {
  const { read, grader } = await open(request, progress);
  if (typeof grader === 'string')
    return read.paragraphs.map(({ sentences }) => [{ text: sentences.map(({ text }) => text).join(' ') }]);
  const { cautions } = await grader.assess(read, undefined, stageOf(progress, READING_SHARE, ASSESSED_SHARE));
  const laidOut = cautions.includes('poem') ? await lineByLine(read, request) : read;
  return handoutOf(laidOut, grader, request, stageOf(progress, ASSESSED_SHARE, 1));
}

/** What one of the formulas' counts counted. */
export async function counted(request: CountedRequest, progress: Progress = ignoreProgress): Promise<Span[]> {
  const { read, grader } = await open(request, progress);
  if (typeof grader === 'string') return [];
  const { within = { start: 0, end: read.text.length } } = request;
  return read.paragraphs.flatMap(({ start: offset, sentences }) =>
    sentences
      .filter(({ start, end }) => offset + end > within.start && offset + start < within.end)
      .flatMap((sentence) => grader.counted(sentence, request.count, read))
      .map(({ start, end }) => ({ start: offset + start, end: offset + end })),
  );
}

/** Fits a teacher's own scale. Texts without words or in another language are left out. */
export async function fitScale(
  { texts, language }: { texts: LabelledText[]; language: GradedLanguage },
  progress: Progress = ignoreProgress,
): Promise<FitResult> {
  checkLimit('texts', texts.length);
  const samples: Sample[] = [];
  for (const [index, { grade: label, ...input }] of texts.entries()) {
    const result = await grade(input, stageOf(progress, index / texts.length, (index + 1) / texts.length));
    if (result.language === language && result.grade !== null && Number.isFinite(label)) {
      samples.push({ grade: result.grade, features: result.features, label });
    }
    await progress((index + 1) / texts.length);
  }
  const fitted = fitOwnScale(samples, language, (await graderFor(language)).spreads);
  return 'status' in fitted
    ? fitted
    : { status: 'fitted', scale: fitted, leftOut: texts.length - samples.length };
}
