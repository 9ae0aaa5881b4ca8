import { sumOver } from '../../../../../../learn/statistics.ts';
import { isOperation } from '../../../../count/expressions.ts';
import type { Clause } from '../../../layout.ts';
import { COUNT, countValue, UNIT } from '../../words.ts';
import { passageOf } from '../passages.ts';
import { type Question, worthOf } from '../questions.ts';
import { classifiedBy } from '../setting.ts';
import { countedIn } from '../statements/counts.ts';
import { statementsIn } from '../statements/statements.ts';
import { outcomesMeant } from '../variables/selection.ts';
import { OTHER } from '../variables/variable.ts';
import { plainClauses } from '../words/customs.ts';
import { type Context, wordsIn } from '../words/meanings.ts';
import { omit } from '../words/phrases.ts';

// A stratified sample: how many come from each stratum.

export const STRATIFIED = /分层|按.{0,4}比例(?:分配)?[抽选]/;
export const TAKES = new RegExp(
  `(?:[抽选取][取出调]?了?|组[成建]了?|样本中.*有)(?:一个)?(${COUNT})(?:${UNIT}|$)(?<!一个)`,
);
/** The strata are not all sampled alike. */
const UNEVEN = /各(?![组层类]|.级)|除|其余/;

export interface Sample extends Context {
  /** How many of each stratum are in the sample, and in the population if that is known. */
  taken: number[];
  population?: number;
  /** The clauses after the sample is taken. */
  later: Clause[];
}

/** The strata that some words name, as outcomes of the classification. */
export function strataIn(text: string, context: Context): number[] {
  return outcomesMeant(omit(wordsIn(text, context), 'count', 'each'), context.variables[0]) ?? [];
}

/** How many of each stratum are taken. The last clause counts them: those of the strata that it names, or else of all that are sampled. */
function takenIn(taking: string[], context: Context): number[] {
  const [{ rows, outcomes }] = context.variables;
  const shares = rows[0].map(worthOf);
  const last = taking[taking.length - 1];
  const counted = strataIn(last, context);
  const listed = [...shares.keys()].filter(
    (at) => !/这.[组类层]/.test(taking.join()) || outcomes[at].name !== OTHER,
  );
  const sampled =
    [strataIn(taking.slice(0, -1).join(), context), counted].find(({ length }) => length > 1) ?? listed;
  const scale =
    countValue(TAKES.exec(last)?.[1] ?? '') /
    sumOver(counted.length > 0 ? counted : sampled, (at) => shares[at]);
  return shares.map((share, at) => (sampled.includes(at) ? Number((share * scale).toFixed(6)) : 0));
}

function sampleOf(question: Question): Sample | undefined {
  const passage = passageOf(question);
  const clauses = [
    ...passage.clauses,
    ...(STRATIFIED.test(question.clause.text) ? plainClauses(question.clause) : []),
  ];
  const method = clauses.findIndex(({ text }) => STRATIFIED.test(text));
  const at = clauses.findIndex(({ text }, index) => index >= method && TAKES.test(text));
  if (method < 0 || at < 0) return undefined;
  const told = clauses.slice(0, method);
  const figures = told.flatMap(statementsIn);
  const counts = figures.length > 0 ? [] : countedIn(told, true);
  const context = classifiedBy([...figures, ...counts], clauses, passage.question);
  const taking = clauses.slice(method, at + 1).map(({ text }) => text);
  if (
    !context ||
    context.variables[0].type === 'duel' ||
    context.variables.length > 2 ||
    UNEVEN.test(taking.join())
  )
    return undefined;
  const taken = takenIn(taking, context);
  const share = counts[0]?.values[0];
  const population = share !== undefined && isOperation(share) ? Number(share.args[1]) : passage.size;
  return taken.every(Number.isInteger) && taken.some((count) => count > 0)
    ? {
        ...context,
        taken,
        population: taken.includes(0) ? undefined : population,
        later: clauses.slice(at + 1),
      }
    : undefined;
}

export function sizeOf({ taken }: Sample): number {
  return sumOver(taken, Number);
}

/** The sample of a question's own passage or, if it only points to one (这6人中), that of an earlier part. */
export function sampleFor(question: Question, earlier: Question[]): Sample | undefined {
  const own = sampleOf(question);
  const recalled = own ? undefined : earlier.map(sampleOf).findLast(Boolean);
  if (!recalled) return own;
  const later = passageOf(question).own.map((clause) => ({
    ...clause,
    text: clause.text.replace(/\(\w+\)/, ''),
  }));
  const pointing = new RegExp(`(?:这|抽[出取]的|上述)${sizeOf(recalled)}\\D|样本中`);
  return pointing.test(later[0]?.text ?? '') ? { ...recalled, later } : undefined;
}
