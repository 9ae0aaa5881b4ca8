import type { Section } from '../../layout.ts';
import { checkPlausible } from '../../plausibility.ts';
import type { Answerable } from '../../reading.ts';
import { readEstimates } from './estimates.ts';
import { readGuesses } from './guesses.ts';
import { readLaws } from './laws.ts';
import { readLeast } from './least.ts';
import { readStrata } from './strata.ts';
import { readTrials } from './trials.ts';
import { PEGS, readWalks } from './walks.ts';

/** Readers for problems with no things to count. They lean on commonsense. */
const FAMILIES = [readLaws, readLeast, readStrata, readWalks, readTrials, readGuesses, readEstimates];

function understood(answers: Answerable[]): number {
  return answers.filter(({ reason, inquiry }) => !reason || inquiry).length;
}

/** The main reader's answers or, where it left some part, those of the family that understands more. */
export function withFamilies(text: string, root: Section, answers: Answerable[]): Answerable[] {
  // The slots under a board of pegs are not equally likely, as the main reader would take them.
  const fallen = PEGS.test(text) ? readWalks(text, root) : undefined;
  if (fallen?.length) return fallen;
  // Where several figures are stated, the reader that accounts for them all knows best.
  const stated =
    (text.match(/(?:率|占|比例)[^,。]{0,5}\d|%|调查|频率/g) ?? []).length > 1
      ? readTrials(text, root)
      : undefined;
  if (stated?.length && understood(stated) === stated.length) return stated;
  let best = answers;
  for (const read of FAMILIES) {
    if (best.length > 0 && best.every(({ reason, inquiry }) => !reason || inquiry)) break;
    const others = ((read === readTrials && stated) || read(text, root))?.map(checkPlausible) ?? [];
    if (understood(others) > understood(best)) best = others;
  }
  return best;
}
