import Fraction from 'fraction.js';
import { classed, holdsAggregates } from '../count/classes.ts';
import { sumOf } from '../count/combinatorics.ts';
import { evaluate } from '../count/expressions.ts';
import { type Factor, isPlain, outcomesOf } from '../count/measures.ts';
import { byRemainders } from '../count/remainders.ts';
import { holds } from '../count/values.ts';
import type { Step } from '../types.ts';
import { classNames } from './names.ts';
import { casesIn, countsAt, type Stage, scopeIn, stagesOf } from './stages.ts';
import { adding, after, byCounting, type Task, totalStep, type Working } from './task.ts';
import { chain, factorTex, formula, numberTex, over, productTex, raised, sumTex } from './tex.ts';

const MOST_CASES_SHOWN = 6;
const MOST_IN_ONE_LINE = 3;

/** The factors of one stage: which things, or, with replacement, which places and then which things. */
function factorsIn(
  { rule, count }: Stage,
  counts: bigint[],
  split: number[],
): { places: Factor[]; things: Factor[] } {
  const taken = [...split.keys()].filter((kind) => split[kind] > 0);
  let free = BigInt(count);
  const places = (rule === 'power' ? taken.slice(0, -1) : []).map((kind): Factor => {
    const size = free;
    free -= BigInt(split[kind]);
    return { rule: 'combinations', size, count: split[kind] };
  });
  return { places, things: taken.map((kind) => ({ rule, size: counts[kind], count: split[kind] })) };
}

/** Always as a combination, even of one thing: a textbook writes C(3, 1) C(5, 2). */
function chosenTex(factor: Factor): string {
  return factor.rule === 'power' ? factorTex(factor) : `\\binom{${factor.size}}{${factor.count}}`;
}

/** Splits the event, or its complement, into cases by how many things of each class are drawn: one formula each. */
export function byCases(task: Task, directly = false): Working | null {
  const { measure, event, decimal, budget } = task;
  const of = byRemainders(measure.of, task.experiment);
  const experiment = classed(task.experiment, [of]);
  if (
    measure.given !== undefined ||
    !experiment.takes.every(isPlain) ||
    experiment.aggregates.some(holdsAggregates)
  )
    return null;
  const stages = stagesOf(experiment);
  if (stages.length === 0 || stages.length > 6) return null;
  const all = casesIn(experiment, stages, budget);
  const good = new Set(all.filter((splits) => holds(evaluate(of, scopeIn(experiment, stages, splits)))));
  const complement =
    !directly && good.size > 1 && good.size < all.length && all.length - good.size < good.size;
  const chosen = all.filter((splits) => good.has(splits) !== complement);
  const hasPattern = stages.length === 1 && all[0][0].length === 2;
  if (chosen.length === 0 || (chosen.length > MOST_CASES_SHOWN && !hasPattern)) return null;

  const weighted = stages.some(({ urn }) => experiment.urns[urn].weighted);
  const counting =
    measure.op === 'outcomes' ||
    (!weighted &&
      (all[0][0].length > 2 || stages.some(({ rule, count }) => rule !== 'power' || count === 1)));
  const terms = chosen.map((splits) => {
    const parts = stages.map((stage, index) => {
      const { places, things } = factorsIn(stage, countsAt(experiment, stage, splits), splits[index]);
      budget(stage.count / 100);
      const ways = outcomesOf([...places, ...things]);
      const asWays = productTex([
        ...places.map(chosenTex),
        ...things.map(stage.count > 1 ? chosenTex : factorTex),
      ]);
      const shares = things.map(({ size, count }) =>
        raised(numberTex(new Fraction(size, stage.size), decimal), count),
      );
      const asChance =
        stage.rule === 'power'
          ? productTex([...places.map(chosenTex), ...shares])
          : over(asWays, factorTex(stage));
      return { ways, tex: counting ? asWays : asChance };
    });
    return {
      ways: parts.reduce((product, { ways }) => product * ways, 1n),
      tex: productTex(parts.map(({ tex }) => tex)),
    };
  });

  const total = outcomesOf(stages);
  const worthOf = (ways: bigint): Fraction => new Fraction(ways, counting ? 1n : total);
  const names = experiment.urns.map((urn) => classNames(urn, task.spelling));
  const shown = chosen.length > MOST_CASES_SHOWN ? [0, 1, null, chosen.length - 1] : [...chosen.keys()];
  const cases: Step = {
    kind: 'cases',
    complement,
    cases: shown.map((index) =>
      index === null
        ? null
        : {
            stages: stages.map(({ draw, urn }, stage) => ({
              draw,
              things: chosen[index][stage].flatMap((count, kind) =>
                count > 0 ? [{ name: names[urn][kind], count }] : [],
              ),
            })),
            tex: chain([terms[index].tex], worthOf(terms[index].ways), decimal),
          },
    ),
  };
  const oneThing = stages.length === 1 && stages[0].count === 1;
  const ways = sumOf(terms.map((term) => term.ways));
  const sum = sumTex(
    terms.map((term) =>
      terms.length > MOST_CASES_SHOWN ? term.tex : numberTex(worthOf(term.ways), decimal),
    ),
  );
  const formulas = sumTex(terms.map(({ tex }) => tex));
  const whole = counting ? over(formulas, productTex(stages.map(factorTex))) : formulas;
  const inOneLine = complement || terms.length > MOST_IN_ONE_LINE ? undefined : whole;
  if (counting) {
    const first = [totalStep(stages), ...(oneThing && chosen.length === 1 ? [] : [cases])];
    return { ...after(first, byCounting(task, { forms: [sum], ways, total, complement })), inOneLine };
  }
  const value = new Fraction(complement ? total - ways : ways, total);
  const forms = complement
    ? [`1-P(\\overline{${event}})`, terms.length > 1 ? `1-\\Big(${sum}\\Big)` : `1-${sum}`]
    : [sum];
  return {
    steps: [
      cases,
      formula(
        complement ? 'complement' : adding(terms.length),
        chain([`P(${event})`, ...forms], value, decimal),
      ),
    ],
    value,
    inOneLine,
  };
}
