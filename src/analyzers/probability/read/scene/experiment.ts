import type { Span } from '../../../../text/types.ts';
import type { Assumption, Draw, Expression, Pool } from '../../types.ts';
import { apply, attribute, range, sum, times, unknownsOf } from '../build.ts';
import type { Discourse } from './actions.ts';
import { cast, type Turn } from './casting.ts';
import { type Collection, sizeOf } from './collections.ts';
import { follow } from './discourse.ts';
import { drawsOf, joinDraws, MOST_THINGS, sizeOfDraws } from './draws.ts';
import { mayBeZero } from './events.ts';
import type { Fact, Wording } from './facts.ts';
import { implyDraws } from './implied.ts';
import { unaccounted } from './leftovers.ts';
import { namePlaces, nameThings, poolName, purposeWords, refer } from './naming.ts';
import { meetQuotas } from './placing.ts';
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
  /** The pool is of places, and each thing drawn is where one person or thing goes. */
  placed?: boolean;
  /** The things drawn are the digits of a number. */
  numeral?: boolean;
  /** The pool of holders, when one of them is picked at random. */
  holders?: Pool;
  /** How many things are drawn before those that a question speaks of: a bag picked, or a ball moved to another. */
  hidden?: number;
  /** What holds of every outcome that counts. */
  given?: Expression;
  /** The text tells of no draw, and one was supposed. */
  supposed: boolean;
  /** Where the text first speaks of the things drawn. */
  start: number;
  assumptions: Assumption[];
  unread: Span[];
}

export function assumptionsOf(
  { span, situation }: Pick<Collection, 'span' | 'situation'>,
  { pool }: Pick<Stocked, 'pool'>,
): Assumption[] {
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

/** Makes a pool of each collection that is drawn from. Undefined if one is not fully described. */
function stockSources(
  sources: Collection[],
  experiment: Experiment,
  wording: Wording,
): Map<Collection, Stocked> | undefined {
  let unknowns = 0;
  const context: PoolContext = {
    wording,
    numberName: experiment.numberName,
    fresh: () => someCount(`n${unknowns++}`),
  };
  const stocks = new Map<Collection, Stocked>();
  for (const source of sources) {
    const name = poolName(
      source,
      experiment.stocks.map(({ pool }) => pool.name),
      wording,
    );
    const stock =
      experiment.whole === 'match'
        ? matchingPool(sizeOf(source), name, context)
        : stockPool(source, name, context);
    // With one kind there is nothing to ask, so a kind was missed.
    if (
      !stock ||
      (sources.length === 1 &&
        stock.pool.kinds.length < 2 &&
        unknownsOf(stock.pool.kinds[0]?.count ?? 0).length === 0)
    )
      return undefined;
    stocks.set(source, stock);
    experiment.stocks.push(stock);
    experiment.assumptions.push(...assumptionsOf(source, stock));
  }
  return stocks;
}

/** Adds the draw that picks one of several holders, and gives the name of the pool picked. */
function pickHolder(experiment: Experiment, { names }: Wording): Expression {
  const kinds = experiment.stocks.map(({ pool }) => ({
    count: 1,
    attributes: { [names.holder]: pool.name },
  }));
  experiment.holders = { name: names.holder, kinds };
  experiment.draws.push({ pool: names.holder, count: 1, replace: 'never', ordered: true });
  experiment.hidden = 1;
  return { op: 'value', each: attribute(names.holder), draws: [0] };
}

/** Adds each turn's draws, and the names of the things drawn. False if a turn cannot be made. */
function takeTurns(
  experiment: Experiment,
  state: Discourse,
  turns: Turn[],
  stocks: Map<Collection, Stocked>,
): boolean {
  const picked = turns[0].among ? { pool: pickHolder(experiment, state.wording) } : {};
  let actionStart = sizeOfDraws(experiment.draws);
  for (const [index, turn] of turns.entries()) {
    const { source, action } = turn;
    const later = turns.slice(index + 1).find((other) => other.source === source);
    const start = sizeOfDraws(experiment.draws);
    if (action.cues.has('remaining')) {
      // What is left is drawn too, and the question is about that alone.
      if (stocks.size > 1 || experiment.draws.some(({ replace }) => replace !== 'never')) return false;
      action.count = Number(countOf(experiment, () => true, false)) - start;
      Object.assign(experiment, { hidden: start, rounds: [] });
    }
    const draws = drawsOf(state, turn, stocks.get(source) as Stocked, later) ?? [];
    const end = start + sizeOfDraws(draws);
    if (!(end > start && end <= MOST_THINGS)) return false;
    const target = [...stocks].find(([{ holder }]) => holder && holder === action.into)?.[1].pool.name;
    const into = action.into ? { into: target ?? action.into } : {};
    experiment.draws.push(...draws.map((draw) => ({ ...draw, ...picked, ...into })));
    const things = range(start, end - 1);
    if (
      action.into ||
      (action.cues.has('discarding') &&
        later &&
        later.action.person === action.person &&
        !later.action.cues.has('discarding'))
    ) {
      experiment.hidden = end;
      continue;
    }
    const rounds = action.whole?.type === 'split' ? draws.length : (action.times ?? 1);
    const size = things.length / rounds;
    experiment.rounds.push(
      ...range(0, rounds - 1).map((round) => things.slice(round * size, (round + 1) * size)),
    );
    refer(experiment, turn.actor, things);
    for (const word of purposeWords(action, state.actions)) refer(experiment, word, things);
    const tellsApart = (noun: string): boolean =>
      [...stocks.keys()].every(
        (other) => other === source || (!!other.noun && !other.noun.includes(noun) && !other.holder),
      );
    const words = stocks.size > 1 && !turn.among ? [source.holder, source.noun, action.noun] : [];
    for (const word of words)
      if (word && (!state.wording.isGeneral(word) || tellsApart(word))) refer(experiment, word, things);
    if (turns[index + 1]?.action !== action) {
      nameThings(experiment, action, range(actionStart, end - 1));
      actionStart = end;
    }
  }
  return true;
}

/** Builds the experiment that the facts describe. Undefined if they describe no things that can be drawn. */
export function stage(facts: readonly Fact[], wording: Wording): Experiment | undefined {
  const state = follow(facts, wording);
  const supposed = state.actions.length === 0;
  if (state.collections.length === 0) return undefined;
  const made = implyDraws(state);

  const used = new Set<Collection>();
  const turns: Turn[] = [];
  for (const action of state.actions) {
    const parts = cast(state, action, used, turns.at(-1));
    const mixed = supposed && parts.some(({ source }) => !source.situation !== !parts[0].source.situation);
    // Cards are dealt, not each chosen anew.
    const dealt =
      supposed &&
      parts.length > 1 &&
      parts.some(({ source }) => source.situation && !source.situation.size && !source.situation.lasting);
    if (mixed || dealt || parts.length === 0 || turns.length > MOST_THINGS) return undefined;
    turns.push(...parts);
  }
  const sources = [...new Set(turns.flatMap(({ source, among }) => among ?? source))];
  const experiment: Experiment = {
    stocks: [],
    draws: [],
    rounds: [],
    referents: new Map(),
    numberName:
      sources.map((source) => source.situation?.numberName ?? source.attribute).find(Boolean) ??
      wording.names.number,
    otherName: wording.names.other,
    className: wording.names.class,
    whole: turns[0].action.whole?.type,
    numeral: state.numeral !== undefined,
    placed: turns[0].action.cues.has('placing'),
    supposed: supposed || made,
    start: Math.min(turns[0].action.span.start, ...sources.map(({ span }) => span.start)),
    assumptions: [],
    unread: [...state.unread],
  };
  const stocks = stockSources(sources, experiment, wording);
  if (!stocks || !takeTurns(experiment, state, turns, stocks)) return undefined;
  const things = sizeOfDraws(experiment.draws);
  const shown = things - (experiment.hidden ?? 0);
  if ((state.numeral ?? shown) !== shown || experiment.hidden === things) return undefined;
  namePlaces(experiment, state, used);
  meetQuotas(experiment, turns, wording);
  const number = attribute(experiment.numberName);
  // No number begins with 0.
  if (experiment.numeral && mayBeZero(experiment))
    experiment.given = apply('!=', { op: 'value', each: number, places: [things - shown + 1] }, 0);
  // To name things by size is to count only the draws in which they came in that order.
  if (state.sorted && experiment.draws.some(({ replace }) => replace !== 'never')) return undefined;
  if (state.sorted) experiment.given = { op: 'rising', each: times(state.sorted, number) };
  return { ...experiment, unread: unaccounted(experiment, state, used), draws: joinDraws(experiment.draws) };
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
