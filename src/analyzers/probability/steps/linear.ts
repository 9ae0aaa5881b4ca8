import type Fraction from 'fraction.js';
import { evaluate, isAggregate, isOperation } from '../count/expressions.ts';
import { toFraction } from '../count/values.ts';
import type { Aggregate, Expression, Step } from '../types.ts';
import type { Task } from './task.ts';
import { chain, formula, numberTex } from './tex.ts';

/** aX + b */
interface Linear {
  variable: Aggregate;
  slope: Fraction;
  shift: Fraction;
}

function leavesOf(node: Expression): Expression[] {
  return isOperation(node) && ['+', '-', '*'].includes(node.op) ? node.args.flatMap(leavesOf) : [node];
}

/** An expectation or variance of a variable that is only scaled and shifted. */
export function linearIn({ measure: { op, of, given } }: Task): Linear | undefined {
  const [variable, another] = leavesOf(of).filter((leaf) => typeof leaf !== 'number');
  if (op === 'probability' || op === 'outcomes' || given !== undefined) return undefined;
  if (!variable || another || variable === of || !isAggregate(variable)) return undefined;
  const [shift, atOne] = [0, 1].map((value) => toFraction(evaluate(of, { aggregate: () => value })));
  return { variable, slope: atOne.sub(shift), shift };
}

/** E(aX + b) = aE(X) + b and D(aX + b) = a²D(X), where `inner` is E(X) or D(X). */
export function linearStep(
  { slope, shift }: Linear,
  inner: Fraction,
  { measure, value, decimal }: Task,
): Step {
  const tex = (number: Fraction): string => numberTex(number, decimal);
  const coefficient = (factor: Fraction): string => tex(factor).replace(/^(-?)1$/, '$1');
  const plus = shift.equals(0) ? '' : (shift.s < 0 ? '' : '+') + tex(shift);
  const [sign, factor, rest] =
    measure.op === 'variance' ? ['\\variance', slope.pow(2), ''] : ['E', slope, plus];
  const forms = [
    `${sign}(${coefficient(slope)}X${plus})`,
    `${coefficient(factor)}${sign}(X)${rest}`,
    `${tex(factor)}\\times${inner.s < 0 ? `\\left(${tex(inner)}\\right)` : tex(inner)}${rest}`,
  ];
  return formula('arithmetic', chain(forms, value, decimal));
}
