import { describe, expect, it } from 'vitest';
import { countModel } from './count.ts';
import { atOnce, bag, chance, is, op, over, unknown } from './fixtures.ts';

const [a, b, c] = ['a', 'b', 'c'].map(unknown);
const miss = (hit) => op('-', 1, hit);
const product = (left, right, value) => op('=', op('*', left, right), value);

function solved(ask, ...facts) {
  const names = ['a', 'b', 'c'].filter((name) => JSON.stringify(facts).includes(`"${name}"`));
  const unknowns = names.map((name) => ({ name, type: 'probability' }));
  const counted = countModel({ pools: [], draws: [], ask, facts, unknowns });
  return 'reason' in counted ? counted.reason : counted.value.toFraction();
}

describe('independent chances known by their products', () => {
  it('finds three from their pairs', () => {
    const pairs = [product(a, b, 0.12), product(a, c, 0.21), product(b, c, 0.28)];
    expect([a, b, c].map((ask) => solved(ask, ...pairs))).toEqual(['3/10', '2/5', '7/10']);
  });

  it('finds a root that lies off the grid', () => {
    const facts = [
      product(a, miss(b), op('/', 3, 14)),
      product(b, miss(c), op('/', 1, 10)),
      product(a, c, op('/', 6, 35)),
    ];
    expect(solved(a, ...facts)).toBe('2/7');
  });

  it('needs an inequality to choose between two solutions', () => {
    const facts = [product(a, b, 0.15), product(miss(a), miss(b), 0.35)];
    expect(solved(a, ...facts)).toBe('several-solutions');
    expect(solved(a, ...facts, op('>', a, b))).toBe('1/2');
  });

  it('gives no number for irrational roots or too few facts', () => {
    expect(solved(a, product(a, b, 0.25), product(a, c, 0.25), product(b, c, 0.125))).toBe('not-rational');
    expect(solved(a, product(a, b, 0.25), product(b, c, 0.25))).toBe('hard-equations');
  });
});

it('knows logarithms and sines that are fractions', () => {
  const value = (ask) => solved(ask);
  const angle = (part) => op('/', op('pi'), part);
  expect([op('log', 4, 8), op('sin', angle(6)), op('cos', angle(2))].map(value)).toEqual(['3/2', '1/2', '0']);
  expect(
    [op('log', 2, 3), op('log', 1, 1), op('log', 0, 2), op('log', 2, -4)].map((ask) =>
      value(op('rational', ask)),
    ),
  ).toEqual(['0', '0', '0', '0']);
});

it('solves a linear system from a bag before and after a change', () => {
  const [black, white] = [unknown('x'), unknown('y')];
  const pools = [
    bag({ black, white }, { name: 'before' }),
    bag({ black: op('+', black, 10), white }, { name: 'after' }),
  ];
  const isBlack = (draw) => chance(over('all', is('black'), { draws: [draw] }));
  const counted = countModel({
    pools,
    draws: pools.map(({ name }) => atOnce(1, { pool: name })),
    unknowns: ['x', 'y'].map((name) => ({ name, type: 'count' })),
    facts: [op('=', isBlack(0), 0.375), op('=', isBlack(1), 0.5)],
    ask: white,
  });
  expect(counted.value.toFraction()).toBe('25');
});
