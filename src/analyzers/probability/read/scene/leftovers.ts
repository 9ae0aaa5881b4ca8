import { type Collection, sizeOf } from './collections.ts';
import type { Wording } from './facts.ts';

/** A kind that is counted twice was added, taken away or set apart. */
export function sharesKind({ groups }: Collection, used: Set<Collection>, { coreOf }: Wording): boolean {
  const labels = [...used].flatMap((other) => other.groups.map(({ label = '' }) => coreOf(label)));
  return groups.some(({ label, count }) => label && count && labels.includes(coreOf(label)));
}

/** Whether a collection that no draw uses can be left out without changing the answer. */
export function isHarmless(
  collection: Collection,
  used: Set<Collection>,
  things: number,
  wording: Wording,
): boolean {
  const size = sizeOf(collection);
  const counted =
    collection.total !== undefined || collection.groups.some(({ count }) => count !== undefined);
  const numbered = collection.groups.some(({ number }) => number !== undefined);
  if (collection.amendments.length > 0) return false;
  if (!collection.holder && sharesKind(collection, used, wording)) return false;
  if (collection.partial) return false;
  if ((collection.holder && !collection.owned) || size === 1) return true;
  if (collection.owned) return [...used].every(({ owned }) => owned);
  const plain = !numbered && collection.groups.every(({ count }) => count === undefined);
  if (plain && (size === things || [...used].some((other) => sizeOf(other) === size))) return true;
  if (collection.situation) return false;
  if (collection.people && (size === 2 || collection.groups.length === size)) return true;
  const before = [...used].every(({ span }) => span.start >= collection.span.end);
  return (
    (!counted && !numbered) ||
    (before && plain && ![...used].some((other) => other.partial && other.people === collection.people))
  );
}
