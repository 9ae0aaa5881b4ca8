import { sumOver } from '../../../../../../learn/statistics.ts';
import { apply, unknown } from '../../../build.ts';
import type { Clause } from '../../../layout.ts';
import { COUNT, countValue, UNIT } from '../../words.ts';
import { trimmed } from '../words/glossary.ts';
import { has, isSelector, wordsOf } from '../words/phrases.ts';
import type { Statement } from './statements.ts';

// Counts that stand for shares: 甲厂生产了300件, 男生中有9人戴眼镜.

interface Tally {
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
const AMONG = /^(.{1,8}?)(?<![命击投射其初高、])中(?=..)/;
const DRAWS = /任[取选意抽]|随[机意便](?!记录)|抽[取出到]|选[取出]/;
const SURVEY = /调查|抽[查检]|统计|记录/;

function talliesIn(clause: Clause, form: RegExp): Tally[] {
  if (DRAWS.test(clause.text) && !SURVEY.test(clause.text) && !/[抽选][取出]?了?\d{2}/.test(clause.text))
    return [];
  const shared = /中有?\d+.、[^\d]+中有?\d+\D(.+)$/.exec(clause.text)?.[1] ?? '';
  return clause.text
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

/** 其余乘车, after the parts of a total, is one more part. */
function leftOver(clauses: Clause[], [total, ...parts]: Tally[]): Tally[] {
  const clause = clauses[clauses.indexOf(parts[parts.length - 1].clause) + 1];
  const [, phrase] = /^(?:其余|其他|剩下)的?[都均]?[是为]?([^\d不没未]{2,6})$/.exec(clause?.text ?? '') ?? [];
  const left =
    total.values[0] -
    sumOver(
      parts.flatMap(({ values }) => values),
      (value) => value,
    );
  return phrase && left > 0 ? [{ clause, phrase, values: [left] }] : [];
}

/** The counts of some clauses, as shares of their wholes. Empty unless there are several. */
export function countedIn(clauses: Clause[], classifying = false): Statement[] {
  const last = clauses
    .map(({ text }) => /\d[^\d、和].*\d([\u4e00-\u9fff])$/.exec(text)?.[1])
    .findLast(Boolean);
  const form = last && new RegExp(MEASURE).test(last) ? tallyForm(last === '人' ? '[人名位]' : last) : TALLY;
  const tallies = clauses
    .slice(
      Math.max(
        0,
        clauses.findIndex(({ text }) => SURVEY.test(text) && /\d/.test(text)),
      ),
    )
    .flatMap((clause) => talliesIn(clause, form));
  const sizeOf = (tally: Tally): number => sumOver(tally.values, (value) => value);
  const [first, second] = tallies;
  const named = ({ phrase }: Tally): boolean =>
    wordsOf(phrase).some(isSelector) && !/^.{0,3}(?:小.|[甲乙]).{0,3}[投射抛掷]/.test(phrase);
  const within = /\d[^\d、和]{1,4}中/.test(first?.clause.text ?? '');
  const seemsTotal =
    second &&
    first.values.length === 1 &&
    tallies.slice(1).every((tally) => sizeOf(tally) <= sizeOf(first)) &&
    !named(first) &&
    (first.clause !== second.clause || /其中/.test(second.phrase + second.clause.text) || within) &&
    ((tallies.length === 2 && !classifying && !/[不没未]/.test(second.phrase)) ||
      /其中|中有/.test(second.clause.text) ||
      (classifying ? /共|调查|统计|抽|记录|^对|[校市区]有\d/ : /共|某|调查|统计|抽|记录/).test(
        first.clause.text,
      ));
  const sums =
    tallies.length > 2 &&
    first.values.length === 1 &&
    !named(first) &&
    within &&
    sumOver(tallies, sizeOf) === 2 * sizeOf(first);
  const isTotal = sums || seemsTotal;
  const parts = isTotal ? [...tallies.slice(1), ...leftOver(clauses, tallies)] : tallies;
  for (const [at, tally] of parts.entries()) {
    const among = AMONG.exec(tally.phrase)?.[1];
    const name = among ? trimmed(among) : wordsOf(tally.phrase).find(isSelector)?.text;
    const whole = name && parts.slice(0, at).find(({ phrase, whole }) => !whole && phrase.includes(name));
    tally.whole =
      whole ||
      (/^其中/.test(tally.clause.text) ? parts.slice(0, at).findLast(({ whole }) => !whole) : undefined);
    if (tally.whole && !whole) tally.phrase = `${tally.whole.phrase}中${tally.phrase}`;
  }
  const isInner = ({ whole, phrase }: Tally): boolean =>
    whole !== undefined || (AMONG.test(phrase) && parts.length > 2);
  const outer = sumOver(
    parts.filter((tally) => !isInner(tally)),
    sizeOf,
  );
  const overlapping = parts.some(
    ({ phrase }) => has(wordsOf(phrase), 'or', 'and', 'all') && !has(wordsOf(phrase), 'amount'),
  );
  const total = isTotal ? sizeOf(first) : outer;
  if (
    (tallies.length < 2 && first?.values.length === 1) ||
    parts.some(({ phrase }) => /[红白黑黄蓝绿]色?球/.test(phrase))
  )
    return [];
  const statements = parts.map((tally): Statement => {
    // 女生中有6人, where only the boys were counted, is of those left over.
    const size = tally.whole ? sizeOf(tally.whole) : isInner(tally) ? total - outer : total;
    const values = tally.values.map((value) =>
      overlapping && !isTotal ? apply('*', value, unknown('k')) : apply('/', value, size),
    );
    return {
      clause: tally.clause,
      phrase: tally.phrase,
      values,
      part: !isInner(tally),
      shared: false,
      ...(isTotal ? { total: first.clause } : {}),
    };
  });
  return statements;
}
