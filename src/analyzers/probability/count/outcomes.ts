import type { Aggregate } from '../types.ts';
import { both, CERTAIN, type Chance } from './chance.ts';
import { sumOf } from './combinatorics.ts';
import {
  type Attributes,
  changeOf,
  type Experiment,
  type Hand,
  holding,
  type Stock,
  stockAfter,
  stockOf,
  urnNamed,
  watchesDraw,
  watchesPlace,
  withHand,
} from './experiment.ts';
import { evaluate, type Scope } from './expressions.ts';
import { type Budget, refuse } from './refusal.ts';
import { resultOf, TALLIES } from './tallies.ts';
import { holds, type Value } from './values.ts';

/** One thing drawn. */
export interface Thing {
  draw: number;
  urn: number;
  kind: number;
  attributes: Attributes;
}

/** One way for the experiment to go, kind by kind, with the chance of each thing when it was drawn. */
interface Path {
  things: Thing[];
  branches: Chance[];
}

/** The scope in which aggregates speak of these things. */
export function scopeOver(things: readonly Thing[], outer: Scope): Scope {
  const known = new Map<Aggregate, Value>();
  const aggregate = (node: Aggregate): Value => {
    let result = known.get(node);
    if (result !== undefined) return result;
    const tally = TALLIES[node.op];
    const watched = things.filter((thing) => watchesDraw(node, thing.draw));
    const memory = watched.reduce((before, { attributes }, index) => {
      const place = index + 1;
      if (!watchesPlace(node, place, watched.length)) return before;
      return tally.add(before, evaluate(node.each, { ...outer, aggregate, attributes, place }), 1, place);
    }, tally.start);
    result = resultOf(node.op, memory);
    known.set(node, result);
    return result;
  };
  return { ...outer, aggregate };
}

/** The experiment between two things. */
interface Moment {
  draw: number;
  /** Chosen when the draw begins. */
  urn?: number;
  taken: number;
  hand: Hand;
  stock: Stock;
}

/** A moment at which a thing is about to be drawn from `counts`. */
export interface Choice extends Moment {
  urn: number;
  counts: readonly bigint[];
  total: bigint;
}

export function beginning(experiment: Experiment): Moment {
  return { draw: 0, taken: 0, hand: {}, stock: stockOf(experiment) };
}

/** Moves on to where the next thing is drawn; null when the experiment is over. */
export function nextChoice(experiment: Experiment, moment: Moment, things: readonly Thing[]): Choice | null {
  const { draw, taken, hand, stock } = moment;
  const take = experiment.takes[draw];
  if (!take) return null;
  const soFar = (): Scope => scopeOver(things, experiment.scope);
  const urn =
    moment.urn ??
    urnNamed(experiment, typeof take.pool === 'string' ? take.pool : evaluate(take.pool, soFar()));
  if (taken === take.count || (take.until !== undefined && holds(evaluate(take.until, soFar())))) {
    const after = stockAfter(experiment, stock, take, urn, hand);
    return nextChoice(experiment, { draw: draw + 1, taken: 0, hand: {}, stock: after }, things);
  }
  const counts = withHand(stock[urn], hand, changeOf(take, experiment.urns[urn]));
  const total = sumOf(counts);
  return total > 0n ? { draw, taken, hand, stock, urn, counts, total } : refuse('too-few-things');
}

export function choose({ urns }: Experiment, choice: Choice, kind: number): { thing: Thing; moment: Moment } {
  const { draw, urn, taken, hand, stock } = choice;
  return {
    thing: { draw, urn, kind, attributes: urns[urn].kinds[kind] },
    moment: { draw, urn, taken: taken + 1, hand: holding(hand, kind, 1), stock },
  };
}

/** Every path, in the order of a tree diagram. */
export function pathsOf(experiment: Experiment, budget: Budget): Path[] {
  const paths: Path[] = [];
  const open = [{ things: [] as Thing[], branches: [] as Chance[], moment: beginning(experiment) }];
  for (let path = open.pop(); path; path = open.pop()) {
    const { things, branches } = path;
    const choice = nextChoice(experiment, path.moment, things);
    if (!choice) {
      budget(things.length / 2);
      paths.push({ things, branches });
      continue;
    }
    for (let kind = choice.counts.length - 1; kind >= 0; kind--) {
      if (choice.counts[kind] === 0n) continue;
      budget(1 + things.length / 8);
      const { thing, moment } = choose(experiment, choice, kind);
      const branch = { ways: choice.counts[kind], outOf: choice.total };
      open.push({ things: [...things, thing], branches: [...branches, branch], moment });
    }
  }
  return paths;
}

export function chanceOf({ branches }: Path): Chance {
  return branches.reduce((chance, { ways, outOf }) => both(chance, ways, outOf), CERTAIN);
}
