import { countModel } from './count/count.ts';
import { type Budget, budgetOf } from './count/refusal.ts';
import { toNumber } from './count/values.ts';
import { simulatedMeasure } from './simulation.ts';
import { stepsFor, writesDecimals } from './steps/steps.ts';
import type { Model, Reason, Worked } from './types.ts';

/** A problem's parts share one budget for counting, and a smaller one for the working. */
export interface Budgets {
  counting: Budget;
  explaining: Budget;
}

export function freshBudgets(): Budgets {
  return { counting: budgetOf(), explaining: budgetOf(150_000) };
}

export function unanswered(reason: Reason): Worked {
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

/** The value that a model asks for, with its working. */
export function workOut(model: Model, { counting, explaining }: Budgets = freshBudgets()): Worked {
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
