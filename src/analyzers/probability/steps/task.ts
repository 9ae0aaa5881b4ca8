import Fraction from 'fraction.js';
import type { Experiment } from '../count/experiment.ts';
import { type Factor, outcomesOf } from '../count/measures.ts';
import type { Budget } from '../count/refusal.ts';
import type { Measure, Move, Step } from '../types.ts';
import type { Spelling } from './names.ts';
import { chain, factorTex, formula, numberTex, over, productTex, unreduced } from './tex.ts';

/** One probability, or one number of outcomes, to be explained. */
export interface Task {
  experiment: Experiment;
  measure: Measure;
  /** What the counter found. */
  value: Fraction;
  /** What the event and its condition are called. */
  event: string;
  condition: string;
  spelling: Spelling;
  /** The problem gives its probabilities as decimals. */
  decimal: boolean;
  budget: Budget;
}

/** Working, and the value that it arrives at by itself. */
export interface Working {
  steps: Step[];
  value: Fraction;
}

/** A way to explain. Null where it does not apply. */
export type Method = (task: Task) => Working | null;

export function totalStep(factors: Factor[]): Step {
  return formula('total', chain(['n(\\Omega)', productTex(factors.map(factorTex))], outcomesOf(factors)));
}

/** `ways` of `total` outcomes, and the formulas that give `ways`. */
interface Count {
  forms: string[];
  ways: bigint;
  total: bigint;
  complement?: boolean;
  move?: Move;
}

/** Counts the outcomes of the event, or of its complement, and divides by the total. */
export function byCounting(
  { event, measure }: Task,
  { forms, ways, total, complement = false, move = complement ? 'unfavourable' : 'favourable' }: Count,
): Working {
  const counted = `n(${complement ? `\\overline{${event}}` : event})`;
  const count = formula(move, chain([counted, ...forms], ways));
  const favourable = complement ? total - ways : ways;
  if (measure.op === 'outcomes') {
    const rest = formula('complement', chain([`n(${event})`, `n(\\Omega)-${counted}`], favourable));
    return { steps: complement ? [count, rest] : [count], value: new Fraction(favourable) };
  }
  const value = new Fraction(favourable, total);
  const ratios = [over(counted, 'n(\\Omega)'), ...unreduced(ways, total)].map((ratio) =>
    complement ? `1-${ratio}` : ratio,
  );
  return {
    steps: [count, formula(complement ? 'complement' : 'ratio', chain([`P(${event})`, ...ratios], value))],
    value,
  };
}

/** One case leaves nothing to add up. */
export function adding(cases: number): Move {
  return cases > 1 ? 'add' : 'only-case';
}

export function jointName({ event, condition }: Pick<Task, 'event' | 'condition'>): string {
  return `${event}\\meet ${condition}`;
}

export function after(first: Step[], { steps, value }: Working): Working {
  return { steps: [...first, ...steps], value };
}

export function conditionalStep({ event, condition, decimal }: Task, both: Fraction, given: Fraction): Step {
  const forms = [
    `P(${event}\\mid ${condition})`,
    over(`P(${jointName({ event, condition })})`, `P(${condition})`),
    `${numberTex(both, decimal)}\\div${numberTex(given, decimal)}`,
  ];
  return formula('conditional', chain(forms, both.div(given)));
}
