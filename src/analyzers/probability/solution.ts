import { isMeasure } from './count/expressions.ts';
import { inquire } from './findings.ts';
import { matchingOption } from './options.ts';
import type {
  Expression,
  Inquiry,
  LabelledSpan,
  Model,
  Part,
  Reading,
  ReadPart,
  Reason,
  Solution,
  Step,
  Worked,
} from './types.ts';
import { type Budgets, freshBudgets, unanswered, workOut } from './worked.ts';

/** A declined part's model asks for the probability of "anything", until the user says what the event is. */
function lacksEvent({ ask }: Model): boolean {
  return isMeasure(ask) && ask.op === 'probability' && ask.of === 1;
}

function spelt(expression: Expression): string {
  return JSON.stringify(expression, ['op', 'name', 'args', 'each', 'draws', 'places', 'of', 'given']);
}

/** An inquiry follows the user's changes while she asks for the same measure or, if it has events of its own, for the same event. */
function inquiryOn({ ask }: Model, { inquiry, model }: ReadPart): Inquiry | undefined {
  if (!inquiry || !model || !isMeasure(ask) || !isMeasure(model.ask)) return undefined;
  const stands = 'events' in inquiry ? spelt(ask) === spelt(model.ask) : ask.op === model.ask.op;
  return stands ? inquiry : undefined;
}

function answerOf(
  part: ReadPart,
  declined: Reason | undefined,
  correction: Model | undefined,
  budgets: Budgets,
): Worked {
  const model = correction ?? part.model;
  const obstacle = correction ? lacksEvent(correction) && 'no-event' : declined;
  if (!model || obstacle) return unanswered(obstacle || 'not-understood');
  const inquiry = correction ? inquiryOn(correction, part) : part.inquiry;
  if (!inquiry) return workOut(model, budgets);
  const inWords = inquire(model, inquiry, budgets);
  return part.reason ? inWords : { ...workOut(model, budgets), finding: inWords.finding };
}

/** Counts each part that was read in full, or that the user has modelled: `corrections` holds her models by part. */
export function solutionOf(
  { parts: read, reason, ...marks }: Omit<Reading, 'reason'> & { reason?: Reason },
  spans: LabelledSpan[],
  corrections: ReadonlyMap<number, Model> = new Map(),
  numbers: string[] = [],
): Solution {
  const budgets = freshBudgets();
  const asked: ReadPart[] =
    read.length === 0 && corrections.has(0) ? [{ question: { start: 0, end: 0 }, model: null }] : read;
  const parts = asked.map((part, index): Part => {
    const correction = corrections.get(index);
    const declined = part.inquiry
      ? undefined
      : (part.reason ?? reason ?? (part.model ? undefined : 'not-understood'));
    const worked = answerOf(part, declined, correction, budgets);
    const option =
      worked.answer !== null && asked.length === 1
        ? matchingOption(worked.answer, marks.options, part.decimals)
        : null;
    const opening: Step[] =
      part.start && !correction && worked.steps.length > 0 ? [{ kind: 'start', ...part.start }] : [];
    return {
      ...part,
      ...worked,
      steps: [...opening, ...worked.steps],
      model: correction ?? part.model,
      number: numbers[index] ?? '',
      option,
      corrected: correction !== undefined,
      declined: declined !== undefined,
    };
  });
  const failed = parts.filter(({ answer, finding }) => answer === null && finding === null);
  return {
    status: failed.length === parts.length ? 'declined' : failed.length > 0 ? 'partial' : 'solved',
    answers: parts.map(({ answer }) => answer),
    reason: parts.length === 0 ? (reason ?? 'no-question') : (failed[0]?.reason ?? null),
    spans,
    parts,
    ...marks,
  };
}
