import { sumOver } from '../../../../learn/statistics.ts';
import { evaluate } from '../../count/expressions.ts';
import { attempt, Refusal } from '../../count/refusal.ts';
import { toNumber, toReal } from '../../count/values.ts';
import type { Aggregator, Comparison, Expression, Kind } from '../../types.ts';
import { and, apply, attribute, isOneOf, isSame, mapNodes, not, or, range, substitute } from '../build.ts';
import { sizeOfDraws } from './draws.ts';
import type { Experiment, Selection } from './experiment.ts';

/** A test of one thing, such as "is red". `single` says that only one thing passes it: a name. */
export interface Test {
  holds: Expression;
  single?: boolean;
  negative?: boolean;
  /** Said of a handful, it needs only one of them to pass: a winning ticket, a key that fits. */
  suffices?: boolean;
  /** Its word is only a piece of a label, so another word joined to it may name something else. */
  partial?: boolean;
}

/** "At least 2". */
export interface Quantity {
  op: Comparison;
  count: number;
}

/** Something said of a number: "is even". */
export type Check = (value: Expression) => Expression;

/** Something said of the things drawn, or some of them: "are all red". Undefined if it cannot be said of those. */
export type Claim = (things: Selection) => Expression | undefined;

/** All the things that a question can speak of. */
export function everything({ draws, hidden = 0 }: Experiment): Selection {
  return range(hidden, sizeOfDraws(draws) - 1);
}

/** The things of each draw. */
export function thingsByDraw({ draws }: Experiment): Selection[] {
  let end = 0;
  return draws.map(({ count }) => {
    end += Number(count);
    return range(end - Number(count), end - 1);
  });
}

/** An aggregate over some things, naming them in the simplest way: all, whole draws, or places. */
export function aggregate(
  experiment: Experiment,
  op: Aggregator,
  each: Expression,
  things: Selection,
): Expression {
  if (things.length === sizeOfDraws(experiment.draws)) return { op, each };
  const chosen = new Set(things);
  const byDraw = thingsByDraw(experiment);
  const draws = range(0, byDraw.length - 1).filter((draw) => byDraw[draw].some((thing) => chosen.has(thing)));
  const within = draws.flatMap((draw) => byDraw[draw]);
  const places = within.flatMap((thing, index) => (chosen.has(thing) ? [index + 1] : []));
  return {
    op,
    each,
    ...(draws.length < byDraw.length ? { draws } : {}),
    ...(places.length < within.length ? { places } : {}),
  };
}

/** The kinds that some things may be of. */
export function kindsAt(experiment: Experiment, things: Selection): Kind[] {
  const chosen = new Set(things);
  const pools = thingsByDraw(experiment).flatMap((own, draw) =>
    own.some((thing) => chosen.has(thing)) ? [experiment.draws[draw].pool] : [],
  );
  return experiment.stocks
    .filter(({ pool }) => pools.some((name) => name === pool.name || typeof name !== 'string'))
    .flatMap(({ pool }) => pool.kinds);
}

/** Whether one of these things may be 0 or, if none is named, anything in the pools. */
export function mayBeZero(experiment: Experiment, things?: Selection): boolean {
  const kinds = things ? kindsAt(experiment, things) : experiment.stocks.flatMap(({ pool }) => pool.kinds);
  return kinds.some(({ attributes }) => attributes[experiment.numberName] === 0);
}

/** False if a test names kinds, and none of them is in the pools of these things. */
export function canPass(experiment: Experiment, { holds }: Test, things: Selection): boolean {
  const [, ...values] =
    typeof holds === 'object' && (holds.op === '=' || holds.op === 'in') ? holds.args : [];
  if (!values.some((value) => typeof value === 'string')) return true;
  return kindsAt(experiment, things).some(({ attributes }) =>
    Object.values(attributes).some((value) => values.includes(value)),
  );
}

/** What an expression about one thing comes to for a kind. NaN if that is no number. */
function valueFor(each: Expression, attributes: Kind['attributes']): number {
  const value = attempt(() => {
    const values = new Map(Object.entries(attributes).map(([name, own]) => [name, evaluate(own, {})]));
    return toNumber(toReal(evaluate(each, { attributes: values })));
  });
  return value instanceof Refusal ? Number.NaN : value;
}

export function passes({ holds }: Test, attributes: Kind['attributes']): boolean {
  return valueFor(holds, attributes) === 1;
}

/** The sum of `each` over everything in the pools. Undefined if the text leaves that open. */
export function stockTotal({ stocks }: Experiment, each: Expression): number | undefined {
  const kinds = stocks.flatMap(({ pool }) => pool.kinds);
  // Counts that are left open may cancel out: x white, and 7 − x black.
  const [total, again] = [1, 2].map((trial) =>
    sumOver(kinds, ({ count, attributes }) =>
      valueFor(
        apply(
          '*',
          substitute(count, () => trial),
          each,
        ),
        attributes,
      ),
    ),
  );
  return total === again ? total : undefined;
}

/** No thing can be drawn twice. */
export function isUsedUp({ draws, stocks }: Experiment): boolean {
  return stocks.every(
    ({ pool }) =>
      !pool.weighted &&
      draws
        .filter((draw) => draw.pool === pool.name)
        .every(
          ({ replace, count }, index, own) =>
            replace === 'never' || (index === own.length - 1 && (count === 1 || replace === 'after')),
        ),
  );
}

/** There is one thing of each kind. */
export function isEven({ stocks }: Experiment): boolean {
  return stocks.every(({ pool }) => pool.kinds.every(({ count }) => count === 1));
}

export function hasNumbers(experiment: Experiment, things: Selection = everything(experiment)): boolean {
  return kindsAt(experiment, things).every(({ attributes }) => experiment.numberName in attributes);
}

/** The sum, product, largest… of the numbers on some things. Undefined if one of them may have no number. */
export function measure(experiment: Experiment, op: Aggregator, things: Selection): Expression | undefined {
  if (!hasNumbers(experiment, things) || (op === 'value') !== (things.length === 1)) return undefined;
  return aggregate(experiment, op, attribute(experiment.numberName), things);
}

export function every(experiment: Experiment, { holds }: Test, things: Selection): Expression {
  return aggregate(experiment, 'all', holds, things);
}

export function some(experiment: Experiment, { holds }: Test, things: Selection): Expression {
  return aggregate(experiment, 'any', holds, things);
}

export function quantified(
  experiment: Experiment,
  { op, count }: Quantity,
  test: Test,
  things: Selection,
): Expression | undefined {
  if (count > things.length) return undefined;
  if (op === '=' && count === things.length) return every(experiment, test, things);
  return apply(op, aggregate(experiment, 'count', test.holds, things), count);
}

export function negate({ holds, negative }: Test): Test {
  return { holds: not(holds), negative: !negative };
}

export function either(tests: Test[]): Test {
  return { holds: or(...tests.map(({ holds }) => holds)) };
}

/** The test that a thing is of one of these kinds, which must differ from the others in the attribute `name`. */
export function testOfValues(experiment: Experiment, name: string, values: Expression[]): Test {
  const kinds = experiment.stocks.flatMap(({ pool }) => pool.kinds);
  const passing = kinds.filter(({ attributes }) => values.includes(attributes[name]));
  const pool = experiment.stocks.find((stock) => stock.pool.kinds.includes(passing[0]))?.pool;
  const draws = experiment.draws.filter((draw) => draw.pool === pool?.name);
  const once =
    draws.length > 0 &&
    draws.every(
      ({ replace, count }, index) =>
        replace === 'never' || (index === draws.length - 1 && (count === 1 || replace === 'after')),
    );
  const single = passing.length === 1 && passing[0].count === 1 && once;
  return { holds: isOneOf(attribute(name), values), single };
}

/** The attribute that "the same" or "different" is about: the one named, or the only one that there is. */
export function attributeFor(experiment: Experiment, things: Selection, named?: string): string | undefined {
  const kinds = kindsAt(experiment, things);
  const names = Object.keys(kinds[0]?.attributes ?? {}).filter((name) =>
    kinds.every(({ attributes }) => name in attributes),
  );
  if (named && names.includes(named)) return named;
  if (named === experiment.numberName) return undefined;
  const others = names.filter((name) => !named || name !== experiment.numberName);
  // A wider class is meant only when the things themselves cannot be the same.
  if (others.length === 2 && others[1] === experiment.className)
    return others[named || experiment.draws.every(({ replace }) => replace === 'never') ? 1 : 0];
  return others.length === 1 ? others[0] : undefined;
}

/** How many different values of an attribute the things show, compared with a number. */
export function variety(
  experiment: Experiment,
  things: Selection,
  { op, count }: Quantity,
  named?: string,
): Expression | undefined {
  const name = attributeFor(experiment, things, named);
  if (name === undefined || things.length < 2) return undefined;
  // Things that the text does not describe are not thereby alike.
  const vague = kindsAt(experiment, things).some(
    ({ attributes }) => attributes[name] === experiment.otherName,
  );
  return vague ? undefined : apply(op, aggregate(experiment, 'distinct', attribute(name), things), count);
}

export function valuesOf(experiment: Experiment, things: Selection, name: string): Expression[] {
  return [...new Set(kindsAt(experiment, things).map(({ attributes }) => attributes[name]))];
}

/** "One red and one white": exactly so many of each. With overlapping tests (an even number and a 4) it is refused. */
export function tally(
  experiment: Experiment,
  parts: [Quantity, Test][],
  things: Selection,
): Expression | undefined {
  if (parts.reduce((total, [{ count }]) => total + count, 0) > things.length) return undefined;
  const repeated = parts.some(([, test], at) => parts.slice(0, at).some(([, other]) => isSame(test, other)));
  const plain = (test: Test): boolean =>
    typeof test.holds === 'object' && ['=', 'in', 'odd', 'even'].includes(test.holds.op);
  if (
    things.length === 2 &&
    parts.every(([{ op, count }]) => op === '=' && count === 1) &&
    (repeated || !parts.every(([, test]) => plain(test)))
  ) {
    const [a, b] = parts.map(([, test]) => test);
    const inOrder = (first: Test, second: Test): Expression =>
      and(every(experiment, first, [things[0]]), every(experiment, second, [things[1]]));
    return or(inOrder(a, b), inOrder(b, a));
  }
  if (repeated) return undefined;
  return allOf(parts.map(([quantity, test]) => quantified(experiment, quantity, test, things)));
}

export function allOf(events: (Expression | undefined)[]): Expression | undefined {
  return events.includes(undefined) ? undefined : and(...(events as Expression[]));
}

export function anyOf(events: (Expression | undefined)[]): Expression | undefined {
  return events.includes(undefined) ? undefined : or(...(events as Expression[]));
}

/** Puts the number on each lettered thing in place of its letter. Undefined if a letter names nothing. */
export function bindLetters(experiment: Experiment, formula: Expression): Expression | undefined {
  let bound = true;
  const result = mapNodes(formula, (node) => {
    if (node.op !== 'unknown') return node;
    const things = experiment.referents.get(node.name);
    const value = things && measure(experiment, 'value', things);
    bound &&= value !== undefined;
    return value ?? node;
  });
  return bound ? result : undefined;
}
