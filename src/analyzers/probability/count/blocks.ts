import type { Classed } from './classes.ts';
import { lengthFor, watchesDraw, watchesPlace } from './experiment.ts';
import { groupsOf, mentions } from './expressions.ts';
import { TALLIES } from './tallies.ts';

/** An aggregate that looks at a block, and the place that it gives the block's first thing. */
interface Watcher {
  slot: number;
  place: number;
}

/** Things of one draw whose order nothing depends on, so that they can be counted as if taken at once. */
export interface Block {
  /** Where they stand in their draw, from 0. */
  indices: number[];
  watchers: Watcher[];
}

/** Cuts a draw into blocks, given how many things each draw before it took. */
export function blocksOf({ takes, aggregates }: Classed, lengths: readonly number[]): Block[] {
  const draw = lengths.length;
  const { count, until, extra } = takes[draw];
  const planned = takes.map((take) => take.count);
  const watching = aggregates.flatMap((aggregate, slot) => {
    if (!watchesDraw(aggregate, draw)) return [];
    const ordered = TALLIES[aggregate.op].ordered === true || mentions(aggregate.each, 'place');
    return [
      {
        aggregate,
        slot,
        ordered,
        offset: lengthFor(aggregate, lengths),
        length: lengthFor(aggregate, planned),
      },
    ];
  });
  const watchersAt = (index: number): typeof watching =>
    watching.filter(({ aggregate, offset, length }) => watchesPlace(aggregate, offset + index + 1, length));

  const indices = Array.from({ length: count }, (_, index) => index);
  const groups = groupsOf(indices, (index) => {
    const watchers = watchersAt(index);
    const alone = until !== undefined || Boolean(extra) || watchers.some(({ ordered }) => ordered);
    return alone ? `#${index}` : watchers.map(({ slot }) => slot).join();
  });
  return groups.map((group) => ({
    indices: group,
    watchers: watchersAt(group[0]).map(({ slot, offset }) => ({ slot, place: offset + group[0] + 1 })),
  }));
}
