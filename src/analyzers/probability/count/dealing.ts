import type { Block } from './blocks.ts';
import { both, type Chance, gather } from './chance.ts';
import type { Classed } from './classes.ts';
import { sumOf } from './combinatorics.ts';
import { type Hand, holding, withHand } from './experiment.ts';
import { type Budget, refuse } from './refusal.ts';
import { type Memory, TALLIES } from './tallies.ts';
import { keyOf, type Value } from './values.ts';

/** A class of outcomes, part of the way through a draw. */
export interface Deal {
  hand: Hand;
  memories: readonly Memory[];
  chance: Chance;
}

/** The urn as a draw finds it. */
export interface Source {
  experiment: Classed;
  urn: number;
  counts: readonly bigint[];
  /** What taking a thing does to the count of its kind. */
  change: number;
  budget: Budget;
}

/** A block about to be dealt. `values` holds, for each kind, what each watcher makes of it. */
export interface Round extends Source {
  block: Block;
  values: Value[][];
  /** Later things depend on which were taken. */
  keepsHand: boolean;
}

export function memoriesKey(memories: readonly Memory[]): string {
  let key = '';
  for (const memory of memories) {
    for (const value of memory) key += `${keyOf(value)},`;
    key += ';';
  }
  return key;
}

/** The key of a state, paid for by its length. */
export function keyFor({ hand, memories }: Deal, { keepsHand, budget }: Round): string {
  const key = memoriesKey(memories) + (keepsHand ? JSON.stringify(hand) : '');
  budget(1 + key.length / 16);
  return key;
}

export function taking(deal: Deal, round: Round, kind: number, times: number, chance: Chance): Deal {
  const memories = [...deal.memories];
  round.block.watchers.forEach(({ slot, place }, watcher) => {
    const tally = TALLIES[round.experiment.aggregates[slot].op];
    const ceiling = round.experiment.ceilings[slot];
    const isPast = ([result]: Memory): boolean => typeof result === 'number' && result > ceiling;
    if (isPast(memories[slot])) return;
    const memory = tally.add(memories[slot], round.values[kind][watcher], times, place);
    memories[slot] = isPast(memory) ? [ceiling + 1] : memory;
  });
  return { hand: round.keepsHand ? holding(deal.hand, kind, times) : {}, memories, chance };
}

/** Deals one more thing of the block. */
export function dealOne(deals: Deal[], round: Round): Deal[] {
  const layer = new Map<string, Deal>();
  for (const deal of deals) {
    const counts = withHand(round.counts, deal.hand, round.change);
    const total = sumOf(counts);
    if (total === 0n) refuse('too-few-things');
    round.budget(counts.length / 32);
    const base = both(deal.chance, 1n, total);
    counts.forEach((count, kind) => {
      if (count === 0n) return;
      const next = taking(deal, round, kind, 1, both(base, count, 1n));
      gather(layer, keyFor(next, round), next);
    });
  }
  return [...layer.values()];
}
