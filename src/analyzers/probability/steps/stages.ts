import { type Block, blocksOf } from '../count/blocks.ts';
import type { Classed } from '../count/classes.ts';
import { sumOf } from '../count/combinatorics.ts';
import { isNeeded, scopeOf } from '../count/distribution.ts';
import { depletes, urnNamed } from '../count/experiment.ts';
import { evaluate, type Scope } from '../count/expressions.ts';
import type { Factor } from '../count/measures.ts';
import type { Budget } from '../count/refusal.ts';
import { TALLIES } from '../count/tallies.ts';

/** A block of the experiment, with the factor that it gives to the number of all outcomes. */
export interface Stage extends Block, Factor {
  draw: number;
  urn: number;
  /** The earlier stages whose things are missing from the urn. */
  missing: number[];
}

/** For each stage, how many things of each class it holds. */
export type Case = number[][];

export function stagesOf(experiment: Classed): Stage[] {
  const stages: Stage[] = [];
  for (const [draw, take] of experiment.takes.entries()) {
    const urn = urnNamed(experiment, String(take.pool));
    const lengths = experiment.takes.slice(0, draw).map(({ count }) => count);
    const matters = take.replace === 'never' && isNeeded(experiment, urn, draw);
    for (const block of blocksOf(experiment, lengths).filter(
      ({ watchers }) => matters || watchers.length > 0,
    )) {
      const missing = [...stages.keys()].filter((index) => {
        const earlier = stages[index];
        const staysOut = earlier.draw === draw || experiment.takes[earlier.draw].replace === 'never';
        return earlier.urn === urn && earlier.rule !== 'power' && staysOut;
      });
      const size =
        sumOf(experiment.urns[urn].counts) - sumOf(missing.map((index) => BigInt(stages[index].count)));
      const rule = depletes(take, experiment.urns[urn]) ? 'combinations' : 'power';
      stages.push({ ...block, draw, urn, missing, size, rule, count: block.indices.length });
    }
  }
  return stages;
}

export function countsAt({ urns }: Classed, { urn, missing }: Stage, soFar: Case): bigint[] {
  return urns[urn].counts.map(
    (count, kind) => count - sumOf(missing.map((stage) => BigInt(soFar[stage][kind]))),
  );
}

/** The ways to share `size` things among classes that can each give so many at most. */
function splitsOf(size: number, most: number[], budget: Budget): number[][] {
  budget(1);
  const [first, ...rest] = most;
  if (rest.length === 0) return size <= first ? [[size]] : [];
  return Array.from({ length: Math.min(size, first) + 1 }, (_, taken) =>
    splitsOf(size - taken, rest, budget).map((split) => [taken, ...split]),
  ).flat();
}

/** The scope in which aggregates speak of a case. */
export function scopeIn(experiment: Classed, stages: Stage[], splits: Case): Scope {
  const { aggregates, urns, scope } = experiment;
  const memories = aggregates.map(({ op }) => TALLIES[op].start);
  for (const [index, { urn, watchers }] of stages.entries()) {
    for (const [kind, times] of splits[index].entries()) {
      for (const { slot, place } of times > 0 ? watchers : []) {
        const value = evaluate(aggregates[slot].each, { ...scope, attributes: urns[urn].kinds[kind], place });
        memories[slot] = TALLIES[aggregates[slot].op].add(memories[slot], value, times, place);
      }
    }
  }
  return scopeOf(experiment, memories);
}

export function casesIn(experiment: Classed, stages: Stage[], budget: Budget): Case[] {
  return stages.reduce<Case[]>(
    (cases, stage) =>
      cases.flatMap((soFar) => {
        const most = countsAt(experiment, stage, soFar).map((count) =>
          stage.rule === 'power' && count > 0n ? stage.count : Number(count),
        );
        return splitsOf(stage.count, most, budget).map((split) => [...soFar, split]);
      }),
    [[]],
  );
}
