import type { Comparison, Expression } from '../../../types.ts';
import type { Proposition } from './statements/propositions.ts';
import type { Statement } from './statements/statements.ts';
import { hasFacet, unknownsIn, type Variable } from './variables/variable.ts';
import { type Context, tellsOutcome, wordsIn } from './words/meanings.ts';
import { cueWord, isPredicate, termWord, type Word } from './words/phrases.ts';

/** A stated probability that is an equation, since it is of no single outcome. */
export interface Fact {
  of: Word[];
  given: Word[][];
  op: Comparison;
  value: Expression;
  /** The value is a multiple of the probability of this. */
  other?: Word[];
  /** Where it is stated. */
  at: number;
}

export function factOf({ phrase, values, other, op = '=', clause }: Statement, context: Context): Fact {
  const [of, ...given] = phrase
    .split('条件下')
    .reverse()
    .map((part) => wordsIn(part, context));
  const rival = other === undefined ? undefined : wordsIn(other, context);
  const borrowed = rival && !tellsOutcome(rival, context.variables) ? of.filter(isPredicate) : [];
  return { of, given, op, value: values[0], at: clause.start, other: rival && [...rival, ...borrowed] };
}

export function restated({ terms, bounds, denied, value }: Proposition): Fact {
  const amounts = bounds.map((amount): Word => ({ type: 'amount', value: amount, text: '' }));
  return {
    of: [...(denied ? [cueWord('not')] : []), ...terms.map(termWord), ...amounts],
    given: [],
    op: '=',
    value,
    at: 0,
  };
}

/** Two events, unless they are the tries of two people, one of whose chances is to be found. */
export function mayOverlap(variables: Variable[]): boolean {
  const simple = variables.every(
    ({ outcomes, parent, type }) => outcomes.length === 2 && !parent && type !== 'named',
  );
  return (
    variables.length === 2 && simple && !(unknownsIn(variables).length > 0 && hasFacet(variables, 'person'))
  );
}
