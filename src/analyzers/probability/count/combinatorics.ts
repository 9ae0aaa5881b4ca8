/** The ways to take k of n things in order: n (n - 1) … (n - k + 1). */
export function permutations(n: bigint, k: number): bigint {
  let ways = 1n;
  for (let taken = 0n; taken < k; taken++) ways *= n - taken;
  return ways;
}

/** The ways to take k of n things at once. combinations(52n, 5) is 2598960n. */
export function combinations(n: bigint, k: number): bigint {
  if (k > n) return 0n;
  const fewer = Math.min(k, Number(n - BigInt(k)));
  return permutations(n, fewer) / permutations(BigInt(fewer), fewer);
}

export function sumOf(counts: readonly bigint[]): bigint {
  return counts.reduce((sum, count) => sum + count, 0n);
}

/** Every way to choose so many of some items. */
export function choices<Item>(items: Item[], count: number): Item[][] {
  if (count === 0) return [[]];
  return items.flatMap((item, at) =>
    choices(items.slice(at + 1), count - 1).map((others) => [item, ...others]),
  );
}
