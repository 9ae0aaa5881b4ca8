import type Fraction from 'fraction.js';
import { evaluate, isMeasure, isOperation, measuresIn, nodesOf } from '../count/expressions.ts';
import { setUp } from '../count/measures.ts';
import { attempt, type Budget, Refusal } from '../count/refusal.ts';
import { type Solved, solveFor } from '../count/unknowns.ts';
import { holds, toFraction } from '../count/values.ts';
import type { Expression, Measure, Model, Step } from '../types.ts';
import { byCases } from './cases.ts';
import { byDevice } from './devices.ts';
import { byEndings } from './endings.ts';
import { equationSteps, symbolOf } from './equations.ts';
import { byLaws } from './laws.ts';
import { linearIn, linearStep } from './linear.ts';
import { listing } from './listing.ts';
import { spellingOf } from './names.ts';
import { brief, conditionalStep, jointName, type Method, type Task } from './task.ts';
import { chain, expressionTex, formula, numberTex } from './tex.ts';
import { tree } from './tree.ts';
import { byClasses, byDistribution, momentSteps } from './variable.ts';

/** A small tree suits draws whose chances change; like trials want the binomial formula, and a handful its combinations. */
const smallTree: Method = (task) => {
  const { takes, urns } = task.experiment;
  const single = takes.length === 1 && takes[0].until === undefined;
  const handful = takes.some(({ ordered, count }) => !ordered && count > 1);
  const wantsFormula = single && (takes[0].count > 2 || (takes[0].count === 1 && !urns[0].weighted));
  return handful || wantsFormula ? null : tree(9)(task);
};

/** A longer list of handfuls, or of rows, is shown only if no formula fits. */
const LONGEST_LIST = 21;
const A_DECK = 54;

const shortListing: Method = (task) => {
  const working = listing(task);
  const [space] = working?.steps ?? [];
  const isLong =
    space?.kind === 'space' &&
    space.views[0] === 'list' &&
    space.outcomes.length > (space.draws.length > 1 ? LONGEST_LIST : A_DECK);
  return isLong && task.measure.op === 'probability' && task.measure.given === undefined ? null : working;
};

/** In the order that a textbook would try them. */
const METHODS: Method[] = [
  brief(shortListing),
  byDevice,
  ...[
    smallTree,
    byCases,
    byEndings,
    listing,
    tree(24),
    (task: Task) => listing(task, true),
    byDistribution,
  ].map(brief),
];
/** For events and, in turn with them, their conditions. */
export const LETTERS = 'ABCDEFGHIJKLMNQRSTUV';

export function writesDecimals({ pools, facts = [] }: Model): boolean {
  const given = [
    ...facts,
    ...pools.flatMap(({ weighted, kinds }) => (weighted ? kinds.map(({ count }) => count) : [])),
  ];
  return given
    .flatMap(nodesOf)
    .some((node) =>
      typeof node === 'number'
        ? !Number.isInteger(node)
        : isOperation(node) && node.op === '/' && node.args[1] === 100,
    );
}

/** The first method that applies and arrives, by its own working, at the counter's value. */
function explained(task: Task): Step[] {
  const { experiment, measure, condition } = task;
  if (measure.op === 'expectation' || measure.op === 'variance') return momentSteps(task);
  for (const method of METHODS) {
    const working = attempt(() => method(task));
    if (working && !(working instanceof Refusal) && working.value.equals(task.value)) return working.steps;
  }
  if (measure.given === undefined || measure.op === 'outcomes') return byClasses(task).steps;
  const plain = (of: Expression, name: string): Task => {
    const part: Measure = { op: 'probability', of };
    return { ...task, measure: part, event: name, value: toFraction(evaluate(part, experiment.scope)) };
  };
  const given = plain(measure.given, condition);
  const both = plain({ op: 'and', args: [measure.given, measure.of] }, jointName(task));
  return [...explained(given), ...explained(both), conditionalStep(task, both.value, given.value)];
}

function namingSteps({ measure, event, condition }: Pick<Task, 'measure' | 'event' | 'condition'>): Step[] {
  const isMean = measure.op === 'expectation' || measure.op === 'variance';
  const name: Step = {
    kind: 'name',
    letter: isMean ? 'X' : event,
    of: measure.of,
    role: isMean ? 'variable' : 'event',
  };
  return measure.given === undefined
    ? [name]
    : [name, { kind: 'name', letter: condition, of: measure.given, role: 'condition' }];
}

function namedAndExplained(task: Task): Step[] {
  const linear = linearIn(task);
  if (!linear) return [...namingSteps(task), ...explained(task)];
  const measure = { ...task.measure, of: linear.variable };
  const value = toFraction(evaluate(measure, task.experiment.scope));
  return [...namedAndExplained({ ...task, measure, value }), linearStep(linear, value, task)];
}

/** Several events share one sample space, which is set out and counted once. */
function withoutRepeats(steps: Step[]): Step[] {
  const keys = steps.map((step, index) => {
    if (step.kind === 'formula' && step.move === 'total') return step.tex;
    const isWhole = step.kind === 'space' && !step.favourableOnly;
    return isWhole ? JSON.stringify(step.outcomes.map(({ things, chances }) => [things, chances])) : index;
  });
  return steps.filter((_, index) => keys.indexOf(keys[index]) === index);
}

function askedSteps(model: Model, { value, unknowns }: Solved, decimal: boolean, budget: Budget): Step[] {
  const { ask } = model;
  if (!unknowns) {
    if (!isMeasure(ask) || ask.op !== 'probability') {
      const letter = typeof ask === 'object' && ask.op === 'unknown' ? [symbolOf(model, ask.name)] : [];
      return [formula(letter.length > 0 ? 'solution' : 'eliminate', chain(letter, value, decimal))];
    }
    const name = ask.given === undefined ? 'P(A)' : 'P(A\\mid B)';
    return [
      ...namingSteps({ measure: ask, event: 'A', condition: 'B' }),
      formula('eliminate', chain([name], value, decimal)),
    ];
  }
  if (typeof ask === 'object' && ask.op === 'unknown') return [];
  const experiment = setUp(model, unknowns, budget);
  const measures = measuresIn(ask);
  const worth = (node: Expression): Fraction =>
    node === ask ? value : toFraction(evaluate(node, experiment.scope));
  const spelling = spellingOf(model, experiment);
  const stride = measures.some(({ given }) => given !== undefined) ? 2 : 1;
  const steps = measures.slice(0, LETTERS.length / 2).flatMap((measure, index) => {
    const [event, condition] = LETTERS.slice(index * stride);
    const task = { experiment, measure, value: worth(measure), event, condition, spelling, decimal, budget };
    return namedAndExplained(task);
  });
  if (isMeasure(ask)) return withoutRepeats(steps);
  const sum = attempt(() => expressionTex(ask, (node) => numberTex(worth(node), decimal)));
  return [
    ...withoutRepeats(steps),
    formula(
      model.estimate && measures.length === 0 ? 'estimate' : 'arithmetic',
      chain(sum instanceof Refusal ? [] : [sum], value),
    ),
  ];
}

/** A number that a reader found by trial is shown to give the stated probability. */
function checkingSteps(model: Model, decimal: boolean, budget: Budget): Step[] | undefined {
  const [ask] = (model.facts ?? []).flatMap(measuresIn);
  if (ask === undefined || typeof model.ask !== 'number' || model.unknowns?.length) return undefined;
  const checked = { ...model, ask };
  return [
    formula('check', String(model.ask)),
    ...askedSteps(checked, solveFor(checked, budget), decimal, budget),
  ];
}

/** An estimated count need only come nearest to the frequency. */
function isRounded(model: Model, { unknowns }: Solved, budget: Budget): boolean {
  if (!model.estimate || !unknowns) return false;
  const { scope } = setUp(model, unknowns, budget);
  return !model.facts?.every((fact) => holds(evaluate(fact, scope)));
}

/** The working for a solved model, as a textbook would write it. Empty if even that is too much work. */
export function stepsFor(model: Model, solved: Solved, budget: Budget): Step[] {
  const decimal = writesDecimals(model);
  const lawful = attempt(() => byLaws(model, solved.value, decimal));
  if (Array.isArray(lawful)) return lawful;
  const steps = attempt(() => [
    ...(model.unknowns?.length
      ? equationSteps(model, solved.unknowns, decimal, isRounded(model, solved, budget))
      : []),
    ...(checkingSteps(model, decimal, budget) ?? askedSteps(model, solved, decimal, budget)),
  ]);
  return steps instanceof Refusal ? [] : steps;
}
