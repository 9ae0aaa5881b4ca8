import { groupsOf } from '../../../../count/expressions.ts';
import type { Aggregate, Aggregator, Draw, Expression, Model, Pool } from '../../../../types.ts';
import { apply, attribute, isOneOf, range, sum, unknown, unknownsOf } from '../../../build.ts';
import type { Rules } from '../rules/rule.ts';
import type { Variable } from '../variables/variable.ts';
import { PREDICATE } from '../words/lexicon.ts';
import type { Word } from '../words/phrases.ts';

/** One try of one variable, and where the model keeps it. */
export interface Cell {
  variable: Variable;
  /** Which try of the variable it is or, in a match, which game. */
  turn: number;
  draw: number;
  attribute: string;
  /** The attribute's value for each outcome of the variable. */
  values: string[];
}

/** The trials of a question, laid out as pools and draws, with the rules that speak of them. */
export interface World {
  cells: Cell[];
  pools: Pool[];
  draws: Draw[];
  rules: Rules;
  /** The facet that each measure word counts: 人 counts persons. */
  units: Map<string, string>;
  /** What several trials must do for the whole to succeed, where no rule says. */
  together?: 'any' | 'all';
  /** All try at one task, which is done if anyone does it. */
  shared: boolean;
  /** The story names sums of money that no rule took up. */
  priced: boolean;
  /** Events hold numbers (命中的次数), and numbers and rules hold events (通过的人数): this is how the inner ones are read. */
  grammar: {
    eventOf(words: Word[], scope: Scope): Expression | undefined;
    claimOf(words: Word[], scope: Scope): Expression | undefined;
  };
}

/** The cells that some words are about. */
export interface Scope {
  world: World;
  cells: Cell[];
  /** Another claim beside this one says how many succeed. */
  counted?: boolean;
}

/** So many tries of a variable, one after another. */
export type Run = [variable: Variable, times: number];

export const RESULT = '结果';
const REGIONS = ['x', 'y', 'z', 'w'];

export function variablesIn(cells: Cell[]): Variable[] {
  return [...new Set(cells.map(({ variable }) => variable))];
}

function nameOf({ terms, type }: Variable, all: Variable[]): string {
  const own = terms.filter(({ key }) => all.some((other) => other.terms.every((term) => term.key !== key)));
  const labels = own.filter(({ facet }) => facet !== PREDICATE);
  const name = (labels.length > 0 ? labels : own).map(({ key, name = key }) => name).join('');
  return name || { binary: '每次', duel: '每局', named: '类别', scale: '每次' }[type];
}

/** What the user sees for each outcome. The first two of a game are its sides' wins. */
function valuesOf({ outcomes, type }: Variable): string[] {
  return outcomes.map(({ name }, at) => (type === 'duel' && at < 2 ? `${name}胜` : name));
}

function poolOf(name: string, variable: Variable, chances: Expression[]): Pool {
  const kinds = valuesOf(variable).map((value, at) => ({
    count: chances[at],
    attributes: { [RESULT]: value },
  }));
  return { name, kinds, ...(variable.things ? {} : { weighted: true }) };
}

/** Works `each` out over some cells, which share an attribute. */
export function aggregate(op: Aggregator, each: Expression, cells: Cell[], all: Cell[]): Aggregate {
  const draws = [...new Set(cells.map(({ draw }) => draw))];
  const held = all.filter((cell) => draws.includes(cell.draw) && cell.attribute === cells[0].attribute);
  return {
    op,
    each,
    ...(all.every(({ draw }) => draws.includes(draw)) ? {} : { draws }),
    ...(held.length === cells.length ? {} : { places: cells.map((cell) => held.indexOf(cell) + 1) }),
  };
}

export function testOf(cell: Cell, outcomes: number[]): Expression {
  return outcomes.length === 0
    ? 0
    : isOneOf(
        attribute(cell.attribute),
        outcomes.map((at) => cell.values[at]),
      );
}

/** The sum of an aggregate over cells, with one term for all the cells that have the same `each`. */
export function summed(
  op: 'count' | 'sum',
  eachOf: (cell: Cell) => Expression,
  { cells, world }: Scope,
): Expression {
  const groups = groupsOf(cells, (cell) => JSON.stringify([eachOf(cell), cell.attribute]));
  return sum(groups.map((alike) => aggregate(op, eachOf(alike[0]), alike, world.cells)));
}

/** Each run is a draw. A variable that depends on another draws from the pool that the other's outcome names. */
export function layOut(runs: Run[]): Pick<World, 'cells' | 'pools' | 'draws'> | undefined {
  const variables = [...new Set(runs.map(([variable]) => variable))];
  const [cells, pools, draws]: [Cell[], Pool[], Draw[]] = [[], [], []];
  for (const [draw, [variable, times]] of runs.entries()) {
    const { parent, rows, type, things } = variable;
    const name = nameOf(variable, variables);
    const names = parent ? parent.outcomes.map((outcome) => `${name}(${outcome.name})`) : [name];
    const before = parent === variable ? cells.at(-1) : cells.findLast((cell) => cell.variable === parent);
    if (parent && (!before || times > 1)) return undefined;
    if (cells.every((cell) => cell.variable !== variable))
      pools.push(...names.map((own, row) => poolOf(own, variable, rows[row])));
    const pool = names.reduceRight<Expression>(
      (otherwise, own, row) =>
        before && row < names.length - 1
          ? apply(
              'if',
              aggregate('any', testOf(before, [row]), [before], [before, { ...before, draw }]),
              own,
              otherwise,
            )
          : otherwise,
      names[names.length - 1],
    );
    const done = cells.filter(
      (cell) => type === 'duel' || parent === variable || cell.variable === variable,
    ).length;
    const values = valuesOf(variable);
    cells.push(
      ...range(1, times).map((turn) => ({ variable, turn: done + turn, draw, attribute: RESULT, values })),
    );
    draws.push({
      pool,
      count: times,
      replace: things === 'kept' ? 'never' : 'each',
      ordered: things !== 'kept',
      ...(variables.length > 1 ? { name } : {}),
    });
  }
  return new Set(pools.map(({ name }) => name)).size === pools.length ? { cells, pools, draws } : undefined;
}

/** Two events that may overlap in any way: one draw from the four regions, whose chances are unknown. */
export function layOutOverlap(pair: Variable[]): Pick<World, 'cells' | 'pools' | 'draws'> {
  const names = pair.map((variable) => {
    const name = nameOf(variable, pair);
    return /^[A-Z]$/.test(name) || variable.outcomes[0].name === name
      ? name
      : name + variable.outcomes[0].name;
  });
  const values = ['是', '否'];
  const kinds = REGIONS.map((name, region) => ({
    count: unknown(name),
    attributes: { [names[0]]: values[region >> 1], [names[1]]: values[region & 1] },
  }));
  return {
    cells: pair.map((variable, at) => ({ variable, turn: 1, draw: 0, attribute: names[at], values })),
    pools: [{ name: '总体', kinds, weighted: true }],
    draws: [{ pool: '总体', count: 1, replace: 'each', ordered: true }],
  };
}

export function modelOf(
  { pools, draws }: Pick<World, 'pools' | 'draws'>,
  ask: Expression,
  facts: Expression[] = [],
): Model {
  const names = [
    ...new Set(
      [...pools.flatMap(({ kinds }) => kinds.map(({ count }) => count)), ask, ...facts].flatMap(unknownsOf),
    ),
  ];
  return {
    pools,
    draws,
    ask,
    ...(names.length > 0 ? { unknowns: names.map((name) => ({ name, type: 'probability' })) } : {}),
    ...(facts.length > 0 ? { facts } : {}),
  };
}

/** Whether some trials may never be made. */
export function mayBeCut({ rules }: World): boolean {
  return rules.stops.length + rules.gates.length > 0;
}
