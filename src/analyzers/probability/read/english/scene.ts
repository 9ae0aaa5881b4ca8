import type { Span } from '../../../../text/types.ts';
import type { Draw, Expression, Kind, Pool } from '../../types.ts';
import { attribute, range, sum } from '../build.ts';
import { MOST_THINGS, sizeOfDraws } from '../scene/draws.ts';
import type { Experiment, Selection } from '../scene/experiment.ts';
import { type Collection, type Drawing, type Inventory, isEmpty } from './collections.ts';
import { isAny } from './lexicon.ts';
import type { Change } from './statements.ts';
import { OTHER, type Stock, stockOf } from './stock.ts';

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

/** The pools of an inventory, or the words of the first collection that cannot be stocked. */
export function stockAll(inventory: Inventory): Stocked[] | Span {
  moveTeams(inventory);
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

/** "Ann takes two and Bob takes two" may be two draws, where "two are taken" said twice is one. */
function isActive({ tokens }: Drawing): boolean {
  return isAny(tokens[0], ['take']);
}

/** How many things the draws take in all. A draw told twice counts once. Undefined if they disagree. */
export function countOf(draws: Inventory['draws']): number | undefined {
  let count = 0;
  for (const draw of draws) {
    if (draw.place) count = Math.max(count, draw.place);
    else if (count === 0 || draw.further) count += draw.count;
    else if (draws.every((other) => !other.further) && count === 1 && draw.count > 1) count = draw.count;
    else if (isActive(draw) && isActive(draws[0]) && count > 1) return undefined;
    else if (draw.count !== count && !(draw.count === 1 && count > 1)) return undefined;
  }
  return count;
}

interface Manner {
  /** What the text says of putting things back. */
  replaced?: boolean;
  inTurn: boolean;
  /** Numbers chosen independently may repeat. */
  independent: boolean;
  /** How many things to suppose where the text draws one, or none. */
  suppose?: number;
}

/** `#A` for bag A, whatever word the question has for the bag. */
function referentOf(holder: string): string {
  return holder.replace(/^\S+ /, '#');
}

function drawFrom(
  { pool, collection }: Stocked,
  count: number,
  { replaced, inTurn, independent }: Manner,
): Draw {
  const back =
    collection.situation?.lasting || (replaced ?? (independent && 'number' in pool.kinds[0].attributes));
  return { pool: pool.name, count, replace: back ? 'each' : 'never', ordered: count > 1 && (back || inTurn) };
}

/** A bag is chosen, or things are moved between bags, before the draw that matters. */
function stageTwoSteps(
  { transfer, draws }: Inventory,
  stocked: Stocked[],
  manner: Manner,
): Scene | undefined {
  const pools = stocked.map(({ pool }) => pool);
  const count = countOf(draws) || 1;
  const last = drawFrom(stocked[0], count, manner);
  if (!transfer) {
    const bags: Pool = {
      name: 'choice',
      kinds: pools.map(({ name }) => ({ count: 1, attributes: { source: name } })),
    };
    const first: Draw = { pool: bags.name, count: 1, replace: 'never', ordered: false };
    const scene = sceneOf(
      [bags, ...pools],
      [first, { ...last, pool: { op: 'value', each: attribute('source'), draws: [0] } }],
    );
    return { ...scene, things: scene.things.slice(1) };
  }
  const [from, into] = [transfer.from, transfer.into].map(
    (end) => stocked.find(({ collection }) => collection === end)?.pool.name,
  );
  if (
    !from ||
    !into ||
    draws.length === 0 ||
    from === into ||
    draws.some(({ source }) => source && source !== transfer.into)
  )
    return undefined;
  const scene = sceneOf(pools, [
    { pool: from, count: transfer.count, replace: 'never', ordered: false, into },
    { ...last, pool: into },
  ]);
  const things = scene.things.slice(transfer.count);
  scene.experiment.referents
    .set(referentOf(from), scene.things.slice(0, transfer.count))
    .set(referentOf(into), things);
  return { ...scene, things };
}

/** All the things in a row, or some digits that spell a number. */
function stageRow(
  { draws, digits }: Inventory,
  stock: Stocked,
  size: Expression,
  manner: Manner,
): Scene | undefined {
  const count = digits ?? Number(size);
  const unclear =
    digits !== undefined &&
    ((manner.replaced === undefined && size !== digits) ||
      stock.kinds.some(({ attributes }) => !(Number(attributes.number) > 0)));
  if (unclear || draws.length > 0 || manner.suppose || stock.assumed || !(count <= MOST_THINGS))
    return undefined;
  return {
    ...sceneOf([stock.pool], [drawFrom(stock, count, { ...manner, inTurn: true })]),
    row: digits ? 'numeral' : 'things',
  };
}

/** Whether a change may hold for only some of several draws: it is told between them, or of one thing. */
function interrupts(
  { how, span }: Change & { span: Span },
  { draws }: Inventory,
  { replaced, suppose }: Manner,
): boolean {
  if (how !== 'count') return how === 'only';
  const before = draws.filter((draw) => draw.span.start < span.start).length;
  return !!replaced || (before > 0 && (before < draws.length || !!suppose));
}

function stageOne(inventory: Inventory, stock: Stocked, manner: Manner): Scene | undefined {
  const { copies = 1, situation, changes = [] } = stock.collection;
  const repeats = inventory.collections.flatMap(({ times }) => times ?? []);
  const size = sum(stock.kinds.map(({ count }) => count));
  if (inventory.arranged || inventory.digits) return stageRow(inventory, stock, size, manner);
  const drawn = countOf(inventory.draws);
  if (drawn === undefined || repeats.length > 1 || inventory.holders || (inventory.each && !stock.assumed))
    return undefined;
  const [times = 1] = repeats;
  if (copies > 1 && (!situation?.lasting || times > 1 || drawn > 0)) return undefined;
  // Three draws of two things each are not one draw of six; nor is it known whether a thing drawn twice went back.
  if (times > 1 && drawn > 1 && drawn !== times) return undefined;
  if (times > 1 && !situation?.lasting && manner.replaced === undefined) return undefined;
  const stated = Math.max(drawn, times, copies);
  if (manner.suppose && stated > 1) return undefined;
  const count = manner.suppose ?? stated;
  if (count > MOST_THINGS || (count === 1 && manner.replaced !== undefined && changes.length === 0))
    return undefined;
  if (count > 1 && changes.some((change) => interrupts(change, inventory, manner))) return undefined;
  const stepwise = inventory.draws.length > 1 || (!!manner.suppose && manner.inTurn);
  return { ...sceneOf([stock.pool], [drawFrom(stock, count, manner)]), supposed: !!manner.suppose, stepwise };
}

/** The draws that an inventory describes. Undefined if it leaves them in doubt. */
export function stage(inventory: Inventory, stocked: Stocked[], manner: Manner): Scene | undefined {
  const { draws, each, holders, choice, transfer } = inventory;
  if (
    stocked.length > 1 &&
    (inventory.arranged || inventory.digits || stocked.some(({ collection }) => collection.changes))
  )
    return undefined;
  if (stocked.length === 1) return choice || transfer ? undefined : stageOne(inventory, stocked[0], manner);
  const bags = stocked.filter(({ collection }) => !collection.situation?.lasting);
  if (stocked.length === 0 || manner.suppose || (holders && holders !== bags.length)) return undefined;
  const told = bags.filter(({ assumed }) => !assumed);
  if (told.length > 1 && new Set(told.map(({ kinds }) => Object.keys(kinds[0].attributes)[0])).size > 1)
    return undefined;
  if (choice || transfer)
    return bags.length === stocked.length && !each ? stageTwoSteps(inventory, stocked, manner) : undefined;
  const shared =
    bags.length === 1 ? countOf(draws) || 1 : each && draws.length === 1 ? draws[0].count : undefined;
  const repeated = stocked.filter(({ collection }) => collection.times);
  if (repeated.length === 1 && repeated[0] !== stocked[0]) return undefined;
  const referents = new Map<string, Selection>();
  const all: Draw[] = [];
  for (const stock of stocked) {
    const { situation, copies = 1, times = 1, name } = stock.collection;
    const own =
      draws.find(({ source }) => source === stock.collection) ??
      (draws.length === bags.length && draws.every(({ source }) => !source)
        ? draws[bags.indexOf(stock)]
        : undefined);
    const count = situation?.lasting ? copies * times : times === 1 ? (shared ?? own?.count) : undefined;
    const start = sizeOfDraws(all);
    if (!count || start + count > MOST_THINGS) return undefined;
    all.push(drawFrom(stock, count, manner));
    const things = range(start, start + count - 1);
    const alone = stocked.filter(({ collection }) => collection.situation === situation).length === 1;
    if (situation && alone) referents.set(situation.family, things);
    if (name) referents.set(situation ? name : referentOf(name), things);
  }
  return sceneOf(
    stocked.map(({ pool }) => pool),
    all,
    referents,
  );
}
