import { sumOver } from '../../../../../../learn/statistics.ts';
import type { Clause } from '../../../layout.ts';
import { COUNT, countValue, UNIT } from '../../words.ts';

// The counts in some clauses, each with the words that say what of.

export interface Tally {
  clause: Clause;
  phrase: string;
  values: number[];
  /** The tally that it is a part of. */
  whole?: Tally;
}

const MEASURE = `(?:${UNIT}|[次单]|(?<!\\d{4})年)`;

/** Where a clause holds several numbers, the tally is the one in the measure word that the others use too. */
function tallyForm(measure: string): RegExp {
  const figure = `(?:\\d+(?=${measure}|$)|(?<=[有中])${COUNT}(?=${measure}))`;
  return new RegExp(
    `^(.*?)(?:分别|依次|各|共)*[有为是了]?(?<![第\\d=于过足至])((?:\\d+${measure}?[、和与])*${figure})${measure}?(.*)$`,
  );
}

const TALLY = tallyForm(MEASURE);

const DRAWS = /任[取选意抽]|随[机意便](?!记录)|抽[取出到]|选[取出]/;

const SURVEY = /调查|抽[查检]|统计|记录/;

function talliesOf(clause: Clause, form: RegExp): Tally[] {
  if (DRAWS.test(clause.text) && !SURVEY.test(clause.text) && !/[抽选][取出]?了?\d{2}/.test(clause.text))
    return [];
  const shared = /中有?\d+.、[^\d]+中有?\d+\D(.+)$/.exec(clause.text)?.[1] ?? '';
  return clause.text
    .replace(/^.*\d+[^\d]{1,8}中(?=.{0,4}抽.*\d)/, '')
    .replace(/^(.{2,}的)男生有\d+.[、和]/, '$&$1')
    .replace(/(?<=中有?\d+.)(?=、)/, shared)
    .replace(/(?<=\d[^\d、和]{1,4})(?<![初高击命投射])中(?=[有“].*\d)/, '、其中')
    .split(new RegExp(`(?<=\\d${MEASURE}[^\\d]{0,6})[、和](?=[^\\d]+\\d|\\d+${MEASURE}[^\\d、和])`))
    .flatMap((piece) => {
      const [, before = '', figures, after = ''] = form.exec(piece) ?? TALLY.exec(piece) ?? [];
      const values = figures?.match(new RegExp(COUNT, 'g'))?.map(countValue);
      const noun = /^[^\d]{0,4}$/.test(after) && before.length > 1 && /[甲乙丙丁A-Z男女]/.test(before);
      return values
        ? [
            {
              clause,
              phrase:
                before.replace(/的?[人个件]数$|^其中/g, '') + (noun && !/中$/.test(before) ? '' : after),
              values,
            },
          ]
        : [];
    });
}

/** Where a survey is told of, the counts begin with it. */
export function talliesIn(clauses: Clause[]): Tally[] {
  const last = clauses
    .map(({ text }) => /\d[^\d、和].*\d([\u4e00-\u9fff])$/.exec(text)?.[1])
    .findLast(Boolean);
  const form = last && new RegExp(MEASURE).test(last) ? tallyForm(last === '人' ? '[人名位]' : last) : TALLY;
  const survey = clauses.findIndex(({ text }) => SURVEY.test(text) && /\d/.test(text));
  return clauses.slice(Math.max(0, survey)).flatMap((clause) => talliesOf(clause, form));
}

export function sumOf(...tallies: Tally[]): number {
  return sumOver(
    tallies.flatMap(({ values }) => values),
    Number,
  );
}
