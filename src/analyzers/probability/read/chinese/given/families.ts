import type { Section } from '../../layout.ts';
import { checkPlausible } from '../../plausibility.ts';
import type { Answerable } from '../../reading.ts';
import { readEstimates } from './estimates.ts';
import { readGuesses } from './guesses.ts';
import { readLaws } from './laws.ts';
import { readStrata } from './strata.ts';
import { readTrials } from './trials.ts';
import { readWalks } from './walks.ts';

/** Readers for problems with no things to count. They lean on commonsense. */
const FAMILIES = [readLaws, readStrata, readWalks, readTrials, readGuesses, readEstimates];

function understood(answers: Answerable[]): number {
  return answers.filter(({ reason, inquiry }) => !reason || inquiry).length;
}

/** The main reader's answers or, where it left some part, those of the family that understands more. */
export function withFamilies(text: string, root: Section, answers: Answerable[]): Answerable[] {
  let best = answers;
  for (const read of FAMILIES) {
    if (best.length > 0 && best.every(({ reason, inquiry }) => !reason || inquiry)) break;
    const others = read(text, root)?.map(checkPlausible) ?? [];
    if (understood(others) > understood(best)) best = others;
  }
  return best;
}
