import * as v from 'valibot';
import { grade } from '../../analyzers/readability/index.ts';
import type { FormulaResult, GradeResult } from '../../analyzers/readability/types.ts';
import { parseRequest, type Subcommand, TEXT_FIELDS, toTextInput } from '../subcommand.ts';

interface ScriptResult extends Omit<GradeResult, 'language' | 'formulas' | 'comparisons' | 'fry'> {
  lang: GradeResult['language'];
  formulas: Record<string, number | null>;
  /** Each formula with its counts filled in. */
  workings: Record<string, string>;
}

const REQUEST = v.object({ ...TEXT_FIELDS, extent: v.nullish(v.picklist(['whole', 'excerpt'])) });

function workingOf({ working }: FormulaResult): string {
  return working.map((part) => (typeof part === 'string' ? part : Number(part.value.toFixed(4)))).join('');
}

const toTenths = (value: number | null | undefined): number | undefined =>
  typeof value === 'number' ? Number(value.toFixed(1)) : undefined;

export const subcommand: Subcommand<ScriptResult> = {
  options: { extent: 'whole or excerpt: what each Chinese text is, if you know' },
  fieldsFrom: ({ extent }) => ({ extent }),
  async run(request) {
    const { extent, ...input } = parseRequest(REQUEST, request);
    // The comparisons and the Fry graph's lines are for charts, and the same for every text.
    const {
      language,
      formulas,
      comparisons: _,
      fry: __,
      ...result
    } = await grade({ ...toTextInput(input), extent: extent ?? undefined });
    const named = Object.entries(formulas);
    return {
      lang: language,
      ...result,
      formulas: Object.fromEntries(named.map(([name, { value }]) => [name, value])),
      workings: Object.fromEntries(named.map(([name, formula]) => [name, workingOf(formula)])),
    };
  },
  rows: ({ lang, grade, range, hsk, counts, cautions }) => [
    {
      lang,
      grade: toTenths(grade),
      low: toTenths(range?.[0]),
      high: toTenths(range?.[1]),
      hsk: toTenths(hsk),
      words: counts.words,
      sentences: counts.sentences,
      cautions: cautions.join(' '),
    },
  ],
};
