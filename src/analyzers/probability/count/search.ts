import Fraction from 'fraction.js';
import type { Expression, Model, Unknown } from '../types.ts';
import { evaluate, isOperation, mentions } from './expressions.ts';
import { setUp, type Unknowns } from './measures.ts';
import { attempt, type Budget, Refusal, refuse } from './refusal.ts';
import { compare, holds, normal, type Real, recognised, subtract, toNumber, type Value } from './values.ts';

/** How the facts stand at one value of the unknown. */
interface Probe {
  at: number;
  /** The side on which each fact misses, or '' if the model is impossible there. */
  sides: string;
  /** For each equation, left minus right. */
  gaps: number[];
  /** Every fact holds; every fact but the equations holds. */
  fits: boolean;
  allowed: boolean;
}

type Prober = (at: number, value?: Real) => Probe;

/** Counts are tried one by one up to here, and beyond it on a grid that grows by a constant ratio. */
const EVERY_COUNT_TO = 48;
const GRID_RATIO = 1.25;
const LARGEST_COUNT = 1e9;
const LARGEST_DRAW = 400;
/** Probabilities are tried in steps of 1/60, and a root is narrowed to 2^-40 of a step. */
const STEPS = 60;
const FINENESS = 2 ** 40;

function sidesOf(fact: Expression): [Expression, Expression] | null {
  const compares = isOperation(fact) && ['=', '<', '<=', '>', '>='].includes(fact.op);
  return compares ? [fact.args[0], fact.args[1]] : null;
}

export function isEquation(fact: Expression): boolean {
  return isOperation(fact) && fact.op === '=';
}

function proberOf(model: Model, valuesAt: (value: Real) => Unknowns, budget: Budget): Prober {
  const facts = model.facts ?? [];
  return (at, value = at) => {
    const probe = attempt((): Probe => {
      const { scope } = setUp(model, valuesAt(value), budget);
      const gapOf = (fact: Expression): Value => {
        const sides = sidesOf(fact);
        return sides ? subtract(evaluate(sides[0], scope), evaluate(sides[1], scope)) : evaluate(fact, scope);
      };
      const failed = facts.filter((fact) => !holds(evaluate(fact, scope)));
      return {
        at,
        sides: `:${facts.map((fact) => compare(gapOf(fact), 0)).join()}`,
        gaps: facts.filter(isEquation).map((fact) => toNumber(gapOf(fact) as Real)),
        fits: failed.length === 0,
        allowed: failed.every(isEquation),
      };
    });
    if (!(probe instanceof Refusal)) return probe;
    if (probe.reason === 'too-large' || probe.reason === 'incomplete-model') throw probe;
    return { at, sides: '', gaps: [], fits: false, allowed: false };
  };
}

/** The probes of a grid, in order, with bisection wherever the facts change sides between neighbours. */
function* scan(grid: number[], probe: (at: number) => Probe): Generator<Probe> {
  function* between(low: Probe, high: Probe): Generator<Probe> {
    if (high.at - low.at <= 1 || low.sides === high.sides) return;
    const middle = probe(Math.floor((low.at + high.at) / 2));
    yield* between(low, middle);
    yield middle;
    yield* between(middle, high);
  }
  let previous: Probe | undefined;
  for (const at of grid) {
    const next = probe(at);
    if (previous) yield* between(previous, next);
    yield next;
    previous = next;
  }
}

/** The neighbours between which the first equation that does not hold at both changes sides. */
function crossings(probes: Probe[]): [Probe, Probe][] {
  return probes.flatMap((high, index): [Probe, Probe][] => {
    const low = probes[index - 1];
    const open = high.gaps.findIndex((gap, equation) => gap !== 0 || low?.gaps[equation] !== 0);
    const crosses =
      low?.allowed && high.allowed && Math.sign(low.gaps[open]) * Math.sign(high.gaps[open]) < 0;
    return crosses && high.at - low.at === 1 ? [[low, high]] : [];
  });
}

function searchCounts(model: Model, { choose }: Unknown, probe: Prober): number[] {
  const largest = model.draws.some(({ count }) => mentions(count, 'unknown')) ? LARGEST_DRAW : LARGEST_COUNT;
  const grid = [0];
  for (let at = 1; at <= largest; at = at < EVERY_COUNT_TO ? at + 1 : Math.ceil(at * GRID_RATIO))
    grid.push(at);
  const probes: Probe[] = [];
  for (const next of scan(grid, probe)) {
    if (next.fits && choose === 'least') return [next.at];
    probes.push(next);
  }
  const roots = probes.filter(({ fits }) => fits).map(({ at }) => at);
  if (choose === 'greatest')
    return roots.at(-1) === grid.at(-1) ? refuse('several-solutions') : roots.slice(-1);
  if (!model.estimate || probes.every(({ gaps }) => gaps.length !== 1)) return roots;
  const nearest = ([low, high]: [Probe, Probe]): number =>
    (Math.abs(low.gaps[0]) < Math.abs(high.gaps[0]) ? low : high).at;
  return [...roots, ...crossings(probes).map(nearest)];
}

function searchProbabilities(probe: Prober): Real[] {
  const whole = STEPS * FINENESS;
  const share = (at: number): Real => normal(new Fraction(BigInt(at), BigInt(whole)));
  const grid = Array.from({ length: STEPS + 1 }, (_, step) => step * FINENESS);
  // Only a true change of sides is narrowed: a root on the grid is exact already.
  const onGrid = grid.map((at) => probe(at, share(at)));
  const inner = onGrid.slice(1).flatMap((high, index) => {
    const low = onGrid[index];
    if (low.fits || high.fits || low.sides === high.sides) return [];
    return crossings([...scan([low.at, high.at], (at) => probe(at, share(at)))]).map(([{ at }]) => {
      const root = recognised(at / whole, 100_000);
      return typeof root === 'object' && probe(at, root).fits ? root : refuse('not-rational');
    });
  });
  const roots = [...onGrid.filter(({ fits }) => fits).map(({ at }) => share(at)), ...inner];
  // P(X = 1) = P(X = 2) also holds for p = 0, which no problem means.
  const proper = roots.filter((root) => typeof root === 'object');
  return proper.length > 0 ? proper : roots;
}

/** The values of all unknowns at which the facts hold, where one unknown decides the others. */
export function search(
  model: Model,
  free: Unknown,
  valuesAt: (value: Real) => Unknowns,
  budget: Budget,
): Unknowns[] {
  const probe = proberOf(model, valuesAt, budget);
  return (free.type === 'count' ? searchCounts(model, free, probe) : searchProbabilities(probe)).map(
    valuesAt,
  );
}
