import * as v from 'valibot';
import { solve } from '../../analyzers/probability/index.ts';
import type { Model, Solution, Step } from '../../analyzers/probability/types.ts';
import { parseRequest, type Subcommand, TEXT_FIELDS } from '../subcommand.ts';

/** `model`, `steps` and `parts` hold one entry for each of `answers`. */
interface SolveResult extends Omit<Solution, 'parts'> {
  model: (Model | null)[];
  steps: Step[][];
  parts: Pick<Solution['parts'][number], 'question' | 'decimal' | 'option' | 'reason'>[];
}

export const subcommand: Subcommand<SolveResult> = {
  async run(request) {
    const { parts, ...solution } = await solve(parseRequest(v.object(TEXT_FIELDS), request));
    return {
      ...solution,
      model: parts.map(({ model }) => model),
      steps: parts.map(({ steps }) => steps),
      parts: parts.map(({ question, decimal, option, reason }) => ({ question, decimal, option, reason })),
    };
  },
  rows: ({ status, answers, parts, reason }) =>
    parts.length === 0
      ? [{ status, part: null, answer: null, decimal: null, option: null, reason }]
      : parts.map(({ question: _, reason, ...part }, index) => ({
          status,
          part: index + 1,
          answer: answers[index],
          ...part,
          reason,
        })),
};
