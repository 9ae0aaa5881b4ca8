import type Fraction from 'fraction.js';
import { classed } from '../count/classes.ts';
import { factorsOf, outcomesOf } from '../count/measures.ts';
import { attempt, Refusal } from '../count/refusal.ts';
import { spreadOf } from '../count/spread.ts';
import { isExact, toFraction } from '../count/values.ts';
import type { Expression, Step } from '../types.ts';
import { adding, after, byCounting, type Setting, type Task, totalStep, type Working } from './task.ts';
import { chain, formula, numberTex, sumTex } from './tex.ts';
import { type Binomial, binomialOf, binomialStep, type Row, valueSteps } from './values.ts';

const MOST_VALUES = 16;

interface MarkedRow extends Row {
  favourable: boolean;
}

/** The distribution of a variable, on which `event` must depend alone. Null if it is too long for a table. */
function rowsOf({ experiment, budget }: Task, variable: Expression, event: Expression): MarkedRow[] | null {
  const spread = attempt(() => spreadOf(experiment, variable, event, budget));
  if (spread instanceof Refusal || spread.length > MOST_VALUES) return null;
  return spread.every(({ value }) => isExact(value))
    ? spread.map((row) => ({ ...row, value: toFraction(row.value) }))
    : null;
}

function tableOf(rows: MarkedRow[], decimal: boolean): Step {
  return {
    kind: 'distribution',
    rows: rows.map((row) => ({
      ...row,
      value: numberTex(row.value, decimal),
      chance: numberTex(row.chance, decimal),
    })),
  };
}

/** Names a variable and tables it. If some values are favourable, only theirs are worked out. */
export function distributionSteps(variable: Expression, rows: MarkedRow[], setting: Setting): Step[] {
  const favourable = rows.filter((row) => row.favourable);
  return [
    { kind: 'name', letter: 'X', of: variable, role: 'variable' },
    ...valueSteps(variable, favourable.length > 0 ? favourable : rows, setting),
    tableOf(rows, setting.decimal),
  ];
}

function binomialMoment(binomial: Binomial, name: string, { measure, value, decimal }: Task): Step[] {
  const { trials, chance } = binomial;
  const [letters, chances] =
    measure.op === 'variance' ? ['np(1-p)', [chance, chance.neg().add(1)]] : ['np', [chance]];
  const product = [trials, ...chances.map((each) => numberTex(each, decimal))].join('\\times');
  return [
    binomialStep(binomial, decimal),
    formula('only-case', chain([name, letters, product], value, decimal)),
  ];
}

/** An expectation or a variance, from the distribution. */
export function momentSteps(task: Task): Step[] {
  const { measure, value, decimal } = task;
  const move = measure.op === 'variance' ? 'variance' : 'expectation';
  const name = `${move === 'variance' ? '\\variance' : 'E'}(X${measure.given === undefined ? '' : `\\mid ${task.condition}`})`;
  const binomial = measure.given === undefined && binomialOf(measure.of, task);
  if (binomial) return binomialMoment(binomial, name, task);
  const rows = measure.given === undefined ? rowsOf(task, measure.of, 0) : null;
  if (!rows) return [formula(move, chain([name], value, decimal))];
  const signed = (number: Fraction): string =>
    number.s < 0 ? `\\left(${numberTex(number, decimal)}\\right)` : numberTex(number, decimal);
  const weighed = (term: (row: Row) => string): string =>
    sumTex(
      rows.map((row) => `${term(row)}\\times${numberTex(row.chance, decimal)}`),
      8,
    );
  const mean = rows.map((row) => row.value.mul(row.chance)).reduce((sum, term) => sum.add(term));
  const steps = [
    ...valueSteps(measure.of, rows, task),
    tableOf(rows, decimal),
    formula('expectation', chain(['E(X)', weighed((row) => signed(row.value))], mean, decimal)),
  ];
  const spread = weighed((row) => `\\left(${numberTex(row.value, decimal)}-${signed(mean)}\\right)^2`);
  return move === 'variance' ? [...steps, formula(move, chain([name, spread], value, decimal))] : steps;
}

/** Where the event depends on one number with few values: its distribution, and the favourable entries added. */
export function byDistribution(task: Task): Working | null {
  const { measure, event, decimal } = task;
  const [variable, another] = classed({ ...task.experiment, takes: [] }, [measure]).aggregates;
  if (!variable || another || measure.op !== 'probability' || measure.given !== undefined) return null;
  const rows = rowsOf(task, variable, measure.of);
  const chances = rows?.filter(({ favourable }) => favourable).map(({ chance }) => chance) ?? [];
  if (!rows || rows.length < 3 || chances.length === 0) return null;
  const value = chances.reduce((sum, chance) => sum.add(chance));
  const sum = sumTex(
    chances.map((chance) => numberTex(chance, decimal)),
    MOST_VALUES,
  );
  return {
    steps: [
      ...distributionSteps(variable, rows, task),
      formula(adding(chances.length), chain([`P(${event})`, sum], value, decimal)),
    ],
    value,
  };
}

/** When no short working exists: says how the counter counted, and gives its figures. */
export function byClasses(task: Task): Working {
  const { measure, event, value, decimal } = task;
  const factors = factorsOf(task.experiment);
  const total = factors ? outcomesOf(factors) : 1n;
  const ways = measure.op === 'outcomes' ? value : value.mul(total);
  if (!factors || ways.d !== 1n)
    return { steps: [formula('by-classes', chain([`P(${event})`], value, decimal))], value };
  return after(
    [totalStep(factors)],
    byCounting(task, { forms: [], ways: ways.n, total, move: 'by-classes' }),
  );
}
