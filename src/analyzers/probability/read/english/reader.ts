import { isMeasure } from '../../count/expressions.ts';
import type { LabelledSpan, Reading, ReadingReason } from '../../types.ts';
import { not } from '../build.ts';
import { splitOptions } from '../layout.ts';
import { isPlausible } from '../plausibility.ts';
import { type Answerable, assemble, type ReadOptions } from '../reading.ts';
import { originOf } from '../source.ts';
import { type ReadChance, readCount, readExpected } from './amounts.ts';
import { readChoices } from './choices.ts';
import { type Attempt, countingReader, decline } from './counting.ts';
import { LONGEST_EVENT } from './event.ts';
import { readFrequency } from './frequency.ts';
import { asidesIn } from './given/asides.ts';
import { readOverlaps } from './given/overlaps.ts';
import { problemOf } from './given/problem.ts';
import { readSources } from './given/sources.ts';
import { readTrials } from './given/trials.ts';
import { readWeights } from './given/weights.ts';
import { decimalsAsked, namesIn, normalise, plainText } from './normalise.ts';
import { ASKING, type Question, questionsOf } from './questions.ts';
import { byRule, spellOutEvents, spellOutVariable } from './rules.ts';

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
const FAMILIES = [readChoices, readWeights, readTrials, readSources, readOverlaps];
/** Their work grows faster than the text, so they are not tried on more words than a school problem has. */
const MOST_WORDS = 220;
const MOST_QUESTIONS = 12;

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
  if (
    counted.model &&
    !counted.reason &&
    ((question.wants && counted.model.unknowns) || isPlausible(counted.model))
  )
    return counted;
  const problem = problemOf(text, question);
  const short =
    problem.sentences.flat().length + problem.given.length <= MOST_WORDS &&
    problem.event.length <= LONGEST_EVENT;
  for (const family of short ? FAMILIES : []) {
    const model = family(problem);
    if (!model || !isPlausible(model)) continue;
    const asides = family === readChoices ? [] : asidesIn(problem, model);
    return asides.length > 0 ? decline(asides, model) : { model, unread: [], assumptions: [] };
  }
  return counted.reason ? counted : decline([question.span]);
}

/** Reads the event asked about, or else the one that a rule of the text gives for it. */
function readAsked(text: string, question: Question, counting: (question: Question) => Attempt): Attempt {
  const rule = byRule(text, question);
  const read = readChance(text, rule?.question ?? question, counting);
  const { model } = read;
  return rule?.opposite && model && isMeasure(model.ask)
    ? { ...read, model: { ...model, ask: { ...model.ask, of: not(model.ask.of) } } }
    : read;
}

/** Reads an English problem. */
export function readEnglish(text: string, { commonsense }: Required<ReadOptions>): Reading {
  const { stem, options } = splitOptions(plainText(text), ASKING);
  const source = spellOutVariable(spellOutEvents(normalise(stem)));
  const obstacle = OUT_OF_REACH.find(([, words]) => words.test(source.text))?.[0];
  const knowledge = { commonsense, names: namesIn(text) };
  const counting = countingReader(source.text, knowledge);

  const readAmount = (question: Question): Attempt => {
    let inner: Attempt | undefined;
    const chance: ReadChance = (wording, asked) => {
      inner = readChance(wording, asked, countingReader(wording, knowledge));
      return inner.reason ? undefined : (inner.model ?? undefined);
    };
    if (question.wants === 'mean') return counting(question);
    const observed = (): Attempt => {
      const model = readFrequency(problemOf(source.text, question), question.wants === 'expected');
      return model ? { model, unread: [], assumptions: [] } : decline([question.span]);
    };
    if (question.wants === 'frequency') return observed();
    const model =
      (question.wants === 'count' ? readCount(source.text, question, chance) : undefined) ??
      readExpected(source.text, question, chance);
    if (inner && model && isPlausible(model)) return { ...inner, model };
    return question.figure
      ? counting({ ...question, wants: 'mean', body: question.figure })
      : question.wants === 'expected'
        ? observed()
        : decline([question.span]);
  };
  const read = (question: Question, index: number): Attempt => {
    if (!question.body || index >= MOST_QUESTIONS) return decline([question.span]);
    if (obstacle === 'continuous') return { ...decline([]), reason: obstacle };
    const result = question.wants ? readAmount(question) : readAsked(source.text, question, counting);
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
