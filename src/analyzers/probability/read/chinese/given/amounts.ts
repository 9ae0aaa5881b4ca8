import { groupsOf } from '../../../count/expressions.ts';
import type { Expression } from '../../../types.ts';
import { apply, sum } from '../../build.ts';
import { PREDICATE } from './lexicon.ts';
import {
  cueWord,
  except,
  has,
  isSelector,
  keysOf,
  omit,
  pick,
  termsIn,
  termWord,
  type Word,
} from './phrases.ts';
import { isOfOneTrial, type Payoff } from './rules.ts';
import { isOutcome, outcomesMeant, subjectsMeant, termsMeant } from './selection.ts';
import { aggregate, type Cell, type Scope, summed, testOf, variablesIn } from './world.ts';

// The numbers that come of trials: how many succeed, how many are made, and what is won.

/** The cells that the names and ordinals among some words pick out. */
export function narrowed(words: Word[], { world, cells }: Scope): Scope | undefined {
  const variables = variablesIn(cells);
  const meant = subjectsMeant(words, variables);
  const chosen = cells.filter(({ variable }) => meant?.includes(variable));
  const named = termsMeant(words, variables).some(({ facet }) => facet === 'ordinal');
  const places = named ? [] : pick(words, 'ordinal').flatMap(({ value }) => value.places);
  if (places.length === 0) return meant && { world, cells: chosen };
  // Where each variable is tried once, an ordinal counts the variables.
  const unit = pick(words, 'ordinal')[0].value.unit;
  const once =
    chosen.every(({ turn }) => turn === 1) &&
    (world.units.get('') !== 'person' || !['次', '局', '轮', '天'].includes(unit));
  const played = world.rules.standing.games;
  const placeOf = (cell: Cell): number => (once ? chosen.indexOf(cell) + 1 : cell.turn) + played;
  const last = Math.max(...chosen.map(placeOf));
  const wanted = places.map((place) => (place < 0 ? last + 1 + place : place));
  const open = world.rules.stops.length > 0 && places.some((place) => place < 0);
  if (open || wanted.some((place) => place <= played || place > last)) return undefined;
  return { world, cells: chosen.filter((cell) => wanted.includes(placeOf(cell))) };
}

/** For each cell, the test that some words make of it. */
export function testsOf(words: Word[], { cells }: Scope): ((cell: Cell) => Expression) | undefined {
  const meant = new Map(variablesIn(cells).map((variable) => [variable, outcomesMeant(words, variable)]));
  return [...meant.values()].includes(undefined)
    ? undefined
    : (cell) => testOf(cell, meant.get(cell.variable) ?? []);
}

/** The cells of each name of a facet. */
export function groupedBy(facet: string | undefined, { world, cells }: Scope): Scope[] {
  return groupsOf(cells, ({ variable }) =>
    keysOf(variable.terms.filter((term) => term.facet === facet)).join(),
  ).map((own) => ({ world, cells: own }));
}

export function definitionsOf(words: Word[], { world }: Scope): Scope['world']['rules']['definitions'] {
  return world.rules.definitions.filter(({ term }) =>
    termsIn(words, PREDICATE).some(({ key }) => key === term.key),
  );
}

/** Whether the words name what a rule defines, and no outcome of a single trial. */
export function isDefined(words: Word[], scope: Scope): boolean {
  const tried = scope.world.cells.flatMap(({ variable }) => keysOf(variable.terms));
  return definitionsOf(words, scope).some(({ term }) => !tried.includes(term.key));
}

export function withoutPredicates(words: Word[]): Word[] {
  return words.filter(isSelector);
}

/** How many of the cells, or of those whom a measure word counts, are as the words say. */
export function countOf(words: Word[], whole: Scope, unit = ''): Expression | undefined {
  const defined = isDefined(words, whole);
  const scope = narrowed(defined ? withoutPredicates(words) : words, whole);
  if (!scope) return undefined;
  const { units, rules } = scope.world;
  const facet = units.get(unit) ?? (defined ? units.get('') : undefined);
  const groups = facet ? groupedBy(facet, scope) : [];
  if (groups.length > 1 && (defined || groups.some(({ cells }) => cells.length > 1))) {
    const events = groups.map((group) =>
      scope.world.grammar.eventOf(except(words, ...withoutPredicates(words)), group),
    );
    return events.every((event) => event !== undefined)
      ? sum(events.map((event) => apply('if', event, 1, 0)))
      : undefined;
  }
  const tests = defined ? undefined : testsOf(words, scope);
  const [{ variable }] = scope.cells;
  const [side] = (variable.type === 'duel' && !has(words, 'ordinal') && outcomesMeant(words, variable)) || [];
  return tests && sum([summed('count', tests, scope), rules.standing.won[side] ?? 0]);
}

/** How many trials are made, where a rule may stop them. */
export function lengthOf(words: Word[], whole: Scope): Expression | undefined {
  const { rules, cells } = whole.world;
  const scope = narrowed(
    cells[0].variable.type === 'duel' ? [] : words.filter(({ type }) => type === 'term').filter(isSelector),
    whole,
  );
  if (!scope || rules.stops.length === 0) return undefined;
  return sum([
    aggregate('count', 1, scope.cells, cells),
    /[再又还]|开始/.test(words.map(({ text }) => text).join('')) ? 0 : rules.standing.games,
  ]);
}

/** What each trial earns by itself. */
function earnedEach(payoffs: Payoff[], side: Word[], scope: Scope): Expression | undefined {
  const terms = payoffs.map(({ premise, value }) => {
    const words = [
      ...side,
      ...omit(
        premise.otherwise ? [cueWord('not'), ...premise.otherwise[0].words] : premise.words,
        'some',
        'each',
      ),
    ];
    const own = narrowed(words, { ...scope, cells: scope.world.cells });
    const tests = own && testsOf(words, own);
    return tests && { value, tests, cells: own.cells };
  });
  if (!terms.every((term) => term !== undefined)) return undefined;
  const eachOf = (cell: Cell): Expression =>
    terms.reduceRight<Expression>(
      (rest, { value, tests, cells }) =>
        cells.includes(cell) && value !== 0 ? apply('if', tests(cell), value, rest) : rest,
      0,
    );
  return summed('sum', eachOf, scope);
}

/** What the trials earn together: round by round where several try in each, or else person by person. */
function earnedTogether(payoffs: Payoff[], { world, cells }: Scope): Expression | undefined {
  const byRound = payoffs.some(({ premise }) =>
    pick(premise.words, 'count').some(({ value }) => world.units.has(value.unit) && value.unit === '人'),
  );
  const groups = byRound
    ? groupsOf(cells, ({ turn }) => String(turn)).map((own) => ({ world, cells: own }))
    : groupedBy(world.units.get(''), { world, cells });
  const terms = groups.flatMap((group) =>
    payoffs.map(({ premise, value }) => {
      const holds = world.grammar.premiseOf(premise, group);
      return holds === undefined ? undefined : apply('if', holds, value, 0);
    }),
  );
  return terms.every((term) => term !== undefined) ? sum(terms) : undefined;
}

/** The points or money that are won. */
export function gainOf(words: Word[], whole: Scope, unit?: string): Expression | undefined {
  const scope = narrowed(withoutPredicates(words), whole);
  if (!scope) return undefined;
  const { payoffs, standing } = scope.world.rules;
  const [{ variable }] = scope.cells;
  if (variable.type === 'scale' && payoffs.length === 0) {
    const points = ({ variable: own }: Cell): (number | undefined)[] =>
      own.outcomes.map(({ stretch }) => (stretch?.[0] === stretch?.[1] ? stretch?.[0] : undefined));
    if (
      scope.cells.some(
        (cell) => points(cell).includes(undefined) || (unit ?? variable.unit) !== cell.variable.unit,
      )
    )
      return undefined;
    return summed(
      'sum',
      (cell) =>
        points(cell).reduceRight<Expression>(
          (rest, value = 0, at) => apply('if', testOf(cell, [at]), value, rest),
          0,
        ),
      scope,
    );
  }
  const side = termsIn(words)
    .filter((term) => variable.type === 'duel' && isOutcome(variable, term))
    .map(termWord);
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
export function amountOf(words: Word[], scope: Scope): Expression | undefined {
  if (has(words, 'gain')) return gainOf(words, scope);
  const [tally] = pick(words, 'tally');
  const rest = omit(words, 'tally');
  const tested =
    termsIn(rest).some(({ facet }) => facet === PREDICATE) ||
    scope.cells[0].variable.type === 'named' ||
    has(rest, 'amount');
  return tested ? countOf(rest, scope, tally?.text[0]) : lengthOf(rest, scope);
}
