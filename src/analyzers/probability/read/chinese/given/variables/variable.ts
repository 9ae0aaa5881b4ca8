import type { Expression } from '../../../../types.ts';
import { unknownsOf } from '../../../build.ts';
import type { Proposition } from '../statements/propositions.ts';
import { PREDICATE, type Term } from '../words/lexicon.ts';
import type { Word } from '../words/phrases.ts';
import type { Stretch } from './scales.ts';

export interface Outcome {
  name: string;
  stretch?: Stretch;
}

/** Something left to chance, which may be tried many times. */
export interface Variable {
  /** Who tries, which trial it is, and what is tried. */
  terms: Term[];
  /** It happens or not; or it has named outcomes; or they are the sides of a game; or stretches of a measurement. */
  type: 'binary' | 'named' | 'duel' | 'scale';
  outcomes: Outcome[];
  /** The chance of each outcome: one row, or one for each outcome of the `parent`. */
  rows: Expression[][];
  /** The variable that it depends on. If that is itself, each try depends on the one before. */
  parent?: Variable;
  /** Of a scale. */
  unit?: string;
  /** Its rows are counts of things, which are kept out once drawn, or returned. */
  things?: 'kept' | 'returned';
}

/** A variable before its chances are known: the propositions about it, with the outcome and the condition of each. */
export interface Sketch {
  variable: Variable;
  stated: { proposition: Proposition; outcome: number; condition: Word[] }[];
}

/** What the rest of the text says about its figures. */
export interface Hints {
  text: string;
  independent: boolean;
  /** Every name in the set-up and the question. */
  names: Term[];
  /** Some statement is of two things together. */
  joint: boolean;
}

/** The outcomes that the text does not name. */
export const OTHER = '其他';
/** The side of a match that the text does not name. */
export const RIVAL = '对手';

export function sketchOf(
  alike: Proposition[],
  shape: Pick<Variable, 'terms' | 'type'>,
  names: string[],
  nameFor: (proposition: Proposition) => string | undefined,
): Sketch {
  return {
    variable: { ...shape, outcomes: names.map((name) => ({ name })), rows: [] },
    stated: alike.map((proposition) => ({
      proposition,
      outcome: names.indexOf(nameFor(proposition) ?? ''),
      condition: proposition.condition,
    })),
  };
}

/** The terms that tell variables apart, other than their predicates. */
export function labelsOf(variables: Variable[]): Term[] {
  return variables.flatMap(({ terms }) => terms.filter(({ facet }) => facet !== PREDICATE));
}

export function hasFacet(variables: Variable[], facet: string): boolean {
  return labelsOf(variables).some((term) => term.facet === facet);
}

export function unknownsIn(variables: Variable[]): string[] {
  return variables.flatMap(({ rows }) => rows.flat().flatMap(unknownsOf));
}
