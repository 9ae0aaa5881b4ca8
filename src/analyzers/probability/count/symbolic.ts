import type { Expression, Measure, Model, Operation } from '../types.ts';
import { attributesOf, changeOf, type Experiment, experimentOf } from './experiment.ts';
import { evaluate, isAggregate, isMeasure, isOperation, mentions, nodesOf } from './expressions.ts';
import { pathsOf, scopeOver, type Thing } from './outcomes.ts';
import { constant, type Polynomial, plus, times, variable } from './polynomials.ts';
import { type Budget, refuse } from './refusal.ts';
import { holds, toFraction } from './values.ts';

/** An expression as a quotient of polynomials in the unknowns. */
export interface Quotient {
  above: Polynomial;
  below: Polynomial;
}

export function letterOf(unknown: number): string {
  return String.fromCharCode(97 + unknown);
}

const whole = (above: Polynomial): Quotient => ({ above, below: constant(1) });

/** The model's draws with plenty of every kind, so that every path is listed whatever the unknowns are. */
function outlineOf(model: Model): Experiment {
  if (model.draws.some(({ count, into }) => mentions(count, 'unknown') || into !== undefined))
    refuse('hard-equations');
  const urns = model.pools.map((pool) => ({
    name: pool.name,
    weighted: pool.weighted ?? false,
    kinds: attributesOf(pool, {}),
    counts: pool.kinds.map(() => 1_000_000n),
  }));
  return { ...experimentOf({ ...model, pools: [] }, {}), urns };
}

/** Leaves out draws from pools that a measure never looks at, which would only put a common factor above and below. */
function seenBy(measure: Measure, outline: Experiment): Experiment {
  const { takes } = outline;
  if (takes.some(({ pool, until }) => typeof pool !== 'string' || until !== undefined)) return outline;
  const seen = nodesOf(measure)
    .filter(isAggregate)
    .flatMap(({ draws }) => draws ?? [...takes.keys()]);
  const pools = new Set(seen.map((draw) => takes[draw]?.pool));
  return { ...outline, takes: takes.map((take) => (pools.has(take.pool) ? take : { ...take, count: 0 })) };
}

/** Turns the model's expressions, measures included, into quotients of polynomials. */
export function symbolic(model: Model, budget: Budget): (expression: Expression) => Quotient {
  const product = (left: Quotient, right: Quotient): Quotient => ({
    above: times(left.above, right.above, budget),
    below: times(left.below, right.below, budget),
  });
  const inverse = ({ above, below }: Quotient): Quotient => ({ above: below, below: above });
  const sum = (left: Quotient, right: Quotient, sign = 1): Quotient => {
    if (plus(left.below, right.below, -1).size === 0)
      return { ...left, above: plus(left.above, right.above, sign) };
    const above = plus(times(left.above, right.below, budget), times(right.above, left.below, budget), sign);
    return { above, below: times(left.below, right.below, budget) };
  };
  const total = (terms: Quotient[]): Quotient =>
    terms.reduce((left, right) => sum(left, right), terms.shift() ?? whole(constant(0)));

  function chanceOf(outline: Experiment, things: Thing[]): Quotient {
    return things.reduce(
      (chance, { draw, urn, kind }, index) => {
        const counts = model.pools[urn].kinds.map(({ count }) => convert(count));
        if (outline.urns[urn].weighted) return product(chance, counts[kind]);
        const earlier = things
          .slice(0, index)
          .filter(
            (thing) =>
              thing.urn === urn && (thing.draw === draw || outline.takes[thing.draw].replace !== 'after'),
          );
        const change = (some: Thing[]): Quotient =>
          whole(
            constant(
              some.reduce((net, thing) => net + changeOf(outline.takes[thing.draw], outline.urns[urn]), 0),
            ),
          );
        const left = sum(counts[kind], change(earlier.filter((thing) => thing.kind === kind)));
        return product(chance, product(left, inverse(sum(total(counts), change(earlier)))));
      },
      whole(constant(1)),
    );
  }

  function measure(node: Measure): Quotient {
    const { op, of, given } = node;
    if (op !== 'probability' && op !== 'expectation') return refuse('hard-equations');
    const outline = seenBy(node, outlineOf(model));
    const paths = pathsOf(outline, budget)
      .map(({ things }) => ({ things, scope: scopeOver(things, {}) }))
      .filter(({ scope }) => holds(evaluate(given ?? 1, scope)))
      .map(({ things, scope }) => ({ chance: chanceOf(outline, things), value: evaluate(of, scope) }));
    const mean = total(
      paths.map(({ chance, value }) =>
        product(chance, whole(constant(op === 'probability' ? Number(holds(value)) : toFraction(value)))),
      ),
    );
    if (given === undefined) return mean;
    const condition = total(paths.map(({ chance }) => chance));
    const sameBelow = plus(mean.below, condition.below, -1).size === 0;
    return sameBelow ? { above: mean.above, below: condition.above } : product(mean, inverse(condition));
  }

  function operate({ op, args }: Operation): Quotient {
    const terms = args.map(convert);
    if (op === '+') return total(terms);
    if (op === '*') return terms.reduce(product, whole(constant(1)));
    if (op === '/') return product(terms[0], inverse(terms[1]));

    return terms.length === 1 ? sum(whole(constant(0)), terms[0], -1) : sum(terms[0], terms[1], -1);
  }

  /** An equation becomes its left side minus its right. */
  function convert(expression: Expression): Quotient {
    if (isMeasure(expression)) return measure(expression);
    if (isOperation(expression) && ['+', '-', '*', '/', '='].includes(expression.op))
      return operate(expression);
    if (typeof expression === 'object' && expression.op === 'unknown') {
      const index = (model.unknowns ?? []).findIndex(({ name }) => name === expression.name);
      return index < 0 ? refuse('incomplete-model') : whole(variable(letterOf(index)));
    }
    if (mentions(expression, 'unknown') || mentions(expression, 'probability')) refuse('hard-equations');
    return whole(constant(toFraction(evaluate(expression, {}))));
  }
  return convert;
}

/** The equations which say that each weighted pool's probabilities add up to 1. */
export function wholesOf({ pools }: Model): Expression[] {
  return pools
    .filter(({ weighted }) => weighted)
    .map(({ kinds }) => ({ op: '=', args: [{ op: '+', args: kinds.map(({ count }) => count) }, 1] }));
}
