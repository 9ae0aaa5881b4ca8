import { ignoreProgress, type Progress } from '../../learn/progress.ts';
import { checkLimit, LIMITS } from '../../text/errors.ts';
import { memoize } from '../../text/memo.ts';
import { countModel } from './count/count.ts';
import { labelProblem } from './labels/labels.ts';
import { readProblem } from './read/read.ts';
import { inScriptOf } from './script.ts';
import { simulatedMeasure, simulation } from './simulation.ts';
import { solutionOf, workOut } from './solution.ts';
import type {
  Model,
  Simulation,
  Solution,
  Worked,
  Worksheet,
  WorksheetProblem,
  WorksheetRequest,
} from './types.ts';
import { splitWorksheet } from './worksheet.ts';

const MOST_PROBLEMS = 500;

async function solveText(text: string, corrections?: ReadonlyMap<number, Model>): Promise<Solution> {
  if (text.length > LIMITS.problemCharacters.most) {
    return solutionOf(
      { parts: [], reason: 'too-long', unread: [], assumptions: [], options: [] },
      [],
      corrections,
    );
  }
  const [reading, spans] = await Promise.all([readProblem(text), labelProblem(text)]);
  return solutionOf(await inScriptOf(text, reading), reading.spans ?? spans, corrections);
}

/** An edit to a worksheet solves only the problem that changed. */
const solveRemembering = memoize(solveText, MOST_PROBLEMS);

/** Labels, reads and counts one problem. */
export async function solve({ text }: { text: string }): Promise<Solution> {
  checkLimit('problemCharacters', text.length);
  return solveText(text);
}

export async function solveModel({ model }: { model: Model }): Promise<Worked> {
  return workOut(model);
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
