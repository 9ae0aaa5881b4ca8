import type { Span } from '../../../../text/types.ts';
import type { Assumption, Draw, Expression } from '../../types.ts';
import { apply, attribute, range, sum, unknownsOf } from '../build.ts';
import { cast, type Turn } from './casting.ts';
import { type Collection, sizeOf } from './collections.ts';
import { type Action, type Discourse, follow } from './discourse.ts';
import type { Fact, Wording } from './facts.ts';
import { matchingPool, type PoolContext, type Stocked, someCount, stockPool } from './pools.ts';

/** Some of the things drawn, by their places among all of them, from 0. */
export type Selection = number[];

/** The pools and draws that a question is about, and the ways in which it can point at the things drawn. */
export interface Experiment {
  stocks: Stocked[];
  draws: Draw[];
  /** The things of each round: "the second time". */
  rounds: Selection[];
  /** Things by who drew them, where they came from, or their letter or role. */
  referents: Map<string, Selection>;
  numberName: string;
  /** The label of things that the text counts but does not describe. */
  otherName: string;
  className: string;
  /** Everything is drawn, so only places and groups can be asked about. */
  whole?: 'arrange' | 'match' | 'split';
  /** The things drawn are the digits of a number. */
  numeral?: boolean;
  /** What holds of every outcome that counts. */
  given?: Expression;
  /** The text tells of no draw, and one was supposed. */
  supposed: boolean;
  /** Where the text first speaks of the things drawn. */
  start: number;
  assumptions: Assumption[];
  unread: Span[];
}

/** No experiment with more things than this is built: it could not be counted. */
export const MOST_THINGS = 2000;

export function sizeOfDraws(draws: Draw[]): number {
  return draws.reduce((total, { count }) => total + Number(count), 0);
}

/** The draws of one turn. `later` says that a later turn draws from the same things. */
function drawsOf(
  state: Discourse,
  turn: Turn,
  { pool }: Stocked,
  later: Turn | undefined,
): Draw[] | undefined {
  const { action, source, actor, parallel } = turn;
  const base = { pool: pool.name, ...(actor ? { name: actor } : {}) };
  if (action.whole) {
    const size = sum(pool.kinds.map(({ count }) => count));
    const groups = action.whole.type === 'split' ? action.whole.groups : 1;
    if (typeof size !== 'number' || size % groups !== 0) return undefined;
    return range(1, groups).map(() => ({
      ...base,
      count: size / groups,
      replace: 'never',
      ordered: groups === 1,
    }));
  }
  const times = action.times ?? 1;
  if (source.situation?.lasting) {
    const together = action.count ?? (parallel ? 1 : (state.copies ?? 1));
    const count = action.cues.has('each') && !parallel && together === 1 ? (state.copies ?? 1) : together;
    return [{ ...base, count: count * times, replace: 'each', ordered: true }];
  }
  const count = action.count ?? 1;
  const said =
    action.replacedAfter ??
    action.replacedWithin ??
    state.actions[0].replacedAfter ??
    state.actions[0].replacedWithin;
  const strangers = later && (parallel || later.actor !== actor) && !action.cues.has('distinct');
  const free =
    !source.contained &&
    (action.manner !== 'take' ||
      (state.wording.isOptions(source) &&
        !action.cues.has('in-turn') &&
        pool.kinds.every((kind) => kind.count === 1)));
  const replaced =
    turn.apart ?? said ?? (!!(strangers || times > 1) && free && !later?.action.cues.has('distinct'));
  const ordered = action.cues.has('in-turn');
  if (count === 1)
    return [{ ...base, count: times, replace: replaced ? 'each' : 'never', ordered: times > 1 }];
  if (times === 1 && !later) {
    return [{ ...base, count, replace: said ? 'each' : 'never', ordered: ordered || !!said }];
  }
  if (times > MOST_THINGS) return undefined;
  return range(1, times).map(() => ({ ...base, count, replace: replaced ? 'after' : 'never', ordered }));
}

/** Joins the like draws of nameless people, or of one person, which read and edit better as one. */
function joinDraws(draws: Draw[]): Draw[] {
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
      last.name === draw.name
    ) {
      joined[joined.length - 1] = { ...last, count: Number(last.count) + 1, ordered: true };
    } else joined.push(draw);
  }
  return joined;
}

/** Whether a collection that no draw uses can be left out without changing the answer. */
function isHarmless(collection: Collection, used: Set<Collection>, things: number): boolean {
  const size = sizeOf(collection);
  const counted =
    collection.total !== undefined || collection.groups.some(({ count }) => count !== undefined);
  const numbered = collection.groups.some(({ number }) => number !== undefined);
  if (collection.amendments.length > 0) return false;
  if (collection.holder || size === 1) return true;
  const plain = !numbered && collection.groups.every(({ count }) => count === undefined);
  if (plain && (size === things || [...used].some((other) => sizeOf(other) === size))) return true;
  if (collection.situation) return false;
  if (collection.people && (size === 2 || collection.groups.length === size)) return true;
  const before = [...used].every(({ span }) => span.start >= collection.span.end);
  return (!counted && !numbered) || (before && plain);
}

function supposedAction({ pending, collections, numeral }: Discourse, span: Span): Action {
  const cues = new Set(pending.cues);
  const chosen =
    collections.length > 1 &&
    (collections.some(({ situation }) => situation?.lasting) ||
      !collections.some(({ contained }) => contained));
  if (chosen) cues.add('each');
  if (numeral) cues.add('in-turn');
  return { ...pending, cues, span, manner: chosen ? 'choose' : 'take', count: numeral, names: [] };
}

function poolName(
  { holder, noun, situation, contained }: Collection,
  taken: string[],
  wording: Wording,
): string {
  const name =
    holder ?? (noun || situation?.family) ?? (contained ? wording.names.holder : wording.names.pool);
  return taken.includes(name) ? `${name}${taken.length + 1}` : name;
}

function assumptionsOf({ span, situation }: Collection, { pool }: Stocked): Assumption[] {
  if (!situation || !pool.assumed) return [];
  const names = Object.keys(pool.kinds[0].attributes);
  const values = [...new Set(pool.kinds.map(({ attributes }) => String(attributes[names[0]])))];
  const listed = values.length > 12 ? [...values.slice(0, 3), '…', values.at(-1)] : values;
  return [
    { ...span, label: 'Num', value: String(sum(pool.kinds.map(({ count }) => count))) },
    { ...span, label: 'Inf_nam', value: names.join(', ') },
    { ...span, label: 'Inf', value: listed.join(', ') },
  ];
}

/** Gives letters and roles to the things of an action or, if there are more names than things, to the last drawn. */
function nameThings(experiment: Experiment, { names, span }: Action, things: Selection): void {
  const end = (things.at(-1) ?? 0) + 1;
  const named = names.length > things.length ? range(end - names.length, end - 1) : things;
  if (names.length === named.length && named[0] >= 0) {
    for (const [index, name] of names.entries()) experiment.referents.set(name, [named[index]]);
  } else if (names.some((name) => name.length === 1)) experiment.unread.push(span);
}

/** Builds the experiment that the facts describe. Undefined if they describe no things that can be drawn. */
export function stage(facts: readonly Fact[], wording: Wording): Experiment | undefined {
  const state = follow(facts, wording);
  const supposed = state.actions.length === 0;
  if (state.collections.length === 0) return undefined;
  if (supposed) state.actions.push(supposedAction(state, state.collections[0].span));

  const used = new Set<Collection>();
  const turns: Turn[] = [];
  for (const action of state.actions) {
    const parts = cast(state, action, used, turns.at(-1));
    if (parts.length === 0) return undefined;
    turns.push(...parts);
  }

  const { source: first } = turns[0];
  const numberName = first.situation?.numberName ?? first.attribute ?? wording.names.number;
  let unknowns = 0;
  const context: PoolContext = { wording, numberName, fresh: () => someCount(`n${unknowns++}`) };
  const experiment: Experiment = {
    stocks: [],
    draws: [],
    rounds: [],
    referents: new Map(),
    numberName,
    otherName: wording.names.other,
    className: wording.names.class,
    whole: turns[0].action.whole?.type,
    numeral: state.numeral !== undefined,
    supposed,
    start: Math.min(...turns.flatMap(({ source, action }) => [source.span.start, action.span.start])),
    assumptions: [],
    unread: [...state.unread],
  };
  const stocks = new Map<Span, Stocked>();
  const refer = (name: string | undefined, things: Selection): void => {
    if (name)
      experiment.referents.set(name, [...new Set([...(experiment.referents.get(name) ?? []), ...things])]);
  };

  let actionStart = 0;
  for (const [index, turn] of turns.entries()) {
    const { source, action } = turn;
    const taken = experiment.stocks.map(({ pool }) => pool.name);
    const name = poolName(source, taken, wording);
    const stock =
      stocks.get(source.span) ??
      (experiment.whole === 'match'
        ? matchingPool(sizeOf(source), name, context)
        : stockPool(source, name, context));
    const later = turns.slice(index + 1).find((other) => other.source.span === source.span);
    const draws = stock && drawsOf(state, turn, stock, later);
    const start = sizeOfDraws(experiment.draws);
    if (!draws || !(start + sizeOfDraws(draws) <= MOST_THINGS) || sizeOfDraws(draws) === 0) return undefined;
    // With one kind there is nothing to ask, so a kind was missed.
    if (
      stock.pool.kinds.length < 2 &&
      turns.length === 1 &&
      unknownsOf(stock.pool.kinds[0].count).length === 0
    )
      return undefined;
    if (!stocks.has(source.span)) {
      stocks.set(source.span, stock);
      experiment.stocks.push(stock);
      experiment.assumptions.push(...assumptionsOf(source, stock));
    }
    experiment.draws.push(...draws);
    const things = range(start, start + sizeOfDraws(draws) - 1);
    const rounds = action.whole?.type === 'split' ? draws.length : (action.times ?? 1);
    const perRound = things.length / rounds;
    for (const round of range(0, rounds - 1))
      experiment.rounds.push(things.slice(round * perRound, (round + 1) * perRound));
    refer(turn.actor, things);
    if (turns.some((other) => other.source !== source))
      for (const word of [source.holder, source.noun, action.noun])
        if (!word || !wording.isGeneral(word)) refer(word, things);
    if (turns[index + 1]?.action !== action) {
      nameThings(experiment, action, range(actionStart, start + things.length - 1));
      actionStart = start + things.length;
    }
  }

  const things = sizeOfDraws(experiment.draws);
  for (const { name, place, span } of state.places) {
    if (place >= things) experiment.unread.push(span);
    else if (name) experiment.referents.set(name, [place]);
  }
  const ignored = state.collections.filter(
    (collection) =>
      !stocks.has(collection.span) && !used.has(collection) && !isHarmless(collection, used, things),
  );
  experiment.unread.push(...ignored.map(({ span }) => span));
  if (state.numeral !== undefined && state.numeral !== things) return undefined;
  // No number begins with 0. Where the text draws the digits itself, it must say what then happens.
  const zero = experiment.stocks.some(({ pool }) =>
    pool.kinds.some(({ attributes }) => attributes[numberName] === 0),
  );
  if (state.numeral !== undefined && zero) {
    experiment.given = apply('!=', { op: 'value', each: attribute(numberName), places: [1] }, 0);
    if (!supposed) experiment.unread.push(turns[0].action.span);
  }
  return { ...experiment, draws: joinDraws(experiment.draws) };
}

/** How many things there are in the pools, now or before anything was added or taken away. */
export function countOf(
  { stocks }: Experiment,
  wanted: (stock: Stocked, kind: number) => boolean,
  originally: boolean,
): Expression {
  return sum(
    stocks.flatMap((stock) =>
      stock.pool.kinds.flatMap(({ count }, kind) =>
        wanted(stock, kind) ? [originally ? stock.original[kind] : count] : [],
      ),
    ),
  );
}
