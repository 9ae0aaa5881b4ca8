import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import {
  asking,
  atOnce,
  bag,
  DECK,
  is,
  number,
  numbered,
  op,
  over,
  repeated,
} from '../../analyzers/probability/count/fixtures.ts';
import { MODELS } from '../../analyzers/probability/count/random-models.ts';
import { inWords } from './describe.ts';
import { vocabulary } from './vocabulary.ts';

vi.hoisted(() => vi.stubGlobal('navigator', { languages: ['en'] }));

const BAG = bag({ red: 3, blue: 2, white: 1 });
const DIE = numbered(6);
const value = (place) => over('value', number, { places: [place] });
const at = (place, each) => ({ ...over('all', each), places: [place] });

it.each([
  [BAG, atOnce(2), over('all', is('red')), 'both are “red”', '两个都是“red”'],
  [BAG, atOnce(3), op('not', over('all', is('red'))), 'not all are “red”', '并非每一个都是“red”'],
  [BAG, atOnce(3), op('<=', over('count', is('red')), 1), 'at most 1 is “red”', '至多有1个是“red”'],
  [
    BAG,
    atOnce(1),
    op('not', op('or', over('all', is('red')), over('all', is('blue')))),
    'the result is neither “red” nor “blue”',
    '结果既不是“red”也不是“blue”',
  ],
  [DIE, repeated(2), op('=', over('sum', number), 8), 'the sum of the numbers is 8', 'number之和是8'],
  [
    DIE,
    repeated(2),
    op('not', op('>', over('max', number), 4)),
    'the largest number is at most 4',
    'number的最大值不大于4',
  ],
  [
    DIE,
    repeated(2),
    op('and', at(1, op('not', op('even', number))), at(2, op('not', op('>=', number, 3)))),
    'the 1st is not even and the 2nd is less than 3',
    '第1个不是偶数，且第2个小于3',
  ],
  [
    DIE,
    repeated(1),
    op('not', op('prime', op('+', value(1), 1))),
    'the number+1 is not prime',
    'number+1不是质数',
  ],
  [
    DIE,
    repeated(2),
    op(
      '<',
      op('-', 0, op('*', -1, op('*', value(1), op('+', value(1), 0)))),
      op('*', value(2), op('-', value(2), 1)),
    ),
    'x₁² is less than x₂×(x₂−1), where x₁ is the number of the 1st, x₂ is the number of the 2nd',
    'x₁²小于x₂×(x₂−1)，其中x₁是第1个的number、x₂是第2个的number',
  ],
  [
    BAG,
    atOnce(1),
    over('value', op('if', is('red'), 5, op('if', is('blue'), 2, 0))),
    'the score (red → 5, blue → 2, other → 0)',
    '对应数值（red → 5、blue → 2、其他 → 0）',
  ],
  [
    BAG,
    atOnce(6),
    op('<', over('first', is('white')), 3),
    'the place of “white” is less than 3',
    '“white”的位置小于3',
  ],
  [BAG, atOnce(2), over('any', is('white')), '“white” is among them', '其中有“white”'],
])('tells event %# as a teacher would', (pool, draw, event, english, chinese) => {
  const model = asking(pool, draw, event);
  expect([vocabulary.en, vocabulary['zh-Hans']].map((words) => inWords(event, model, words))).toEqual([
    english,
    chinese,
  ]);
});

it('names the attribute where a value could belong to two', () => {
  const pool = { ...DECK, kinds: [{ count: 1, attributes: { colour: 'red', border: 'red' } }] };
  const event = over('all', is('red'));
  expect(inWords(event, asking(pool, atOnce(1), event), vocabulary.en)).toBe('the colour is red');
});

it('tells any model in every language', () => {
  fc.assert(
    fc.property(MODELS, (model) => {
      for (const words of Object.values(vocabulary))
        expect(inWords(model.ask, model, words)).not.toMatch(/undefined|NaN|\[object|[{}]/);
    }),
    { seed: 2, numRuns: 200 },
  );
});
