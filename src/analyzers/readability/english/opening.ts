import { weightedMean } from '../../../learn/statistics.ts';
import type { Passage } from './terms.ts';
import { type Usage, visitUses } from './usage.ts';

/** A word's weight falls by a factor of e over so many words. */
const FADING_WORDS = 14;
const OPENING_WORDS = 5 * FADING_WORDS;

/** How hard a text begins: its first words' grades, how usual they and their pairs are, and their sentences' lengths. */
export function openingOf(passage: Passage, usage: Usage): number[] {
  const rows: number[][] = [];
  for (const terms of passage) {
    const grades = terms.flatMap(({ word }) => word?.grade ?? []);
    let at = 0;
    visitUses([terms], usage, (word, pair) => rows.push([grades[at++], word, pair, Math.log(grades.length)]));
    if (rows.length >= OPENING_WORDS) break;
  }
  const opening = rows.slice(0, OPENING_WORDS);
  const weights = opening.map((_, at) => Math.exp(-at / FADING_WORDS));
  return opening[0].map((_, column) =>
    weightedMean(
      opening.map((row) => row[column]),
      weights,
    ),
  );
}
