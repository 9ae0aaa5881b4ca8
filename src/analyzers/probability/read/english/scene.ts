import type { Span } from '../../../../text/types.ts';
import type { Draw, Kind, Pool } from '../../types.ts';
import { range, sum } from '../build.ts';
import { sizeOfDraws } from '../scene/draws.ts';
import type { Experiment, Selection } from '../scene/experiment.ts';
import { type Collection, countOf, type Inventory, isEmpty } from './collections.ts';
import { shareWords } from './groups.ts';
import { OTHER } from './labels.ts';
import type { Measuring } from './lexicon.ts';
import { type Stock, stockOf } from './stock.ts';

/** An experiment, as the grammar of events needs it. */
export interface Scene {
  experiment: Experiment;
  kinds: Kind[];
  /** The kinds that each thing may be of. */
  kindsAt: Kind[][];
  /** The things that a question is about unless it says otherwise. */
  things: Selection;
  /** The text does not say how many are drawn, so an event must account for every one. */
  supposed: boolean;
  /** They are drawn in separate acts, so that "a red and a blue" may or may not mean that order. */
  stepwise?: boolean;
  /** The things stand in a row, perhaps as the digits of a number. */
  row?: 'things' | 'numeral';
  /** The number of things, where the event itself gives it. */
  restated?: number;
  /** The attribute that the event names. */
  aspect?: string;
  /** The one thing drawn is a count of something, so "2 cars" is its value. */
  valued?: boolean;
  /** What the text means by the score. */
  score?: Measuring;
  /** A figure's mean is asked for, not an event's probability. */
  averaged?: boolean;
}

export interface Stocked extends Stock {
  collection: Collection;
  pool: Pool;
}

export function sceneOf(pools: Pool[], draws: Draw[], referents = new Map<string, Selection>()): Scene {
  const kinds = pools.flatMap((pool) => pool.kinds);
  const numbered = kinds.some(({ attributes }) => 'number' in attributes);
  return {
    experiment: {
      stocks: pools.map((pool) => ({ pool, labels: [], original: [], facts: [] })),
      draws,
      rounds: [],
      referents,
      numberName: numbered ? 'number' : 'rank',
      otherName: OTHER,
      className: '',
      supposed: false,
      start: 0,
      assumptions: [],
      unread: [],
    },
    kinds,
    kindsAt: draws.flatMap((draw) =>
      Array(Number(draw.count)).fill(pools.find(({ name }) => name === draw.pool)?.kinds ?? kinds),
    ),
    things: range(0, sizeOfDraws(draws) - 1),
    supposed: false,
  };
}

/** A committee of 3 is what is drawn, unless the text goes on to say who is on it or draws from it. */
function moveTeams({ collections, draws }: Inventory): void {
  for (const collection of collections) {
    for (const team of collection.groups.filter(({ role }) => role === 'team')) {
      const others = collection.groups.filter((group) => group !== team);
      const described = others.length > 0 && team.count === sum(others.map(({ count }) => count));
      const next = collection.groups[collection.groups.indexOf(team) + 1];
      if (
        described ||
        next?.role === 'part' ||
        draws.some(({ count }) => count < Number(team.count) && count > 1)
      )
        continue;
      collection.groups = others;
      draws.push({ ...team, type: 'draw', count: Number(team.count) });
    }
  }
}

/** Takes out the groups that only say how many are drawn: "needs 2 helpers", "wants 3 of the computers". */
function moveWanted({ collections, draws }: Inventory): void {
  for (const collection of collections) {
    const [first, ...later] = collection.groups;
    const some = later.filter(
      ({ words, of = [], value }, at) =>
        words.length === 0 && !later[at + 1]?.listed && value === undefined && shareWords(of, first.words),
    );
    if (some.length > 0 && draws.length === 0)
      draws.push({ ...some[0], type: 'draw', count: Number(some[0].count) });
    collection.groups = collection.groups.filter(
      (group) => !((group.role === 'wanted' || some.includes(group)) && group.count === countOf(draws)),
    );
  }
}

/** The pools of an inventory, or the words of the first collection that cannot be stocked. */
export function stockAll(inventory: Inventory): Stocked[] | Span {
  moveTeams(inventory);
  moveWanted(inventory);
  const stocked: Stocked[] = [];
  for (const collection of inventory.collections.filter((one) => !isEmpty(one))) {
    const stock = stockOf(collection);
    if (!stock) return collection.groups.at(-1)?.span ?? collection.span;
    const { situation, name: own } = collection;
    const base = situation
      ? [situation.family, own ?? []].flat().join(' ')
      : (own ?? stock.nouns.at(-1) ?? 'things');
    const name = stocked.some(({ pool }) => pool.name === base) ? `${base} ${stocked.length + 1}` : base;
    stocked.push({
      ...stock,
      collection,
      pool: { name, kinds: stock.kinds, ...(stock.assumed ? { assumed: true } : {}) },
    });
  }
  return stocked;
}
