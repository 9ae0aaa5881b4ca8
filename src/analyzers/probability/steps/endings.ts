import { classed } from '../count/classes.ts';
import { groupsOf } from '../count/expressions.ts';
import type { Step } from '../types.ts';
import { classNames } from './names.ts';
import { chanceOfAll, powersTex, type Route, routesOf } from './products.ts';
import { adding, type Task, type Working } from './task.ts';
import { chain, formula, numberTex, sumTex } from './tex.ts';

const MOST_ENDINGS = 6;

/** Like things side by side, whatever their order was. */
function tallyOf({ things }: Route): Route['things'][] {
  return groupsOf(
    things.toSorted((left, right) => left.kind - right.kind),
    ({ kind }) => String(kind),
  );
}

/** Trials that stop by a rule, as a match does: one case for each score at which they can end. */
export function byEndings(task: Task): Working | null {
  const { measure, event, decimal } = task;
  const [take, another] = task.experiment.takes;
  if (measure.op !== 'probability' || measure.given !== undefined) return null;
  if (take?.until === undefined || another) return null;
  const experiment = classed(task.experiment, [measure]);
  const favourable = routesOf(experiment, task)
    .filter((route) => route.favourable)
    .sort((left, right) => left.things.length - right.things.length);
  const endings = groupsOf(favourable, (route) =>
    tallyOf(route)
      .map((like) => [like[0].kind, like.length])
      .join(),
  );
  if (endings.length === 0 || endings.length > MOST_ENDINGS) return null;

  const names = experiment.urns.map((urn) => classNames(urn, task.spelling));
  const cases: Step = {
    kind: 'cases',
    complement: false,
    cases: endings.map((routes) => ({
      stages: [
        {
          draw: 0,
          things: tallyOf(routes[0]).map((like) => ({
            name: names[like[0].urn][like[0].kind],
            count: like.length,
          })),
        },
      ],
      tex: chain([powersTex(routes, decimal)], chanceOfAll(routes), decimal),
    })),
  };
  const value = chanceOfAll(favourable);
  const sum = sumTex(endings.map((routes) => numberTex(chanceOfAll(routes), decimal)));
  return {
    steps: [cases, formula(adding(endings.length), chain([`P(${event})`, sum], value, decimal))],
    value,
  };
}
