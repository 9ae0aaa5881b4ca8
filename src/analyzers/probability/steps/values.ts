import Fraction from 'fraction.js';
import { classed, holdsAggregates } from '../count/classes.ts';
import { sumOf } from '../count/combinatorics.ts';
import { depletes, urnNamed } from '../count/experiment.ts';
import { evaluate, isAggregate, mentions } from '../count/expressions.ts';
import { factorsOf, isPlain, outcomesOf } from '../count/measures.ts';
import { attempt } from '../count/refusal.ts';
import { holds } from '../count/values.ts';
import type { Expression, Step } from '../types.ts';
import { byCases } from './cases.ts';
import { productsTex, routesOf } from './products.ts';
import { brief, type Setting, type Task } from './task.ts';
import { chain, formula, numberTex, productTex, raised, unreduced } from './tex.ts';

/** How the probability of each value of a variable is found. */

const MOST_LINES = 8;
/** So few outcomes are counted by hand. */
const MOST_COUNTED = 100n;

export interface Row {
  value: Fraction;
  chance: Fraction;
}

export interface Binomial {
  trials: number;
  chance: Fraction;
}

/** Where the variable counts the successes of like, independent trials. */
export function binomialOf(variable: Expression, { experiment }: Setting): Binomial | null {
  const [take, another] = experiment.takes;
  if (!take || another || !isPlain(take) || take.count < 2) return null;
  if (!isAggregate(variable) || variable.op !== 'count' || variable.places) return null;
  const urn = experiment.urns[urnNamed(experiment, String(take.pool))];
  if (depletes(take, urn) || holdsAggregates(variable) || mentions(variable.each, 'place')) return null;
  const successes = urn.counts.filter((_, kind) =>
    holds(evaluate(variable.each, { ...experiment.scope, attributes: urn.kinds[kind] })),
  );
  return { trials: take.count, chance: new Fraction(sumOf(successes), sumOf(urn.counts)) };
}

export function binomialStep({ trials, chance }: Binomial, decimal: boolean): Step {
  return formula('binomial', `X\\sim B\\left(${trials},${numberTex(chance, decimal)}\\right)`);
}

function generalTerm({ trials, chance }: Binomial, decimal: boolean): Step {
  const [success, failure] = [chance, chance.neg().add(1)].map((each) => numberTex(each, decimal));
  const factors = [`\\binom{${trials}}{k}`, raised(success, 'k'), raised(failure, `${trials}-k`)];
  return formula('each-value', `P(X=k)=${productTex(factors)}`);
}

function asCounts({ experiment, value }: Task): string | undefined {
  const factors = factorsOf(experiment);
  const total = factors && outcomesOf(factors);
  return total ? unreduced(value.mul(total).n, total)[0] : undefined;
}

function asCases(task: Task): string | undefined {
  const working = byCases(task, true);
  return working?.value.equals(task.value) ? working.inOneLine : undefined;
}

function asProducts(task: Task): string | undefined {
  if (factorsOf(task.experiment)) return undefined;
  const routes = routesOf(classed(task.experiment, [task.measure]), task);
  return productsTex(
    routes.filter(({ favourable }) => favourable),
    task.decimal,
  );
}

/** One line for each value: P(X = 1) = … None where the lines would only repeat the table. */
export function valueSteps(variable: Expression, rows: Row[], setting: Setting): Step[] {
  const { experiment, decimal } = setting;
  const binomial = binomialOf(variable, setting);
  if (rows.length > MOST_LINES)
    return binomial ? [binomialStep(binomial, decimal), generalTerm(binomial, decimal)] : [];
  const factors = factorsOf(experiment);
  const isSmall =
    factors?.every(({ rule }) => rule !== 'combinations') && outcomesOf(factors) <= MOST_COUNTED;
  const methods = isSmall && !binomial ? [asCounts] : [asCases, asProducts, asCounts];
  const lines = rows.map(({ value, chance }) => {
    const of: Expression = {
      op: '=',
      args: [variable, { op: '/', args: [Number(value.s * value.n), Number(value.d)] }],
    };
    const task: Task = {
      ...setting,
      measure: { op: 'probability', of },
      value: chance,
      event: 'A',
      condition: 'B',
    };
    const name = `P(X=${numberTex(value, decimal)})`;
    for (const method of methods) {
      const form = attempt(() => brief(method)(task));
      if (typeof form === 'string') return chain([name, form], chance, decimal);
    }
    return chain([name], chance, decimal);
  });
  const isBare = lines.every((line) => line.split(/=|\\approx/).length <= 3);
  return [
    ...(binomial ? [binomialStep(binomial, decimal)] : []),
    ...(isBare ? [] : [formula('each-value', lines.join('\\\\'))]),
  ];
}
