import * as v from 'valibot';
import { analyze } from '../../analyzers/wordlength/index.ts';
import type { Verdict, WordLengthResult } from '../../analyzers/wordlength/types.ts';
import { parseRequest, type Subcommand, TEXT_FIELDS, toTextInput } from '../subcommand.ts';

type Result = Omit<WordLengthResult, 'language' | 'bars' | 'profiles' | 'available'> & {
  lang: WordLengthResult['language'];
};

const REQUEST = v.object({
  ...TEXT_FIELDS,
  types: v.nullish(v.array(v.string())),
  unit: v.optional(v.picklist(['letters', 'syllables'])),
});

function named({ type, status }: Verdict): string {
  return type ?? `(${status})`;
}

export const subcommand: Subcommand<Result> = {
  options: {
    types: 'the text types to choose among, such as novel,abstract (default: all)',
    unit: 'of the histogram and measures: letters (default) or syllables',
  },
  fieldsFrom: ({ types, unit }) => ({ types: types?.split(',').map((name) => name.trim()), unit }),
  async run(request) {
    const fields = parseRequest(REQUEST, request);
    const { language, script, unit, histogram, measures, types, verdicts } = await analyze({
      ...toTextInput(fields),
      types: fields.types ?? undefined,
      unit: fields.unit,
    });
    return { lang: language, script, unit, histogram, measures, types, verdicts };
  },
  rows: ({ lang, measures, verdicts: { published, lengths, words } }) => [
    {
      lang,
      type: named(words),
      probability: words.type && words.probabilities[words.type],
      byLengths: named(lengths),
      byPaper: named(published),
      words: measures.words,
      meanLength: measures.meanLength,
      longPercent: measures.longPercent,
      lix: measures.lix,
    },
  ],
};
