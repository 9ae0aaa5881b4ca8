import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { evaluate } from '../../analyzers/probability/count/expressions.ts';
import { keyOf } from '../../analyzers/probability/count/values.ts';
import { parse, parseList, write, writeList } from './notation.ts';

const isUnknown = (word) => word === 'n';
const worth = (expression) => keyOf(evaluate(expression, { unknowns: new Map([['n', 5]]) }));

describe('typed numbers', () => {
  it.each([
    ['７', '7'],
    ['.25', '1/4'],
    ['33.3%', '333/1000'],
    ['1/3', '1/3'],
    ['½', '1/2'],
    ['40−n', '35'],
    ['2n+1', '11'],
    ['（1-n）×2', '-8'],
    ['-n^2', '-25'],
    ['n²', '25'],
    ['3√4', '6'],
  ])('reads %s', (text, value) => expect(worth(parse(text, isUnknown))).toBe(value));

  it.each(['', '1/', '(2', '3 4', 'red', '2..5'])('refuses "%s"', (text) =>
    expect(parse(text, isUnknown)).toBeUndefined(),
  );

  it('reads back what it writes', () => {
    const { tree } = fc.letrec((tie) => ({
      tree: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(-3, 0.5, 2, 7, { op: 'unknown', name: 'n' }),
        fc.record({ op: fc.constantFrom('+', '-', '*', '/'), args: fc.tuple(tie('tree'), tie('tree')) }),
        fc.record({ op: fc.constant('-'), args: fc.tuple(tie('tree')) }),
        fc.record({ op: fc.constant('^'), args: fc.tuple(tie('tree'), fc.constant(2)) }),
      ),
    }));
    fc.assert(
      fc.property(tree, (expression) => worth(parse(write(expression), isUnknown)) === worth(expression)),
      { seed: 1, numRuns: 500 },
    );
  });

  it('never throws', () => {
    const text = fc.string({ unit: fc.constantFrom(...'()-+*/^√πn1.%~, 红'), maxLength: 30 });
    fc.assert(
      fc.property(text, (typed) => {
        expect(() => [parse(typed, isUnknown), parseList(typed)]).not.toThrow();
      }),
      { seed: 1 },
    );
  });
});

describe('lists', () => {
  it('reads ranges, numbers and labels', () => {
    expect(parseList('−1～1，7 8、甲')).toEqual([-1, 0, 1, 7, 8, '甲']);
    expect(writeList(parseList('1-20, 25'))).toBe('1~20, 25');
  });

  it.each(['', '1~', '9~2', '1~99999999'])('refuses "%s"', (text) => expect(parseList(text)).toBeUndefined());
});
