import { sumOver } from '../../../learn/statistics.ts';
import type { Expression } from '../types.ts';
import { is } from './mathematics.ts';

function meanOf(values: Expression[]): Expression {
  return is('/', is('+', ...values), values.length);
}

/** The figures of a list of numbers, as exact arithmetic. Undefined if there is no one such figure. */
export const STATISTICS = {
  mean: meanOf,
  median(data) {
    const sorted = data.toSorted((a, b) => a - b);
    return meanOf(sorted.slice(Math.floor((data.length - 1) / 2), Math.floor(data.length / 2) + 1));
  },
  mode(data) {
    const times = (value: number): number => sumOver(data, (other) => Number(other === value));
    const [first, second] = [...new Set(data)].sort((a, b) => times(b) - times(a));
    return times(first) > times(second) ? first : undefined;
  },
  range: (data) => is('-', Math.max(...data), Math.min(...data)),
  variance: (data) => is('-', meanOf(data.map((value) => is('^', value, 2))), is('^', meanOf(data), 2)),
} satisfies Record<string, (data: number[]) => Expression | undefined>;
