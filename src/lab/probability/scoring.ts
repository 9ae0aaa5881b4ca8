import Fraction from 'fraction.js';
import { readProblem } from '../../analyzers/probability/read/read.ts';
import type { ReadOptions } from '../../analyzers/probability/read/reading.ts';
import { solutionOf } from '../../analyzers/probability/solution.ts';

/** A row of the probability data. */
export interface Problem {
  id: string;
  text: string;
  kind?: string;
  answer: string | null;
  answers?: (string | null)[];
  /** The answer was published as a decimal, and may be rounded. */
  decimal?: boolean;
  pair?: string;
}

/** Classical probability in the narrow sense. */
const CORE_KINDS = new Set([
  'one-draw',
  'one-number',
  'draws-without-replacement',
  'draws-with-replacement',
  'dice',
  'coins',
  'numbered-draws',
  'named-choice',
  'independent-choices',
  'arrangement',
  'inverse',
  'frequency',
]);

export function isCore({ kind = '' }: Problem): boolean {
  return CORE_KINDS.has(kind);
}

/** `right`: every value came out. `partial`: some did, and none is wrong. `wrong`: some number is not a value asked for. */
export type Verdict = 'right' | 'partial' | 'declined' | 'wrong';

export interface Attempt {
  values: (Fraction | null)[];
  verdict: Verdict;
}

function agrees(value: Fraction, expected: string, { decimal }: Problem, decimals?: number): boolean {
  const exact = new Fraction(expected);
  if (decimal)
    return Math.abs(value.sub(exact).round(9).valueOf()) <= Math.max(0.01 * exact.abs().valueOf(), 0.0005);
  return decimals === undefined ? value.equals(exact) : value.round(decimals).equals(exact.round(decimals));
}

/**
 * Solves a problem without its options and judges the result. The expected values must come out in order.
 * A further number is an error, unless the problem has a part whose values the data leaves out: one marked
 * null, or the verdict on a game, for which each player's chance is given.
 */
export async function attempt(problem: Problem, options?: ReadOptions): Promise<Attempt> {
  const { parts } = solutionOf(await readProblem(problem.text, options), []);
  const values = parts.map(({ answer }) => (answer === null ? null : new Fraction(answer)));
  const listed = problem.answers ?? [problem.answer];
  const expected = listed.filter((answer) => answer !== null);
  let [next, found, strays] = [0, 0, 0];
  for (const [index, value] of values.entries()) {
    if (!value) continue;
    const at = expected.findIndex(
      (answer, place) => place >= next && agrees(value, answer, problem, parts[index].decimals),
    );
    if (at < 0) strays++;
    else [next, found] = [at + 1, found + 1];
  }
  const complete = found === expected.length && found > 0;
  const unlisted = (listed.includes(null) && expected.length > 0) || problem.text.includes('公平');
  if (strays > 0 && !(unlisted && complete)) return { values, verdict: 'wrong' };
  return { values, verdict: complete ? 'right' : found > 0 ? 'partial' : 'declined' };
}
