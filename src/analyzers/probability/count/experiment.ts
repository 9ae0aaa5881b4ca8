import Fraction from 'fraction.js';
import { sumOver } from '../../../learn/statistics.ts';
import type { Aggregate, Draw, Expression, Model, Pool } from '../types.ts';
import { sumOf } from './combinatorics.ts';
import { evaluate, type Scope } from './expressions.ts';
import { refuse } from './refusal.ts';
import { compare, isExact, isWhole, toFraction, type Value } from './values.ts';

export type Attributes = ReadonlyMap<string, Value>;

/** A pool with every number worked out. Probabilities have become whole weights. */
export interface Urn {
  name: string;
  weighted: boolean;
  kinds: Attributes[];
  counts: bigint[];
}

export interface Take extends Omit<Draw, 'count'> {
  count: number;
}

/** A model's pools and draws, for given values of its unknowns. */
export interface Experiment {
  urns: Urn[];
  takes: Take[];
  scope: Scope;
}

/** How many of each kind every urn holds between draws. */
export type Stock = readonly (readonly bigint[])[];

/** How many of each kind, by index, the current draw has taken. */
export type Hand = Readonly<Record<number, number>>;

const MOST_THINGS_DRAWN = 10_000;

function wholeCount(value: Value): bigint {
  return isWhole(value) && compare(value, 0) >= 0 ? toFraction(value).n : refuse('bad-count');
}

function wholeWeights(values: Value[]): bigint[] {
  if (!values.every((value) => isExact(value) && compare(value, 0) >= 0)) refuse('bad-probabilities');
  const shares = values.map(toFraction);
  const scale = shares.reduce((common, share) => common.lcm(share.d), new Fraction(1)).n;
  const weights = shares.map(({ n, d }) => (n * scale) / d);
  return sumOf(weights) === scale ? weights : refuse('bad-probabilities');
}

export function attributesOf({ kinds }: Pool, scope: Scope): Attributes[] {
  return kinds.map(
    ({ attributes }) =>
      new Map(Object.entries(attributes).map(([name, value]) => [name, evaluate(value, scope)])),
  );
}

function urnOf(pool: Pool, scope: Scope): Urn {
  const values = pool.kinds.map(({ count }) => evaluate(count, scope));
  const counts = pool.weighted ? wholeWeights(values) : values.map(wholeCount);
  return { name: pool.name, weighted: pool.weighted ?? false, kinds: attributesOf(pool, scope), counts };
}

/** Where things move between urns, every urn lists every kind, so that an index means the same in all. */
function aligned(urns: Urn[]): Urn[] {
  const kinds = urns.flatMap((urn) => urn.kinds);
  return urns.map((urn) => ({
    ...urn,
    kinds,
    counts: urns.flatMap((other) => other.counts.map((count) => (other === urn ? count : 0n))),
  }));
}

export function experimentOf({ pools, draws }: Model, scope: Scope): Experiment {
  const urns = pools.map((pool) => urnOf(pool, scope));
  const takes = draws.map((draw) => ({ ...draw, count: Number(wholeCount(evaluate(draw.count, scope))) }));
  if (sumOver(takes, (take) => take.count) > MOST_THINGS_DRAWN) refuse('too-large');
  return { urns: takes.some((take) => take.into !== undefined) ? aligned(urns) : urns, takes, scope };
}

export function urnNamed({ urns }: Experiment, name: Value): number {
  const index = urns.findIndex((urn) => urn.name === name);
  return index < 0 ? refuse('incomplete-model') : index;
}

export function stockOf({ urns }: Experiment): Stock {
  return urns.map((urn) => urn.counts);
}

/** Whether a thing drawn is missing when the draw's next thing is taken. */
export function depletes(take: Take, urn: Urn): boolean {
  return take.replace !== 'each' && !urn.weighted;
}

/** By how many the urn's count of a kind changes when one of it is drawn. */
export function changeOf(take: Take, urn: Urn): number {
  if (urn.weighted) return 0;
  return take.replace === 'each' ? (take.extra ?? 0) : -1;
}

/** The counts with `change` added for each thing of the hand. */
export function withHand(counts: readonly bigint[], hand: Hand, change: number): readonly bigint[] {
  if (change === 0) return counts;
  return counts.map((count, kind) => (hand[kind] ? count + BigInt(hand[kind] * change) : count));
}

export function holding(hand: Hand, kind: number, more: number): Hand {
  return { ...hand, [kind]: (hand[kind] ?? 0) + more };
}

/** The stock once a draw is over and its things have stayed out, gone back or moved. */
export function stockAfter(experiment: Experiment, stock: Stock, take: Take, urn: number, hand: Hand): Stock {
  if (take.replace === 'after') return stock;
  const left = stock.with(urn, withHand(stock[urn], hand, changeOf(take, experiment.urns[urn])));
  if (take.replace === 'each' || take.into === undefined) return left;
  const target = urnNamed(experiment, take.into);
  if (experiment.urns[target].weighted) refuse('incomplete-model');
  return left.with(target, withHand(left[target], hand, 1));
}

/** The expressions by which the draws themselves look at what was drawn. */
export function rulesOf({ takes }: Experiment): Expression[] {
  return takes.flatMap(({ pool, until }) => (until === undefined ? [pool] : [pool, until]));
}

export function watchesDraw({ draws }: Aggregate, draw: number): boolean {
  return draws?.includes(draw) ?? true;
}

/** How many things the aggregate's draws hold, given the lengths of the draws. */
export function lengthFor(aggregate: Aggregate, lengths: readonly number[]): number {
  return lengths.reduce((sum, length, draw) => (watchesDraw(aggregate, draw) ? sum + length : sum), 0);
}

export function watchesPlace({ places }: Aggregate, place: number, length: number): boolean {
  return places === undefined || places.includes(place) || places.includes(place - length - 1);
}
