import type { Section } from '../../layout.ts';
import { checkPlausible } from '../../plausibility.ts';
import type { Answerable } from '../../reading.ts';
import { readGuesses } from './guesses.ts';
import { readLaws } from './laws.ts';
import { readLeast } from './least.ts';
import { type FamilyReader, questionsOf } from './questions.ts';
import { readEstimates } from './samples/estimates.ts';
import { readSimulations, SIMULATED } from './samples/simulations.ts';
import { readStrata, STRATIFIED } from './strata.ts';
import { readTrials } from './trials.ts';
import { PEGS, readWalks } from './walks.ts';

/** Readers for problems with no things to count. They lean on commonsense. */
const FAMILIES = [readLaws, readLeast, readWalks, readTrials, readGuesses, readEstimates];

/** Problems that any other reader would get wrong: the slots under pegs are not equally likely, and a simulation's answer is not the true chance. */
const SOLE_READERS: [RegExp, FamilyReader][] = [
  [PEGS, readWalks],
  [SIMULATED, readSimulations],
];

function understood(answers: Answerable[]): number {
  return answers.filter(({ reason, inquiry }) => !reason || inquiry).length;
}

/** The main reader's answers or, where it left some part, those of the family that understands more. */
export function withFamilies(
  text: string,
  root: Section,
  answers: Answerable[],
  decimals?: number,
): Answerable[] {
  const isWhole = (some: Answerable[]): boolean => some.length > 0 && understood(some) === some.length;
  // Where several figures are stated, the reader that accounts for them all knows best.
  const stating =
    STRATIFIED.test(text) || (text.match(/(?:率|占|比例)[^,。]{0,5}\d|%|调查|频率/g) ?? []).length > 1;
  const [, sole] = SOLE_READERS.find(([words]) => words.test(text)) ?? [];
  if (isWhole(answers) && !stating && !sole) return answers;
  const questions = questionsOf(text, root).map((question) => ({ ...question, decimals }));
  if (sole) return sole(questions, text) ?? answers;
  const stated = readStrata(questions, text) ?? (stating ? readTrials(questions, text) : undefined);
  if (stated && isWhole(stated)) return stated;
  let best = stated && understood(stated) > understood(answers) ? stated : answers;
  for (const read of FAMILIES.filter((other) => !stating || other !== readTrials)) {
    if (isWhole(best)) break;
    const others = read(questions, text)?.map(checkPlausible) ?? [];
    if (understood(others) > understood(best)) best = others;
  }
  return best;
}
