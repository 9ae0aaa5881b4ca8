import type { Aggregate, Aggregator, Expression, Operator } from '../types.ts';
import { sumOf } from './combinatorics.ts';
import { type Attributes, type Experiment, rulesOf, type Urn, watchesDraw } from './experiment.ts';
import {
  attributesIn,
  evaluate,
  groupsOf,
  isAggregate,
  isOperation,
  mentions,
  nodesOf,
} from './expressions.ts';
import { keyOf } from './values.ts';

/** An urn whose kinds are classes: each stands for `members`, which no aggregate tells apart. */
export interface ClassedUrn extends Urn {
  members: Attributes[][];
}

export interface Classed extends Experiment {
  urns: ClassedUrn[];
  /** Those of the expressions and of the draws' own rules, each once. */
  aggregates: Aggregate[];
  /** Where each aggregate, or its twin, stands in `aggregates`. */
  slots: ReadonlyMap<Aggregate, number>;
  /** For each aggregate, the value above which all its values are alike. */
  ceilings: number[];
}

export function holdsAggregates({ each }: Aggregate): boolean {
  return nodesOf(each).some(isAggregate);
}

/** What an aggregate sees of a thing: its `each`, or, if that depends on more than the thing, what it reads. */
function viewsOf(aggregate: Aggregate): Expression[] {
  if (!holdsAggregates(aggregate) && !mentions(aggregate.each, 'place')) return [aggregate.each];
  return attributesIn(aggregate.each).map((name) => ({ op: 'attribute', name }));
}

const NEVER_FALL: Aggregator[] = ['count', 'distinct', 'commonest', 'streak'];
const COMPARISONS: Operator[] = ['=', '!=', '<', '<=', '>', '>='];

/** A count that is only ever compared with numbers need not be followed past the greatest of them. */
function ceilingOf(uses: Aggregate[], nodes: Expression[]): number {
  const bounds = nodes.filter(isOperation).flatMap(({ op, args: [left, right] }) => {
    const compares = COMPARISONS.includes(op) && isAggregate(left) && uses.includes(left);
    return compares && typeof right === 'number' ? [right] : [];
  });
  const onlyCompared = NEVER_FALL.includes(uses[0].op) && bounds.length === uses.length;
  return onlyCompared ? Math.max(0, ...bounds.map(Math.ceil)) : Number.POSITIVE_INFINITY;
}

/** Merges the kinds that the expressions cannot tell apart: for "two aces", 52 cards are 4 aces and 48 others. */
export function classed(experiment: Experiment, expressions: Expression[]): Classed {
  const { takes, scope } = experiment;
  const nodes = [...expressions, ...rulesOf(experiment)].flatMap(nodesOf);
  const twins = groupsOf(nodes.filter(isAggregate), ({ op, each, draws, places }) =>
    JSON.stringify([op, each, draws, places]),
  );
  const aggregates = twins.map(([first]) => first);
  const moving = takes.some((take) => take.into !== undefined);

  const urns = experiment.urns.map((urn): ClassedUrn => {
    const reaches = (aggregate: Aggregate): boolean =>
      takes.some(
        ({ pool }, draw) => watchesDraw(aggregate, draw) && (typeof pool !== 'string' || pool === urn.name),
      );
    const views = aggregates.filter((aggregate) => moving || reaches(aggregate)).flatMap(viewsOf);
    const present = [...urn.kinds.keys()].filter((kind) => moving || urn.counts[kind] > 0n);
    const classes = groupsOf(present, (kind) =>
      views.map((view) => keyOf(evaluate(view, { ...scope, attributes: urn.kinds[kind] }))).join(),
    );
    return {
      ...urn,
      kinds: classes.map(([first]) => urn.kinds[first]),
      counts: classes.map((kinds) => sumOf(kinds.map((kind) => urn.counts[kind]))),
      members: classes.map((kinds) => kinds.map((kind) => urn.kinds[kind])),
    };
  });
  const slots = new Map(twins.flatMap((group, slot) => group.map((aggregate) => [aggregate, slot] as const)));
  return { urns, takes, scope, aggregates, slots, ceilings: twins.map((uses) => ceilingOf(uses, nodes)) };
}
