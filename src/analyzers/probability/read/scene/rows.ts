import type { Expression } from '../../types.ts';
import { and, apply, attribute, isOneOf, negateIf, not, or } from '../build.ts';
import {
  aggregate,
  allOf,
  anyOf,
  attributeFor,
  either,
  everything,
  type Quantity,
  stockTotal,
  type Test,
  testOfValues,
  valuesOf,
} from './events.ts';
import {
  areAdjacent,
  isInLine,
  isRow,
  neighbouringSeats,
  placeOf,
  precedes,
  run,
  type Seated,
} from './seats.ts';

// Patterns in how things stand: in blocks, apart, by turns, one between two others.

/** Things of two kinds take turns. */
export function alternating(scene: Seated): Expression | undefined {
  const things = everything(scene);
  const name = attributeFor(scene, things);
  return name && valuesOf(scene, things, name).length === 2 ? neighboursDiffer(scene) : undefined;
}

export function neighboursDiffer(scene: Seated, named?: string): Expression | undefined {
  const things = everything(scene);
  const name = attributeFor(scene, things, named);
  if (!name || !isInLine(scene) || valuesOf(scene, things, name).includes(scene.otherName)) return undefined;
  if (!scene.ring && !scene.rowLength)
    return allOf(
      valuesOf(scene, things, name).map((value) => run(scene, 'apart', testOfValues(scene, name, [value]))),
    );
  const valueAt = (seat: number): Expression => aggregate(scene, 'value', attribute(name), [seat]);
  return and(...neighbouringSeats(scene).map((pair) => apply('!=', ...pair.map(valueAt))));
}

/** Some named things, or all of a kind, stand in one block or with no two side by side. */
export function clustered(scene: Seated, tests: Test[], op: 'together' | 'apart'): Expression | undefined {
  if (tests.length === 1 && tests[0].single) return undefined;
  if (!tests.every(({ single }) => single) && tests.length > 1) {
    const pair = tests.length === 2 ? areAdjacent(scene, tests[0], tests[1]) : undefined;
    return pair && (op === 'apart' || !scene.whole || tests.some(({ single }) => single))
      ? negateIf(op === 'apart', pair)
      : undefined;
  }
  if (isRow(scene) || (!scene.whole && op === 'apart' && tests.length === 1))
    return run(scene, op, either(tests));
  const any = either(tests);
  const touching = scene.whole
    ? areAdjacent(scene, any, any)
    : tests.length === 2
      ? areAdjacent(scene, tests[0], tests[1])
      : undefined;
  if (op === 'apart') return touching && not(touching);
  if (scene.ring) return anyOf([any, { holds: not(any.holds) }].map((test) => run(scene, 'together', test)));
  return stockTotal(scene, any.holds) === 2 ? touching : undefined;
}

/** The seats of the first and the last of a kind. */
export function endsOf(scene: Seated, { holds }: Test): Expression[] {
  return (['first', 'last'] as const).map((end) => aggregate(scene, end, holds, everything(scene)));
}

/** How many things stand between two. */
export function gapOf(scene: Seated, tests: Test[]): Expression | undefined {
  if (!isRow(scene) || stockTotal(scene, either(tests).holds) !== 2) return undefined;
  const [first, last] = endsOf(scene, either(tests));
  return apply('-', apply('-', last, first), 1);
}

export function spacedBy(
  scene: Seated,
  tests: Test[],
  { op, count }: Quantity,
  other?: Test,
): Expression | undefined {
  const [a, b] =
    scene.ring && op === '=' && tests.length === 2 && !other ? tests.map((test) => placeOf(scene, test)) : [];
  if (a && b)
    return isOneOf(apply('abs', apply('-', a, b)), [count + 1, everything(scene).length - count - 1]);
  const gap = fillsTheRest(scene, either(tests), other) ? gapOf(scene, tests) : undefined;
  return gap && apply(op, gap, count);
}

/** So many of a kind stand together. */
export function inRunOf(scene: Seated, { op, count }: Quantity, test: Test): Expression | undefined {
  // Of four, "exactly two are adjacent" may or may not allow two such pairs.
  const plain = count > 1 && (op !== '=' || (stockTotal(scene, test.holds) ?? 0) < 2 * count);
  const longest = plain && isRow(scene) ? run(scene, 'streak', test) : undefined;
  return longest && apply(op, longest, count);
}

/** What is said to stand between some things is all that can. */
export function fillsTheRest(scene: Seated, test: Test, other?: Test): boolean {
  return !other || stockTotal(scene, or(test.holds, other.holds)) === everything(scene).length;
}

/** One thing stands between two others, which may be all that there are of a kind. */
export function between(scene: Seated, middle: Test, [a, b, ...others]: Test[]): Expression | undefined {
  const place = !b && isRow(scene) && stockTotal(scene, a.holds) === 2 ? placeOf(scene, middle) : undefined;
  const [first, last] = endsOf(scene, a);
  if (place) return and(apply('<', first, place), apply('<', place, last));
  const inTurn = (first: Test, last: Test): Expression | undefined =>
    allOf([precedes(scene, first, middle), precedes(scene, middle, last)]);
  return b && others.length === 0 ? anyOf([inTurn(a, b), inTurn(b, a)]) : undefined;
}
