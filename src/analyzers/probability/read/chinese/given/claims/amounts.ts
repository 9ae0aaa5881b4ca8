import { groupsOf } from '../../../../count/expressions.ts';
import type { Expression } from '../../../../types.ts';
import { apply, sum } from '../../../build.ts';
import { isOfOneTrial, type Payoff } from '../rules/rule.ts';
import { outcomesMeant } from '../variables/selection.ts';
import {
  cueWord,
  except,
  has,
  isPredicate,
  omit,
  pick,
  selectorsIn,
  textOf,
  type Word,
} from '../words/phrases.ts';
import { aggregate, type Cell, type Scope, summed, testOf, variablesIn } from '../world/world.ts';
import { groupedBy, narrowed, tested, typeOf } from './cells.ts';
import { type Event, every, howMany } from './forms.ts';
import { isDefined, premiseOf } from './plain.ts';

// The numbers that come of trials: how many succeed, how many are made, and what is won.

/** How many of the cells, or of those whom a measure word counts, are as the words say. */
export function countOf(words: Word[], whole: Scope, unit?: string): Event {
  const defined = isDefined(words, whole);
  const scope = narrowed(defined ? selectorsIn(words) : words, whole);
  if (!scope) return undefined;
  const { units, rules, grammar } = scope.world;
  const counted = unit !== undefined && units.has(unit) ? unit : defined ? '' : undefined;
  const groups = counted === undefined ? [] : groupedBy(counted, scope);
  if (groups.length > 1 && (defined || groups.some(({ cells }) => cells.length > 1)))
    return howMany(groups.map((group) => grammar.eventOf(except(words, ...selectorsIn(words)), group)));
  const trials = defined ? undefined : tested(words, whole);
  const [side] =
    (typeOf(scope) === 'duel' && !has(words, 'ordinal') && outcomesMeant(words, scope.cells[0].variable)) ||
    [];
  return trials && sum([summed('count', trials.testFor, trials), rules.standing.won[side] ?? 0]);
}

/** How many trials are made, where a rule may stop them. 再赛2局 leaves out the games already played. */
export function lengthOf(words: Word[], whole: Scope): Event {
  const { rules, cells } = whole.world;
  const scope = narrowed(typeOf(whole) === 'duel' ? [] : selectorsIn(pick(words, 'term')), whole);
  if (!scope || rules.stops.length === 0) return undefined;
  return sum([
    aggregate('count', 1, scope.cells, cells),
    /[再又还]|开始/.test(textOf(words)) ? 0 : rules.standing.games,
  ]);
}

/** The value of the first case whose test holds, or else 0. */
function firstOf(cases: [test: Expression, value: number][]): Expression {
  return cases.reduceRight<Expression>(
    (rest, [test, value]) => (value === 0 ? rest : apply('if', test, value, rest)),
    0,
  );
}

/** The sum of measurements, each of which must be one exact value. */
function measuredTotal(scope: Scope, unit?: string): Event {
  const exact = variablesIn(scope.cells).every(
    (variable) =>
      (unit ?? variable.unit) === variable.unit &&
      variable.outcomes.every(({ stretch }) => stretch?.[0] === stretch?.[1]),
  );
  const worth = (cell: Cell): Expression =>
    firstOf(cell.variable.outcomes.map(({ stretch }, at) => [testOf(cell, [at]), stretch?.[0] ?? 0]));
  return exact ? summed('sum', worth, scope) : undefined;
}

/** What each trial earns by itself. */
function earnedEach(payoffs: Payoff[], side: Word[], scope: Scope): Event {
  const trials = payoffs.map(({ premise: { words, otherwise } }) =>
    tested([...side, ...omit(otherwise ? [cueWord('not'), ...otherwise[0].words] : words, 'some', 'each')], {
      ...scope,
      cells: scope.world.cells,
    }),
  );
  const worth = (cell: Cell): Expression =>
    firstOf(
      trials.flatMap((own, at): [Expression, number][] =>
        own?.cells.includes(cell) ? [[own.testFor(cell), payoffs[at].value]] : [],
      ),
    );
  return trials.includes(undefined) ? undefined : summed('sum', worth, scope);
}

/** What the trials earn together: round by round where several people try in each, or else person by person. */
function earnedTogether(payoffs: Payoff[], scope: Scope): Event {
  const { world, cells } = scope;
  const byRound =
    world.units.has('人') &&
    payoffs.some(({ premise }) => pick(premise.words, 'count').some(({ value }) => value.unit === '人'));
  const groups = byRound
    ? groupsOf(cells, ({ turn }) => String(turn)).map((own) => ({ world, cells: own }))
    : groupedBy('', scope);
  const earned = groups.flatMap((group) =>
    payoffs.map(({ premise, value }) =>
      every([premiseOf(premise, group)], (holds) => firstOf([[holds, value]])),
    ),
  );
  return every(earned, (...terms) => sum(terms));
}

/** The points or money that are won. */
export function gainOf(words: Word[], whole: Scope, unit?: string): Event {
  const scope = narrowed(selectorsIn(words), whole);
  if (!scope) return undefined;
  const { payoffs, standing } = scope.world.rules;
  // A profit comes of what is measured, by terms that no rule has read.
  if (typeOf(scope) === 'scale' && payoffs.length === 0)
    return /利润|获利|收益|损失|费用/.test(textOf(words)) && scope.world.priced
      ? undefined
      : measuredTotal(scope, unit);
  const side = typeOf(scope) === 'duel' ? selectorsIn(pick(words, 'term')) : [];
  const units = new Set([
    ...payoffs.filter(({ value }) => value !== 0).map((payoff) => payoff.unit),
    ...(unit ? [unit] : []),
  ]);
  if (payoffs.length === 0 || units.size > 1 || side.length > 1 || standing.games > 0) return undefined;
  return payoffs.every(({ premise }) => isOfOneTrial(premise))
    ? earnedEach(payoffs, side, scope)
    : earnedTogether(payoffs, scope);
}

/** The number that some words name: 命中的次数, 甲的总得分, 比赛的局数. */
export function amountOf(words: Word[], scope: Scope): Event {
  if (/剩/.test(textOf(words))) return undefined;
  if (has(words, 'gain')) return gainOf(words, scope);
  const rest = omit(words, 'tally');
  const tests = rest.some(isPredicate) || typeOf(scope) === 'named' || has(rest, 'amount');
  return tests ? countOf(rest, scope, pick(words, 'tally')[0]?.text[0]) : lengthOf(rest, scope);
}
