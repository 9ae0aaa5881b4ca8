import type { Progress } from '../../learn/progress.ts';
import type { Document, Paragraph, Sentence, Span } from '../../text/types.ts';
import type { Finding, Grader } from './grader.ts';
import type { Entry, Handout, MarkRequest, MarkResult, NextMarkRequest } from './types.ts';

/** Each paragraph's findings, by sentence, for the target that was asked for last. */
const byParagraph = new WeakMap<readonly Sentence[], { target: number; findings: Finding[][] }>();

const PROGRESS_STEP = 20_000;

/** In reading order; a sentence comes before the word that starts it. */
const inOrder = (a: Span, b: Span): number => a.start - b.start || b.end - a.end;

/** Hands each paragraph to `visit` with its sentences' findings, less those that are exempt. */
async function visitFindings(
  read: Document,
  grader: Grader,
  { target, exempt }: MarkRequest,
  progress: Progress,
  visit: (paragraph: Paragraph, marked: Finding[][]) => void,
): Promise<void> {
  const spared = new Set<string | undefined>(exempt.flatMap((word) => grader.keysOf(word)));
  const isMarked = ({ key }: Finding): boolean => !spared.has(key);
  let reported = 0;
  for (const paragraph of read.paragraphs) {
    const { sentences, end } = paragraph;
    let known = byParagraph.get(sentences);
    if (known?.target !== target) {
      known = { target, findings: sentences.map((sentence) => grader.findings(sentence, target, read)) };
      byParagraph.set(sentences, known);
    }
    visit(
      paragraph,
      known.findings.map((findings) => findings.filter(isMarked)),
    );
    if (end - reported < PROGRESS_STEP) continue;
    reported = end;
    await progress(end / read.text.length);
  }
}

export async function marksOf(
  read: Document,
  grader: Grader,
  request: MarkRequest,
  progress: Progress,
): Promise<MarkResult> {
  const { within = { start: 0, end: read.text.length } } = request;
  const { describe } = await grader.loadDescriber();
  const marks: MarkResult['marks'] = [];
  const totals = { character: 0, word: 0, sentence: 0 };
  const lists = { character: new Map<string, Entry>(), word: new Map<string, Entry>() };
  await visitFindings(read, grader, request, progress, ({ start: offset, sentences }, marked) => {
    const found = marked.flatMap((findings, at) => findings.map((own) => [own, sentences[at]] as const));
    for (const [finding, sentence] of found) {
      const { kind, reason, level, amount, key } = finding;
      const [start, end] = [offset + finding.start, offset + finding.end];
      totals[kind]++;
      if (end > within.start && start < within.end) marks.push({ start, end, kind, reason, level, amount });
      if (kind === 'sentence' || key === undefined) continue;
      const form = finding.form ?? read.text.slice(start, end);
      const entry = lists[kind].get(key) ?? {
        form,
        level,
        occurrences: 0,
        first: { start, end },
        ...describe(form, finding.at ?? 0, sentence, read),
      };
      entry.occurrences++;
      lists[kind].set(key, entry);
    }
  });
  marks.sort(inOrder);
  return { marks, totals, characters: [...lists.character.values()], words: [...lists.word.values()] };
}

export async function nextMarkOf(
  read: Document,
  grader: Grader,
  request: NextMarkRequest,
  progress: Progress,
): Promise<Span | null> {
  const { after, kinds } = request;
  const place = typeof after === 'number' ? { start: after, end: Infinity } : after;
  let first: Span | undefined;
  let next: Span | undefined;
  await visitFindings(read, grader, request, progress, ({ start: offset, end: limit }, marked) => {
    if (next || (first && limit < place.start)) return;
    const spans = marked
      .flat()
      .filter(({ kind }) => kinds.includes(kind))
      .map(({ start, end }) => ({ start: offset + start, end: offset + end }))
      .sort(inOrder);
    first ??= spans[0];
    next = spans.find((span) => inOrder(span, place) > 0);
  });
  return next ?? first ?? null;
}

export async function handoutOf(
  read: Document,
  grader: Grader,
  request: MarkRequest,
  progress: Progress,
): Promise<Handout> {
  const { runs } = await grader.loadDescriber();
  const paragraphs: Handout = [];
  await visitFindings(read, grader, request, progress, ({ sentences }, marked) => {
    paragraphs.push(runs(sentences, marked, read));
  });
  return paragraphs;
}
