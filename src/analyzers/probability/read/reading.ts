import type { Span } from '../../../text/types.ts';
import type { Assumption, Inquiry, Model, Option, Reading, ReadingReason, Start } from '../types.ts';
import { originOf, type Source } from './source.ts';

export interface ReadOptions {
  /** False leaves out both commonsense bases, so that the lab can measure what they add. */
  commonsense?: boolean;
}

/** One value asked for, with offsets into the normalised text. */
export interface Answerable {
  question: Span;
  model: Model | null;
  reason?: ReadingReason;
  inquiry?: Inquiry;
  start?: Start;
  unread: Span[];
  assumptions: Assumption[];
}

/** Spans in order, with those that touch made one. */
function merged(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else if (end > start) result.push({ start, end });
  }
  return result;
}

/** Gathers what a reader found, with offsets into the text as given. */
export function assemble(
  source: Source,
  answers: Answerable[],
  options: Option[],
  decimals?: number,
): Reading {
  const assumptions = new Map(
    answers.flatMap((answer) => answer.assumptions).map((fact) => [`${fact.label} ${fact.value}`, fact]),
  );
  return {
    parts: answers.map(({ question, model, reason, inquiry, start }) => ({
      question: originOf(source, question),
      model,
      ...(reason ? { reason } : {}),
      ...(inquiry ? { inquiry } : {}),
      ...(start ? { start } : {}),
      ...(decimals === undefined ? {} : { decimals }),
    })),
    ...(answers.length === 0 ? { reason: 'no-question' } : {}),
    unread: merged(answers.flatMap(({ unread }) => unread.map((span) => originOf(source, span)))),
    assumptions: [...assumptions.values()].map((fact) => ({ ...fact, ...originOf(source, fact) })),
    options,
  };
}
