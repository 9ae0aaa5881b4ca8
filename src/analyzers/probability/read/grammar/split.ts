/** The stretches of a list, each from an item that opens one. The first is empty if the list begins with such an item. */
export function splitBefore<Item>(
  items: Item[],
  opens: (item: Item, at: number, items: Item[]) => boolean,
): Item[][] {
  const stretches: Item[][] = [[]];
  for (const [at, item] of items.entries()) {
    if (opens(item, at, items)) stretches.push([]);
    stretches[stretches.length - 1].push(item);
  }
  return stretches;
}

/** The stretches between separators, which are left out. */
export function splitBetween<Item>(items: Item[], separates: (item: Item) => boolean): Item[][] {
  return splitBefore(items, separates).map((stretch, at) => (at > 0 ? stretch.slice(1) : stretch));
}
