import { type Random, seededRandom } from '../../learn/random.ts';
import { classed } from './count/classes.ts';
import type { Experiment } from './count/experiment.ts';
import { evaluate, measuresIn } from './count/expressions.ts';
import { setUp, type Unknowns } from './count/measures.ts';
import { beginning, choose, nextChoice, scopeOver, type Thing } from './count/outcomes.ts';
import { budgetOf } from './count/refusal.ts';
import { holds, toNumber, toReal } from './count/values.ts';
import type { Measure, Model, Simulation } from './types.ts';

const MOST_TRIALS = 10_000;
/** Things drawn in all, weighed by the kinds to choose from. Large experiments get fewer trials. */
const MOST_WORK = 150_000;
const POINTS_A_DECADE = 40;

/** What a simulation can show: the probability or mean asked for or, in an inverse problem, the one given. */
export function simulatedMeasure({ ask, facts = [] }: Model): Measure | undefined {
  const measures = measuresIn(ask).length > 0 ? measuresIn(ask) : facts.flatMap(measuresIn).slice(0, 1);
  return measures.length === 1 && ['probability', 'expectation'].includes(measures[0].op)
    ? measures[0]
    : undefined;
}

function trial(experiment: Experiment, random: Random): Thing[] {
  const things: Thing[] = [];
  let choice = nextChoice(experiment, beginning(experiment), things);
  while (choice) {
    let ticket = (BigInt(Math.floor(random() * 2 ** 53)) * choice.total) >> 53n;
    let kind = 0;
    for (; ticket >= choice.counts[kind]; kind++) ticket -= choice.counts[kind];
    const { thing, moment } = choose(experiment, choice, kind);
    things.push(thing);
    choice = nextChoice(experiment, moment, things);
  }
  return things;
}

/** Really draws the things, trial after trial, and follows the running frequency. */
export function simulation(model: Model, measure: Measure, unknowns: Unknowns, seed: number): Simulation {
  const experiment = classed(setUp(model, unknowns, budgetOf()), [measure]);
  const kinds = Math.max(...experiment.urns.map((urn) => urn.kinds.length));
  const work = experiment.takes.reduce(
    (sum, { count, until }) => sum + count * (until === undefined ? 1 : 1 + count / 8),
    0,
  );
  const attempts = Math.min(MOST_TRIALS, Math.ceil(MOST_WORK / (work * (1 + kinds / 50))));
  const random = seededRandom(seed);
  const values: number[] = [];
  for (let attempt = 0; attempt < attempts; attempt++) {
    const scope = scopeOver(trial(experiment, random), experiment.scope);
    if (!holds(evaluate(measure.given ?? 1, scope))) continue;
    const value = evaluate(measure.of, scope);
    values.push(measure.op === 'probability' ? Number(holds(value)) : toNumber(toReal(value)));
  }

  // The points are evenly spread on a logarithmic axis, and include every power of ten.
  const decades = Math.log10(MOST_TRIALS);
  const marks = new Set(
    Array.from({ length: decades * POINTS_A_DECADE }, (_, step) =>
      Math.round(10 ** (step / POINTS_A_DECADE)),
    ),
  );
  let sum = 0;
  const points = values.flatMap((value, index) => {
    sum += value;
    const trials = index + 1;
    return marks.has(trials) || trials === values.length ? [{ trials, value: sum / trials }] : [];
  });
  const exact = toNumber(toReal(evaluate(measure, experiment.scope)));
  return { measure: measure.op === 'probability' ? 'probability' : 'expectation', exact, points };
}
