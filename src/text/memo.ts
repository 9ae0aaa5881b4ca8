/** V8 copies a slice shorter than this. */
const SHORTEST_SHARED = 13;

/**
 * A copy that shares no memory with its source. A slice keeps the whole text that it was cut from
 * alive, so a cache of slices would hold every version of a book being edited.
 */
export function detached(text: string): string {
  return text.length < SHORTEST_SHARED ? text : ` ${text}`.slice(1);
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

const SPAN_SLOTS = 2 ** 16;

function isSpan(key: string, text: string, start: number, end: number): boolean {
  if (key.length !== end - start) return false;
  for (let index = start; index < end; index++) {
    if (key.charCodeAt(index - start) !== text.charCodeAt(index)) return false;
  }
  return true;
}

/**
 * Like `memoize`, for a non-empty stretch of a text that need not be sliced out to be looked up.
 * Each hash has one slot, which the latest key takes.
 */
export function memoizeSpans<Value>(
  compute: (key: string) => Value,
): (text: string, start: number, end: number) => Value {
  const keys = new Array<string>(SPAN_SLOTS).fill('');
  const values = new Array<Value>(SPAN_SLOTS);
  return (text, start, end) => {
    let hash = 0;
    for (let index = start; index < end; index++) hash = Math.imul(hash + text.charCodeAt(index), 0x9e3779b1);
    const slot = hash >>> 16;
    if (!isSpan(keys[slot], text, start, end)) {
      keys[slot] = detached(text.slice(start, end));
      values[slot] = compute(keys[slot]);
    }
    return values[slot];
  };
}

/** One string for all the times that a word occurs: less memory, and it is hashed once by every Map. */
export const intern: (text: string, start: number, end: number) => string = memoizeSpans((word) => word);

/** Computes once for each object, and forgets when the object goes. */
export function oncePer<Key extends object, Rest extends unknown[], Value>(
  compute: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const values = new WeakMap<Key, Value>();
  return (key, ...rest) => {
    const known = values.get(key);
    if (known !== undefined || values.has(key)) return known as Value;
    const value = compute(key, ...rest);
    values.set(key, value);
    return value;
  };
}
