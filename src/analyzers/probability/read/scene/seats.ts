import type { Expression } from '../../types.ts';
import { and, apply, isOneOf, or } from '../build.ts';
import { aggregate, every, everything, type Test } from './events.ts';
import type { Experiment } from './experiment.ts';
import { stepsOf } from './numbers.ts';

/** How the seats lie, where they are not one row: round a table, or in several rows of one length. */
export interface Seating {
  ring?: boolean;
  rowLength?: number;
}

export type Seated = Experiment & Seating;

/** Beyond this many seats, neighbours are too many to follow seat by seat. */
const MOST_SEATS = 12;

/** Everything stands in one straight row. */
export function isRow({ whole, ring, rowLength }: Seated): boolean {
  return whole === 'arrange' && !ring && !rowLength;
}

/** The things have an order, of place or of time. */
export function isInLine(scene: Seated): boolean {
  const { whole, numeral, rounds, draws, stocks } = scene;
  if (whole) return whole === 'arrange';
  const { length } = everything(scene);
  return (
    length > 1 &&
    (!!numeral || rounds.length === length || (stocks.length === 1 && draws.every(({ ordered }) => ordered)))
  );
}

/** A fact about the runs of things that pass a test. */
export function run(
  scene: Seated,
  op: 'together' | 'apart' | 'streak',
  { holds }: Test,
): Expression | undefined {
  return isInLine(scene) ? aggregate(scene, op, holds, everything(scene)) : undefined;
}

/** The seat, from 1, of a named thing. */
export function placeOf(scene: Seated, { holds, single }: Test): Expression | undefined {
  return single && scene.whole && isInLine(scene)
    ? aggregate(scene, 'first', holds, everything(scene))
    : undefined;
}

/** Everything that passes one test comes before everything that passes the other. */
export function precedes(scene: Seated, a: Test, b: Test): Expression | undefined {
  const things = everything(scene);
  if (!scene.whole && isInLine(scene) && a.single && b.single) {
    const [first, second] = [a, b].map(({ holds }) => aggregate(scene, 'first', holds, things));
    return and(apply('>', first, 0), apply('<', first, second));
  }
  if (!isRow(scene) || a.negative || b.negative) return undefined;
  return apply(
    '<',
    aggregate(scene, a.single ? 'first' : 'last', a.holds, things),
    aggregate(scene, 'first', b.holds, things),
  );
}

export function neighbouringSeats(scene: Seated): [number, number][] {
  const { ring, rowLength = Number.POSITIVE_INFINITY } = scene;
  const seats = everything(scene);
  return stepsOf(ring ? [...seats, seats[0]] : seats).filter(([seat]) => (seat + 1) % rowLength !== 0);
}

/** Something that passes one test is next to something that passes the other. */
export function areAdjacent(scene: Seated, a: Test, b: Test): Expression | undefined {
  const { length } = everything(scene);
  const [first, second] = [a, b].map((test) => placeOf(scene, test));
  if (first && second && !scene.rowLength)
    return isOneOf(apply('abs', apply('-', first, second)), scene.ring ? [1, length - 1] : [1]);
  if (!isInLine(scene) || length > MOST_SEATS) return undefined;
  const seated = (left: number, right: number): Expression =>
    and(every(scene, a, [left]), every(scene, b, [right]));
  return or(
    ...neighbouringSeats(scene).flatMap(([left, right]) => [seated(left, right), seated(right, left)]),
  );
}

export function areOpposite(scene: Seated, a: Test, b: Test): Expression | undefined {
  const { length } = everything(scene);
  const [first, second] = [a, b].map((test) => placeOf(scene, test));
  return scene.ring && length % 2 === 0 && first && second
    ? apply('=', apply('abs', apply('-', first, second)), length / 2)
    : undefined;
}
