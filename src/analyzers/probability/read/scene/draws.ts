import type { Draw } from '../../types.ts';
import { range, sum } from '../build.ts';
import type { Discourse } from './actions.ts';
import type { Turn } from './casting.ts';
import { isExclusive, quotasOn } from './placing.ts';
import type { Stocked } from './pools.ts';

/** No experiment with more things than this is built: it could not be counted. */
export const MOST_THINGS = 2000;

const MOST_GROUPS = 50;

export function sizeOfDraws(draws: Draw[]): number {
  return draws.reduce((total, { count }) => total + Number(count), 0);
}

/** The draws of one turn. `later` says that a later turn draws from the same things. */
export function drawsOf(
  state: Discourse,
  turn: Turn,
  { pool }: Stocked,
  later: Turn | undefined,
): Draw[] | undefined {
  const { action, source, actor, parallel } = turn;
  const base = {
    pool: pool.name,
    ...(actor ? { name: actor } : {}),
  };
  if (action.whole) {
    const size = sum(pool.kinds.map(({ count }) => count));
    const groups = action.whole.type === 'split' ? action.whole.groups : 1;
    if (typeof size !== 'number' || size % groups !== 0 || groups > MOST_GROUPS) return undefined;
    return range(1, groups).map(() => ({
      ...base,
      count: size / groups,
      replace: 'never',
      ordered: groups === 1,
    }));
  }
  const times = action.times ?? 1;
  if (source.situation?.lasting) {
    // Coins taken from a box are not tossed.
    if (
      action.manner === 'take' &&
      source.contained &&
      source.groups.length === 0 &&
      action.cues.has('random')
    )
      return undefined;
    const together = action.count ?? (parallel ? 1 : (state.copies ?? 1));
    const count = action.cues.has('each') && !parallel && together === 1 ? (state.copies ?? 1) : together;
    return [{ ...base, count: count * times, replace: 'each', ordered: true }];
  }
  const count = action.count ?? 1;
  const said =
    action.replacedAfter ??
    action.replacedWithin ??
    state.actions[0].replacedAfter ??
    state.actions[0].replacedWithin ??
    // What is said after the last draw is said of them all.
    (later ? state.actions.at(-1)?.replacedAfter : undefined);
  const strangers = later && (parallel || later.actor !== actor) && !action.cues.has('distinct');
  const free =
    !source.contained &&
    (action.manner !== 'take' ||
      ([source, action].some(state.wording.isOptions) &&
        !action.cues.has('in-turn') &&
        pool.kinds.every((kind) => kind.count === 1)));
  const placed =
    action.cues.has('placing') ||
    quotasOn(source, action, state.wording).length > 0 ||
    (parallel && state.wording.isSeats(source));
  const shared = placed ? !isExclusive(source, action, state.wording) : undefined;
  const replaced =
    turn.apart ??
    shared ??
    said ??
    (!!(strangers || times > 1) && free && !later?.action.cues.has('distinct'));
  const ordered = action.cues.has('in-turn');
  const { extra } = state.actions[0];
  if (extra)
    return count === 1 && replaced
      ? [{ ...base, count: times, replace: 'each', ordered: true, extra }]
      : undefined;
  if (count === 1)
    return [{ ...base, count: times, replace: replaced ? 'each' : 'never', ordered: times > 1 }];
  if (times === 1 && !later) {
    // That an earlier draw went back says nothing of how this handful is taken.
    const singly =
      !action.handful &&
      !action.cues.has('per-time') &&
      !!(action.replacedAfter ?? action.replacedWithin ?? state.actions[0].replacedWithin);
    if (singly && action.cues.has('distinct')) return undefined;
    return [{ ...base, count, replace: singly ? 'each' : 'never', ordered: ordered || singly }];
  }
  if (times > MOST_THINGS) return undefined;
  return range(1, times).map(() => ({ ...base, count, replace: replaced ? 'after' : 'never', ordered }));
}

/** Joins the like draws of nameless people, or of one person, which read and edit better as one. */
export function joinDraws(draws: Draw[]): Draw[] {
  const joined: Draw[] = [];
  for (const [index, draw] of draws.entries()) {
    const last = joined.at(-1);
    const final = index === draws.length - 1 && draw.count === 1;
    const single = draw.count === 1 && (last?.count === 1 || last?.ordered);
    const sameWay = last?.replace === draw.replace || final;
    if (
      last &&
      single &&
      sameWay &&
      last.replace !== 'after' &&
      last.pool === draw.pool &&
      last.name === draw.name &&
      !last.into
    ) {
      joined[joined.length - 1] = { ...last, count: Number(last.count) + 1, ordered: true };
    } else joined.push(draw);
  }
  return joined;
}
