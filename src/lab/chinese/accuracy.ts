import type { Judgement } from '../../analyzers/readability/chinese/judge.ts';
import type { Extent } from '../../analyzers/readability/types.ts';
import { meanAbsoluteError, quadraticKappa, withinOne } from '../../learn/metrics.ts';
import { mean } from '../../learn/statistics.ts';
import type { ReportRow } from '../report.ts';
import type { GradedText } from './corpus.ts';

export type Graded = Pick<Judgement, 'grade' | 'range' | 'models'>;

export interface Outcome extends Graded {
  truth: number;
}

const EXCERPT = 300;

/** The middle 300 characters, cut wherever that falls. */
function middleOf(text: string): string {
  const start = Math.max(0, (text.length - EXCERPT) >> 1);
  return text.slice(start, start + EXCERPT);
}

/** What is graded of a text, and what the grader is told. */
const TRIALS: [name: string, cut: (text: string) => string, extent: Extent | undefined][] = [
  ['Whole, told so', (text) => text, 'whole'],
  ['Whole, not told', (text) => text, undefined],
  ['Middle 300 characters, told so', middleOf, 'excerpt'],
  ['Middle 300 characters, not told', middleOf, undefined],
  ['First 300 characters, told so', (text) => text.slice(0, EXCERPT), 'excerpt'],
  ['First 300 characters, not told', (text) => text.slice(0, EXCERPT), undefined],
];

/** A text's outcome in each trial. */
export interface Tried {
  source: GradedText['source'];
  outcomes: Outcome[];
}

/** The outcomes of whole texts, not told so. */
export function untoldOf(tried: readonly Tried[]): Outcome[] {
  return tried.map(({ outcomes }) => outcomes[1]);
}

export async function tryTexts(
  texts: readonly GradedText[],
  gradeOf: (text: string, extent: Extent | undefined) => Promise<Graded>,
): Promise<Tried[]> {
  const tried: Tried[] = [];
  for (const { text, source, grade: truth } of texts) {
    const outcomes: Outcome[] = [];
    for (const [, cut, extent] of TRIALS) {
      const { grade, range, models } = await gradeOf(cut(text), extent);
      outcomes.push({ grade, range, models, truth });
    }
    tried.push({ source, outcomes });
  }
  return tried;
}

function accuracyOf(outcomes: readonly Pick<Outcome, 'grade' | 'truth'>[]): ReportRow {
  const [grades, truths] = [outcomes.map(({ grade }) => grade), outcomes.map(({ truth }) => truth)];
  return {
    texts: outcomes.length,
    QWK: quadraticKappa(grades, truths),
    'within one': withinOne(grades, truths),
    'mean error': meanAbsoluteError(grades, truths),
    bias: mean(grades) - mean(truths),
  };
}

export function accuracyAndRangeOf(outcomes: readonly Outcome[]): ReportRow {
  const held = outcomes.map(({ range: [low, high], truth }) => +(low <= truth && truth <= high));
  return { ...accuracyOf(outcomes), 'in range': mean(held) };
}

/** Every trial; then whole texts, told so, by source and by model. */
export function reportOf(tried: readonly Tried[]): ReportRow[] {
  const wholes = (texts: readonly Tried[]): Outcome[] => texts.map(({ outcomes }) => outcomes[0]);
  return [
    ...TRIALS.map(([name], at) => ({
      trial: name,
      ...accuracyAndRangeOf(tried.map(({ outcomes }) => outcomes[at])),
    })),
    ...[...new Set(tried.map(({ source }) => source))].sort().map((source) => ({
      trial: `Whole: ${source}`,
      ...accuracyAndRangeOf(wholes(tried.filter((text) => text.source === source))),
    })),
    {
      trial: 'Whole, not told: textbook',
      ...accuracyAndRangeOf(untoldOf(tried.filter(({ source }) => source === 'textbook'))),
    },
    ...(['stepwise', 'svm', 'combined'] as const).map((model) => ({
      trial: `Whole: ${model} alone`,
      ...accuracyOf(wholes(tried).map(({ models, truth }) => ({ grade: models[model], truth }))),
    })),
  ];
}
