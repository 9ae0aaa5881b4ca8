import { type Packed, packIntegers, unpackIntegers } from '../../../learn/packing.ts';
import { ratio } from '../../../learn/statistics.ts';
import type { Passage } from './terms.ts';
import type { Feature } from './traits.ts';

/** The training texts, and the easy and the hard ones among them. */
const SHELVES = ['All', 'Easy', 'Hard'] as const;
const WIDTH = SHELVES.length;
const SLOTS = 2 ** 22;

/** For each slot and shelf, how many texts use a word, or a pair of words, that hashes to the slot. */
export type Usage = Uint16Array;

/** The slots in use, each as its distance from the one before, and their counts shelf by shelf. */
export interface UsageTable {
  gaps: Packed;
  counts: Packed[];
}

/** What fewer texts use counts as unseen, and is not kept. */
const LEAST_TEXTS = 3;
const MOST_TEXTS = 1000;
const [FEW_TEXTS, MANY_TEXTS] = [15, 100];
const LOGS = Float64Array.from({ length: MOST_TEXTS + 1 }, (_, count) => Math.log1p(count));

const NAMES = ['word', 'pair'].flatMap((unit) =>
  SHELVES.flatMap((shelf) => ['Use', 'FirstUses', 'Unseen'].map((measure) => `${unit}${measure}In${shelf}`)),
);

export const USAGE_FEATURES: Feature[] = NAMES.map((name) => ({
  name,
  aspect: 'vocabulary',
  family: 'usage',
}));

export function emptyUsage(): Usage {
  return new Uint16Array(SLOTS * WIDTH);
}

function placeOf(hash: number): number {
  return WIDTH * (hash & (SLOTS - 1));
}

function countAt(usage: Usage, place: number, shelf: number): number {
  return usage[place] >= LEAST_TEXTS ? Math.min(usage[place + shelf], MOST_TEXTS) : 0;
}

/** Visits the places in a `Usage` of each word, and of its pair with the word or comma before it. */
export function visitPlaces(passage: Passage, visit: (word: number, pair: number) => void): void {
  for (const terms of passage) {
    let previous = 1;
    for (const { word, plain, spelling } of terms) {
      const pair = (Math.imul(previous, 0x9e3779b1) >>> 7) ^ spelling;
      if (word) visit(placeOf(spelling), placeOf(pair));
      if (word || plain === ',') previous = spelling;
    }
  }
}

/** How ordinary the wording is, in the order of `USAGE_FEATURES`. */
export function usageFeaturesOf(passage: Passage, usage: Usage): number[] {
  const totals = new Float64Array(USAGE_FEATURES.length);
  const add = (place: number, first: number): void => {
    for (let shelf = 0, at = first; shelf < WIDTH; shelf++, at += 3) {
      const count = countAt(usage, place, shelf);
      totals[at] += LOGS[count];
      totals[at + 1] += LOGS[Math.min(count, FEW_TEXTS)];
      if (count === 0) totals[at + 2]++;
    }
  };
  let words = 0;
  visitPlaces(passage, (word, pair) => {
    add(word, 0);
    add(pair, totals.length / 2);
    words++;
  });
  return Array.from(totals, (total) => ratio(total, words));
}

/** Visits how usual each word is, and its pair with the word before it, as logarithms of their counts. */
export function visitUses(passage: Passage, usage: Usage, visit: (word: number, pair: number) => void): void {
  visitPlaces(passage, (word, pair) =>
    visit(
      LOGS[Math.min(countAt(usage, word, 0), MANY_TEXTS)],
      LOGS[Math.min(countAt(usage, pair, 0), FEW_TEXTS)],
    ),
  );
}

export function packUsage(usage: Usage): UsageTable {
  const slots: number[] = [];
  for (let slot = 0; slot < SLOTS; slot++) if (usage[WIDTH * slot] >= LEAST_TEXTS) slots.push(slot);
  return {
    gaps: packIntegers(slots.map((slot, at) => slot - (slots[at - 1] ?? 0))),
    counts: SHELVES.map((_, shelf) =>
      packIntegers(slots.map((slot) => Math.min(usage[WIDTH * slot + shelf], MOST_TEXTS))),
    ),
  };
}

export function unpackUsage(table: UsageTable): Usage {
  const [usage, gaps, counts] = [emptyUsage(), unpackIntegers(table.gaps), table.counts.map(unpackIntegers)];
  for (let at = 0, slot = 0; at < gaps.length; at++) {
    slot += gaps[at];
    for (let shelf = 0; shelf < WIDTH; shelf++) usage[WIDTH * slot + shelf] = counts[shelf][at];
  }
  return usage;
}
