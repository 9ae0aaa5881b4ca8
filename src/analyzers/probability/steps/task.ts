import Fraction from 'fraction.js';
import type { Experiment } from '../count/experiment.ts';
import { type Factor, outcomesOf } from '../count/measures.ts';
import { type Budget, budgetOf } from '../count/refusal.ts';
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

/** What all the tasks of one model share. */
export type Setting = Pick<Task, 'experiment' | 'spelling' | 'decimal' | 'budget'>;

/** Working, and the value that it arrives at by itself. */
export interface Working {
  steps: Step[];
  value: Fraction;
  /** The whole of it as one formula, where it is short enough. */
  inOneLine?: string;
}

/** A way to explain. Null where it does not apply. */
export type Method = (task: Task) => Working | null;

/** Working that takes more than this would not fit on a page. */
const BRIEF_WORK = 6000;

export function brief<Result>(method: (task: Task) => Result): (task: Task) => Result {
  return (task) => {
    const own = budgetOf(BRIEF_WORK);
    const budget: Budget = (units) => {
      own(units);
      task.budget(units);
    };
    return method({ ...task, budget });
  };
}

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

export function conditionalStep(
  { event, condition, decimal }: Task,
  both: Fraction,
  given: Fraction,
  move: Move = 'conditional',
): Step {
  const forms = [
    `P(${event}\\mid ${condition})`,
    over(`P(${jointName({ event, condition })})`, `P(${condition})`),
    `${numberTex(both, decimal)}\\div${numberTex(given, decimal)}`,
  ];
  return formula(move, chain(forms, both.div(given)));
}
