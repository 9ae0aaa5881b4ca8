import Fraction from 'fraction.js';
import { type Chance, reduced } from '../count/chance.ts';
import type { Experiment } from '../count/experiment.ts';
import { groupsOf } from '../count/expressions.ts';
import { chanceOf, pathsOf, type Thing } from '../count/outcomes.ts';
import type { Outcome } from '../types.ts';
import { verdictOn } from './listing.ts';
import type { Task } from './task.ts';
import { numberTex, over, productTex, raised, sumTex } from './tex.ts';

const MOST_TERMS = 6;

/** A path of a tree: what is drawn, the probability of each branch in TeX, and their product. */
export interface Route extends Pick<Outcome, 'possible' | 'favourable'> {
  things: Thing[];
  branches: string[];
  chance: Fraction;
}

/** Every path through the classes of an experiment. A draw that makes no difference is left out of it. */
export function routesOf(experiment: Experiment, task: Task): Route[] {
  const { urns } = experiment;
  const written = (branch: Chance, { urn }: Thing): string =>
    urns[urn].weighted ? numberTex(reduced(branch), task.decimal) : over(branch.ways, branch.outOf);
  const isFixed = experiment.takes.every(
    ({ pool, until }) => typeof pool === 'string' && until === undefined,
  );
  return pathsOf(experiment, task.budget).map((path) => {
    const all = [...path.things.keys()];
    const forks = all.filter((at) => urns[path.things[at].urn].kinds.length > 1);
    const shown = isFixed && forks.length > 0 ? forks : all;
    return {
      things: shown.map((at) => path.things[at]),
      branches: shown.map((at) => written(path.branches[at], path.things[at])),
      chance: reduced(chanceOf(path)),
      ...verdictOn(path.things, task),
    };
  });
}

export function chanceOfAll(routes: Route[]): Fraction {
  return routes.reduce((sum, { chance }) => sum.add(chance), new Fraction(0));
}

/** Cuts each chosen path where all that can follow is chosen too: what happens later need not be multiplied in. */
export function shortened(chosen: Route[], all: Route[]): Route[] {
  const startOf = ({ things }: Route, length: number): string =>
    things
      .slice(0, length)
      .map(({ urn, kind }) => `${urn} ${kind}`)
      .join();
  const others = all.filter((route) => !chosen.includes(route));
  const lengthOf = (route: Route): number =>
    1 +
    route.things.findIndex((_, at) =>
      others.every((other) => startOf(other, at + 1) !== startOf(route, at + 1)),
    );
  return groupsOf(chosen, (route) => startOf(route, lengthOf(route))).map((alike) => ({
    ...alike[0],
    branches: alike[0].branches.slice(0, lengthOf(alike[0])),
    chance: chanceOfAll(alike),
  }));
}

/** The paths' products, added. A few short ones stand as they are. */
export function productsTex(routes: Route[], decimal: boolean): string {
  const areFew = routes.length <= 4 && routes.every(({ branches }) => branches.length <= 3);
  return areFew ? sumTex(routes.map(({ branches }) => productTex(branches))) : powersTex(routes, decimal);
}

/** Paths with the same factors make one term: so many, times the factors' powers. */
export function powersTex(routes: Route[], decimal: boolean): string {
  const terms = groupsOf(routes, ({ branches }) => branches.toSorted().join());
  const product = (alike: Route[]): string =>
    productTex([
      String(alike.length),
      ...groupsOf(alike[0].branches, String).map((same) => raised(same[0], same.length)),
    ]);
  const worth = (alike: Route[]): string => numberTex(chanceOfAll(alike), decimal);
  return sumTex(terms.map(terms.length > MOST_TERMS ? worth : product), 10);
}
