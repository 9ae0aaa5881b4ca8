import type { Expression, Kind, Pool } from '../../types.ts';
import { range, unknown } from '../build.ts';
import { type Counted, countGroups, countParts } from './census.ts';
import type { Collection } from './collections.ts';
import type { Wording } from './facts.ts';
import { overlappingKinds, remainingKinds, subsetsOf, withWorths } from './traits.ts';

/** Things that the text only counts are told apart up to this many, since "the same one" may be asked. */
const MOST_TOLD_APART = 60;

/** A pool, with what the text called each of its kinds. */
export interface Stocked {
  pool: Pool;
  labels: string[][];
  /** Each kind's count before anything was added or taken away. */
  original: Expression[];
  /** Equations that the counts must satisfy. */
  facts: Expression[];
}

export interface PoolContext {
  wording: Wording;
  numberName: string;
  /** Names a new unknown count. */
  fresh(): Expression;
}

function isShare(count: Expression): boolean {
  return typeof count === 'object'
    ? count.op === '/' && count.args.every(Number.isInteger) && count.args[0] < count.args[1]
    : Number(count) % 1 !== 0;
}

/** A kind that was put in no class is its own, if its label tells one: the women, beside men who have names. */
function classOf(wider: string | undefined, label: string | undefined, { coreOf, names }: Wording): string {
  if (wider !== undefined) return coreOf(wider);
  return label !== undefined && coreOf(label) !== label ? coreOf(label) : names.other;
}

function kindsOf(groups: Counted[], { wording, numberName }: PoolContext): Kind[] {
  const described = wording.describe(
    groups.flatMap(({ label }) => label ?? []),
    numberName,
  );
  const classed = groups.some((group) => group.class !== undefined);
  let next = 0;
  return groups.map(({ label, number, count, class: wider }) => ({
    count,
    attributes: {
      ...(label === undefined ? {} : described[next++]),
      ...(number === undefined ? {} : { [numberName]: number }),
      ...(classed ? { [wording.names.class]: classOf(wider, label, wording) } : {}),
    },
  }));
}

function plain(pool: Pool): Stocked {
  return {
    pool,
    labels: pool.kinds.map(() => []),
    original: pool.kinds.map(({ count }) => count),
    facts: [],
  };
}

/** Things that go back to their owners: the one numbered n belongs at place n. */
export function matchingPool(
  size: Expression | undefined,
  name: string,
  { numberName }: PoolContext,
): Stocked | undefined {
  if (typeof size !== 'number' || size > MOST_TOLD_APART) return undefined;
  return plain({ name, kinds: range(1, size).map((n) => ({ count: 1, attributes: { [numberName]: n } })) });
}

function listedPool(collection: Collection, name: string, context: PoolContext): Stocked | undefined {
  const { situation, total, amendments, groups, parts } = collection;
  // A few of a situation's outcomes, named in passing, do not replace them.
  const passing =
    total === undefined &&
    groups.length < (situation?.size ?? 0) &&
    groups.every((group) => (group.count ?? group.number) === undefined) &&
    !situation?.parts;
  if ((groups.length === 0 || passing) && amendments.length === 0 && !parts) {
    const kinds = remainingKinds(collection);
    if (kinds) return plain({ name, kinds, assumed: true });
    if (situation || typeof total !== 'number' || total > MOST_TOLD_APART) return undefined;
    const noun = collection.head ?? context.wording.nameOf(collection.noun ?? '');
    const attributeName = context.wording.names.kind;
    return plain({
      name,
      kinds: range(1, total).map((n) => ({
        count: 1,
        attributes: {
          [attributeName]: context.wording.nth(n, { unit: collection.unit, noun }),
        },
      })),
    });
  }
  if (collection.without && amendments.length > 0) return undefined;
  const census = parts ? countParts(parts, context) : countGroups(collection, context);
  if (!census) return undefined;
  const { counted, before, facts } = census;
  return {
    pool: {
      name,
      kinds: kindsOf(counted, context),
      ...(counted.every(({ count }) => isShare(count)) ? { weighted: true } : {}),
    },
    labels: counted.map(({ label, alias }) => [label, alias].filter((name) => name !== undefined)),
    original: counted.map((_, index) => before[index] ?? 0),
    facts,
  };
}

/** The pool that a collection describes. Undefined if the description is incomplete or contradicts itself. */
export function stockPool(collection: Collection, name: string, context: PoolContext): Stocked | undefined {
  const { wording, numberName } = context;
  const listed = collection.overlaps ? undefined : listedPool(collection, name, context);
  if (listed && !collection.subsets) {
    const kinds = withWorths(listed.pool.kinds, collection, numberName);
    return kinds && { ...listed, pool: { ...listed.pool, kinds } };
  }
  const kinds = listed
    ? subsetsOf(listed.pool.kinds, collection, wording)
    : collection.overlaps && overlappingKinds(collection, wording);
  return kinds && plain({ name: listed ? wording.names.subset : name, kinds });
}

/** Counts that the text leaves open ("some") are unknowns whose names start with a question mark. */
export function someCount(id: number | string): Expression {
  return unknown(`?${id}`);
}

/** "As many again": the count of the last things added or taken. */
export const SAME_COUNT = someCount('same');
