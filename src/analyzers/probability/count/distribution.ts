import { sumOver } from '../../../learn/statistics.ts';
import type { Expression } from '../types.ts';
import { type Block, blocksOf } from './blocks.ts';
import { CERTAIN, type Chance, gather } from './chance.ts';
import { type Classed, classed, holdsAggregates } from './classes.ts';
import { sumOf } from './combinatorics.ts';
import { type Deal, dealOne, memoriesKey, type Round, type Source } from './dealing.ts';
import { dealByKinds } from './dealing-by-kinds.ts';
import { changeOf, type Experiment, type Stock, stockAfter, stockOf, urnNamed } from './experiment.ts';
import { evaluate, groupsOf, isAggregate, nodesOf, type Scope } from './expressions.ts';
import { chanceOf, pathsOf, scopeOver } from './outcomes.ts';
import { type Budget, refuse } from './refusal.ts';
import { type Memory, resultOf, TALLIES } from './tallies.ts';
import { holds, type Value } from './values.ts';

/** A class of outcomes on which every aggregate agrees. */
export interface Case {
  scope: Scope;
  chance: Chance;
}

/** A class of outcomes between two draws. */
interface State {
  stock: Stock;
  lengths: readonly number[];
  memories: readonly Memory[];
  chance: Chance;
}

const MOST_BITS = 30_000;

export function scopeOf({ scope, aggregates, slots }: Classed, memories: readonly Memory[]): Scope {
  return {
    ...scope,
    aggregate: (aggregate) => {
      const slot = slots.get(aggregate) ?? refuse('incomplete-model');
      return resultOf(aggregates[slot].op, memories[slot]);
    },
  };
}

function valuesOf({ experiment, urn, budget }: Source, { watchers }: Block): Value[][] {
  const { kinds } = experiment.urns[urn];
  budget(kinds.length / 2);
  return kinds.map((attributes) =>
    watchers.map(({ slot, place }) =>
      evaluate(experiment.aggregates[slot].each, { ...experiment.scope, attributes, place }),
    ),
  );
}

function dealBlock(deals: Deal[], round: Round): Deal[] {
  const { block, change, counts, experiment } = round;
  const remembers = block.watchers.some(({ slot }) => TALLIES[experiment.aggregates[slot].op].forget);
  // The sum of 20 dice has few states thing by thing; 1,000 coins have few kind by kind.
  if (block.indices.length === 1 || (change === 0 && counts.length > 2 && !remembers)) {
    return block.indices.reduce((before) => dealOne(before, round), deals);
  }
  return groupsOf(deals, ({ hand }) => JSON.stringify(hand)).flatMap((alike) => dealByKinds(alike, round));
}

/** Whether a draw after this one may take from the urn. */
export function isNeeded({ takes, urns }: Experiment, urn: number, draw: number): boolean {
  return takes.slice(draw + 1).some(({ pool }) => typeof pool !== 'string' || pool === urns[urn].name);
}

/** Plays one draw from states that share their stock, their lengths and their urn. */
function playDraw(states: State[], source: Source): State[] {
  const { experiment, urn, change } = source;
  const [{ stock, lengths }] = states;
  const draw = lengths.length;
  const take = experiment.takes[draw];
  const { until } = take;
  const needed = change < 0 ? take.count : Math.min(1, take.count);
  if (until === undefined && sumOf(source.counts) < needed) refuse('too-few-things');
  const lasting =
    take.into !== undefined || (change !== 0 && take.replace !== 'after' && isNeeded(experiment, urn, draw));
  source.budget(take.count / 4);
  // Things are exchangeable, so those that nothing looks at need not be dealt.
  const blocks = blocksOf(experiment, lengths).filter(
    ({ watchers }) => lasting || until !== undefined || watchers.length > 0,
  );

  const ended: State[] = [];
  const end = ({ hand, memories, chance }: Deal, length: number): void => {
    const after = lasting ? stockAfter(experiment, stock, take, urn, hand) : stock;
    ended.push({ stock: after, lengths: [...lengths, length], memories, chance });
  };
  let deals: Deal[] = states.map(({ memories, chance }) => ({ hand: {}, memories, chance }));
  for (const [index, block] of blocks.entries()) {
    deals = deals.filter((deal) => {
      const stops = until !== undefined && holds(evaluate(until, scopeOf(experiment, deal.memories)));
      if (stops) end(deal, index);
      return !stops;
    });
    if (deals.length === 0) break;
    const keepsHand = lasting || (change !== 0 && index < blocks.length - 1);
    deals = dealBlock(deals, { ...source, block, values: valuesOf(source, block), keepsHand });
  }
  for (const deal of deals) end(deal, take.count);
  return ended;
}

function casesByStates(experiment: Classed, budget: Budget): Case[] {
  const memories = experiment.aggregates.map(({ op }) => TALLIES[op].start);
  let states: State[] = [{ stock: stockOf(experiment), lengths: [], memories, chance: CERTAIN }];
  for (const [draw, take] of experiment.takes.entries()) {
    const settingOf = ({ stock, lengths }: State, from: number): string => {
      const changed = stock.map((counts, urn) =>
        counts !== experiment.urns[urn].counts && isNeeded(experiment, urn, from) ? counts.join() : '',
      );
      const key = `${lengths.join()}|${changed.join(';')}|`;
      budget(key.length / 32);
      return key;
    };
    const urnFor = (state: State): number =>
      urnNamed(experiment, evaluate(take.pool, scopeOf(experiment, state.memories)));
    const layer = new Map<string, State>();
    for (const alike of groupsOf(states, (state) => `${urnFor(state)}|${settingOf(state, draw - 1)}`)) {
      const urn = urnFor(alike[0]);
      const change = changeOf(take, experiment.urns[urn]);
      for (const state of playDraw(alike, { experiment, urn, counts: alike[0].stock[urn], change, budget })) {
        gather(layer, settingOf(state, draw) + memoriesKey(state.memories), state);
      }
    }
    states = [...layer.values()];
  }
  return states.map((state) => ({ scope: scopeOf(experiment, state.memories), chance: state.chance }));
}

/** Whether every aggregate can be kept up as things come, without looking back or ahead. */
function isStreamable({ aggregates, takes }: Classed): boolean {
  const countsFromEnd = (node: Expression): boolean =>
    isAggregate(node) && (node.places ?? []).some((place) => place < 0);
  const stops = takes.some(({ until }) => until !== undefined);
  const steers = (stops ? aggregates : takes.flatMap(({ pool }) => nodesOf(pool))).some(countsFromEnd);
  return !steers && !aggregates.some(holdsAggregates);
}

/** The experiment's outcomes, in classes on which the expressions' aggregates agree. */
export function casesOf(whole: Experiment, expressions: Expression[], budget: Budget): Case[] {
  budget(8 + sumOver(whole.urns, (urn) => urn.kinds.length));
  const experiment = classed(whole, expressions);
  const bitsEach = Math.max(0, ...experiment.urns.map(({ counts }) => Math.log2(Number(sumOf(counts)) + 1)));
  const bits = bitsEach * experiment.takes.reduce((things, { count }) => things + count, 0);
  if (bits > MOST_BITS) refuse('too-large');
  // Long integers make every step dearer.
  const priced: Budget = (units) => budget(units * (1 + bits / 3000));
  if (isStreamable(experiment)) return casesByStates(experiment, priced);
  return pathsOf(experiment, priced).map((path) => ({
    scope: scopeOver(path.things, experiment.scope),
    chance: chanceOf(path),
  }));
}
