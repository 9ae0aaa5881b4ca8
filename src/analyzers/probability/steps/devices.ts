import { classed } from '../count/classes.ts';
import { sumOf } from '../count/combinatorics.ts';
import { casesOf } from '../count/distribution.ts';
import { urnNamed } from '../count/experiment.ts';
import { evaluate, mentions } from '../count/expressions.ts';
import { type Factor, factorsOf, outcomesOf } from '../count/measures.ts';
import { holds } from '../count/values.ts';
import type { Aggregator, Move } from '../types.ts';
import { after, byCounting, type Task, totalStep, type Working } from './task.ts';
import { factorTex, productTex } from './tex.ts';

/** A textbook's device: the outcomes in which the aggregate comes to `result` number the product of `factors`. */
interface Device {
  move: Move;
  rule: Factor['rule'];
  result: (drawn: number) => number;
  factors: (size: number, drawn: number, marked: number) => Factor[];
}

const ordering = (size: number, count = size): Factor => ({
  rule: 'permutations',
  size: BigInt(size),
  count,
});
const ALL_DIFFERENT = {
  move: 'all-different',
  rule: 'power',
  factors: (size: number, drawn: number) => [ordering(size, drawn)],
} as const;

const DEVICES: Partial<Record<Aggregator, Device>> = {
  together: {
    move: 'bundle',
    rule: 'permutations',
    result: () => 1,
    factors: (size, _, marked) => [ordering(marked), ordering(size - marked + 1)],
  },
  apart: {
    move: 'gaps',
    rule: 'permutations',
    result: () => 1,
    factors: (size, _, marked) => [ordering(size - marked), ordering(size - marked + 1, marked)],
  },
  distinct: { ...ALL_DIFFERENT, result: (drawn) => drawn },
  commonest: { ...ALL_DIFFERENT, result: () => 1 },
};

/** Bundling neighbours (捆绑法), filling gaps (插空法), and "all different". */
export function byDevice(task: Task): Working | null {
  const { measure, budget } = task;
  const experiment = classed(task.experiment, [measure]);
  const [aggregate] = experiment.aggregates;
  const all = factorsOf(experiment);
  const device = experiment.aggregates.length === 1 && !aggregate.places ? DEVICES[aggregate.op] : undefined;
  if (!device || all?.length !== 1 || all[0].rule !== device.rule || measure.given !== undefined) return null;
  if (mentions(aggregate.each, 'place')) return null;

  const [{ size, count }] = all;
  const agrees = casesOf(experiment, [measure.of, aggregate], budget).map(
    ({ scope }) =>
      holds(evaluate(measure.of, scope)) === (evaluate(aggregate, scope) === device.result(count)),
  );
  if (new Set(agrees).size !== 1) return null;
  const { kinds, counts } = experiment.urns[urnNamed(experiment, String(experiment.takes[0].pool))];
  const marked = sumOf(
    counts.filter((_, kind) =>
      holds(evaluate(aggregate.each, { ...experiment.scope, attributes: kinds[kind] })),
    ),
  );
  if (device.rule === 'permutations' && BigInt(count) !== size) return null;
  const factors = device.factors(Number(size), count, Number(marked));
  const forms = [productTex(factors.map(factorTex))];
  const counted = {
    forms,
    ways: outcomesOf(factors),
    total: outcomesOf(all),
    complement: !agrees[0],
    move: device.move,
  };
  return after([totalStep(all)], byCounting(task, counted));
}
