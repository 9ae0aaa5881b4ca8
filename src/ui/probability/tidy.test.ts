import fc from 'fast-check';
import { expect, it } from 'vitest';
import { evaluate } from '../../analyzers/probability/count/expressions.ts';
import { op, unknown } from '../../analyzers/probability/count/fixtures.ts';
import { toFraction } from '../../analyzers/probability/count/values.ts';
import { parse, write } from './notation.ts';
import { tidy } from './tidy.ts';

const [k, b] = ['k', 'b'].map(unknown);

it('drops what a person would not write', () => {
  expect(write(tidy(op('+', op('-', 0, op('*', -1, k, op('/', k, 1))), op('*', -2, b), 0)))).toBe('k²−2×b');
});

it('keeps the value of any formula, as it is written', () => {
  const { formula } = fc.letrec((tie) => ({
    formula: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(k, b, -2, -1, 0, 1, 3, 0.5),
      fc.tuple(fc.constantFrom('+', '-', '*'), tie('formula'), tie('formula')).map((parts) => op(...parts)),
      tie('formula').map((inner) => op('-', inner)),
      fc.tuple(tie('formula'), fc.constantFrom(-1, 1, 2, b)).map((parts) => op('/', ...parts)),
    ),
  }));
  const unknowns = new Map(Object.entries({ k: 5, b: -7 }));
  const worth = (node) => toFraction(evaluate(node, { unknowns })).toFraction();
  fc.assert(
    fc.property(formula, (node) => {
      const text = write(tidy(node)).replace(/[²³]/g, (power) => (power === '²' ? '^2' : '^3'));
      expect(worth(parse(text, () => true))).toBe(worth(node));
    }),
    { seed: 3, numRuns: 500 },
  );
});
