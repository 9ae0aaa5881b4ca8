import { isSame, minus, range, sum, times } from '../build.ts';
import type { Action, Discourse } from './actions.ts';
import { type Collection, findGroup, type Group, sizeOf } from './collections.ts';
import type { Wording } from './facts.ts';

// Things told apart in two ways at once: by whose they are, and by their kind.

const MOST_PARTS = 60;

/** Several collections drawn from as one. Each one's holder becomes the class of its things. */
export function pooled(parts: Collection[]): Collection {
  return { ...parts[0], holder: undefined, total: undefined, groups: [], amendments: [], parts };
}

/** The names of a collection's members, or of its kinds. */
export function membersOf(collection: Collection, wording: Wording): string[] | undefined {
  const { groups, unit, noun = groups[0]?.label } = collection;
  if (groups.length > 1 && !collection.partial)
    return groups.map(({ label, number }) => label ?? wording.nth(Number(number), { unit, noun }));
  const size = sizeOf(collection);
  if (typeof size !== 'number' || size > MOST_PARTS || groups.length > 1) return undefined;
  return range(1, size).map((place) => wording.nth(place, { unit, noun }));
}

/** Places of which only some are named: the others are told apart too, since two things may share one. */
export function toldApart(places: Collection, wording: Wording): Collection {
  const { groups, total, partial } = places;
  if (!partial || typeof total !== 'number' || total > MOST_PARTS) return places;
  const others = range(groups.length + 1, total).map((place) => ({ label: wording.nth(place, places) }));
  return { ...places, groups: [...groups, ...others] };
}

/** How many things there are when each of the others has such a collection. */
export function sizeInAll(collection: Collection, wording: Wording): ReturnType<typeof sizeOf> {
  const [size, owners] = [sizeOf(collection), collection.per && membersOf(collection.per, wording)];
  return size && owners && times(size, owners.length);
}

/** "Five classes, two pupils from each": all ten, if the draw is from them all. */
export function multiplied(source: Collection, action: Action, wording: Wording): Collection | undefined {
  const owners = source.per && membersOf(source.per, wording);
  if (!owners || action.cues.has('each') || wording.isOptions(source)) return undefined;
  const counts = source.per?.groups.map(({ count }) => count ?? sizeOf(source)) ?? [];
  if (!counts.every((count) => isSame(count, sizeOf(source)) || count === 1)) return undefined;
  return pooled(owners.map((holder) => ({ ...source, holder })));
}

/**
 * The owners' collections, completed by the one that counted the owners themselves: 25 boys and 20 girls, and
 * then 10 of the boys board. Gives that one too.
 */
export function ownedParts({ collections, wording }: Discourse): { parts: Collection[]; whole?: Collection } {
  const isKind = ({ holder = '' }: Collection): boolean =>
    collections.some((other) => other.groups.some(({ label, count }) => count && label === holder));
  const all = collections.filter((collection) => collection.owned && collection.holder);
  // One class of boys and girls, with some of each singled out, is the whole and no part.
  const owned = all.filter(isKind).length === all.length - 1 && all.length > 1 ? all.filter(isKind) : all;
  const groupOf = (other: Collection, { holder = '' }: Collection): Group | undefined =>
    findGroup(other, holder, wording) ??
    other.groups.find(({ label, count }) => count && label === holder[0]);
  const whole = collections.find(
    (other) => !owned.includes(other) && owned.length > 0 && owned.every((part) => groupOf(other, part)),
  );
  if (!whole) return { parts: owned };
  const left =
    whole.total === undefined ? 0 : minus(whole.total, sum(whole.groups.map(({ count }) => count ?? 0)));
  const others =
    whole.groups.every(({ count }) => count !== undefined) && Number(left) > 0
      ? [{ label: whole.rest ?? wording.names.other, count: left }]
      : [];
  const parts = [...whole.groups, ...others].map((group: Group): Collection => {
    const part = owned.find((other) => groupOf(whole, other) === group);
    const total = group.count ?? part?.total;
    return part
      ? Object.assign(part, { total })
      : { ...whole, holder: group.label, total, groups: [], rest: undefined, owned: true, amendments: [] };
  });
  const complete =
    whole.total === undefined ||
    [parts.length, sum(parts.map((part) => sizeOf(part) ?? 0))].some((size) => isSame(size, whole.total));
  return complete && whole.amendments.length === 0 ? { parts, whole } : { parts: owned };
}

/** The things of one kind or class alone, if a label names some of a collection and not all. */
export function restricted(collection: Collection, label: string, wording: Wording): Collection | undefined {
  const core = wording.coreOf(label);
  const groups = collection.groups.filter((group) => group.class && wording.coreOf(group.class) === core);
  if (groups.length === 0 || groups.length === collection.groups.length) return undefined;
  return { ...collection, noun: label, total: undefined, rest: undefined, contained: false, groups };
}

/** "20 boys, of whom 5 wear glasses; 25 girls, of whom 10 do": kinds that are divided alike own their parts. */
export function ownDividedKinds({ collections, wording }: Discourse): void {
  const { coreOf, areAlike } = wording;
  const kinds = collections.filter(
    ({ divided, holder, owned, noun, total }) =>
      divided && (owned ? !!holder : !holder && !!noun) && total !== undefined,
  );
  const [first, second] = kinds;
  const names = kinds.map(({ holder, noun = '' }) => holder ?? noun);
  const parallel = kinds.every(({ groups }) => groups[0]?.label === first.groups[0]?.label);
  const alike = names.every((name) => areAlike(name, names[0]) && (parallel || coreOf(name) !== name));
  if (!second || !alike || new Set(names).size < names.length) return;
  for (const [at, kind] of kinds.entries())
    Object.assign(kind, { holder: names[at], noun: undefined, owned: true });
}

/** "Two boxes of six balls each; one is red in A, two in B, and the rest are white." */
export function shareTotal(state: Discourse): void {
  const [each, ...held] = state.collections;
  const uncounted = held.every(
    ({ holder, total, groups }) => holder && total === undefined && groups[0]?.count !== undefined,
  );
  if (held.length !== state.copies || !uncounted || each.holder || each.groups.length > 0 || !each.total)
    return;
  for (const one of held) Object.assign(one, { total: each.total, rest: one.rest ?? held.at(-1)?.rest });
  state.collections = held;
}
