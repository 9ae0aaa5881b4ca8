import * as v from 'valibot';
import { solve, solveWorksheet } from '../../analyzers/probability/index.ts';
import type {
  Finding,
  Model,
  Part,
  Solution,
  Step,
  WorksheetProblem,
} from '../../analyzers/probability/types.ts';
import { splitWorksheet } from '../../analyzers/probability/worksheet.ts';
import { InputError } from '../../text/errors.ts';
import type { Span } from '../../text/types.ts';
import { parseRequest, type Subcommand, TEXT_FIELDS } from '../subcommand.ts';

/** `model`, `steps` and `parts` hold one entry for each of `answers`. */
interface SolveResult extends Omit<Solution, 'parts'> {
  model: (Model | null)[];
  steps: Step[][];
  /** `problem` is its number on a worksheet. */
  parts: (Pick<Part, 'number' | 'question' | 'decimal' | 'option' | 'reason' | 'finding'> & {
    problem: string | null;
  })[];
}

/** Only numbered problems are told apart: without numbers the split is a guess, which nobody here would check. */
async function problemsIn(text: string): Promise<WorksheetProblem[]> {
  if (splitWorksheet(text).filter(({ number }) => number !== null).length < 2)
    return [{ start: 0, end: text.length, number: null, solution: await solve({ text }) }];
  const { problems, leftOut } = await solveWorksheet({ text });
  if (leftOut > 0) throw new InputError('too-large', `A worksheet may hold ${problems.length} problems.`);
  return problems;
}

function moved<Item extends Span>(item: Item, by: number): Item {
  return { ...item, start: item.start + by, end: item.end + by };
}

/** On a worksheet, a problem in which no question was found keeps its place among the answers. */
function resultOf({ start, end, number: problem, solution }: WorksheetProblem): SolveResult {
  const blank = {
    number: '',
    answer: null,
    decimal: null,
    option: null,
    model: null,
    steps: [],
    finding: null,
  };
  const parts =
    solution.parts.length === 0 && problem !== null
      ? [{ ...blank, question: { start: 0, end: end - start }, reason: solution.reason }]
      : solution.parts;
  return {
    ...solution,
    answers: parts.map(({ answer }) => answer),
    spans: solution.spans.map((span) => moved(span, start)),
    unread: solution.unread.map((span) => moved(span, start)),
    assumptions: solution.assumptions.map((span) => moved(span, start)),
    options: solution.options.map((span) => moved(span, start)),
    model: parts.map(({ model }) => model),
    steps: parts.map(({ steps }) => steps),
    parts: parts.map(({ number, question, decimal, option, reason, finding }) => ({
      problem,
      number,
      question: moved(question, start),
      decimal,
      option,
      reason,
      finding,
    })),
  };
}

function joined(first: SolveResult, next: SolveResult): SolveResult {
  return {
    status: first.status === next.status ? first.status : 'partial',
    reason: first.reason ?? next.reason,
    answers: [...first.answers, ...next.answers],
    spans: [...first.spans, ...next.spans],
    unread: [...first.unread, ...next.unread],
    assumptions: [...first.assumptions, ...next.assumptions],
    options: [...first.options, ...next.options],
    model: [...first.model, ...next.model],
    steps: [...first.steps, ...next.steps],
    parts: [...first.parts, ...next.parts],
  };
}

function findingCell(finding: Finding): string {
  if (finding.type === 'outcomes') return `${finding.outcomes.length} outcomes`;
  if (finding.type === 'certainty') return finding.event;
  const chances = finding.chances.map(({ name, chance }) => `P(${name}) = ${chance}`).join('; ');
  if (!('best' in finding)) return chances;
  const isFair = finding.best.length === finding.chances.length;
  const verdict = finding.type === 'fairness' ? (isFair ? 'fair' : 'unfair') : finding.best.join(', ');
  return `${verdict}: ${chances}`;
}

export const subcommand: Subcommand<SolveResult> = {
  async run(request) {
    const { text } = parseRequest(v.object(TEXT_FIELDS), request);
    return (await problemsIn(text)).map(resultOf).reduce(joined);
  },
  rows: ({ status, answers, parts, reason }) =>
    parts.length === 0
      ? [{ status, part: null, answer: null, decimal: null, option: null, reason, finding: null }]
      : parts.map(({ problem, number, decimal, option, reason, finding }, index) => ({
          status: answers[index] === null && finding === null ? 'declined' : 'solved',
          part: (problem ? `${problem} ${number}`.trim() : number) || null,
          answer: answers[index],
          decimal,
          option,
          reason,
          finding: finding && findingCell(finding),
        })),
};
