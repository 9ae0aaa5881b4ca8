import type { Expression } from '../../../../types.ts';
import { minus, range, sum, unknown } from '../../../build.ts';
import { termOf } from '../statements/propositions.ts';
import { PREDICATE } from '../words/lexicon.ts';
import { has, isPredicate, pick, type Word } from '../words/phrases.ts';
import { outcomesMeant, subjectsMeant } from './selection.ts';
import { hasFacet, type Sketch, type Variable } from './variable.ts';

// Fills in the chances of each variable's outcomes, under each condition.

/** Some outcomes of the variable that another depends on. */
interface Case {
  parent: Variable;
  rows: number[];
}

const GATED = /[则就再才]由|[则就]再|才[能可]|后[^,]*概率/;
const UNKNOWNS = 'stuvwzjk';

export function isCondition(words: Word[]): boolean {
  return has(words, 'term', 'amount');
}

/** What a condition supposes. Of several candidates, a variable with no ordinal depends on itself. */
function caseOf(condition: Word[], variable: Variable, variables: Variable[]): Case | undefined {
  const meant = subjectsMeant(condition, variables) ?? [];
  const chained = meant.includes(variable) && !hasFacet([variable], 'ordinal');
  const [parent, ...more] =
    meant.length > 1 ? meant.filter((other) => (other === variable) === chained) : meant;
  const counted = pick(condition, 'count').some(({ value }) => value.value !== 1 || value.op);
  const rows = parent && more.length === 0 && !counted ? outcomesMeant(condition, parent) : undefined;
  return rows && { parent, rows };
}

/** Whether a trial is made only under its condition: 甲答错则由乙答, 合格品中的一等品. */
function isGated({ variable, stated }: Sketch, text: string): boolean {
  const graded = stated.some(
    ({ proposition, condition }) =>
      /[等级]/.test(termOf(proposition, PREDICATE)?.key ?? '') && condition.some(isPredicate),
  );
  return variable.type === 'binary' && (graded || GATED.test(text));
}

/** The last chance that is not stated is what is left, and any others are unknowns. */
function rowOf(chances: (Expression | undefined)[], fresh: () => Expression): Expression[] {
  const last = chances.lastIndexOf(undefined);
  const known = chances.map((chance, at) => chance ?? (at === last ? 0 : fresh()));
  return last < 0 ? known : known.with(last, minus(1, sum(known.toSpliced(last, 1))));
}

/** Gives each sketched variable its parent and its rows. False if some condition or outcome fits none. */
export function fillChances(sketches: Sketch[], variables: Variable[], text: string): boolean {
  let unknowns = 0;
  const fresh = (): Expression => unknown(UNKNOWNS[unknowns++ % UNKNOWNS.length]);
  for (const sketch of sketches) {
    const { variable, stated } = sketch;
    const cases = stated.map(({ condition }) =>
      isCondition(condition) ? caseOf(condition, variable, variables) : null,
    );
    const parent = cases[0]?.parent;
    if (
      cases.some((each) => each === undefined || each?.parent !== parent) ||
      stated.some(({ outcome }) => outcome < 0)
    )
      return false;
    variable.parent = parent;
    variable.rows = range(0, (parent?.outcomes.length ?? 1) - 1).map((row) => {
      const own = stated.filter((_, at) => cases[at]?.rows.includes(row) ?? true);
      if (own.length === 0 && isGated(sketch, text)) return stated[0].outcome === 0 ? [0, 1] : [1, 0];
      return rowOf(
        variable.outcomes.map((_, at) => own.find(({ outcome }) => outcome === at)?.proposition.value),
        fresh,
      );
    });
  }
  return unknowns <= UNKNOWNS.length;
}
