import type { Section } from '../../layout.ts';
import { checkPlausible } from '../../plausibility.ts';
import type { Answerable } from '../../reading.ts';
import { readGuesses } from './guesses/guesses.ts';
import { readLaws } from './laws.ts';
import { readLeast } from './least.ts';
import { type FamilyReader, questionsOf } from './questions.ts';
import { readEstimates } from './samples/estimates.ts';
import { readSimulations, SIMULATED } from './samples/simulations.ts';
import { tableIn } from './samples/tables.ts';
import { STRATIFIED } from './strata/sample.ts';
import { readStrata } from './strata/strata.ts';
import { readTrials } from './trials.ts';
import { PEGS, readWalks } from './walks.ts';

/** Readers for problems with no things to count. They lean on commonsense. */
const FAMILIES = [readLaws, readLeast, readWalks, readTrials, readGuesses, readEstimates];

/** Problems that any other reader would get wrong: the slots under pegs are not equally likely, a quiz's choices are no things to draw from, and a simulation's answer is not the true chance. */
const SOLE_READERS: [RegExp, FamilyReader][] = [
  [PEGS, readWalks],
  [/^(?=.*(?:[单判]..?题|是非题|选一的?选择题)).*[猜蒙]对/s, readTrials],
  [SIMULATED, readSimulations],
];

function understood(answers: Answerable[]): number {
  return answers.filter(({ reason, inquiry }) => !reason || inquiry).length;
}

/** The reading that understands more. An estimate from a survey often shares its problem with a draw, and stands by itself. */
function better(answers: Answerable[], others: Answerable[]): Answerable[] {
  if (understood(others) > understood(answers)) return others;
  return answers.map((answer) => {
    const other = others.find(({ question }) => question.end === answer.question.end);
    return answer.reason && other?.model?.estimate && !other.reason ? other : answer;
  });
}

/** The main reader's answers or, where it left some part, those of the family that understands more. */
export function withFamilies(
  text: string,
  root: Section,
  answers: Answerable[],
  decimals?: number,
): Answerable[] {
  const isWhole = (some: Answerable[]): boolean => some.length > 0 && understood(some) === some.length;
  const table = tableIn(text);
  // Where several figures are stated, the reader that accounts for them all knows best.
  const stating =
    STRATIFIED.test(text) ||
    table !== undefined ||
    (text.match(/(?:率|占|比例)[^,。]{0,5}\d|%|调查|频率/g) ?? []).length > 1;
  const [, sole] = SOLE_READERS.find(([words]) => words.test(text)) ?? [];
  if (isWhole(answers) && !stating && !sole) return answers;
  const questions = questionsOf(text, root, table).map((question) => ({ ...question, decimals }));
  if (sole) return sole(questions, text) ?? answers;
  const stated = readStrata(questions, text) ?? (stating ? readTrials(questions, text) : undefined);
  if (stated && isWhole(stated)) return stated;
  let best = better(answers, stated ?? []);
  for (const read of FAMILIES.filter((other) => !stating || other !== readTrials)) {
    if (isWhole(best)) break;
    const others = read(questions, text)?.map(checkPlausible) ?? [];
    best = better(best, others);
  }
  return best;
}
