import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isStatement, parseFormula } from './formula.ts';

const x = { op: 'unknown', name: 'x' };

test('reads numbers as written', () => {
  expect(parseFormula('-2')).toBe(-2);
  expect(parseFormula('35%')).toEqual({ op: '/', args: [35, 100] });
  expect(parseFormula('2√3')).toEqual({ op: '*', args: [2, { op: 'sqrt', args: [3] }] });
});

test('powers bind tighter than products, and products than sums', () => {
  expect(parseFormula('2x^2+1')).toEqual({
    op: '+',
    args: [{ op: '*', args: [2, { op: '^', args: [x, 2] }] }, 1],
  });
});

test('a chain of comparisons is one statement', () => {
  const formula = parseFormula('1<|x|≤3');
  const size = { op: 'abs', args: [x] };
  expect(formula).toEqual({
    op: 'and',
    args: [
      { op: '<', args: [1, size] },
      { op: '<=', args: [size, 3] },
    ],
  });
  expect(isStatement(formula)).toBe(true);
});

test.each(['', '(1', '1+', 'logx', '1=', '('.repeat(5000)])('refuses %.8s', (text) => {
  expect(parseFormula(text)).toBeUndefined();
});

test('never throws', () => {
  const signs = fc.constantFrom(...'0123xy+-*/^()|√π=<%.');
  fc.assert(
    fc.property(fc.string({ unit: signs, maxLength: 90 }), (text) => void parseFormula(text)),
    { seed: 1 },
  );
});
