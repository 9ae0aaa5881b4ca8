/** As `oncePer`, for work that can be cancelled: only a finished result is kept, so no caller shares another's fate. */
export function finishedOncePer<Key extends object, Rest extends unknown[], Value>(
  compute: (key: Key, ...rest: Rest) => Promise<Value>,
): (key: Key, ...rest: Rest) => Promise<Value> {
  const values = new WeakMap<Key, Value>();
  return async (key, ...rest) => {
    if (!values.has(key)) values.set(key, await compute(key, ...rest));
    return values.get(key) as Value;
  };
}
