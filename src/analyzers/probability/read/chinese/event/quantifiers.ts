import { isAggregate, nodesOf } from '../../../count/expressions.ts';
import type { Expression } from '../../../types.ts';
import { and, apply, attribute, isSame, unknownsOf } from '../../build.ts';
import {
  aggregate,
  attributeFor,
  type Claim,
  every,
  everything,
  quantified,
  some,
  type Test,
  valuesOf,
} from '../../scene/events.ts';
import type { Experiment, Selection } from '../../scene/experiment.ts';
import type { Counted } from './symbols.ts';

// Claims about several things, built from tests of one.

/** The blank that stands for 另一个数 until it is known which number is the one. */
export const OTHERS = '?others';
/** The same for 第三个数, until it is known which are the two. */
export const THIRD = '?third';

export function isConstant(term: Expression): boolean {
  return !nodesOf(term).some(isAggregate) && unknownsOf(term).length === 0;
}

/** A number, written with or without its measure word. */
export function numberIn(written: Expression | { count: number; unit: string }): Expression {
  return typeof written === 'object' && 'unit' in written ? written.count : written;
}

/** The rounds among some things, where a round (one person's turn, one time) is more than one thing. */
export function compoundRounds(
  { rounds, draws, stocks }: Experiment,
  things: Selection,
  unit?: string,
): Selection[] | undefined {
  const personal = draws.some(({ name }) => name) || !!stocks[0].pool.weighted;
  if (unit !== undefined && !(personal ? /^[局人名位]$/ : /^[次轮局人名位]$/).test(unit)) return undefined;
  const within = rounds.filter((round) => round.every((thing) => things.includes(thing)));
  return within.length > 1 && within.some((round) => round.length > 1) ? within : undefined;
}

export function counting(scene: Experiment, quantity: Counted, test: Test): Claim {
  return (things) => {
    // "At least one" of a single thing shows that a draw was missed.
    if (things.length === 1 && quantity.op !== '=') return undefined;
    if (test.single && quantity.op === '=' && quantity.count > 1) return undefined;
    if (scene.whole === 'arrange' && things.length === everything(scene).length) return undefined;
    // Where people are drawn, 1名 counts them, and not those who draw.
    const people = /^[人名位]$/.test(quantity.unit) && '性别' in scene.stocks[0].pool.kinds[0].attributes;
    return !people && compoundRounds(scene, things, quantity.unit)
      ? undefined
      : quantified(scene, quantity, test, things);
  };
}

/** How many things two people's choices have in common, where each chooses several from one list. */
export function overlapOf(scene: Experiment, things: Selection): Expression | undefined {
  const [{ pool }, ...others] = scene.stocks;
  const name = attributeFor(scene, things);
  const apart = scene.draws.every(
    ({ replace }, at) =>
      replace === 'after' || (at > 0 && at === scene.draws.length - 1 && replace === 'never'),
  );
  const listed = others.length === 0 && pool.kinds.every(({ count }) => count === 1);
  return name &&
    apart &&
    listed &&
    compoundRounds(scene, things)?.length === 2 &&
    valuesOf(scene, things, name).length === pool.kinds.length
    ? apply('-', things.length, aggregate(scene, 'distinct', attribute(name), things))
    : undefined;
}

export function containing(scene: Experiment, tests: Test[]): Claim {
  return (things) => {
    if (
      tests.length > things.length ||
      (scene.whole && scene.whole !== 'match' && things.length === everything(scene).length)
    )
      return undefined;
    const distinct = tests.every((test, index) => tests.findIndex((other) => isSame(other, test)) === index);
    return distinct ? and(...tests.map((test) => some(scene, test, things))) : undefined;
  };
}

export function inOrder(scene: Experiment, tests: Test[], things: Selection): Expression | undefined {
  return tests.length === things.length
    ? and(...tests.map((test, index) => every(scene, test, [things[index]])))
    : undefined;
}
