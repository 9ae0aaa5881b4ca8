import type { Aggregator } from '../types.ts';
import { greater, lesser } from './operators.ts';
import { refuse } from './refusal.ts';
import { add, compare, divide, holds, keyOf, multiply, power, toReal, type Value } from './values.ts';

/** All that an aggregate must remember of the things so far. The less it is, the more outcomes fall together. */
export type Memory = readonly Value[];

export interface Tally {
  start: Memory;
  /** Takes in `times` things of one value. If the order matters, they come one at a time. */
  add: (memory: Memory, value: Value, times: number, place: number) => Memory;
  result?: (memory: Memory) => Value;
  /** The order of the things matters. */
  ordered?: boolean;
  /** Forgets every value but those that may come again. */
  forget?: (memory: Memory, mayRecur: (value: Value) => boolean) => Memory;
}

/** Remembers the result so far, then each value seen and how often, sorted so that equal memories look alike. */
function frequencies(next: (result: number, before: number, times: number) => number, most: number): Tally {
  return {
    start: [0],
    add: (memory, value, times) => {
      const key = keyOf(value);
      let at = 1;
      while (at < memory.length && keyOf(memory[at]) < key) at += 2;
      const before = at < memory.length && keyOf(memory[at]) === key ? Number(memory[at + 1]) : 0;
      return memory
        .toSpliced(at, before ? 2 : 0, value, Math.min(most, before + times))
        .with(0, next(Number(memory[0]), before, times));
    },
    forget: (memory, mayRecur) =>
      memory.filter((_, at) => at === 0 || mayRecur(memory[at % 2 ? at : at - 1])),
  };
}

function extremes(pick: (left: Value, right: Value) => Value): Tally {
  return { start: [], add: (memory, value) => [pick(memory[0] ?? value, value)] };
}

function middleOf(sorted: Memory): Value {
  if (sorted.length === 0) return '';
  return divide(add(sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]), 2);
}

const FAILED: Memory = [0];

export const TALLIES: Record<Aggregator, Tally> = {
  count: { start: [0], add: (memory, test, times) => (holds(test) ? [add(memory[0], times)] : memory) },
  all: { start: [1], add: (memory, test) => (holds(test) ? memory : FAILED) },
  any: { start: [0], add: (memory, test) => (holds(test) ? [1] : memory) },
  first: {
    start: [0],
    ordered: true,
    add: (memory, test, _, place) => (memory[0] === 0 && holds(test) ? [place] : memory),
  },
  last: { start: [0], ordered: true, add: (memory, test, _, place) => (holds(test) ? [place] : memory) },
  together: {
    start: [1, 'before'],
    ordered: true,
    add: ([fine, stage], test) => {
      if (!fine || (holds(test) && stage === 'after')) return FAILED;
      if (holds(test)) return [1, 'within'];
      return [1, stage === 'before' ? 'before' : 'after'];
    },
  },
  apart: {
    start: [1, 0],
    ordered: true,
    add: ([fine, previous], test) => (!fine || (previous && holds(test)) ? FAILED : [1, Number(holds(test))]),
  },
  streak: {
    start: [0, 0],
    ordered: true,
    add: ([longest, current], test) => {
      const run = holds(test) ? add(current, 1) : 0;
      return [greater(longest, run), run];
    },
  },
  value: {
    start: [],
    add: (memory, value, times) => (memory.length + times > 1 ? refuse('incomplete-model') : [value]),
  },
  sum: { start: [0], add: ([sum], value, times) => [add(sum, multiply(value, times))] },
  product: {
    start: [1],
    add: ([product], value, times) => [multiply(product, times === 1 ? value : power(value, times))],
  },
  min: extremes(lesser),
  max: extremes(greater),
  median: {
    start: [],
    add: (memory, value, times) => [...memory, ...Array<Value>(times).fill(toReal(value))].sort(compare),
    result: middleOf,
  },
  distinct: frequencies((distinct, before) => distinct + (before ? 0 : 1), 1),
  commonest: frequencies((most, before, times) => Math.max(most, before + times), Number.POSITIVE_INFINITY),
  digits: { start: [0], ordered: true, add: ([number], digit) => [add(multiply(number, 10), digit)] },
  rising: {
    start: [1],
    ordered: true,
    add: ([fine, previous], value) =>
      fine && (previous === undefined || compare(toReal(value), previous) > 0) ? [1, toReal(value)] : FAILED,
  },
};

export function resultOf(aggregator: Aggregator, memory: Memory): Value {
  return TALLIES[aggregator].result?.(memory) ?? memory[0] ?? '';
}
