import { describe, expect, it } from 'vitest';
import {
  atOnce,
  attribute,
  bag,
  chance,
  is,
  number,
  numbered,
  op,
  over,
  repeated,
  unknown,
} from './count/fixtures.ts';
import { solutionOf } from './solution.ts';

const modelOf = (pool, draw, ask, rest) => ({
  pools: [pool],
  draws: [{ ...draw, pool: pool.name }],
  ask,
  ...rest,
});
const mean = (of) => ({ op: 'expectation', of });
const solved = (model, inquiry, corrected, reason = 'not-a-number') =>
  solutionOf(
    {
      parts: [{ question: { start: 0, end: 1 }, model, inquiry, reason }],
      unread: [],
      assumptions: [],
      options: [],
    },
    [],
    new Map(corrected && [[0, corrected]]),
  );
const findingOf = (...args) => solved(...args).parts[0].finding;

const BALLS = bag({ red: 3, blue: 2 });
const SAME = op('=', over('distinct', attribute('colour')), 1);
const GAME = modelOf(BALLS, atOnce(2), chance(SAME));
const PLAYERS = {
  type: 'fairness',
  events: [
    { name: 'A', of: SAME },
    { name: 'B', of: op('not', SAME) },
  ],
};

describe('questions that ask for no number', () => {
  it('lists the outcomes, and counts as solved with a null answer', () => {
    const solution = solved(modelOf(BALLS, atOnce(2), { op: 'outcomes', of: 1 }), { type: 'outcomes' });
    expect(solution).toMatchObject({ status: 'solved', answers: [null], reason: null });
    const [{ finding, steps }] = solution.parts;
    expect(new Set(finding.outcomes.map((things) => JSON.stringify(things))).size).toBe(10);
    expect(steps[0].outcomes).toHaveLength(10);
  });

  it('declines a list that is too long to show', () => {
    const many = modelOf(numbered(6), repeated(5), { op: 'outcomes', of: 1 });
    expect(solved(many, { type: 'outcomes' })).toMatchObject({ status: 'declined', reason: 'too-large' });
  });

  it('gives a distribution, having found the unknown first', () => {
    const model = modelOf(bag({ red: 3, blue: unknown('n') }), atOnce(2), mean(over('count', is('red'))), {
      unknowns: [{ name: 'n', type: 'count' }],
      facts: [op('=', chance(over('all', is('red'))), 0.3)],
    });
    expect(findingOf(model, { type: 'distribution' }).chances).toEqual([
      { name: '0', chance: '1/10' },
      { name: '1', chance: '3/5' },
      { name: '2', chance: '3/10' },
    ]);
  });

  it('gives the general term of a long binomial distribution', () => {
    const [{ steps }] = solved(modelOf(BALLS, repeated(9), mean(over('count', is('red')))), {
      type: 'distribution',
    }).parts;
    expect(steps[2].tex).toContain(String.raw`P(X=k)=\binom{9}{k}\times\left(\dfrac{3}{5}\right)^{k}`);
  });

  it('gives the one likeliest number as the answer, and no number for a tie', () => {
    const sum = modelOf(numbered(6), repeated(2), mean(over('sum', number)));
    expect(solved(sum, { type: 'likeliest' }).answers).toEqual(['7']);
    expect(solved(sum, { type: 'unlikeliest' }).parts[0]).toMatchObject({
      answer: null,
      finding: { best: ['2', '12'] },
    });
  });

  it('names the likeliest label', () => {
    const colour = modelOf(BALLS, atOnce(1), mean(over('value', attribute('colour'))));
    expect(findingOf(colour, { type: 'likeliest' }).best).toEqual(['red']);
  });

  it('tells certain, impossible and random events apart', () => {
    const certainty = (drawn, of) =>
      findingOf(modelOf(BALLS, atOnce(drawn), chance(of)), { type: 'certainty' }).event;
    expect(certainty(3, over('any', is('red')))).toBe('certain');
    expect(certainty(3, over('all', is('blue')))).toBe('impossible');
    expect(certainty(2, over('any', is('red')))).toBe('random');
  });

  it('judges a game, alone or beside a number', () => {
    expect(findingOf(GAME, PLAYERS).best).toEqual(['B']);
    expect(solved(GAME, PLAYERS, undefined, null).parts[0]).toMatchObject({
      answer: '2/5',
      finding: { best: ['B'] },
    });
  });

  it('sets out a game’s outcomes once, and ends by comparing the players', () => {
    const [{ steps }] = solved(GAME, PLAYERS).parts;
    expect(steps.filter(({ kind }) => kind === 'space')).toHaveLength(1);
    expect(steps.at(-1).tex).toBe('P(B)>P(A)');
  });

  it('follows a change of the bag, but gives way to a new question', () => {
    expect(findingOf(GAME, PLAYERS, { ...GAME, pools: [bag({ red: 3, blue: 1 })] }).best).toEqual(['A', 'B']);
    const other = { ...GAME, ask: chance(over('all', is('red'))) };
    expect(solved(GAME, PLAYERS, other).parts[0]).toMatchObject({ answer: '3/10', finding: null });
  });
});
