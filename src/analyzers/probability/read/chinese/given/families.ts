import type { Section } from '../../layout.ts';
import { checkPlausible } from '../../plausibility.ts';
import type { Answerable } from '../../reading.ts';
import { readEstimates } from './estimates.ts';
import { readExclusive } from './exclusive.ts';
import { readGuesses } from './guesses.ts';
import { readOverlaps } from './overlaps.ts';
import { readSeries } from './series.ts';
import { readSources } from './sources.ts';
import { readTrials } from './trials.ts';

/** Readers for problems with no things to count. They lean on commonsense. */
const FAMILIES = [
  readSeries,
  readSources,
  readGuesses,
  readExclusive,
  readTrials,
  readOverlaps,
  readEstimates,
];

function understandsAny(answers: Answerable[]): boolean {
  return answers.some(({ reason }) => !reason);
}

/** The main reader's answers or, where it understood no part, those of the first family that does. */
export function withFamilies(text: string, root: Section, answers: Answerable[]): Answerable[] {
  if (understandsAny(answers)) return answers;
  for (const read of FAMILIES) {
    const others = read(text, root)?.map(checkPlausible);
    if (others && understandsAny(others)) return others;
  }
  return answers;
}
