import type { Section } from '../../layout.ts';
import { checkPlausible } from '../../plausibility.ts';
import type { Answerable } from '../../reading.ts';
import { readBinomial } from './binomial.ts';
import { readChain } from './chain.ts';
import { readClasses } from './classes.ts';
import { readCrossed } from './crossed.ts';
import { readEstimates } from './estimates.ts';
import { readExclusive } from './exclusive.ts';
import { readGuesses } from './guesses.ts';
import { readOverlaps } from './overlaps.ts';
import { readSeries } from './series.ts';
import { readSources } from './sources.ts';
import { readStages } from './stages.ts';
import { readStrata } from './strata.ts';
import { readTrials } from './trials.ts';

/** Readers for problems with no things to count. They lean on commonsense. */
const FAMILIES = [
  readBinomial,
  readStrata,
  readSeries,
  readStages,
  readSources,
  readGuesses,
  readExclusive,
  readTrials,
  readChain,
  readCrossed,
  readOverlaps,
  readClasses,
  readEstimates,
];

function understandsAny(answers: Answerable[]): boolean {
  return answers.some(({ reason }) => !reason);
}

/** The main reader's answers or, where it understood no part, those of the first family that does. */
export function withFamilies(text: string, root: Section, answers: Answerable[]): Answerable[] {
  if (understandsAny(answers)) {
    // The main reader draws from a stratified sample, but may leave a question about its sizes.
    const strata = answers.some(({ reason }) => reason) && readStrata(text, root)?.map(checkPlausible);
    return strata && strata.length > 0 && strata.every(({ reason }) => !reason) ? strata : answers;
  }
  for (const read of FAMILIES) {
    const others = read(text, root)?.map(checkPlausible);
    if (others && understandsAny(others)) return others;
  }
  return answers;
}
