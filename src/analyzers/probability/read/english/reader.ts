import { countModel } from '../../count/count.ts';
import { isMeasure, mentions } from '../../count/expressions.ts';
import type { LabelledSpan, Model, Reading, ReadingReason } from '../../types.ts';
import { splitOptions } from '../layout.ts';
import { type Answerable, assemble, type ReadOptions } from '../reading.ts';
import { originOf } from '../source.ts';
import { type ReadChance, readCount, readExpected, readFrequency } from './amounts.ts';
import { type Attempt, countingReader, decline } from './counting.ts';
import { readOverlaps } from './given/overlaps.ts';
import { readSources } from './given/sources.ts';
import { problemOf } from './given/stated.ts';
import { readTrials } from './given/trials.ts';
import { readWeights } from './given/weights.ts';
import { decimalsAsked, normalise, plainText } from './normalise.ts';
import { ASKING, type Question, questionsOf } from './questions.ts';

/** Problems that no count can solve, and the words that show it. */
const OUT_OF_REACH: [ReadingReason, RegExp][] = [
  [
    'continuous',
    /normal(?:ly)? distribut|standard deviation|poisson|uniformly distributed|real numbers?|\binterval\b|random point|point is (?:chosen|selected)/,
  ],
  [
    'needs-figure',
    /\b(?:shaded|diagram (?:below|shows)|(?:table|figure|graph|chart) (?:below|above|shows)|shown (?:below|above|in the))\b/,
  ],
];
/** Readers for problems that state probabilities, tried in turn when there are no things to count. */
const FAMILIES = [readWeights, readTrials, readSources, readOverlaps];
const MOST_QUESTIONS = 12;

/** A model that cannot be counted, or whose condition or draws rule out or settle its event, is far more often misread than meant. */
function isSound(model: Model | null): boolean {
  const counted = model && countModel(model);
  if (!counted || 'reason' in counted) return counted?.reason === 'too-large';
  const conditional = typeof model.ask === 'object' && 'given' in model.ask;
  const several = model.draws.some(({ count }) => count !== 1) && !mentions(model.ask, 'sum');
  const doubtful = conditional || several || model.pools.some(({ weighted }) => weighted);
  return !(doubtful && isMeasure(model.ask) && (counted.value.equals(0) || counted.value.equals(1)));
}

function withoutOverlaps(spans: LabelledSpan[]): LabelledSpan[] {
  const kept: LabelledSpan[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    if (span.start >= (kept.at(-1)?.end ?? 0) && span.end > span.start) kept.push(span);
  }
  return kept;
}

/** Counts things if there are any, and otherwise tries each family of stated probabilities. */
function readChance(text: string, question: Question, counting: (question: Question) => Attempt): Attempt {
  const counted = counting(question);
  if (!counted.reason && ((question.wants && counted.model?.unknowns) || isSound(counted.model)))
    return counted;
  const problem = problemOf(text, question);
  for (const family of FAMILIES) {
    const model = family(problem);
    if (model && isSound(model)) return { model, unread: [], assumptions: [] };
  }
  return counted.reason ? counted : decline([question.span]);
}

/** Reads an English problem. */
export function readEnglish(text: string, { commonsense }: Required<ReadOptions>): Reading {
  const { stem, options } = splitOptions(plainText(text), ASKING);
  const source = normalise(stem);
  const obstacle = OUT_OF_REACH.find(([, words]) => words.test(source.text))?.[0];
  const counting = countingReader(source.text, commonsense);

  const readAmount = (question: Question): Attempt => {
    let inner: Attempt | undefined;
    const chance: ReadChance = (wording, asked) => {
      inner = readChance(wording, asked, countingReader(wording, commonsense));
      return inner.reason ? undefined : (inner.model ?? undefined);
    };
    const frequency = question.wants === 'frequency' && readFrequency(source.text, question);
    if (frequency !== false)
      return frequency ? { model: frequency, unread: [], assumptions: [] } : decline([question.span]);
    const model =
      (question.wants === 'count' ? readCount(source.text, question, chance) : undefined) ??
      readExpected(source.text, question, chance);
    return inner && model && isSound(model) ? { ...inner, model } : decline([question.span]);
  };
  const read = (question: Question, index: number): Attempt => {
    if (!question.body || index >= MOST_QUESTIONS) return decline([question.span]);
    if (obstacle === 'continuous') return { ...decline([]), reason: obstacle };
    const result = question.wants ? readAmount(question) : readChance(source.text, question, counting);
    return result.reason && obstacle ? { ...result, reason: obstacle } : result;
  };
  const answers = questionsOf(source.text).map((question, index): Attempt & Answerable => ({
    ...read(question, index),
    question: question.span,
  }));
  const spans = answers
    .flatMap((answer) => answer.spans ?? [])
    .map((span) => ({ ...span, ...originOf(source, span) }));
  return { ...assemble(source, answers, options, decimalsAsked(text)), spans: withoutOverlaps(spans) };
}
