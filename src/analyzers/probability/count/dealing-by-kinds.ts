import { both, gather } from './chance.ts';
import { combinations, sumOf } from './combinatorics.ts';
import { type Deal, keyFor, type Round, taking } from './dealing.ts';
import { lengthFor, withHand } from './experiment.ts';
import { groupsOf } from './expressions.ts';
import { refuse } from './refusal.ts';
import { TALLIES } from './tallies.ts';
import { keyOf, type Value } from './values.ts';

/** A deal that still lacks `left` things of its block. */
type Unfinished = Deal & { left: number };

/** The order in which kinds are dealt. */
interface Plan {
  /** Twins differ only in values that are theirs alone and are forgotten at once: 365 birthdays are one group. */
  groups: number[][];
  /** The deal without the values that no group from this one on can bring again. */
  forgetting: (deal: Unfinished, from: number) => Unfinished;
}

/** The watchers that remember values, and see nothing outside this block. */
function forgetfulWatchers({ experiment, block }: Round): number[] {
  const planned = experiment.takes.map((take) => take.count);
  return [...block.watchers.keys()].filter((watcher) => {
    const aggregate = experiment.aggregates[block.watchers[watcher].slot];
    const whole = aggregate.places === undefined && lengthFor(aggregate, planned) === block.indices.length;
    return whole && TALLIES[aggregate.op].forget !== undefined;
  });
}

function planOf(round: Round, counts: readonly bigint[]): Plan {
  const kinds = [...counts.keys()].filter((kind) => counts[kind] > 0n);
  const keyAt = (kind: number, watcher: number): string => keyOf(round.values[kind][watcher]);
  const forgetful = forgetfulWatchers(round)
    .map((watcher) => {
      const byValue = groupsOf(kinds, (kind) => keyAt(kind, watcher));
      return { watcher, byValue, unique: new Set(byValue.filter((group) => group.length === 1).flat()) };
    })
    .sort((left, right) => right.byValue.length - left.byValue.length);
  const isUnique = (kind: number, watcher: number): boolean =>
    forgetful.some((other) => other.watcher === watcher && other.unique.has(kind));

  // Kinds that share a value come together, so that it is forgotten soon.
  const groups = groupsOf(forgetful[0]?.byValue.flat() ?? kinds, (kind) => {
    if (round.keepsHand) return String(kind);
    const seen = round.values[kind].map((_, watcher) =>
      isUnique(kind, watcher) ? '*' : keyAt(kind, watcher),
    );
    return `${counts[kind]}:${seen.join()}`;
  });
  const lastGroups = forgetful.map(({ watcher, unique }) => ({
    slot: round.block.watchers[watcher].slot,
    last: new Map(groups.map(([kind], group) => [keyAt(kind, watcher), unique.has(kind) ? -1 : group])),
  }));
  const forgetting = (deal: Unfinished, from: number): Unfinished => {
    let { memories } = deal;
    for (const { slot, last } of lastGroups) {
      const { forget } = TALLIES[round.experiment.aggregates[slot].op];
      const mayRecur = (value: Value): boolean => (last.get(keyOf(value)) ?? -1) >= from;
      memories = memories.with(slot, forget?.(memories[slot], mayRecur) ?? memories[slot]);
    }
    return memories === deal.memories ? deal : { ...deal, memories };
  };
  return { groups, forgetting };
}

/** Each number of things, from 1, that a kind can give with `rest` things still to come, and in how many ways. */
function* waysToGive(
  count: bigint,
  left: number,
  rest: bigint,
  depleting: boolean,
): Generator<[number, bigint]> {
  const fewest = Math.max(1, depleting || rest === 0n ? left - Number(rest) : 1);
  const most = depleting ? Math.min(left, Number(count)) : left;
  if (fewest > most) return;
  let ways = depleting
    ? combinations(count, fewest)
    : combinations(BigInt(left), fewest) * count ** BigInt(fewest);
  for (let times = fewest; times <= most; times++) {
    yield [times, ways];
    ways = (ways * (depleting ? count - BigInt(times) : BigInt(left - times) * count)) / BigInt(times + 1);
  }
}

/**
 * Deals a whole block kind by kind: each step chooses how many things of one kind it holds, which gives the
 * hypergeometric or multinomial terms without listing them. The deals must find the urn in one state.
 */
export function dealByKinds(deals: Deal[], round: Round): Deal[] {
  const size = round.block.indices.length;
  const counts = withHand(round.counts, deals[0].hand, round.change);
  const depleting = round.change < 0;
  let later = sumOf(counts);
  const outOf = depleting ? combinations(later, size) : later ** BigInt(size);
  if (outOf === 0n) refuse('too-few-things');
  round.budget(counts.length);
  const { groups, forgetting } = planOf(round, counts);
  const finished = new Map<string, Unfinished>();
  const file = (layer: Map<string, Unfinished>, deal: Unfinished): void =>
    gather(layer, `${deal.left}:${keyFor(deal, round)}`, deal);
  let open: Unfinished[] = deals.map((deal) => ({
    ...deal,
    chance: both(deal.chance, 1n, outOf),
    left: size,
  }));

  for (const [group, twins] of groups.entries()) {
    const [kind] = twins;
    later -= counts[kind] * BigInt(twins.length);
    const passed = new Map<string, Unfinished>();
    // `open` holds the deals in which exactly `used` of the twins appear.
    for (let used = 0; open.length > 0; used++) {
      const choices = combinations(BigInt(twins.length), used);
      const rest = later + counts[kind] * BigInt(twins.length - used - 1);
      const deeper = new Map<string, Unfinished>();
      for (const deal of open) {
        const chosen = choices === 1n ? deal : { ...deal, chance: both(deal.chance, choices, 1n) };
        if (deal.left === 0) file(finished, forgetting(chosen, groups.length));
        else if (depleting ? deal.left <= later : later > 0n) file(passed, forgetting(chosen, group + 1));
        if (used === twins.length) continue;
        if (depleting) round.budget(Math.min(deal.left, Number(counts[kind])) / 64);
        for (const [times, ways] of waysToGive(counts[kind], deal.left, rest, depleting)) {
          const more = taking(deal, round, kind, times, both(deal.chance, ways, 1n));
          file(deeper, forgetting({ ...more, left: deal.left - times }, group));
        }
      }
      open = [...deeper.values()];
    }
    open = [...passed.values()];
  }
  return [...finished.values()];
}
