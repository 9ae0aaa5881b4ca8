import Fraction from 'fraction.js';

/** A probability that is not yet reduced. States mostly share one denominator, so sums need no gcd. */
export interface Chance {
  ways: bigint;
  outOf: bigint;
}

export const CERTAIN: Chance = { ways: 1n, outOf: 1n };
export const NEVER: Chance = { ways: 0n, outOf: 1n };

export function either(left: Chance, right: Chance): Chance {
  if (left.outOf === right.outOf) return { ways: left.ways + right.ways, outOf: left.outOf };
  const ratio = new Fraction(left.outOf, right.outOf);
  return { ways: left.ways * ratio.d + right.ways * ratio.n, outOf: left.outOf * ratio.d };
}

export function both(chance: Chance, ways: bigint, outOf: bigint): Chance {
  return { ways: chance.ways * ways, outOf: outOf === 1n ? chance.outOf : chance.outOf * outOf };
}

export function reduced({ ways, outOf }: Chance): Fraction {
  return new Fraction(ways, outOf);
}

/** Adds a state to a layer, where it joins the state of the same key if there is one. */
export function gather<State extends { chance: Chance }>(
  layer: Map<string, State>,
  key: string,
  state: State,
): void {
  const known = layer.get(key);
  layer.set(key, known ? { ...known, chance: either(known.chance, state.chance) } : state);
}
