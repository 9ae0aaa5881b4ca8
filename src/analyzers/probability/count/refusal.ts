import type { CountingReason } from '../types.ts';

/** Thrown wherever counting cannot go on. It never leaves the analyzer: `attempt` turns it into data. */
export class Refusal extends Error {
  readonly reason: CountingReason;

  constructor(reason: CountingReason) {
    super(reason);
    this.reason = reason;
  }
}

export function refuse(reason: CountingReason): never {
  throw new Refusal(reason);
}

export function attempt<Result>(work: () => Result): Result | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Spends units of work, about one step from state to state each, and refuses when none are left. */
export type Budget = (units: number) => void;

/** Work is counted, not timed, so that every device gives the same result. */
export function budgetOf(units = 400_000): Budget {
  let left = units;
  return (spent) => {
    left -= spent;
    if (!(left >= 0)) refuse('too-large');
  };
}
