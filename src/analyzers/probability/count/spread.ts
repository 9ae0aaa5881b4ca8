import type Fraction from 'fraction.js';
import type { Expression } from '../types.ts';
import { type Chance, gather, reduced } from './chance.ts';
import { casesOf } from './distribution.ts';
import type { Experiment } from './experiment.ts';
import { evaluate } from './expressions.ts';
import type { Budget } from './refusal.ts';
import { compare, holds, keyOf, type Value } from './values.ts';

export interface ValueChance {
  value: Value;
  chance: Fraction;
  favourable: boolean;
}

/** Each value that a variable takes, numbers in rising order. `event` must depend on the variable alone. */
export function spreadOf(
  experiment: Experiment,
  variable: Expression,
  event: Expression,
  budget: Budget,
): ValueChance[] {
  const rows = new Map<string, { value: Value; favourable: boolean; chance: Chance }>();
  for (const { scope, chance } of casesOf(experiment, [variable, event], budget)) {
    const value = evaluate(variable, scope);
    gather(rows, keyOf(value), { value, favourable: holds(evaluate(event, scope)), chance });
  }
  return [...rows.values()]
    .sort((left, right) => compare(left.value, right.value) || 0)
    .map((row) => ({ ...row, chance: reduced(row.chance) }));
}
