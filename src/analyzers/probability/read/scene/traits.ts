import type { Kind } from '../../types.ts';
import { isSame, range, sum } from '../build.ts';
import type { Collection } from './collections.ts';
import type { Wording } from './facts.ts';

// Pools whose kinds are worked out, and not listed: groups that overlap, subsets, a deck with some cards gone.

const MOST_ELEMENTS = 7;

/** Two groups that share members: those in both, in either alone, and in neither. Each group is an attribute. */
export function overlappingKinds(
  { groups, total, overlaps = {} }: Collection,
  wording: Wording,
): Kind[] | undefined {
  const [whole, parts] =
    total === undefined && groups.length === 3 ? [groups[0].count, groups.slice(1)] : [total, groups];
  const traits = parts.map(({ label = '' }) => wording.traitOf(label));
  const [a, b] = parts.map(({ count }) => Number(count));
  const [first, second] = traits;
  if (parts.length !== 2 || traits.some(({ name }) => wording.isDenial(name)) || first.alone !== second.alone)
    return undefined;
  const spare = Number(whole) - a - b;
  const both =
    overlaps.both ?? (first.alone ? spare - Number(overlaps.neither) : Number(overlaps.neither) - spare);
  const shared = first.alone ? 0 : both;
  const left = whole === undefined && first.alone ? 0 : spare + 2 * shared - both;
  const counts = [both, a - shared, b - shared, overlaps.neither ?? left];
  if (!counts.every((count) => count >= 0) || (whole !== undefined && !isSame(sum(counts), whole)))
    return undefined;
  const { other } = wording.names;
  const kinds = counts.map((count, at) => ({
    count,
    attributes: { [first.name]: at < 2 ? first.name : other, [second.name]: at % 2 ? other : second.name },
  }));
  return kinds.filter(({ count }) => count > 0);
}

/** The subsets of some single things, each written out in braces. */
export function subsetsOf(elements: Kind[], { subsets }: Collection, { names }: Wording): Kind[] | undefined {
  if (!subsets || elements.length > MOST_ELEMENTS || elements.some(({ count }) => count !== 1))
    return undefined;
  const values = elements.map(({ attributes }) => Object.values(attributes)[0]);
  if (values.some((value) => typeof value === 'object')) return undefined;
  return range(Number(subsets.filled), 2 ** values.length - 1 - Number(subsets.proper)).map((bits) => {
    const members = values.filter((_, at) => (bits >> at) & 1);
    return { count: 1, attributes: { [names.subset]: `{${members.join(', ')}}` } };
  });
}

/** What is left of a situation's kinds. A stated total may count them before or after. */
export function remainingKinds({ situation, total, without = [] }: Collection): Kind[] | undefined {
  const stated = situation?.kinds(typeof total === 'number' ? total : undefined);
  const isGone = ({ attributes }: Kind): boolean =>
    without.some((values) => values.every((value) => Object.values(attributes).includes(value)));
  const left = (stated ?? situation?.kinds())?.filter((kind) => !isGone(kind));
  return stated || left?.length === total ? left : undefined;
}

/** Kinds with the numbers that some of their values stand for: an ace counts as 1. Undefined if one is not there. */
export function withWorths(
  kinds: Kind[],
  { worths = {} }: Collection,
  numberName: string,
): Kind[] | undefined {
  const values = kinds.map(({ attributes }) => String(attributes[numberName]));
  if (!Object.keys(worths).every((label) => values.includes(label))) return undefined;
  return kinds.map((kind, at) =>
    Object.hasOwn(worths, values[at])
      ? { ...kind, attributes: { ...kind.attributes, [numberName]: worths[values[at]] } }
      : kind,
  );
}
