import { groupBy, totalsBy } from '../../learn/grouping.ts';
import type { Run } from './types.ts';

export const HAN = /[\u2e80-\u2fdf\u3400-\u9fff\uf900-\ufaff]/;

export const topOf = ({ baseline, size }: Run): number => baseline - 0.75 * size;
export const bottomOf = ({ baseline, size }: Run): number => baseline + 0.2 * size;
export const widthOf = ({ left, right }: Run): number => right - left;
export const leftOf = (runs: Run[]): number =>
  runs.reduce((least, { left }) => Math.min(least, left), Infinity);
export const rightOf = (runs: Run[]): number =>
  runs.reduce((most, { right }) => Math.max(most, right), -Infinity);

export function overlap(a: Run, b: Run): number {
  return Math.min(a.right, b.right) - Math.max(a.left, b.left);
}

/** Raised and lowered characters count as on the line. */
export function onOneLine(a: Run, b: Run): boolean {
  return Math.abs(a.baseline - b.baseline) < 0.52 * Math.max(a.size, b.size);
}

/** The value that has the most weight. */
export function commonest<Item>(
  items: Item[],
  measure: (item: Item) => number,
  weightOf: (item: Item) => number,
): number {
  const weights = totalsBy(items, measure, weightOf);
  return [...weights].reduce((best, each) => (each[1] > best[1] ? each : best), [0, 0])[0];
}

/** The size in which most of the text is set. */
export function usualSize(runs: Run[]): number {
  return commonest(
    runs,
    ({ size }) => Math.round(size * 10) / 10,
    ({ text }) => text.length,
  );
}

/** Runs by their lines, from the top down. */
export function rowsOf(runs: Run[]): Run[][] {
  const rows: Run[][] = [];
  for (const run of runs.toSorted((a, b) => a.baseline - b.baseline)) {
    const row = rows.at(-1);
    if (row && onOneLine(row[0], run)) row.push(run);
    else rows.push([run]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}

/** Finds the runs whose baselines lie within about a distance of a height, without looking at them all. */
export function indexByHeight(runs: Run[]): (baseline: number, reach: number) => Run[] {
  const STEP = 8;
  const shelves = groupBy(runs, ({ baseline }) => Math.floor(baseline / STEP));
  return (baseline, reach) => {
    const first = Math.floor((baseline - reach) / STEP);
    const count = Math.min(Math.ceil((2 * reach) / STEP) + 1, 50);
    return Array.from({ length: count }, (_, index) => shelves.get(first + index) ?? []).flat();
  };
}
