import { ignoreProgress, type Progress } from '../../learn/progress.ts';
import { checkLimit, LIMITS } from '../../text/errors.ts';
import { memoize } from '../../text/memo.ts';
import type { Span } from '../../text/types.ts';
import { countModel } from './count/count.ts';
import { labelProblem } from './labels/labels.ts';
import { partNumbers } from './numbering.ts';
import { readProblem } from './read/read.ts';
import { inScriptOf } from './script.ts';
import { simulatedMeasure, simulation } from './simulation.ts';
import { solutionOf } from './solution.ts';
import type { Model, Simulation, Solution, Worksheet, WorksheetProblem, WorksheetRequest } from './types.ts';
import { splitWorksheet } from './worksheet.ts';

const MOST_PROBLEMS = 500;

/** Joins words that only spaces part. */
function inPhrases(text: string, words: Span[]): Span[] {
  const phrases: Span[] = [];
  for (const { start, end } of words.toSorted((left, right) => left.start - right.start)) {
    const last = phrases.at(-1);
    if (last && /^ *$/.test(text.slice(last.end, start))) last.end = Math.max(last.end, end);
    else phrases.push({ start, end });
  }
  return phrases;
}

async function solveText(text: string, corrections?: ReadonlyMap<number, Model>): Promise<Solution> {
  if (text.length > LIMITS.problemCharacters.most) {
    return solutionOf(
      { parts: [], reason: 'too-long', unread: [], assumptions: [], options: [] },
      [],
      corrections,
    );
  }
  const [reading, spans] = await Promise.all([readProblem(text), labelProblem(text)]);
  const numbers = partNumbers(
    text,
    reading.parts.map(({ question }) => question),
  );
  const unread = inPhrases(text, reading.unread);
  return solutionOf(
    { ...(await inScriptOf(text, reading)), unread },
    reading.spans ?? spans,
    corrections,
    numbers,
  );
}

/** An edit to a worksheet solves only the problem that changed. */
const solveRemembering = memoize(solveText, MOST_PROBLEMS);

/** Labels, reads and counts one problem. */
export async function solve({ text }: { text: string }): Promise<Solution> {
  checkLimit('problemCharacters', text.length);
  return solveText(text);
}

/** Splits a text into its problems, of which there may be just one, and solves each. */
export async function solveWorksheet(
  { text, corrections = [], workingOf = 'all' }: WorksheetRequest,
  progress: Progress = ignoreProgress,
): Promise<Worksheet> {
  checkLimit('textCharacters', text.length);
  const found = splitWorksheet(text);
  const sheets = found.slice(0, MOST_PROBLEMS);
  const problems: WorksheetProblem[] = [];
  for (const sheet of sheets) {
    await progress(problems.length / sheets.length);
    const wording = text.slice(sheet.start, sheet.end);
    const own = new Map(
      corrections.filter(({ problem }) => problem === wording).map(({ part, model }) => [part, model]),
    );
    const solution = await (own.size > 0 ? solveText(wording, own) : solveRemembering(wording));
    const explained = workingOf === 'all' || workingOf === problems.length;
    const parts = explained ? solution.parts : solution.parts.map((part) => ({ ...part, steps: [] }));
    problems.push({ ...sheet, solution: { ...solution, parts } });
  }
  return { problems, leftOut: found.length - sheets.length };
}

/** Null if the model has no answer, or asks for nothing that trials could show. */
export async function simulate({ model, seed }: { model: Model; seed: number }): Promise<Simulation | null> {
  const counted = countModel(model);
  const measure = simulatedMeasure(model);
  return 'reason' in counted || !counted.unknowns || !measure
    ? null
    : simulation(model, measure, counted.unknowns, seed);
}
