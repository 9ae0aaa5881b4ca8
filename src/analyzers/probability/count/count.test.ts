import { describe, expect, it } from 'vitest';
import { countModel } from './count.ts';
import {
  asking,
  atOnce,
  attribute,
  bag,
  chance,
  DECK,
  is,
  number,
  numbered,
  op,
  over,
  repeated,
  unknown,
} from './fixtures.ts';
import { budgetOf } from './refusal.ts';

function answer(model, units) {
  const counted = countModel(model, budgetOf(units));
  return 'reason' in counted ? counted.reason : counted.value.toFraction();
}

const reds = over('count', is('red'));
const colour = attribute('colour');
const [n, m, p] = ['n', 'm', 'p'].map(unknown);
const count = (name, rest) => ({ name, type: 'count', ...rest });
const share = (name) => ({ name, type: 'probability' });

describe('large experiments take little work', () => {
  const outcomes = (pool, draw, of) => ({ pools: [pool], draws: [draw], ask: { op: 'outcomes', of } });
  it.each([
    [
      'a full house',
      outcomes(
        DECK,
        atOnce(5),
        op('and', op('=', over('commonest', number), 3), op('=', over('distinct', number), 2)),
      ),
      '3744',
    ],
    ['a flush', outcomes(DECK, atOnce(5), op('=', over('distinct', colour), 1)), '5148'],
    [
      'four aces in 13 cards',
      asking(DECK, atOnce(13), op('=', over('count', op('=', number, 1)), 4)),
      '11/4165',
    ],
    [
      '13 ranks in 13 cards',
      outcomes(DECK, atOnce(13), op('=', over('distinct', number), 13)),
      String(4 ** 13),
    ],
    [
      '50 heads in 100',
      outcomes(bag({ red: 1, blue: 1 }), repeated(100), op('=', reds, 50)),
      '100891344545564193334812497256',
    ],
    [
      '20 dice that make 70',
      outcomes(numbered(6), repeated(20), op('=', over('sum', number), 70)),
      '189456975899496',
    ],
    [
      '8 letters all misplaced',
      outcomes(
        numbered(8),
        atOnce(8, { ordered: true }),
        op('not', over('any', op('=', number, { op: 'place' }))),
      ),
      '14833',
    ],
    [
      'an odd product of 5 from 100',
      asking(numbered(100), atOnce(5), op('odd', over('product', number))),
      '1081/38412',
    ],
  ])('%s', (_, model, expected) => expect(answer(model, 25_000)).toBe(expected));

  it('a straight flush, and a run of 6 in 200 tosses', () => {
    const span = op('-', over('max', number), over('min', number));
    expect(
      answer(outcomes(DECK, atOnce(5), op('and', op('=', over('distinct', colour), 1), op('=', span, 4)))),
    ).toBe('36');
    const run = asking(bag({ red: 1, blue: 1 }), repeated(200), op('>=', over('streak', is('red')), 6));
    expect(countModel(run).value.valueOf()).toBeCloseTo(0.8009, 4);
  });

  it('23 birthdays', () => {
    const counted = countModel(
      asking(numbered(365), repeated(23), op('<', over('distinct', number), 23)),
      budgetOf(25_000),
    );
    expect(counted.value.valueOf()).toBeCloseTo(0.507297, 6);
  });

  it('declines a million dice, and 60 from 1,000 with a given sum', () => {
    expect(answer(asking(numbered(6), repeated(1e6), op('>', over('sum', number), 9)))).toBe('too-large');
    expect(answer(asking(numbered(1000), atOnce(60), op('=', over('sum', number), 30000)))).toBe('too-large');
  });
});

describe('numbers', () => {
  it('keeps decimals exact and sees when surds cancel', () => {
    const pool = (values) => ({
      name: 'bag',
      kinds: values.map((value) => ({ count: 1, attributes: { number: value } })),
    });
    expect(answer(asking(pool([0.1, 0.2, 0.4]), atOnce(2), op('=', over('sum', number), 0.3)))).toBe('1/3');
    const surds = pool([2, 18, 5, 7].map((square) => op('sqrt', square)));
    expect(answer(asking(surds, atOnce(2), op('rational', over('product', number))))).toBe('1/6');
    expect(
      answer(
        asking(
          pool([op('pi'), op('sqrt', 9), op('/', 22, 7)]),
          atOnce(1),
          over('all', op('rational', number)),
        ),
      ),
    ).toBe('2/3');
  });

  it('gives means and variances', () => {
    const die = (measure) => ({
      pools: [numbered(6)],
      draws: [repeated(2)],
      ask: { op: measure, of: over('sum', number) },
    });
    expect([answer(die('expectation')), answer(die('variance'))]).toEqual(['7', '35/6']);
  });
});

describe('unknowns', () => {
  const oneDraw = (pool, value, rest) => ({
    pools: [pool],
    draws: [atOnce(1)],
    unknowns: [count('n')],
    facts: [op('=', chance(over('all', is('red'))), value)],
    ask: n,
    ...rest,
  });

  it('finds small and large counts', () => {
    expect(answer(oneDraw(bag({ red: 5, blue: n }), 0.2))).toBe('20');
    expect(answer(oneDraw(bag({ red: 300, blue: op('-', n, 300) }), op('/', 3, 1234)))).toBe('123400');
  });

  it('takes the nearest count only for an estimate', () => {
    expect(answer(oneDraw(bag({ red: 7, blue: n }), 0.3))).toBe('no-solution');
    expect(answer(oneDraw(bag({ red: 7, blue: n }), 0.3, { estimate: true }))).toBe('16');
  });

  it('declines two roots, unless a fact rules one out', () => {
    const facts = [op('=', chance(op('=', reds, 1)), 0.5)];
    const model = oneDraw(bag({ red: 3, blue: n }), 0, { draws: [atOnce(2)], facts });
    expect(answer(model)).toBe('several-solutions');
    expect(answer({ ...model, facts: [...facts, op('>', n, 3)] })).toBe('6');
  });

  it('needs no value for a count that cancels', () => {
    const model = {
      ...asking(bag({ red: n, blue: op('*', 3, n) }), atOnce(1), over('all', is('red'))),
      unknowns: [count('n')],
    };
    expect(answer(model)).toBe('1/4');
    expect(answer({ ...model, ask: chance(over('all', is('green'))) })).toBe('several-solutions');
    expect(answer({ ...model, draws: [atOnce(2)] })).toBe('several-solutions');
  });

  it('finds the fewest trials', () => {
    const facts = [op('>=', chance(over('any', op('=', number, 6))), 0.99)];
    expect(
      answer({
        pools: [numbered(6)],
        draws: [repeated(n)],
        unknowns: [count('n', { choose: 'least' })],
        facts,
        ask: n,
      }),
    ).toBe('26');
  });

  it('finds a probability, if it is rational', () => {
    const twice = (value) => ({
      pools: [bag({ red: p, blue: op('-', 1, p) }, { weighted: true })],
      draws: [repeated(2)],
      unknowns: [share('p')],
      facts: [op('=', chance(over('any', is('red'))), value)],
      ask: p,
    });
    expect([0.84, op('/', 24, 49), 0.5].map((value) => answer(twice(value)))).toEqual([
      '3/5',
      '2/7',
      'not-rational',
    ]);
  });

  it('solves for two counts', () => {
    const model = {
      pools: [bag({ red: n, blue: m, green: op('-', 12, op('+', n, m)) })],
      draws: [atOnce(2, { ordered: true })],
      unknowns: [count('n'), count('m')],
      facts: [
        op('=', chance(over('all', is('red'), { places: [1] })), 0.25),
        op('=', chance(over('all', is('blue'))), op('/', 1, 11)),
      ],
      ask: op('*', n, m),
    };
    expect(answer(model)).toBe('12');
  });

  it('answers a Venn diagram when the facts fix what is asked', () => {
    const regions = ['both', 'a', 'b', 'neither'];
    const within = (...some) => over('all', op('in', colour, ...some));
    const venn = (facts, ask) => ({
      pools: [bag(Object.fromEntries(regions.map((name) => [name, unknown(name)])), { weighted: true })],
      draws: [atOnce(1)],
      unknowns: regions.map(share),
      facts,
      ask,
    });
    const [a, b] = [op('=', chance(within('both', 'a')), 0.4), op('=', chance(within('both', 'b')), 0.7)];
    const overlap = (value) => op('=', chance(within('both')), value);
    expect(answer(venn([a, b, overlap(0.2)], chance(within('neither'))))).toBe('1/10');
    expect(answer(venn([a, overlap(0.1)], chance(within('both', 'b'), within('both', 'a'))))).toBe('1/4');
    expect(answer(venn([a, b], chance(within('neither'))))).toBe('several-solutions');
    expect(answer(venn([a, b, overlap(0.05)], chance(within('a'))))).toBe('no-solution');
  });
});

describe('impossible models', () => {
  const pool = bag({ red: 2, blue: 1 });
  it.each([
    ['too-few-things', asking(pool, atOnce(5), over('any', is('red')))],
    ['impossible-condition', { pools: [pool], draws: [atOnce(2)], ask: chance(1, over('all', is('blue'))) }],
    ['bad-count', asking(bag({ red: -1, blue: 2.5 }), atOnce(1), 1)],
    ['bad-probabilities', asking(bag({ red: 0.5, blue: 0.6 }, { weighted: true }), atOnce(1), 1)],
    ['incomplete-model', asking(pool, atOnce(2), over('all', is('red'), { places: [3] }))],
    ['incomplete-model', asking(pool, atOnce(2), op('>', over('sum', number), 1))],
    ['incomplete-model', asking(pool, atOnce(2), op('>', over('sum', colour), 1))],
  ])('%s', (reason, model) => expect(answer(model)).toBe(reason));
});
