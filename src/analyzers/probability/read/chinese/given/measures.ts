import { countModel } from '../../../count/count.ts';
import { isAggregate, nodesOf } from '../../../count/expressions.ts';
import type { Expression, Measure, Model } from '../../../types.ts';
import { and, apply, isSame, minus, substitute, times, unknown, unknownsOf } from '../../build.ts';
import { parseFormula } from '../../formula.ts';
import { amountOf } from './claims/amounts.ts';
import { eventOf } from './claims/claims.ts';
import { isDefined } from './claims/plain.ts';
import { noRules } from './rules/rule.ts';
import type { Setting } from './setting.ts';
import { unknownsIn, type Variable } from './variables/variable.ts';
import { trimmed } from './words/glossary.ts';
import { PREDICATE } from './words/lexicon.ts';
import { except, has, omit, pick, termWord, textOf, type Word } from './words/phrases.ts';
import { framed } from './world/frames.ts';
import { isRollCall, type Size, sizesIn } from './world/sizes.ts';
import { worldOf } from './world/staging.ts';
import { aggregate, modelOf, testOf, variablesIn, type World } from './world/world.ts';

/** A value asked for, in words. */
export interface Request {
  op: 'probability' | 'expectation' | 'variance';
  of: Word[];
  given: Word[][];
  /** Those that the question gives before its event. */
  sizes?: Size[];
}

interface Staged {
  world: World;
  measure: Measure;
  /** Its chances were worked out, and the equations are spent. */
  settled?: true;
}

function plainMeasure(
  setting: Setting,
  { op, of, given }: Request,
  sizes: Size[],
  horizon: number,
): Staged | undefined {
  const all = [...of, ...given.flat()];
  const [run] =
    has(of, 'run') && sizes.every(({ value }) => value === 1) && setting.rules.stops.length === 0
      ? sizesIn(of, true)
      : [];
  // What is asked of one person is not asked of the crowd that he is in.
  const singled =
    omit(all, 'word', 'term', 'not').length === 0 && /[他她](?!们)|某|[该此][人生]|小./.test(textOf(of));
  const crowd = sizes.findLast(({ unit }) => unit === '人');
  if (singled && crowd && crowd.value > 1 && !isRollCall(crowd, setting.variables)) return undefined;
  const world = worldOf(setting, all, run ? [...sizes, run] : sizes, horizon);
  const gains =
    has(all, 'gain', 'amount') ||
    has(
      setting.rules.stops.flatMap(({ words }) => words),
      'amount',
    );
  if (!world || (gains && setting.rules.payoffs.some(({ unit }) => setting.unspent.includes(unit))))
    return undefined;
  const scope = { world, cells: world.cells };
  const value =
    op === 'probability' ? eventOf(of, scope) : has(of, 'tally', 'gain') ? amountOf(of, scope) : undefined;
  const conditions = given.map((words) => eventOf(words, scope));
  if (value === undefined || !conditions.every((condition) => condition !== undefined)) return undefined;
  // Figures that depend on an event are not stated only to ask for the chance of that event again.
  const idle =
    conditions.length === 0 &&
    world.cells.some(({ variable }) => variable.parent) &&
    setting.facts.length === 0 &&
    nodesOf(value)
      .filter(isAggregate)
      .every(({ draws }) => draws?.join() === '0');
  if (idle) return undefined;
  return {
    world,
    measure: { op, of: value, ...(conditions.length > 0 ? { given: and(...conditions) } : {}) },
  };
}

function areAlike(one: World, other: World): boolean {
  return isSame([one.pools, one.draws], [other.pools, other.draws]);
}

function fractionOf(model: Model | undefined): Expression | undefined {
  const counted = model && countModel(model);
  return counted && 'value' in counted ? parseFormula(counted.value.toFraction()) : undefined;
}

/** 3人中至少有2人通过测试: each of several goes through the whole experiment, whose chance is found first. */
function repeatedMeasure(
  setting: Setting,
  request: Request,
  sizes: Size[],
  horizon: number,
): Staged | undefined {
  const { variables } = setting;
  const { op, of, given } = request;
  const [quantifier] = pick(of, 'count', 'none', 'all', 'notAll', 'tally');
  const outer = sizes.findLast(
    (size) => size.value > 1 && !size.each && size.owners.length === 0 && !isRollCall(size, variables),
  );
  const unit = quantifier?.type === 'count' ? quantifier.value.unit : undefined;
  if (
    !outer ||
    !quantifier ||
    given.length > 0 ||
    (unit && unit !== outer.unit && ![unit, outer.unit].includes('个'))
  )
    return undefined;
  if (quantifier.type === 'count' && !quantifier.value.op && !quantifier.value.exists) return undefined;
  // One person who is tested twice is of the same class both times.
  if (
    outer.unit === '次' &&
    variables.some(({ parent }) => parent) &&
    !/[抽取摸选]/.test(setting.text + textOf(of))
  )
    return undefined;
  const number = quantifier.type === 'tally' ? pick(of, 'count').slice(-1) : [];
  const inner = except(of, quantifier, ...number);
  const rest = sizes.filter((size) => size.value !== outer.value || size.unit !== outer.unit);
  if (pick(inner, 'count').some(({ value }) => value.unit === outer.unit)) return undefined;
  const once = plainMeasure(setting, { op: 'probability', of: inner, given: [] }, rest, horizon);
  const scope = once && { world: once.world, cells: once.world.cells };
  const called =
    scope &&
    outer.unit === '人' &&
    variablesIn(scope.cells).length === outer.value &&
    scope.world.units.get('') === 'person';
  if (
    !scope ||
    called ||
    !(isDefined(inner, scope) || variablesIn(scope.cells).length > 1 || has(inner, 'count', 'all')) ||
    (has(inner, 'than', 'tally') && quantifier.type === 'tally') ||
    (setting.rules.stops.length > 0 && rest.every(({ value }) => value === 1) && variables.length === 1)
  )
    return undefined;
  const chance = fractionOf(solvable(setting, once));
  if (chance === undefined) return undefined;
  const key =
    trimmed(textOf(inner.slice(inner.findIndex(({ type }) => type !== 'word')))).slice(0, 12) || '发生';
  const term = { key, facet: PREDICATE };
  const variable: Variable = {
    terms: [term],
    type: 'binary',
    outcomes: [{ name: key }, { name: '其他' }],
    rows: [[chance, minus(1, chance)]],
  };
  const lifted = { ...setting, text: '', variables: [variable], facts: [], overlap: false, rules: noRules() };
  const found = plainMeasure(
    lifted,
    { op, of: [quantifier, termWord(term), ...number], given },
    [outer],
    horizon,
  );
  return found && { ...found, settled: true };
}

function staged(setting: Setting, request: Request, told: Size[], horizon: number): Staged | undefined {
  const [of, ...given] = [request.of, ...request.given].map((words) => framed(words, setting));
  const sizes = [...told, ...(request.sizes ?? []), ...[...given, of].flatMap((each) => each.sizes)];
  const framedRequest = { ...request, of: of.event, given: given.map(({ event }) => event) };
  return (
    repeatedMeasure(setting, framedRequest, sizes, horizon) ??
    plainMeasure(setting, framedRequest, sizes, horizon)
  );
}

/** Each stated probability of a compound event as an equation, with the world that it is about. */
function equationsOf(setting: Setting): { world: World; fact: Expression }[] | undefined {
  const bare = { ...setting, facts: [] };
  const equations = setting.facts.map(({ of, given, op, value, other, at }) => {
    const told = setting.sizes.filter((size) => size.at <= at);
    const left = staged(bare, { op: 'probability', of, given }, told, 8);
    const right = other && staged(bare, { op: 'probability', of: other, given: [] }, told, 8);
    if (!left || (other && !isSame(right?.world.draws, left.world.draws))) return undefined;
    return { world: left.world, fact: apply(op, left.measure, right ? times(value, right.measure) : value) };
  });
  if (!equations.every((equation) => equation !== undefined)) return undefined;
  if (!setting.overlap || !setting.independent) return equations;
  const [{ world }] = equations;
  const events = world.cells.map((cell) => aggregate('all', testOf(cell, [0]), [cell], world.cells));
  const [both, ...each] = [and(...events), ...events].map((of): Measure => ({ op: 'probability', of }));
  return [...equations, { world, fact: apply('=', both, apply('*', ...each)) }];
}

/** The model that finds an unknown chance from the equations, all of which must be about one world. */
export function unknownModel(setting: Setting, name: string): Model | undefined {
  const equations = equationsOf(setting);
  const [first] = equations ?? [];
  const together = equations?.every(({ world }) => areAlike(world, first.world));
  const model =
    first &&
    together &&
    modelOf(
      first.world,
      unknown(name),
      equations?.map(({ fact }) => fact),
    );
  return model || undefined;
}

/** The model of a measure. Unknown chances are found from the equations, in the same model if it is about the same trials. */
function solvable(setting: Setting, { world, measure, settled }: Staged): Model | undefined {
  const open = world.pools.flatMap(({ kinds }) => kinds.flatMap(({ count }) => unknownsOf(count)));
  const equations = settled ? [] : equationsOf(setting);
  if (!equations) return undefined;
  if (equations.every((equation) => areAlike(equation.world, world)))
    return modelOf(
      world,
      measure,
      equations.map(({ fact }) => fact),
    );
  const values = new Map([...new Set(open)].map((name) => [name, fractionOf(unknownModel(setting, name))]));
  if (open.length === 0 && unknownsIn(setting.variables).length === 0) return undefined;
  const pools = world.pools.map((pool) => ({
    ...pool,
    kinds: pool.kinds.map((kind) => ({ ...kind, count: substitute(kind.count, (name) => values.get(name)) })),
  }));
  return [...values.values()].includes(undefined) ? undefined : modelOf({ ...world, pools }, measure);
}

/** The model for a request. Where trials may go on for ever, it must not matter how many of them are modelled. */
export function modelFor(setting: Setting, request: Request): Model | undefined {
  const { stops, definitions } = setting.rules;
  const numbers = pick([...request.of, ...request.given.flat()], 'count', 'ordinal').flatMap(
    ({ type, value }) => (type === 'count' ? value.value : value.places),
  );
  const needed = pick(
    [...stops, ...definitions.map(({ premise }) => premise)].flatMap(({ words }) => words),
    'count',
  ).map(({ value }) => 2 * value.value - 1);
  const horizon = Math.min(14, Math.max(2, ...numbers.map((number) => number + 1), ...needed));
  const [model, longer] = (stops.length > 0 ? [horizon, horizon + 2] : [horizon]).map((length) => {
    const found = staged(setting, request, setting.sizes, length);
    return found && solvable(setting, found);
  });
  if (stops.length === 0 || isSame(model, longer) || isSame(fractionOf(model), fractionOf(longer)))
    return model;
  // A game that starts afresh until it is decided is won as often as it is when decided soon.
  const decided = [2, 4, 6].map((length) => {
    const found =
      request.op === 'probability' &&
      numbers.length === 0 &&
      request.given.length === 0 &&
      staged(setting, request, setting.sizes, length);
    return found
      ? solvable(setting, { ...found, measure: { ...found.measure, given: found.world.draws[0].until } })
      : undefined;
  });
  const chances = decided.map(fractionOf);
  return chances[0] !== undefined && chances.every((chance) => isSame(chance, chances[0]))
    ? decided[0]
    : undefined;
}
