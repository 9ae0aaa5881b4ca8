import { isAggregate, nodesOf } from '../../count/expressions.ts';
import type { Expression, Model, Pool, Unknown } from '../../types.ts';
import { isSame, mapNodes, range, substitute, unknown, unknownsOf } from '../build.ts';
import type { Experiment } from './experiment.ts';

/** An expression about an experiment: the value asked for, or an equation that fixes an unknown. */
export interface Posed {
  experiment: Experiment;
  expression: Expression;
}

interface Framing {
  /** Values that the text gives to its letters. */
  letters?: ReadonlyMap<string, Expression>;
  estimate?: boolean;
  choose?: Unknown['choose'];
}

const LETTERS = 'xyzuvwabcdefghijklmnopqrst';

function mapModel(model: Model, change: (expression: Expression) => Expression): Model {
  return {
    ...model,
    pools: model.pools.map((pool) => ({
      ...pool,
      kinds: pool.kinds.map((kind) => ({ ...kind, count: change(kind.count) })),
    })),
    ask: change(model.ask),
    ...(model.facts ? { facts: model.facts.map(change) } : {}),
  };
}

function modelOf({ experiment, expression }: Posed): Model {
  const { stocks, draws } = experiment;
  const placed = nodesOf(expression).some(
    (node) => isAggregate(node) && (node.places || ['digits', 'rising', 'first'].includes(node.op)),
  );
  return {
    pools: [...(experiment.holders ? [experiment.holders] : []), ...stocks.map(({ pool }) => pool)],
    draws: draws.map((draw) => ({ ...draw, ordered: draw.ordered || (placed && draw.count !== 1) })),
    ask: expression,
    facts: stocks.flatMap(({ facts }) => facts),
  };
}

/** Confines every aggregate to the `count` draws that now start at `offset`. */
function confine(expression: Expression, offset: number, count: number): Expression {
  return mapNodes(expression, (node) =>
    'each' in node
      ? { ...node, draws: (node.draws ?? range(0, count - 1)).map((draw) => draw + offset) }
      : node,
  );
}

/** Lays experiments side by side, each on its own copy of the pools, for facts about one and a question about another. */
function combine(models: Model[]): Model {
  const setups = models.filter(
    (model, index) => models.findIndex((other) => sameSetup(model, other)) === index,
  );
  const offsets = setups.map((_, index) => setups.slice(0, index).flatMap(({ draws }) => draws).length);
  const [ask, ...facts] = models.map((model) =>
    setups.length === 1
      ? model.ask
      : confine(model.ask, offsets[setups.findIndex((other) => sameSetup(model, other))], model.draws.length),
  );
  const renamed = (name: Expression, index: number): string => `${name}${'′'.repeat(index)}`;
  return {
    pools: setups.flatMap(({ pools }, index) =>
      pools.map((pool): Pool => ({ ...pool, name: renamed(pool.name, index) })),
    ),
    draws: setups.flatMap(({ draws }, index) =>
      draws.map((draw) => (index ? { ...draw, pool: renamed(draw.pool, index) } : draw)),
    ),
    ask,
    facts: [...(models[0].facts ?? []), ...facts],
  };
}

function sameSetup(a: Model, b: Model): boolean {
  return isSame([a.pools, a.draws], [b.pools, b.draws]);
}

function unknownsIn(pools: Pool[]): string[] {
  return pools.flatMap(({ kinds }) => kinds.flatMap(({ count }) => unknownsOf(count)));
}

/** The model of a question, with the facts that fix its unknowns. Counts left open get letters. */
export function frame(question: Posed, facts: Posed[], { letters, estimate, choose }: Framing = {}): Model {
  const withLetters = (posed: Posed): Model =>
    mapModel(modelOf(posed), (value) => substitute(value, (name) => letters?.get(name)));
  const asked = withLetters(question);
  const open = unknownsIn(asked.pools).length + unknownsOf(asked.ask).length > 0;
  const { facts: equations = [], ...model } = combine([asked, ...(open ? facts.map(withLetters) : [])]);
  const names = [...new Set([...unknownsIn(model.pools), ...[model.ask, ...equations].flatMap(unknownsOf)])];
  if (names.length === 0) return model;

  const free = [...LETTERS].filter((letter) => !names.includes(letter));
  const letterOf = new Map(names.map((name) => [name, name.startsWith('?') ? (free.shift() ?? name) : name]));
  const weights = unknownsIn(model.pools.filter(({ weighted }) => weighted));
  const unknowns = names.map(
    (name): Unknown => ({
      name: letterOf.get(name) ?? name,
      type: weights.includes(name) ? 'probability' : 'count',
      ...(choose ? { choose } : {}),
    }),
  );
  return mapModel({ ...model, unknowns, facts: equations, ...(estimate ? { estimate } : {}) }, (value) =>
    substitute(value, (name) => unknown(letterOf.get(name) ?? name)),
  );
}
