/**
 * A copy that shares no memory with its source. A slice keeps the whole text that it was cut from
 * alive, so a cache of slices would hold every version of a book being edited.
 */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}

/**
 * Remembers the results of `compute` for the keys used last: at least `budget` of them by weight,
 * and at most twice that. When the recent ones fill the budget, they become the older ones.
 */
export function memoize<Value extends NonNullable<unknown>>(
  compute: (key: string) => Value,
  budget: number,
  weigh: (key: string) => number = () => 1,
): (key: string) => Value {
  let recent = new Map<string, Value>();
  let older = new Map<string, Value>();
  let weight = 0;
  return (key) => {
    const known = recent.get(key);
    if (known !== undefined) return known;
    const ownKey = detached(key);
    const value = older.get(key) ?? compute(ownKey);
    if (weight >= budget) [older, recent, weight] = [recent, new Map(), 0];
    recent.set(ownKey, value);
    weight += weigh(key);
    return value;
  };
}
