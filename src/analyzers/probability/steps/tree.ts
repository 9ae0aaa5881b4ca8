import type Fraction from 'fraction.js';
import { type Classed, classed } from '../count/classes.ts';
import { type Experiment, urnNamed } from '../count/experiment.ts';
import { isAggregate, nodesOf } from '../count/expressions.ts';
import { isPlain } from '../count/measures.ts';
import type { Expression, Move, Step } from '../types.ts';
import { classNames } from './names.ts';
import { chanceOfAll, productsTex, type Route, routesOf, shortened } from './products.ts';
import { adding, conditionalStep, jointName, type Method, type Task, type Working } from './task.ts';
import { chain, formula, numberTex } from './tex.ts';

const MOST_KINDS_APART = 8;

/** The classes that branch. One trial keeps its stated probabilities apart, so that they are seen to be added. */
function branching({ experiment, measure }: Task): Classed {
  const merged = classed(experiment, [measure]);
  const { takes, urns } = experiment;
  if (takes.length > 1 || takes[0]?.count !== 1) return merged;
  if (urns.some(({ weighted, kinds }) => !weighted || kinds.length > MOST_KINDS_APART)) return merged;
  return { ...merged, urns: urns.map((urn) => ({ ...urn, members: urn.kinds.map((kind) => [kind]) })) };
}

function isIndependent(experiment: Experiment): boolean {
  return experiment.takes.every(
    (take) =>
      isPlain(take) &&
      (take.replace === 'each' || experiment.urns[urnNamed(experiment, String(take.pool))].weighted),
  );
}

/** There are two stages, of which the first decides the chances of the second, and the event is about this one. */
function isOfStage(stage: number, event: Expression, { takes }: Experiment): boolean {
  const depends = takes.length === 2 && (typeof takes[1].pool !== 'string' || takes[0].into !== undefined);
  const aggregates = nodesOf(event).filter(isAggregate);
  return depends && aggregates.every(({ draws }) => draws?.length === 1 && draws[0] === stage);
}

function added(
  name: string,
  chosen: Route[],
  all: Route[],
  decimal: boolean,
): { tex: string; value: Fraction } {
  const value = chanceOfAll(chosen);
  return { tex: chain([`P(${name})`, productsTex(shortened(chosen, all), decimal)], value, decimal), value };
}

function plainWorking(routes: Route[], { experiment, measure, event, decimal }: Task): Working {
  const favourable = routes.filter((route) => route.favourable);
  const others = routes.filter((route) => !route.favourable);
  const isTotal = favourable.length > 1 && isOfStage(1, measure.of, experiment);
  if (!isTotal && others.length > 0 && 2 * others.length < favourable.length) {
    const opposite = `\\overline{${event}}`;
    const fails = added(opposite, others, routes, decimal);
    const value = fails.value.neg().add(1);
    const forms = [`P(${event})`, `1-P(${opposite})`, `1-${numberTex(fails.value, decimal)}`];
    return {
      steps: [formula('add-failing', fails.tex), formula('complement', chain(forms, value, decimal))],
      value,
    };
  }
  const isProduct = favourable.length === 1 && favourable[0].things.length > 1;
  const multiplying: Move = isIndependent(experiment) ? 'independent' : 'product-rule';
  const move = isTotal ? 'total-probability' : isProduct ? multiplying : adding(favourable.length);
  const { tex, value } = added(event, favourable, routes, decimal);
  return { steps: [formula(move, tex)], value };
}

function conditionalWorking(routes: Route[], condition: Expression, task: Task): Working {
  const { experiment, measure, decimal } = task;
  const possible = routes.filter((route) => route.possible);
  const favourable = routes.filter((route) => route.favourable);
  const given = added(task.condition, possible, routes, decimal);
  const both = added(jointName(task), favourable, routes, decimal);
  const isTotal = possible.length > 1 && isOfStage(1, condition, experiment);
  const isBayes = isTotal && isOfStage(0, measure.of, experiment);
  return {
    steps: [
      formula(isTotal ? 'total-probability' : 'condition', given.tex),
      formula('joint', both.tex),
      conditionalStep(task, both.value, given.value, isBayes ? 'bayes' : 'conditional'),
    ],
    value: both.value.div(given.value),
  };
}

/** A tree of at most so many paths, with a probability on each branch: multiply along a path, add the paths. */
export function tree(mostPaths: number): Method {
  return (task): Working | null => {
    const { measure, decimal } = task;
    if (measure.op !== 'probability') return null;
    const experiment = branching(task);
    const routes = routesOf(experiment, task);
    if (routes.length > mostPaths || routes.some(({ things }) => things.length === 0 || things.length > 7))
      return null;

    const names = experiment.urns.map((urn) => classNames(urn, task.spelling));
    const longest = routes.reduce((best, route) => (route.things.length > best.things.length ? route : best));
    const space: Step = {
      kind: 'space',
      draws: longest.things.map(({ draw }) => draw),
      outcomes: routes.map(({ things, chance, branches, ...verdict }) => ({
        ...verdict,
        things: things.map(({ urn, kind }) => names[urn][kind]),
        chances: [...branches, numberTex(chance, decimal)],
      })),
      views: [longest.things.length > 1 ? 'tree' : 'list'],
      inTurn: experiment.takes.some(({ ordered, count }) => !ordered && count > 1),
    };
    const { steps, value } =
      measure.given === undefined
        ? plainWorking(routes, task)
        : conditionalWorking(routes, measure.given, task);
    return { steps: [space, ...steps], value };
  };
}
