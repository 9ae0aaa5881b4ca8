import fc from 'fast-check';
import katex from 'katex';
import { describe, expect, it } from 'vitest';
import { countModel } from '../count/count.ts';
import {
  asking,
  atOnce,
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
} from '../count/fixtures.ts';
import { MODELS } from '../count/random-models.ts';
import { budgetOf } from '../count/refusal.ts';
import { stepsFor } from './steps.ts';

const stepsOf = (model) => stepsFor(model, countModel(model), budgetOf());
const spaceOf = (model) => stepsOf(model).find(({ kind }) => kind === 'space');
const texIn = (steps) =>
  steps.flatMap((step) => [
    ...(step.tex ? [step.tex] : []),
    ...(step.cases ?? []).flatMap((each) => (each ? [each.tex] : [])),
    ...(step.outcomes ?? []).flatMap(({ chances = [] }) => chances),
    ...(step.rows ?? []).flatMap(({ value, chance }) => [value, chance]),
  ]);
const working = (model) => texIn(stepsOf(model).filter(({ kind }) => kind !== 'space')).join('\n');
const reds = over('count', is('red'));
const tex = String.raw;

describe('small sample spaces', () => {
  it('tables two dice', () => {
    const space = spaceOf(asking(numbered(6), repeated(2), op('=', over('sum', number), 9)));
    expect([space.views[0], space.operation, space.outcomes.at(-1).value]).toEqual(['table', 'sum', '12']);
    expect([space.outcomes.length, space.outcomes.filter(({ favourable }) => favourable).length]).toEqual([
      36, 4,
    ]);
  });

  it('tells like balls apart, and takes two in turn', () => {
    const space = spaceOf(asking(bag({ red: 2, blue: 1 }), atOnce(2), over('all', is('red'))));
    expect(space.inTurn).toBe(true);
    expect(space.outcomes[0]).toMatchObject({ things: [{ copy: 1 }, { copy: 2 }], favourable: true });
    expect(space.outcomes).toHaveLength(6);
  });

  it('numbers like cards that are listed apart', () => {
    const cards = {
      name: 'bag',
      kinds: [2, 5, 2].map((value) => ({ count: 1, attributes: { number: value } })),
    };
    const { outcomes } = spaceOf(asking(cards, atOnce(1), over('all', op('even', number))));
    expect(outcomes.map(({ things }) => things[0].copy)).toEqual([1, 2, undefined]);
  });

  it('lists only the favourable outcomes of three dice', () => {
    const middle = over('value', number, { places: [2] });
    const space = spaceOf(asking(numbered(6), repeated(3), op('=', over('sum', number), op('*', 3, middle))));
    expect([space.favourableOnly, space.outcomes.length]).toEqual([true, 18]);
  });

  it('draws a tree for three coins, and lists handfuls as sets', () => {
    expect(spaceOf(asking(bag({ red: 1, blue: 1 }), repeated(3), op('=', reds, 2))).views[0]).toBe('tree');
    expect(spaceOf(asking(numbered(5), atOnce(3), op('odd', over('sum', number)))).outcomes).toHaveLength(10);
  });
});

describe('formulas', () => {
  const inRow = atOnce(7, { ordered: true });
  const shots = bag({ red: 0.8, blue: 0.2 }, { weighted: true });
  it.each([
    [
      'combinations',
      asking(DECK, atOnce(5), op('=', over('count', op('=', number, 1)), 2)),
      tex`\binom{48}{3}`,
    ],
    [
      'the complement',
      asking(bag({ red: 5, blue: 9 }), atOnce(4), over('any', is('red'))),
      tex`1-\dfrac{126}{1001}`,
    ],
    [
      'the binomial',
      asking(shots, repeated(5), op('=', reds, 3)),
      tex`\binom{5}{3}\times0.8^{3}\times0.2^{2}=0.2048`,
    ],
    [
      'the complement in a tree',
      asking(shots, repeated(2), over('any', is('red'))),
      tex`P(\overline{A})=0.2\times0.2`,
    ],
    ['a long sum', asking(shots, repeated(100), op('>=', reds, 70)), tex`+\cdots+`],
    [
      'bundling',
      asking(bag({ red: 3, blue: 4 }), inRow, over('together', is('red'))),
      tex`\perm{3}{3}\times\perm{5}{5}=720`,
    ],
    [
      'gaps',
      asking(bag({ red: 3, blue: 4 }), inRow, over('apart', is('red'))),
      tex`\perm{4}{4}\times\perm{5}{3}=1440`,
    ],
    [
      'birthdays',
      asking(numbered(365), repeated(23), op('>', over('commonest', number), 1)),
      tex`\perm{365}{23}`,
    ],
    [
      'a mean',
      { ...asking(shots, repeated(2), 1), ask: { op: 'expectation', of: reds } },
      tex`E(X)=np=2\times0.8=1.6`,
    ],
    [
      'a variance that is scaled',
      { ...asking(shots, repeated(5), 1), ask: { op: 'variance', of: op('-', 1, op('*', 3, reds)) } },
      tex`\variance(-3X+1)=9\variance(X)=9\times0.8=7.2`,
    ],
    [
      'each value of a distribution',
      { ...asking(bag({ red: 4, blue: 3 }), atOnce(3), 1), ask: { op: 'expectation', of: reds } },
      tex`P(X=1)=\dfrac{\binom{4}{1}\times\binom{3}{2}}{\binom{7}{3}}=\dfrac{12}{35}`,
    ],
    [
      'a match, by the score at which it ends',
      asking(
        shots,
        repeated(5, {
          until: op('or', ...['red', 'blue'].map((side) => op('>=', over('count', is(side)), 3))),
        }),
        op('>=', reds, 3),
      ),
      tex`6\times0.8^{3}\times0.2^{2}=0.12288`,
    ],
  ])('%s', (_, model, expected) => expect(working(model)).toContain(expected));

  it('writes the equation of an inverse problem, without the words of its unknown', () => {
    const model = {
      pools: [bag({ red: 4, blue: unknown('\\blue') })],
      draws: [atOnce(1)],
      unknowns: [{ name: '\\blue', type: 'count' }],
      facts: [op('=', chance(over('all', is('red'))), op('/', 2, 7))],
      ask: unknown('\\blue'),
    };
    expect(working(model)).toBe(`${tex`\dfrac{4}{x+4}=\dfrac{2}{7}`}\nx=10`);
  });
});

it('does not multiply in what follows a condition', () => {
  const at = (place) => over('all', is('red'), { places: [place] });
  const model = asking(bag({ red: 0.8, blue: 0.2 }, { weighted: true }), repeated(2), 1);
  expect(working({ ...model, ask: chance(at(2), at(1)) })).toContain('P(B)=0.8\n');
});

it('names total probability and Bayes’ theorem', () => {
  const [source, result] = [0, 1].map((draw) => over('all', is('red'), { draws: [draw] }));
  const pools = [0.3, 0.9, 0.2].map((red, index) =>
    bag({ red, blue: op('-', 1, red) }, { name: `bag ${index}`, weighted: true }),
  );
  const draws = [repeated(1, { pool: 'bag 0' }), repeated(1, { pool: op('if', source, 'bag 1', 'bag 2') })];
  const steps = stepsOf({ pools, draws, ask: chance(source, result) }).slice(-3);
  expect(steps.map(({ move }) => move)).toEqual(['total-probability', 'joint', 'bayes']);
  expect(steps[0].tex).toBe(tex`P(B)=0.3\times0.9+0.7\times0.2=0.41`);
});

it('explains every random model in TeX that can be set', () => {
  const macros = { '\\perm': 'A_{#1}^{#2}', '\\meet': '', '\\variance': 'D' };
  fc.assert(
    fc.property(MODELS, (model) => {
      if ('reason' in countModel(model)) return;
      const steps = stepsOf(model);
      expect(steps.at(-1).kind).toBe('formula');
      for (const line of new Set(texIn(steps))) katex.renderToString(line, { macros });
    }),
    { seed: 5, numRuns: 200 },
  );
}, 60_000);

it.each([
  [0.25, 'x=5'],
  [0.26, tex`x\approx 5`],
])('rounds an estimate from a frequency of %s only if it must', (frequency, solution) => {
  const x = unknown('x');
  const model = {
    ...asking(bag({ red: x, blue: op('-', 20, x) }), atOnce(1), 1),
    ask: x,
    unknowns: [{ name: 'x', type: 'count' }],
    facts: [op('=', chance(over('all', is('red'))), frequency)],
    estimate: true,
  };
  expect(stepsOf(model).at(-1).tex).toBe(solution);
});

it('keeps to decimals where the problem does, and adds nothing to a single case', () => {
  const model = asking(bag({ red: 0.4, blue: 0.6 }, { weighted: true }), repeated(10), op('=', reds, 4));
  expect(stepsOf(model).at(-1)).toMatchObject({ move: 'only-case', tex: tex`P(A)\approx 0.2508` });
});

it('checks a number that was found by trial against the stated probability', () => {
  const { ask, ...setup } = asking(bag({ red: 1, blue: 2 }), atOnce(1), over('all', is('red')));
  const model = { ...setup, ask: 3, facts: [op('=', ask, op('/', 1, 3))] };
  const formulas = stepsFor(model, countModel(model), budgetOf()).filter(({ kind }) => kind === 'formula');
  expect(formulas[0]).toMatchObject({ move: 'check', tex: '3' });
  expect(formulas.at(-1).tex).toContain('\\dfrac{1}{3}');
});
