import Fraction from 'fraction.js';
import { sumOf } from '../count/combinatorics.ts';
import { type Attributes, type Experiment, urnNamed } from '../count/experiment.ts';
import { evaluate, groupsOf, isAggregate, nodesOf } from '../count/expressions.ts';
import { type Factor, factorsOf, outcomesOf } from '../count/measures.ts';
import { pathsOf, scopeOver, type Thing } from '../count/outcomes.ts';
import { holds, isExact, toFraction } from '../count/values.ts';
import type { Aggregate, Measure, Outcome, SpaceView, Step, ThingName } from '../types.ts';
import { kindName } from './names.ts';
import { after, byCounting, jointName, type Task, type Working } from './task.ts';
import { chain, formula, over, productTex } from './tex.ts';

const MOST_LISTED = 64;
const MOST_CELLS = 100;
const MOST_LEAVES = 36;
/** Two things taken at once from so few are tabled as if taken in turn, as junior textbooks do. */
const MOST_IN_TURN = 6;

/** Whether an outcome meets the condition, and whether it is favourable too. */
export function verdictOn(
  things: Thing[],
  { experiment, measure }: Task,
): Pick<Outcome, 'possible' | 'favourable'> {
  const scope = scopeOver(things, experiment.scope);
  const possible = holds(evaluate(measure.given ?? 1, scope));
  return { possible, favourable: possible && holds(evaluate(measure.of, scope)) };
}

/** The experiment with every thing a kind of its own, and their names. */
function singled(experiment: Experiment, { spelling }: Task): { singles: Experiment; names: ThingName[][] } {
  const used = new Set(experiment.takes.map(({ pool }) => urnNamed(experiment, String(pool))));
  const things = experiment.urns.map(({ kinds, counts }, urn) => {
    const each = (used.has(urn) ? kinds : []).flatMap((kind, index) =>
      Array<Attributes>(Number(counts[index])).fill(kind),
    );
    return groupsOf(each, (kind) => JSON.stringify(kindName(kind, spelling))).flatMap((alike) =>
      alike.map((kind, copy) => ({
        kind,
        name: { ...kindName(kind, spelling), copy: alike.length > 1 ? copy + 1 : undefined },
      })),
    );
  });
  const urns = experiment.urns.map((urn, index) => ({
    ...urn,
    kinds: things[index].map(({ kind }) => kind),
    counts: things[index].map(() => 1n),
  }));
  return { singles: { ...experiment, urns }, names: things.map((some) => some.map(({ name }) => name)) };
}

/** 5 × 4, for pupils who have not met permutations. */
function choicesIn({ rule, size, count }: Factor): string[] {
  return Array.from({ length: count }, (_, taken) => String(rule === 'power' ? size : size - BigInt(taken)));
}

function viewsFor(things: number, outcomes: number, ordered: boolean): SpaceView[] {
  if (things === 1 || !ordered) return ['list'];
  const tree: SpaceView[] = outcomes <= MOST_LEAVES ? ['tree'] : [];
  return things === 2 ? ['table', ...tree, 'list'] : [...tree, 'list'];
}

/** The sum or the product of all the things, if the measure looks at nothing else. */
function tabled(measure: Measure): (Aggregate & { op: 'sum' | 'product' }) | undefined {
  const [[first] = [], other] = groupsOf(nodesOf(measure).filter(isAggregate), (node) =>
    JSON.stringify(node),
  );
  if (!first || other || first.draws || first.places) return undefined;
  const { op, each } = first;
  const isPlain = typeof each === 'object' && each.op === 'attribute';
  return isPlain && (op === 'sum' || op === 'product') ? { op, each } : undefined;
}

/** Lists the equally likely outcomes or, where they are many, only the favourable ones, and counts those. */
export function listing(task: Task, favourableOnly = false): Working | null {
  const { measure, event, condition } = task;
  const { takes, urns } = task.experiment;
  const things = takes.reduce((sum, { count }) => sum + count, 0);
  const atOnce = factorsOf(task.experiment)?.[0];
  const inTurn =
    things === 2 &&
    measure.op === 'probability' &&
    atOnce?.rule === 'combinations' &&
    atOnce.count === 2 &&
    atOnce.size <= MOST_IN_TURN;
  const experiment = {
    ...task.experiment,
    takes: takes.map((take) => ({ ...take, ordered: take.ordered || inTurn })),
  };
  const factors = factorsOf(experiment);
  if (!factors || things === 0 || urns.some(({ counts }) => sumOf(counts) > MOST_CELLS)) return null;
  const isSet = (draw: number): boolean => factors[draw].rule === 'combinations' && factors[draw].count > 1;
  const ordered = !factors.some((_, draw) => isSet(draw));
  const total = outcomesOf(factors);
  const listed = favourableOnly
    ? task.value.mul(measure.op === 'outcomes' ? 1n : total)
    : new Fraction(total);
  if (listed.gt(things <= 2 && ordered ? MOST_CELLS : MOST_LISTED) || listed.equals(0)) return null;
  if (favourableOnly && measure.given !== undefined) return null;

  const { singles, names } = singled(experiment, task);
  const paths = pathsOf(singles, task.budget)
    .map((path) => path.things)
    .filter((path) =>
      path.every(
        ({ draw, kind }, at) => path[at - 1]?.draw !== draw || !isSet(draw) || path[at - 1].kind < kind,
      ),
    );
  const cell = things === 2 && ordered ? tabled(measure) : undefined;
  const values = cell ? paths.map((path) => evaluate(cell, scopeOver(path, experiment.scope))) : [];
  const whole = values.every((value) => isExact(value) && toFraction(value).d === 1n);
  const outcomes = paths.map((path, index) => ({
    value: cell && whole ? toFraction(values[index]).toString() : undefined,
    things: path.map(({ urn, kind }) => names[urn][kind]),
    ...verdictOn(path, task),
  }));
  const space: Step = {
    kind: 'space',
    draws: paths[0].map(({ draw }) => draw),
    outcomes: outcomes.filter(({ favourable }) => favourable || !favourableOnly),
    views: favourableOnly ? ['list'] : viewsFor(things, outcomes.length, ordered),
    favourableOnly,
    inTurn,
    operation: whole ? cell?.op : undefined,
  };
  const ways = BigInt(outcomes.filter(({ favourable }) => favourable).length);
  if (measure.given === undefined || measure.op === 'outcomes') {
    return after(
      [
        space,
        formula(
          'total',
          chain(['n(\\Omega)', ...(ordered ? [productTex(factors.flatMap(choicesIn))] : [])], total),
        ),
      ],
      byCounting(task, { forms: [], ways, total }),
    );
  }
  const possible = BigInt(outcomes.filter((outcome) => outcome.possible).length);
  if (possible === 0n) return null;
  const value = new Fraction(ways, possible);
  const [both, given] = [`n(${jointName(task)})`, `n(${condition})`];
  const steps = [
    space,
    formula('within-condition', `${given}=${possible},\\quad ${both}=${ways}`),
    formula(
      'conditional',
      chain([`P(${event}\\mid ${condition})`, over(both, given), over(ways, possible)], value),
    ),
  ];
  return { steps, value };
}
