import type { Expression, Pool } from '../../types.ts';
import { and, apply, attribute, isOneOf } from '../build.ts';
import type { Action } from './actions.ts';
import type { Turn } from './casting.ts';
import { answersTo, type Collection, sizeOf } from './collections.ts';
import type { Experiment } from './experiment.ts';
import type { Quota, Wording } from './facts.ts';
import { pooled } from './parts.ts';

// People or things that each go to one of several places.

/** The quotas that bind the places. The others only say that each thing goes to one place. */
export function quotasOn(places: Collection, { quotas = [] }: Action, wording: Wording): Quota[] {
  return quotas.filter(({ of }) => answersTo(places, of, wording));
}

/** Whether no two things can share a place. */
export function isExclusive(places: Collection, action: Action, wording: Wording): boolean {
  const quotas = quotasOn(places, action, wording);
  return quotas.length > 0
    ? quotas.some(({ op, count }) => count === 1 && op !== '>=')
    : wording.isSeats(places);
}

/** That every place gets its quota. */
function quotaMet({ kinds }: Pool, { op, count }: Quota): Expression {
  const [name] = Object.keys(kinds[0].attributes);
  if (op === '>=' && count === 1) return apply('=', { op: 'distinct', each: attribute(name) }, kinds.length);
  if (op === '<=') return apply('<=', { op: 'commonest', each: attribute(name) }, count);
  return and(
    ...kinds.map(({ attributes }) =>
      apply(op, { op: 'count', each: isOneOf(attribute(name), [attributes[name]]) }, count),
    ),
  );
}

/** The things of an arrangement, with as many gaps as it has spare places. Undefined if they do not fit. */
export function seated(
  things: Collection,
  seats: Collection,
  action: Action,
  wording: Wording,
): Collection | undefined {
  const size = sizeOf(things);
  const spare = Number(sizeOf(seats)) - Number(size);
  if (!(spare >= 0) || !isExclusive(seats, action, wording)) return undefined;
  if (spare === 0) return things;
  if (action.whole?.type !== 'arrange') return undefined;
  const gaps: Collection = {
    ...things,
    groups: [{ label: wording.names.vacant, count: spare }],
    total: undefined,
  };
  const unnamed = things.groups.length === 0;
  return pooled(
    [
      unnamed ? { ...things, groups: [{ label: things.noun || things.unit, count: size }] } : things,
      { ...gaps, partial: false },
    ].map((part) => ({ ...part, holder: undefined })),
  );
}

/** Only the ways in which every place gets its quota count. A quota on anything else must be "one place each". */
export function meetQuotas(experiment: Experiment, turns: Turn[], wording: Wording): void {
  for (const action of new Set(turns.map((turn) => turn.action))) {
    const { source, parallel } = turns[0];
    const alone = turns.every((turn) => turn.action === action && turn.source === source);
    const binding = alone && parallel ? quotasOn(source, action, wording) : [];
    for (const quota of action.quotas ?? []) {
      const single = quota.count === 1 && quota.op !== '>=';
      if (!binding.includes(quota) && !single) experiment.unread.push(quota.span);
      else if (!single)
        experiment.given = and(
          ...[experiment.given ?? []].flat(),
          quotaMet(experiment.stocks[0].pool, quota),
        );
    }
    experiment.placed ||= binding.length > 0;
  }
}
