import { apply, unknown } from '../../../build.ts';
import type { Clause } from '../../../layout.ts';
import { trimmed } from '../words/glossary.ts';
import { has, isSelector, wordsOf } from '../words/phrases.ts';
import type { Statement } from './statements.ts';
import { sumOf, type Tally, talliesIn } from './tallies.ts';

// Counts that stand for shares: 甲厂生产了300件, 男生中有9人戴眼镜.

const AMONG = /^(.{1,8}?)(?<![命击投射其初高、])中(?=..)/;

/** Whether the first count is of all, and the others of its parts. Strata are seldom counted as a whole first. */
function beginsWithTotal([first, ...others]: Tally[], classifying: boolean): boolean {
  const [second] = others;
  const named =
    wordsOf(first.phrase).some(isSelector) && !/^.{0,3}(?:小.|[甲乙]).{0,3}[投射抛掷]/.test(first.phrase);
  if (!second || named || first.values.length > 1 || others.some((other) => sumOf(other) > sumOf(first)))
    return false;
  const within = /\d[^\d、和]{1,4}中/.test(first.clause.text);
  const apart = within || first.clause !== second.clause || /其中/.test(second.phrase + second.clause.text);
  const pair = others.length === 1 && !classifying && !/[不没未]/.test(second.phrase);
  const announced =
    /共|调查|统计|抽|记录/.test(first.clause.text) ||
    (classifying ? /^对|[校市区]有\d/ : /某/).test(first.clause.text);
  const sums = within && others.length > 1 && sumOf(...others) === sumOf(first);
  return apart && (pair || announced || sums || /其中|中有/.test(second.clause.text));
}

/** 其余乘车, after the parts of a total, is one more part. */
function leftOver(clauses: Clause[], [total, ...parts]: Tally[]): Tally[] {
  const clause = clauses[clauses.indexOf(parts[parts.length - 1].clause) + 1];
  const [, phrase] = /^(?:其余|其他|剩下)的?[都均]?[是为]?([^\d不没未]{2,6})$/.exec(clause?.text ?? '') ?? [];
  const left = sumOf(total) - sumOf(...parts);
  return phrase && left > 0 ? [{ clause, phrase, values: [left] }] : [];
}

/** Gives each part that lies within an earlier one its `whole`: the one that it names or, after 其中, the last. */
function nest(parts: Tally[]): void {
  for (const [at, tally] of parts.entries()) {
    const outer = parts.slice(0, at).filter(({ whole }) => !whole);
    const among = AMONG.exec(tally.phrase)?.[1];
    const name = among ? trimmed(among) : wordsOf(tally.phrase).find(isSelector)?.text;
    const named = outer.find(({ phrase }) => name && phrase.includes(name));
    tally.whole = named ?? (tally.clause.text.startsWith('其中') ? outer.at(-1) : undefined);
    if (tally.whole && !named) tally.phrase = `${tally.whole.phrase}中${tally.phrase}`;
  }
}

/** The counts of some clauses, as shares of their wholes. Empty unless there are several. */
export function countedIn(clauses: Clause[], classifying = false): Statement[] {
  const tallies = talliesIn(clauses);
  if (tallies.flatMap(({ values }) => values).length < 2) return [];
  const total = beginsWithTotal(tallies, classifying) ? tallies[0] : undefined;
  const parts = total ? [...tallies.slice(1), ...leftOver(clauses, tallies)] : tallies;
  // A second count beside the total was missed, and coloured balls are the main reader's.
  if (
    /\d[个件人名只]/.test(total?.phrase ?? '') ||
    parts.some(({ phrase }) => /[红白黑黄蓝绿]色?球/.test(phrase))
  )
    return [];
  nest(parts);
  const isInner = ({ whole, phrase }: Tally): boolean =>
    whole !== undefined || (AMONG.test(phrase) && parts.length > 2);
  const outer = sumOf(...parts.filter((tally) => !isInner(tally)));
  const all = total ? sumOf(total) : outer;
  const overlapping =
    !total &&
    parts
      .map(({ phrase }) => wordsOf(phrase))
      .some((words) => has(words, 'or', 'and', 'all') && !has(words, 'amount'));
  return parts.map((tally) => {
    // 女生中有6人, where only the boys were counted, is of those left over.
    const size = tally.whole ? sumOf(tally.whole) : all - (isInner(tally) ? outer : 0);
    const values = tally.values.map((value) =>
      overlapping ? apply('*', value, unknown('k')) : apply('/', value, size),
    );
    return {
      clause: tally.clause,
      phrase: tally.phrase,
      values,
      part: !isInner(tally),
      shared: false,
      total: total?.clause,
    };
  });
}
