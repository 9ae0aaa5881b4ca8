import { sumOver } from '../../../../learn/statistics.ts';
import type { Span } from '../../../../text/types.ts';
import type { Assumption, Draw, Expression, Pool } from '../../types.ts';
import { and, apply, attribute, range, sum, unknownsOf } from '../build.ts';
import type { Action, Discourse } from './actions.ts';
import { cast, type Turn } from './casting.ts';
import { type Collection, sizeOf } from './collections.ts';
import { follow } from './discourse.ts';
import { drawsOf, joinDraws, MOST_THINGS, sizeOfDraws } from './draws.ts';
import type { Fact, Wording } from './facts.ts';
import { isHarmless, sharesKind } from './leftovers.ts';
import { quotaMet, quotasOn } from './placing.ts';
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

/** Gives letters and roles to the things of an action or, if there are more names than things, to the last drawn. */
function nameThings(experiment: Experiment, { names, span, whole }: Action, things: Selection): void {
  if (whole?.type === 'split' && names.length === whole.groups) {
    for (const [index, name] of names.entries()) experiment.referents.set(name, experiment.rounds[index]);
    return;
  }
  // Two dice may be called by their colours, and then their scores by letters.
  if (names.length === 2 * things.length && things.length > 1) {
    for (const [index, name] of names.entries())
      experiment.referents.set(name, [things[index % things.length]]);
    return;
  }
  const end = (things.at(-1) ?? 0) + 1;
  const named = names.length > things.length ? range(end - names.length, end - 1) : things;
  if (names.length === named.length && named[0] >= 0) {
    for (const [index, name] of names.entries()) experiment.referents.set(name, [named[index]]);
  } else if (names.some((name) => name.length === 1)) experiment.unread.push(span);
}

function refer({ referents }: Experiment, name: string | undefined, things: Selection): void {
  if (name) referents.set(name, [...new Set([...(referents.get(name) ?? []), ...things])]);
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

/** What tells one draw's purpose from the others': 上学期, of "for the first term" and "for the second". */
function purposeWords({ purpose }: Action, actions: Action[]): string[] {
  const others = actions.map((action) => action.purpose).filter((other) => other !== purpose);
  if (
    !purpose ||
    others.length === 0 ||
    others.includes(undefined) ||
    actions.some(({ names }) => names.length > 0)
  )
    return [];
  return range(2, purpose.length)
    .map((length) => purpose.slice(0, length))
    .filter((word) => !others.some((other) => other?.includes(word)));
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
    experiment.draws.push(...draws.map((draw) => ({ ...draw, ...picked })));
    const things = range(start, end - 1);
    if (action.into) {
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
    const words = stocks.size > 1 && !turn.among ? [source.holder, source.noun, action.noun] : [];
    for (const word of words) if (word && !state.wording.isGeneral(word)) refer(experiment, word, things);
    if (turns[index + 1]?.action !== action) {
      nameThings(experiment, action, range(actionStart, end - 1));
      actionStart = end;
    }
  }
  return true;
}

/** Gives places their names, and marks whatever was told and has found no use. */
function account(experiment: Experiment, state: Discourse, used: Set<Collection>): void {
  const things = sizeOfDraws(experiment.draws);
  for (const { name, place, span } of state.places) {
    if (place >= things && span.start >= experiment.start) experiment.unread.push(span);
    else if (name && place < things) experiment.referents.set(name, [place]);
  }
  // Where each draw names its source, and that is fully described, the sentences before it are story.
  const selfContained =
    state.actions.every(({ sources }) => sources.length > 0) && [...used].every(({ partial }) => !partial);
  const first = Math.min(experiment.start, ...[...used].map(({ span }) => span.start));
  const preamble = selfContained ? Math.max(-1, ...state.stops.filter((stop) => stop <= first)) : -1;
  experiment.unread = experiment.unread.filter(({ end }) => end > preamble);
  for (const collection of state.collections.filter((other) => !used.has(other))) {
    const story =
      collection.span.end <= preamble &&
      !collection.holder &&
      ([...used].every(({ drawnFrom }) => drawnFrom) || !sharesKind(collection, used, state.wording));
    if (!story && !isHarmless(collection, used, things, state.wording))
      experiment.unread.push(collection.span);
    // A list as long as the draw, and told after it, names its places: one for Saturday and one for Sunday.
    const places =
      collection.groups.length === things &&
      (!!experiment.whole || collection.span.start > state.actions[0].span.start);
    for (const [place, { label }] of places ? collection.groups.entries() : []) {
      const name = label?.slice(0, collection.groups[0].label?.length);
      if (!experiment.referents.has(name ?? '')) refer(experiment, name, [place]);
    }
  }
  // "From the other three" must be all that is left; "from these eight" would be a draw from a draw.
  const sizes = experiment.stocks.map(({ pool }) => Number(sum(pool.kinds.map(({ count }) => count))));
  for (const { count, span, after, from } of state.recalled) {
    const [size] = sizes;
    const gone = sumOver(
      state.actions.slice(0, after),
      (action) => (action.count ?? 1) * (action.times ?? 1),
    );
    const drawnFrom = from || state.actions[after]?.whole;
    const explained = [size - gone, size, sizes.length, sumOver(sizes, (own) => own)].includes(count);
    if (drawnFrom && !explained && sizes.length === 1 && !Number.isNaN(size)) experiment.unread.push(span);
  }
  // What is drawn from is named like one of the kinds, and so is not all of them.
  const labels = experiment.stocks.flatMap((stock) => stock.labels.flat());
  for (const { from } of state.actions) {
    if (
      !from ||
      state.wording.isGeneral(from.label) ||
      experiment.stocks.some(({ pool }) => from.label.includes(pool.name))
    )
      continue;
    const alike = labels.filter((label) => label.length > 1 && state.wording.areAlike(label, from.label));
    const marked = state.wording.coreOf(from.label) !== from.label;
    if (
      marked
        ? new Set(labels.map(state.wording.coreOf)).size > 1 &&
          labels.map(state.wording.coreOf).includes(state.wording.coreOf(from.label))
        : alike.length > 0 && !labels.every((label) => label.endsWith(from.label)) && from.label.length <= 3
    )
      experiment.unread.push(from.span);
  }
  // Digits taken in handfuls from several sets are in no known order.
  if (experiment.numeral && state.actions.length > 1 && state.actions.some(({ count = 1 }) => count > 1))
    experiment.unread.push(state.actions[0].span);
  // No number begins with 0. Where the text draws the digits one by one, it must say what then happens.
  const { numberName, stocks, numeral } = experiment;
  if (
    numeral &&
    stocks.some(({ pool }) => pool.kinds.some(({ attributes }) => attributes[numberName] === 0))
  ) {
    experiment.given = apply('!=', { op: 'value', each: attribute(numberName), places: [1] }, 0);
    if (state.actions.length > 1) experiment.unread.push(state.actions[0].span);
  }
}

/** Only the ways in which every place gets its quota count. A quota on anything else must be "one place each". */
function meetQuotas(experiment: Experiment, turns: Turn[], wording: Wording): void {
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

/** Builds the experiment that the facts describe. Undefined if they describe no things that can be drawn. */
export function stage(facts: readonly Fact[], wording: Wording): Experiment | undefined {
  const state = follow(facts, wording);
  const supposed = state.actions.length === 0;
  if (state.collections.length === 0) return undefined;
  if (supposed) state.actions.push(supposedAction(state, state.collections[0].span));
  // To take one of the numbers that can be made is to draw its digits.
  const [only, another] = state.actions;
  const made =
    state.numeral !== undefined && !another && !only.times && !only.whole && (only.count ?? 1) === 1;
  if (made) only.count = state.numeral;

  // To take one thing that is made of six places, each with its options, is to fill each place.
  const composite = state.collections.find(({ composed }) => composed);
  const options =
    composite &&
    state.collections.find((other) =>
      other === composite
        ? other.groups.length > 1
        : other.per === composite || (other.noun === composite.noun && other.groups.length > 1),
    );
  if (
    composite &&
    options &&
    !another &&
    (only.count ?? 1) === 1 &&
    !only.whole &&
    !only.cues.has('each') &&
    options.groups.every(({ count }) => count === undefined)
  ) {
    Object.assign(only, { sources: [options], count: 1, times: sizeOf(composite), replacedWithin: true });
    state.collections = state.collections.filter((other) => other !== composite || other === options);
    Object.assign(options, { total: undefined, per: undefined, contained: false });
  }
  // "Two are to be invited… invite at random": the count was told before the things.
  const announced = state.collections.find(
    (collection) => collection.announced && collection.groups.length === 0,
  );
  if (
    announced &&
    !another &&
    only.count === undefined &&
    !only.whole &&
    !only.cues.has('each') &&
    state.collections.length > 1
  ) {
    only.count = Number(announced.total);
    state.collections = state.collections.filter((collection) => collection !== announced);
  }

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
  if ((state.numeral ?? things) !== things || experiment.hidden === things) return undefined;
  account(experiment, state, used);
  meetQuotas(experiment, turns, wording);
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
