import type Fraction from 'fraction.js';
import { sumOver } from '../../../learn/statistics.ts';
import type { Expression, Measure, Model } from '../types.ts';
import { both, type Chance, either, NEVER, reduced } from './chance.ts';
import { combinations, permutations, sumOf } from './combinatorics.ts';
import { type Case, casesOf } from './distribution.ts';
import { depletes, type Experiment, experimentOf, type Take, urnNamed } from './experiment.ts';
import { evaluate, type Scope } from './expressions.ts';
import { type Budget, refuse } from './refusal.ts';
import { byRemainders } from './remainders.ts';
import { holds, isWhole, normal, toFraction, type Value } from './values.ts';

export type Unknowns = ReadonlyMap<string, Value>;

/** A draw of `count` from `size` things, as one factor of the number of equally likely outcomes. */
export interface Factor {
  rule: 'power' | 'permutations' | 'combinations';
  size: bigint;
  count: number;
}

function waysOf({ rule, size, count }: Factor): bigint {
  if (rule === 'power') return size ** BigInt(count);
  return rule === 'permutations' ? permutations(size, count) : combinations(size, count);
}

/** Nothing about the draw depends on what is drawn. */
export function isPlain({ pool, until, into, extra }: Take): boolean {
  return typeof pool === 'string' && until === undefined && into === undefined && !extra;
}

/** One factor a draw; null unless all outcomes are equally likely. */
export function factorsOf(experiment: Experiment): Factor[] | null {
  const sizes = experiment.urns.map(({ counts }) => sumOf(counts));
  const factors: Factor[] = [];
  for (const take of experiment.takes) {
    if (!isPlain(take)) return null;
    const urn = urnNamed(experiment, String(take.pool));
    if (experiment.urns[urn].weighted) return null;
    const taken = take.ordered ? 'permutations' : 'combinations';
    factors.push({
      rule: depletes(take, experiment.urns[urn]) ? taken : 'power',
      size: sizes[urn],
      count: take.count,
    });
    if (take.replace === 'never') sizes[urn] -= BigInt(take.count);
  }
  return factors;
}

export function outcomesOf(factors: Factor[]): bigint {
  return factors.reduce((ways, factor) => ways * waysOf(factor), 1n);
}

function totalOf(chances: Chance[]): Fraction {
  return reduced(chances.reduce(either, NEVER));
}

/** The sum, over the cases, of chance × value ^ order. */
function momentOf(cases: Case[], value: (scope: Scope) => Value, order: bigint): Fraction {
  return totalOf(
    cases.map(({ scope, chance }) => {
      const { s, n, d } = toFraction(value(scope));
      return both(chance, (s * n) ** order, d ** order);
    }),
  );
}

function measured(experiment: Experiment, measure: Measure, budget: Budget): Fraction {
  const { op } = measure;
  const of = byRemainders(measure.of, experiment);
  const given = measure.given === undefined ? undefined : byRemainders(measure.given, experiment);
  const where = (cases: Case[], test: Expression): Case[] =>
    cases.filter(({ scope }) => holds(evaluate(test, scope)));
  const chanceOf = (cases: Case[]): Fraction => totalOf(cases.map(({ chance }) => chance));
  const all = casesOf(experiment, given === undefined ? [of] : [of, given], budget);
  budget(all.length);
  const cases = given === undefined ? all : where(all, given);
  if (op === 'outcomes') {
    const factors = factorsOf(experiment) ?? refuse('not-equally-likely');
    const outcomes = chanceOf(where(cases, of)).mul(outcomesOf(factors));
    return isWhole(outcomes) ? outcomes : refuse('not-equally-likely');
  }
  if (cases.length === 0) refuse('impossible-condition');
  const conditioned = (value: Fraction): Fraction =>
    given === undefined ? value : value.div(chanceOf(cases));
  if (op === 'probability') return conditioned(chanceOf(where(cases, of)));
  const mean = (order: bigint): Fraction =>
    conditioned(momentOf(cases, (scope) => evaluate(of, scope), order));
  return op === 'expectation' ? mean(1n) : mean(2n).sub(mean(1n).pow(2));
}

/** The model's experiment for these values of its unknowns. Its scope works out measures, each once. */
export function setUp(model: Model, unknowns: Unknowns, budget: Budget): Experiment {
  const known = new Map<Measure, Value>();
  budget(1 + sumOver(model.pools, (pool) => pool.kinds.length));
  const plain = experimentOf(model, { unknowns });
  const measure = (node: Measure): Value => {
    const value = known.get(node) ?? normal(measured(experiment, node, budget));
    known.set(node, value);
    return value;
  };
  const experiment: Experiment = { ...plain, scope: { unknowns, measure } };
  return experiment;
}
