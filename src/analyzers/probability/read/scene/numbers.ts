import type { Spread } from '../../commonsense/mathematics.ts';
import type { Expression } from '../../types.ts';
import { and, apply, attribute } from '../build.ts';
import { aggregate, everything, hasNumbers, measure } from './events.ts';
import type { Experiment, Selection } from './experiment.ts';

const MOST_FOLLOWED = 6;

/** The numbers on exactly two things. */
export function pairOf(experiment: Experiment, things: Selection): [Expression, Expression] | undefined {
  const [a, b] = things.slice(0, 2).map((thing) => measure(experiment, 'value', [thing]));
  return things.length === 2 && a !== undefined && b !== undefined ? [a, b] : undefined;
}

export function spreadOf(experiment: Experiment, things: Selection): Spread | undefined {
  if (things.length < 2 || !hasNumbers(experiment, things)) return undefined;
  const number = attribute(experiment.numberName);
  return {
    min: aggregate(experiment, 'min', number, things),
    max: aggregate(experiment, 'max', number, things),
    sum: aggregate(experiment, 'sum', number, things),
    sumOfSquares: aggregate(experiment, 'sum', apply('^', number, 2), things),
    product: aggregate(experiment, 'product', number, things),
    distinct: aggregate(experiment, 'distinct', number, things),
    size: things.length,
  };
}

/** The same, of numbers named one by one. */
export function spreadOfTerms(terms: Expression[]): Spread {
  const fresh = terms.map((term, at) =>
    and(1, ...terms.slice(0, at).map((other) => apply('!=', term, other))),
  );
  return {
    min: apply('least', ...terms),
    max: apply('greatest', ...terms),
    sum: apply('+', ...terms),
    sumOfSquares: apply('+', ...terms.map((term) => apply('^', term, 2))),
    product: apply('*', ...terms),
    distinct: apply('+', ...fresh),
    size: terms.length,
  };
}

/** The number on each of some things, if they are few enough to be followed one by one. */
export function numbersOn(experiment: Experiment, things: Selection): Expression[] | undefined {
  return things.length <= MOST_FOLLOWED && hasNumbers(experiment, things)
    ? things.map((thing) => aggregate(experiment, 'value', attribute(experiment.numberName), [thing]))
    : undefined;
}

/** Every two of some items. */
export function pairsOf<Item>(items: Item[]): [Item, Item][] {
  return items.flatMap((item, at) => items.slice(at + 1).map((other): [Item, Item] => [item, other]));
}

/** Each item with the next. */
export function stepsOf<Item>(items: Item[]): [Item, Item][] {
  return items.slice(1).map((item, at) => [items[at], item]);
}

export function digitIn(number: Expression, power: number): Expression {
  return apply('mod', power === 0 ? number : apply('floor', apply('/', number, 10 ** power)), 10);
}

/** A digit, by its power of ten, of the one number drawn or of the number that the things drawn spell. */
export function digitOf(experiment: Experiment, power: number): Expression | undefined {
  const things = everything(experiment);
  if (things.length > 1)
    return power < things.length ? measure(experiment, 'value', [things.length - 1 - power]) : undefined;
  const number = measure(experiment, 'value', things);
  return number && digitIn(number, power);
}

const MOST_DATA = 200;

/** The number on each thing of the one pool, if all are plain numbers. */
export function dataOf({ stocks, numberName }: Experiment): number[] | undefined {
  const [{ pool }, ...others] = stocks;
  const data = pool.kinds.flatMap(({ count, attributes }) =>
    Number(count) <= MOST_DATA ? Array(count).fill(attributes[numberName]) : [undefined],
  );
  const plain = others.length === 0 && !pool.weighted && data.length <= MOST_DATA;
  return plain && data.every((value) => typeof value === 'number') ? data : undefined;
}
