import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate } from '../count/expressions.ts';
import { toNumber } from '../count/values.ts';
import { complexOf, shapeOf } from './algebra.ts';
import { parseFormula } from './formula.ts';

const numberOf = (expression) => toNumber(evaluate(expression, {}));

test.each([
  ['2x-y=3', 'line'],
  ['y=(x-1)^2+2', 'parabola'],
  ['x^2+y^2-2x=3', 'circle'],
  ['x^2/4-y^2/9=1', 'conic'],
  ['y=-6/x', 'reciprocal'],
  ['y=x^a', 'power'],
  ['y=a^x', 'exponential'],
  ['xy+x^3=1', undefined],
  ['x+y<1', undefined],
])('%s is a %s', (formula, type) => {
  expect(shapeOf(parseFormula(formula))?.type).toBe(type);
});

test('finds the centre and radius of a circle however it is multiplied out', () => {
  const small = fc.integer({ min: 1, max: 9 });
  fc.assert(
    fc.property(small, small, small, (a, b, r) => {
      const { centre, squaredRadius } = shapeOf(parseFormula(`2(x-${a})^2+2(y+${b})^2=${2 * r}`));
      expect([...centre, squaredRadius].map(numberOf)).toEqual([a, -b, r]);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.each([
  ['(1+2i)(3-i)', [5, 5]],
  ['(1+i)^4', [-4, 0]],
  ['(1+i)/(1-i)', [0, 1]],
])('the parts of %s', (formula, parts) => {
  expect(complexOf(parseFormula(formula)).map(numberOf)).toEqual(parts);
});
