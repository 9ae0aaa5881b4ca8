import type { Term } from '../words/lexicon.ts';
import { omit, type Word } from '../words/phrases.ts';

/** What a rule supposes: some words or, after 否则, that none of some other premises holds. */
export interface Premise {
  words: Word[];
  otherwise?: Premise[];
}

export interface Payoff {
  premise: Premise;
  value: number;
  unit: string;
}

export interface Rules {
  /** Names for events: 至少投中2次才能通过. */
  definitions: { term: Term; premise: Premise }[];
  /** Each ends the trials. */
  stops: Premise[];
  /** A stage is tried only if its premise holds. */
  gates: { stage: Term; premise: Premise }[];
  payoffs: Payoff[];
  /** How a match stands before the games that are left to chance. */
  standing: { won: number[]; games: number };
}

export function noRules(): Rules {
  return { definitions: [], stops: [], gates: [], payoffs: [], standing: { won: [], games: 0 } };
}

/** Whether a premise is of any single trial: 命中, 答错者. */
export function isOfOneTrial({ words, otherwise }: Premise): boolean {
  return otherwise
    ? otherwise.every(isOfOneTrial)
    : omit(words, 'word', 'some', 'term', 'not', 'ordinal', 'list', 'amount').length === 0;
}
