import type { Expression } from '../types.ts';
import type { Experiment } from './experiment.ts';
import { isAggregate, isOperation } from './expressions.ts';
import { isWhole } from './values.ts';

const KEEP_REMAINDERS = ['sum', 'product', 'digits'];

/**
 * Where only the remainder of a sum or product matters, takes the remainder of each thing first:
 * for "the product is odd", the numbers 1 to 100 are two classes.
 */
export function byRemainders(expression: Expression, experiment: Experiment): Expression {
  if (!isOperation(expression)) return expression;
  const { op, args } = expression;
  const [whole] = args;
  const modulus = op === 'even' || op === 'odd' ? 2 : (op === 'multiple' || op === 'mod') && args[1];
  if (typeof modulus === 'number' && isWhole(modulus) && modulus > 0 && isAggregate(whole)) {
    const { each } = whole;
    const name = typeof each === 'object' && each.op === 'attribute' && each.name;
    const allWhole =
      name && experiment.urns.every(({ kinds }) => kinds.every((kind) => isWhole(kind.get(name) ?? 0)));
    if (allWhole && KEEP_REMAINDERS.includes(whole.op)) {
      return { op, args: args.with(0, { ...whole, each: { op: 'mod', args: [each, modulus] } }) };
    }
  }
  return { op, args: args.map((arg) => byRemainders(arg, experiment)) };
}
