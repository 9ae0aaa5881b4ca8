import { times } from '../../../build.ts';
import type { Clause } from '../../../layout.ts';
import { joined, worthOf } from '../questions.ts';
import type { Passage, Setting } from '../setting.ts';
import type { Variable } from '../variables/variable.ts';
import { wordsIn } from '../words/meanings.ts';
import { isPredicate } from '../words/phrases.ts';
import { type Size, sizeFor, sizesIn } from '../world/sizes.ts';
import { type Sample, sizeOf, strataIn } from './sample.ts';

// A stratified sample as something to draw from.

export const LABELLING = /编号|记为|记作|表示|列[举出]/;
/** A condition, a draw from each stratum, or a member who is named. */
const BEYOND = /已知|条件|各(?!有?[一1][^\d]*$|.*每次)|[A-Z]\d|小[^组学型]/;

type Trials = Pick<Setting, 'variables' | 'sizes'>;

/** Each member goes by a label: A1, A2, … */
function byMember(sample: Sample, question: string): Variable | undefined {
  const names = [...new Set(sample.later.flatMap(({ text }) => text.match(/[A-Z]\d/g) ?? []))];
  return names.length === sizeOf(sample) && names.some((name) => question.includes(name))
    ? {
        terms: [],
        type: 'named',
        outcomes: names.map((name) => ({ name })),
        rows: [names.map(() => 1)],
        things: 'kept',
      }
    : undefined;
}

function byStratum(
  { variables: [strata], taken }: Sample,
  kept: number[],
  sizes: Size[],
  text: string,
): Trials {
  const shown = strata.type === 'binary' ? [0, 1] : kept;
  const drawn: Variable = {
    ...strata,
    outcomes: shown.map((stratum) => strata.outcomes[stratum]),
    rows: [shown.map((stratum) => taken[stratum])],
    things: /(?<!不)放回|每次/.test(text) ? 'returned' : 'kept',
  };
  return { variables: [drawn], sizes: sizes.filter(({ unit }) => unit === '次' || !/每次/.test(text)) };
}

/** Members differ within their strata too, so the sample itself is a draw from each stratum. */
function withinStrata(
  { variables: [strata, trait], taken, population }: Sample,
  kept: number[],
): Trials | undefined {
  if (!population || trait.rows.length !== taken.length) return undefined;
  const variables = kept.map(
    (stratum): Variable => ({
      ...trait,
      terms: [{ key: strata.outcomes[stratum].name, facet: 'class' }, ...trait.terms],
      parent: undefined,
      rows: [
        trait.rows[stratum].map((share) =>
          Math.round(worthOf(times(share, strata.rows[0][stratum])) * population),
        ),
      ],
      things: 'kept',
    }),
  );
  const sizes = variables.map(({ terms }, at) => ({
    ...sizeFor(taken[kept[at]], '人'),
    owners: [terms[0]],
    asked: false,
  }));
  return { variables, sizes };
}

function trialsOf(sample: Sample, drawing: Clause[], { own, question }: Passage): Trials | undefined {
  const text = joined(drawing);
  const sizes = drawing
    .flatMap((clause) =>
      sizesIn(
        wordsIn(clause.text, sample),
        own.some(({ start }) => start === clause.start),
        clause.start,
      ),
    )
    .filter(({ value }) => value !== sizeOf(sample));
  const members = byMember(sample, question);
  if (members) return { variables: [members], sizes };
  const from = strataIn(text, sample);
  const kept = [...sample.taken.keys()].filter(
    (at) => sample.taken[at] > 0 && (from.length === 0 || from.includes(at)),
  );
  if (kept.length === 0 || /各(?!.*每次)/.test(text) || BEYOND.test(text + question)) return undefined;
  if (sample.variables.length === 1) return byStratum(sample, kept, sizes, text);
  return sizes.length === 0 && !wordsIn(text, sample).some(isPredicate)
    ? withinStrata(sample, kept)
    : undefined;
}

export function settingOver(sample: Sample, passage: Passage): Setting | undefined {
  const drawing = sample.later.filter(({ text }) => !LABELLING.test(text));
  const trials = trialsOf(sample, drawing, passage);
  const text = joined(drawing);
  return (
    trials && {
      ...sample,
      ...trials,
      text,
      facts: [],
      overlap: false,
      independent: false,
      counted: false,
      known: [],
      unspent: [],
    }
  );
}
