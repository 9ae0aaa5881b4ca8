import { countModel } from './count/count.ts';
import { isMeasure } from './count/expressions.ts';
import { type Budget, budgetOf } from './count/refusal.ts';
import { toNumber } from './count/values.ts';
import { matchingOption } from './options.ts';
import { simulatedMeasure } from './simulation.ts';
import { stepsFor, writesDecimals } from './steps/steps.ts';
import type { LabelledSpan, Model, Part, Reading, ReadPart, Reason, Solution, Worked } from './types.ts';

/** A problem's parts share one budget for counting, and a smaller one for the working. */
const WORK_ON_STEPS = 150_000;

function unanswered(reason: Reason): Worked {
  return {
    answer: null,
    decimal: null,
    reason,
    steps: [],
    simulable: false,
    givenInDecimals: false,
    finding: null,
  };
}

export function workOut(
  model: Model,
  counting: Budget = budgetOf(),
  explaining: Budget = budgetOf(WORK_ON_STEPS),
): Worked {
  const counted = countModel(model, counting);
  if ('reason' in counted) return unanswered(counted.reason);
  return {
    answer: counted.value.toFraction(),
    decimal: toNumber(counted.value),
    reason: null,
    steps: stepsFor(model, counted, explaining),
    simulable: counted.unknowns !== null && simulatedMeasure(model) !== undefined,
    givenInDecimals: writesDecimals(model),
    finding: null,
  };
}

/** A declined part's model asks for the probability of "anything", until the user says what the event is. */
function lacksEvent({ ask }: Model): boolean {
  return isMeasure(ask) && ask.op === 'probability' && ask.of === 1;
}

/** Counts each part that was read in full, or that the user has modelled: `corrections` holds her models by part. */
export function solutionOf(
  { parts: read, reason, ...marks }: Omit<Reading, 'reason'> & { reason?: Reason },
  spans: LabelledSpan[],
  corrections: ReadonlyMap<number, Model> = new Map(),
  numbers: string[] = [],
): Solution {
  const [counting, explaining] = [budgetOf(), budgetOf(WORK_ON_STEPS)];
  const asked: ReadPart[] =
    read.length === 0 && corrections.has(0) ? [{ question: { start: 0, end: 0 }, model: null }] : read;
  const parts = asked.map((part, index): Part => {
    const correction = corrections.get(index);
    const model = correction ?? part.model;
    const declined = part.reason ?? reason ?? (part.model ? undefined : 'not-understood');
    const obstacle = correction ? lacksEvent(correction) && 'no-event' : declined;
    const worked =
      model && !obstacle ? workOut(model, counting, explaining) : unanswered(obstacle || 'not-understood');

    const option =
      worked.answer !== null && asked.length === 1
        ? matchingOption(worked.answer, marks.options, part.decimals)
        : null;
    return {
      ...part,
      ...worked,
      model,
      number: numbers[index] ?? '',
      option,
      corrected: correction !== undefined,
      declined: declined !== undefined,
    };
  });
  const failed = parts.filter(({ answer }) => answer === null);
  return {
    status: failed.length === parts.length ? 'declined' : failed.length > 0 ? 'partial' : 'solved',
    answers: parts.map(({ answer }) => answer),
    reason: parts.length === 0 ? (reason ?? 'no-question') : (failed[0]?.reason ?? null),
    spans,
    parts,
    ...marks,
  };
}
