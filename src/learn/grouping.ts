// Each map keeps its keys in the order in which they first occur.

/** The items that share each key. `Map.groupBy` does the same, but needs Node 21. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** For each key, the summed amounts of its items. */
export function totalsBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
  amountOf: (item: Item) => number,
): Map<Key, number> {
  const totals = new Map<Key, number>();
  for (const item of items) {
    const key = keyOf(item);
    totals.set(key, (totals.get(key) ?? 0) + amountOf(item));
  }
  return totals;
}

/** How often each key occurs: a, b, a gives a 2 and b 1. */
export function countEach<Key>(keys: Iterable<Key>): Map<Key, number> {
  return totalsBy(
    keys,
    (key) => key,
    () => 1,
  );
}
