import type { CountingReason, Model } from '../types.ts';
import { checkModel } from './check.ts';
import { attempt, type Budget, budgetOf, Refusal } from './refusal.ts';
import { type Solved, solveFor } from './unknowns.ts';

export type Counted = Solved | { reason: CountingReason };

/** The exact value that a model asks for, or why there is none. */
export function countModel(model: Model, budget: Budget = budgetOf()): Counted {
  const solved = attempt(() => {
    checkModel(model);
    return solveFor(model, budget);
  });
  return solved instanceof Refusal ? { reason: solved.reason } : solved;
}
