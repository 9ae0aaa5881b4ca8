import Fraction from 'fraction.js';
import { reduced } from '../count/chance.ts';
import { classed } from '../count/classes.ts';
import { chanceOf, pathsOf } from '../count/outcomes.ts';
import type { Step } from '../types.ts';
import { verdictOn } from './listing.ts';
import { classNames } from './names.ts';
import { adding, conditionalStep, jointName, type Method, type Working } from './task.ts';
import { chain, formula, numberTex, over, sumTex } from './tex.ts';

/** A tree of at most so many paths, with a probability on each branch: multiply along a path, add the paths. */
export function tree(mostPaths: number): Method {
  return (task): Working | null => {
    const { measure, event, condition, decimal } = task;
    if (measure.op !== 'probability') return null;
    const experiment = classed(task.experiment, [measure]);
    const paths = pathsOf(experiment, task.budget);
    if (paths.length > mostPaths || paths.some(({ things }) => things.length === 0 || things.length > 7))
      return null;

    const names = experiment.urns.map((urn) => classNames(urn, task.spelling));
    const rows = paths.map((path) => ({
      things: path.things.map(({ urn, kind }) => names[urn][kind]),
      ...verdictOn(path.things, task),
      chance: reduced(chanceOf(path)),
      branches: path.branches.map((branch, at) =>
        experiment.urns[path.things[at].urn].weighted
          ? numberTex(reduced(branch), decimal)
          : over(branch.ways, branch.outOf),
      ),
    }));
    const longest = paths.reduce((best, path) => (path.things.length > best.things.length ? path : best));
    const space: Step = {
      kind: 'space',
      draws: longest.things.map(({ draw }) => draw),
      outcomes: rows.map(({ chance, branches, ...outcome }) => ({
        ...outcome,
        chances: [...branches, numberTex(chance, decimal)],
      })),
      views: ['tree'],
      inTurn: experiment.takes.some(({ ordered, count }) => !ordered && count > 1),
    };
    const added = (name: string, chosen: typeof rows): { tex: string; value: Fraction } => {
      const value = chosen.reduce((sum, { chance }) => sum.add(chance), new Fraction(0));
      const terms = chosen.map(({ branches, chance }) =>
        chosen.length > 4 ? numberTex(chance, decimal) : branches.join('\\times'),
      );
      return { tex: chain([`P(${name})`, sumTex(terms, 10)], value, decimal), value };
    };
    const favourable = rows.filter((row) => row.favourable);
    const others = rows.filter((row) => !row.favourable);
    if (measure.given === undefined && others.length > 0 && 2 * others.length < favourable.length) {
      const opposite = `\\overline{${event}}`;
      const fails = added(opposite, others);
      const value = fails.value.neg().add(1);
      const rest = formula('complement', chain([`P(${event})`, `1-P(${opposite})`], value, decimal));
      return { steps: [space, formula('add-failing', fails.tex), rest], value };
    }
    if (measure.given === undefined) {
      const { tex, value } = added(event, favourable);
      return { steps: [space, formula(adding(favourable.length), tex)], value };
    }
    const given = added(
      condition,
      rows.filter((row) => row.possible),
    );
    const both = added(jointName(task), favourable);
    const last = conditionalStep(task, both.value, given.value);
    return {
      steps: [space, formula('condition', given.tex), formula('joint', both.tex), last],
      value: both.value.div(given.value),
    };
  };
}
