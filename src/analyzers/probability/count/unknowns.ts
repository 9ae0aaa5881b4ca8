import type Fraction from 'fraction.js';
import type { Model, Unknown } from '../types.ts';
import { evaluate } from './expressions.ts';
import { setUp, type Unknowns } from './measures.ts';
import {
  constant,
  isolated,
  lettersOf,
  type Polynomial,
  ratioOf,
  substituted,
  variable,
} from './polynomials.ts';
import { attempt, type Budget, Refusal, refuse } from './refusal.ts';
import { isEquation, search } from './search.ts';
import { letterOf, symbolic, wholesOf } from './symbolic.ts';
import { compare, equal, holds, isWhole, normal, type Real, toFraction, type Value } from './values.ts';

export interface Solved {
  value: Fraction;
  /** Null where the facts fix the answer but not every unknown. */
  unknowns: Unknowns | null;
}

function isInRange({ type }: Unknown, value: Value): boolean {
  return compare(value, 0) >= 0 && (type === 'count' ? isWhole(value) : compare(value, 1) <= 0);
}

/** A 0 or a 1 that holds for any counts comes from an event that misses the things, not from the problem. */
function whateverTheUnknowns(value: Fraction): Fraction {
  return value.equals(0) || value.equals(1) ? refuse('several-solutions') : value;
}

/** The asked value, on which all solutions must agree. One that leaves nothing to draw is no solution. */
function agreed(model: Model, solutions: Unknowns[], budget: Budget): Solved {
  let found: { value: Value; unknowns: Unknowns } | undefined;
  for (const unknowns of solutions) {
    const value = attempt(() => evaluate(model.ask, setUp(model, unknowns, budget).scope));
    if (value instanceof Refusal) {
      if (value.reason === 'too-few-things' && solutions.length > 1) continue;
      throw value;
    }
    if (found && !equal(found.value, value)) refuse('several-solutions');
    // Where the unknown does not matter, the working goes on with the first value that fits.
    found ??= { value, unknowns };
  }
  if (!found) refuse('no-solution');
  const value = toFraction(found.value);
  return { ...found, value: solutions.length > 1 ? whateverTheUnknowns(value) : value };
}

function fits(model: Model, unknowns: Unknowns, budget: Budget): boolean {
  const { scope } = setUp(model, unknowns, budget);
  return (model.facts ?? []).every((fact) => holds(evaluate(fact, scope)));
}

type Substitution = [letter: string, value: Polynomial];

function after(polynomial: Polynomial, steps: Substitution[], budget: Budget): Polynomial {
  return steps.reduce((result, [letter, value]) => substituted(result, letter, value, budget), polynomial);
}

/** Substitutes each unknown that some equation gives outright, until none does. */
function eliminate(given: Polynomial[], budget: Budget): { steps: Substitution[]; equations: Polynomial[] } {
  const steps: Substitution[] = [];
  let equations = given;
  for (;;) {
    equations = equations.filter((equation) => equation.size > 0);
    const step = equations.map(isolated).find((found) => found !== undefined);
    if (!step) return { steps, equations };
    steps.push(step);
    equations = equations.map((equation) => after(equation, [step], budget));
  }
}

/** Eliminates what it can, then searches for one unknown, each trial value of which must give the others. */
function solveSystem(model: Model, unknowns: Unknown[], budget: Budget): Solved {
  const convert = symbolic(model, budget);
  const facts = [...wholesOf(model), ...(model.facts ?? []).filter(isEquation)];
  const { steps, equations } = eliminate(
    facts.map((fact) => convert(fact).above),
    budget,
  );
  const values = unknowns.map((_, index) => after(variable(letterOf(index)), steps, budget));
  if (equations.some((equation) => lettersOf(equation).length === 0)) refuse('no-solution');

  const numberOf = (value: Polynomial): Fraction | undefined => ratioOf(value, constant(1));
  const fixed = (polynomials: Polynomial[]): Unknowns =>
    new Map(
      unknowns.flatMap((unknown, index) => {
        const value = numberOf(polynomials[index]);
        if (value && !isInRange(unknown, value)) refuse('no-solution');
        return value ? [[unknown.name, normal(value)] as const] : [];
      }),
    );
  const known = fixed(values);
  const free = [...new Set(values.flatMap(lettersOf))];
  if (free.length === 0) return agreed(model, fits(model, known, budget) ? [known] : [], budget);

  const asked = equations.length === 0 && attempt(() => convert(model.ask));
  const value =
    asked &&
    !(asked instanceof Refusal) &&
    ratioOf(after(asked.above, steps, budget), after(asked.below, steps, budget));
  if (value) return { value: whateverTheUnknowns(value), unknowns: null };
  if (free.length > 1 && equations.length === 0) refuse('several-solutions');
  if (free.length > 1 && equations.length < free.length) refuse('hard-equations');
  const last = unknowns.find((_, index) => letterOf(index) === free[0]) ?? refuse('incomplete-model');
  if (unknowns.some((unknown) => unknown.choose && unknown !== last)) refuse('hard-equations');
  const valuesAt = (at: Real): Unknowns => {
    const trial: Substitution[] = [[free[0], constant(toFraction(at))]];
    const rest =
      free.length > 1
        ? eliminate(
            equations.map((each) => after(each, trial, budget)),
            budget,
          ).steps
        : [];
    const all = fixed(values.map((each) => after(each, [...trial, ...rest], budget)));
    return all.size === unknowns.length ? all : refuse('hard-equations');
  };
  const solutions = search(model, last, valuesAt, budget);
  return solutions.length === 0 && free.length > 1
    ? refuse('hard-equations')
    : agreed(model, solutions, budget);
}

/** Works out the asked value, having first found the unknowns, if there are any. */
export function solveFor(model: Model, budget: Budget): Solved {
  const unknowns = model.unknowns ?? [];
  if (unknowns.length > 1) return solveSystem(model, unknowns, budget);
  const [only] = unknowns;
  if (only)
    return agreed(
      model,
      search(model, only, (at) => new Map([[only.name, at]]), budget),
      budget,
    );
  const none: Unknowns = new Map();
  return agreed(model, !model.facts?.length || fits(model, none, budget) ? [none] : [], budget);
}
