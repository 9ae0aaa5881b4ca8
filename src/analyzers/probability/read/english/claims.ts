import type { Comparison, Expression } from '../../types.ts';
import { apply, attribute, isSame, or, sum } from '../build.ts';
import { aggregate, allOf, type Check, type Claim, valuesOf, variety } from '../scene/events.ts';
import type { Selection } from '../scene/experiment.ts';
import { OTHER, type Trait } from './labels.ts';
import type { Scene } from './scene.ts';

/** "At least 2". `exact` is the number, if it is one number. */
export interface Amount {
  check: Check;
  exact?: number;
}

/** "2 red". Without an amount it is all the others; `bare` has only an article, or nothing, for its count. */
export interface Item {
  amount?: Amount;
  test: Trait;
  bare?: boolean;
}

/** Those of the things of which a test can be asked: the coins, for "heads". */
export function within({ kindsAt }: Scene, { concerns }: Trait, things: Selection): Selection {
  return things.filter((thing) => kindsAt[thing].some((kind) => concerns.has(kind)));
}

export function every(scene: Scene, test: Trait, size?: number): Claim {
  return (all) => {
    const things = within(scene, test, all);
    const fits = things.length > 0 && things.length === (size ?? things.length);
    return fits ? aggregate(scene.experiment, 'all', test.holds, things) : undefined;
  };
}

/** A test with no word of how many pass it: of one thing, of one that is unique, or of a total that no die shows. */
export function plainly(scene: Scene, test: Trait): Claim {
  const { experiment, kinds } = scene;
  return (all) => {
    if (test.concerns.has(kinds[0]) && 'source' in kinds[0].attributes) return every(scene, test)([0]);
    const things = within(scene, test, all);
    if (things.length < 2) return every(scene, test)(things);
    if (scene.supposed || scene.row) return undefined;
    const { holds, passes, concerns } = test;
    const missing = [...concerns].filter((kind) => !passes.has(kind));
    const negative = typeof holds === 'object' && holds.op === 'not';
    const named = negative ? missing : [...passes];
    const kept = experiment.draws.every(({ replace }) => replace === 'never');
    if (named.length === 1 && named[0].count === 1 && kept)
      return aggregate(experiment, negative ? 'all' : 'any', holds, things);
    if (negative) return every(scene, test)(things);
    if (passes.size > 0 || kept || typeof holds !== 'object' || !('args' in holds)) return undefined;
    const [number, ...values] = holds.args;
    return isSame(number, attribute('number'))
      ? apply(holds.op, aggregate(experiment, 'sum', number, things), ...values)
      : undefined;
  };
}

export function counted(scene: Scene, { check, exact }: Amount, test: Trait): Claim {
  return (all) => {
    const things = within(scene, test, all);
    if (exact === things.length) return every(scene, test)(things);
    const open = scene.supposed && all.length === scene.things.length && all.length !== scene.restated;
    if (things.length === 0 || open || (exact ?? 0) > things.length) return undefined;
    return check(aggregate(scene.experiment, 'count', test.holds, things));
  };
}

/** How many things each item is about, if together they are about all of them. */
function sizesOf(items: Item[], size: number): number[] | undefined {
  const stated = items.reduce((total, { amount }) => total + (amount ? (amount.exact ?? Number.NaN) : 0), 0);
  const open = items.filter(({ amount }) => !amount).length;
  if (open > 1 || !(open === 1 ? stated < size : stated === size)) return undefined;
  return items.map(({ amount }) => amount?.exact ?? size - stated);
}

/** "A red, then two blue". */
export function inSequence(scene: Scene, items: Item[]): Claim {
  return (things) => {
    let end = 0;
    const sizes = sizesOf(items, things.length);
    return (
      sizes &&
      allOf(
        sizes.map((size, index) => {
          end += size;
          return every(scene, items[index].test, size)(things.slice(end - size, end));
        }),
      )
    );
  };
}

/** "Two red and one blue", in any order. */
export function tallied(scene: Scene, items: Item[]): Claim {
  const clash = (a: Item, b: Item): boolean =>
    a !== b && [...a.test.passes].some((kind) => b.test.passes.has(kind));
  const overlapping = items.some((a) => items.some((b) => clash(a, b)));
  return (things) => {
    const sizes = sizesOf(items, things.length);
    const loose = items.some(({ bare, amount }) => bare || !amount);
    const mixed = items.some(({ test }) => within(scene, test, things).length < things.length);
    if (mixed || (!sizes && (loose || scene.supposed || overlapping))) return undefined;
    if (scene.stepwise && items.every(({ bare }) => bare) && !overlapping) return undefined;
    if (overlapping) {
      const orders =
        items.length === 2 && things.length === 2
          ? [items, items.toReversed()].map((order) => inSequence(scene, order)(things))
          : [undefined];
      return orders.includes(undefined) ? undefined : or(...(orders as Expression[]));
    }
    return allOf(
      items.map(({ amount, test }, index) => {
        const count = aggregate(scene.experiment, 'count', test.holds, things);
        return sizes ? apply('=', count, sizes[index]) : amount?.check(count);
      }),
    );
  };
}

function attributeOf({ kindsAt }: Scene, things: Selection, named?: string): string | undefined {
  const kinds = things
    .flatMap((thing) => kindsAt[thing])
    .filter(({ attributes }) => !('source' in attributes));
  const names = Object.keys(kinds[0].attributes).filter((name) =>
    kinds.every(({ attributes }) => name in attributes),
  );
  if (names.join() === 'kind,number') return 'kind';
  if (names.length === 1) return named === 'colour' && names[0] !== 'colour' ? undefined : names[0];
  return names.find((name) => name === (named === 'number' ? 'rank' : named));
}

export function alike(scene: Scene, { same, name }: { same: boolean; name?: string }): Claim {
  return (things) => {
    const found = attributeOf(scene, things, name);
    const unsure = scene.supposed && things.length !== (scene.restated ?? 2);
    if (!found || unsure) return undefined;
    if (scene.kinds.some(({ attributes }) => 'source' in attributes)) {
      return apply(
        '=',
        aggregate(scene.experiment, 'distinct', attribute(found), things),
        same ? 1 : things.length,
      );
    }
    return variety(scene.experiment, things, { op: '=', count: same ? 1 : things.length }, found);
  };
}

/** "At least 2 are the same". Among 4 things, "exactly 2" may or may not take in two pairs. */
export function matching(
  scene: Scene,
  op: Comparison,
  count: number,
  { same, name }: { same: boolean; name?: string },
): Claim {
  return (things) => {
    const found = attributeOf(scene, things, name);
    const clear = count > 1 && (op === '>=' || (op === '=' && 2 * count > things.length));
    const vague = scene.kinds.some(({ attributes }) => attributes[found ?? ''] === OTHER);
    return found && same && clear && !vague && !scene.supposed && count < things.length
      ? apply(op, aggregate(scene.experiment, 'commonest', attribute(found), things), count)
      : undefined;
  };
}

/** "One of each colour". */
export function ofEach(scene: Scene, { check, exact }: Amount): Claim {
  return (things) => {
    const name = attributeOf(scene, things) ?? attributeOf(scene, things, scene.aspect);
    const values = name ? valuesOf(scene.experiment, things, name) : [];
    if (!name || (exact === undefined ? scene.supposed : exact * values.length !== things.length))
      return undefined;
    return allOf(
      values.map((value) =>
        check(aggregate(scene.experiment, 'count', apply('=', attribute(name), value), things)),
      ),
    );
  };
}

/** "The second six comes on the fifth throw." */
export function nthAt(
  scene: Scene,
  test: Trait,
  [rank, ...ranks]: Selection,
  [place, ...places]: Selection,
): Expression | undefined {
  const { experiment, things } = scene;
  if (ranks.length + places.length > 0 || rank >= place || things[0] !== 0 || experiment.draws.length > 1)
    return undefined;
  return rank === 0
    ? apply('=', aggregate(experiment, 'first', test.holds, things), place + 1)
    : allOf([
        apply('=', aggregate(experiment, 'count', test.holds, things.slice(0, place)), rank),
        every(scene, test)([place]),
      ]);
}

/** "The first is red and the other two are blue." */
export function withRest(
  scene: Scene,
  places: Selection,
  test: Trait,
  others: Trait,
  count?: number,
): Expression | undefined {
  const rest = scene.things.filter((thing) => !places.includes(thing));
  return allOf([every(scene, test)(places), every(scene, others, count)(rest)]);
}

/** "All four aces", among more things than that. */
export function wholly(scene: Scene, test: Trait, count?: number): Claim {
  const size = sum([...test.passes].map((kind) => kind.count));
  const kept = scene.experiment.draws.every(({ replace }) => replace === 'never');
  return (things) =>
    kept && size === count && count < things.length
      ? counted(scene, { check: (x) => apply('=', x, count) }, test)(things)
      : undefined;
}

/** How the numbers of two kinds compare. */
export function outnumbering(op: Comparison, a: Trait, b: Trait, { experiment, supposed }: Scene): Claim {
  return (things) =>
    supposed
      ? undefined
      : apply(op, ...[a, b].map(({ holds }) => aggregate(experiment, 'count', holds, things)));
}

export function mostly(scene: Scene, test: Trait): Claim {
  return (things) => counted(scene, { check: (x) => apply('>', x, things.length / 2) }, test)(things);
}
