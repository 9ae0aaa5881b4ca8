import type { Span } from '../../../../text/types.ts';
import type { Draw, Expression, Pool } from '../../types.ts';
import { attribute, range, sum } from '../build.ts';
import { MOST_THINGS, sizeOfDraws } from '../scene/draws.ts';
import type { Selection } from '../scene/experiment.ts';
import { countOf, type Inventory } from './collections.ts';
import { type Scene, type Stocked, sceneOf } from './scene.ts';
import type { Change } from './statements.ts';

interface Manner {
  /** What the text says of putting things back. */
  replaced?: boolean;
  inTurn: boolean;
  /** Things chosen independently may repeat. */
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
  const back = collection.situation?.lasting || (replaced ?? independent);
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
  if (!from || !into || from === into || draws.some(({ source }) => source && source !== transfer.into))
    return undefined;
  const scene = sceneOf(pools, [
    { pool: from, count: transfer.count, replace: 'never', ordered: false, into },
    { ...last, pool: into },
  ]);
  const things = scene.things.slice(transfer.count);
  const moved = scene.things.slice(0, transfer.count);
  const { referents } = scene.experiment;
  referents.set(referentOf(from), moved).set('transferred', moved).set(referentOf(into), things);
  if (scene.things.length === 2) referents.set('1th', moved).set('2th', things);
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

/** The things that each person draws, where several do. */
function drawersOf({ draws }: Inventory): Map<string, Selection> {
  const people = new Set(draws.map(({ who }) => who));
  if (people.size < Math.max(2, draws.length)) return new Map();
  const ends = draws.map((_, at) => countOf(draws.slice(0, at + 1)) ?? 0);
  return new Map(draws.map(({ who = '' }, at) => [who, range(ends[at - 1] ?? 0, ends[at] - 1)]));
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
  return {
    ...sceneOf([stock.pool], [drawFrom(stock, count, manner)], drawersOf(inventory)),
    supposed: !!manner.suppose,
    stepwise,
  };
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
  if (
    !inventory.paired &&
    told.length > 1 &&
    new Set(told.map(({ kinds }) => Object.keys(kinds[0].attributes)[0])).size > 1
  )
    return undefined;
  if (choice || transfer)
    return bags.length === stocked.length && !each ? stageTwoSteps(inventory, stocked, manner) : undefined;
  const [only] = bags.filter(({ collection }) => draws.length === 1 && draws[0].source === collection);
  if (only && !each && bags.length === stocked.length && !draws[0].further)
    return stageOne({ ...inventory, holders: undefined }, only, manner);
  const shared =
    bags.length === 1 ? countOf(draws) || 1 : each && draws.length === 1 ? draws[0].count : undefined;
  const repeated = stocked.filter(({ collection }) => (collection.times ?? 1) > 1);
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
    if (situation?.family === 'deck' && alone) referents.set('card', things);
    if (name) referents.set(situation ? name : referentOf(name), things);
  }
  return sceneOf(
    stocked.map(({ pool }) => pool),
    all,
    referents,
  );
}
