import { describe, expect, it } from 'vitest';
import { asking, atOnce, bag, is, op, over } from './count/fixtures.ts';
import { solutionOf } from './solution.ts';

const question = { start: 0, end: 1 };
const POOL = bag({ red: 1, blue: 2 });
const THIRD = asking(POOL, atOnce(1), over('all', is('red')));
const reading = (parts, rest) => ({
  parts: parts.map((part) => ({ question, ...part })),
  unread: [],
  assumptions: [],
  options: [],
  ...rest,
});
const options = (...values) => values.map((value, index) => ({ ...question, letter: 'ABCD'[index], value }));

describe('options', () => {
  const chosen = (values, part) =>
    solutionOf(reading([{ model: THIRD, ...part }], { options: options(...values) }), []).parts[0];

  it('points out the one that matches', () => {
    expect(chosen([0.5, null, op('/', 2, 6)]).option).toBe('C');
    expect(chosen([0.5, 0.33], { decimals: 2 }).option).toBe('B');
  });

  it('never bends the answer to them', () => {
    expect(chosen([0.5, 0.33])).toMatchObject({ answer: '1/3', option: null });
    expect(chosen([op('/', 1, 3)], { reason: 'not-understood' })).toMatchObject({
      answer: null,
      option: null,
    });
  });
});

describe('declined parts', () => {
  const unfinished = asking(POOL, atOnce(1), 1);
  const half = reading([{ model: THIRD }, { model: unfinished, reason: 'not-understood' }]);

  it('give no number', () => {
    expect(solutionOf(half, [])).toMatchObject({
      status: 'partial',
      answers: ['1/3', null],
      reason: 'not-understood',
    });
  });

  it('are answered once the user has given an event, and not before', () => {
    expect(solutionOf(half, [], new Map([[1, unfinished]])).reason).toBe('no-event');
    expect(solutionOf(half, [], new Map([[1, THIRD]]))).toMatchObject({
      status: 'solved',
      answers: ['1/3', '1/3'],
    });
    expect(solutionOf(reading([], { reason: 'no-question' }), [], new Map([[0, THIRD]])).answers).toEqual([
      '1/3',
    ]);
  });
});
