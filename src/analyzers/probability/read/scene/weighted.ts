import { sumOver } from '../../../../learn/statistics.ts';
import type { Draw, Expression, Kind, Pool } from '../../types.ts';
import { minus, range } from '../build.ts';
import type { Experiment } from './experiment.ts';
import type { Wording } from './facts.ts';

/** Someone who tries `times` times, and succeeds each time with a stated probability. */
export interface Agent {
  name?: string;
  chance: Expression;
  times: number;
}

/** A pool of two outcomes, of which the first has the stated probability. */
export function twoOutcomes(
  name: string,
  attribute: string,
  [yes, no]: [string, string],
  chance: Expression,
): Pool {
  const kinds: Kind[] = [
    { count: chance, attributes: { [attribute]: yes } },
    { count: minus(1, chance), attributes: { [attribute]: no } },
  ];
  return { name, kinds, weighted: true };
}

/** Independent trials: each agent draws from a pool of success and failure. */
export function stageTrials(agents: Agent[], outcomes: [string, string], { names }: Wording): Experiment {
  const pools = agents.map(({ name, chance }, index) =>
    twoOutcomes(name ?? `${names.pool}${agents.length > 1 ? index + 1 : ''}`, names.kind, outcomes, chance),
  );
  const draws = agents.map(
    ({ name, times }, index): Draw => ({
      pool: pools[index].name,
      count: times,
      replace: 'each',
      ordered: true,
      ...(name ? { name } : {}),
    }),
  );
  const things = agents.map(({ times }, index) => {
    const start = sumOver(agents.slice(0, index), (other) => other.times);
    return range(start, start + times - 1);
  });
  return {
    stocks: pools.map((pool) => ({ pool, labels: [[], []], original: [], facts: [] })),
    draws,
    rounds: things,
    referents: new Map(agents.flatMap(({ name }, index) => (name ? [[name, things[index]]] : []))),
    numberName: names.number,
    otherName: names.other,
    className: names.class,
    supposed: false,
    start: 0,
    assumptions: [],
    unread: [],
  };
}

/** One draw from a pool whose kinds have stated probabilities. */
export function stagePool(pool: Pool, wording: Wording): Experiment {
  const trial = stageTrials([{ chance: 1, times: 1 }], ['', ''], wording);
  return {
    ...trial,
    stocks: [{ ...trial.stocks[0], pool }],
    draws: [{ ...trial.draws[0], pool: pool.name }],
  };
}
