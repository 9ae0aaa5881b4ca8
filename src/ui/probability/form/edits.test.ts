import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it, vi } from 'vitest';
import { countModel } from '../../../analyzers/probability/count/count.ts';
import {
  asking,
  atOnce,
  bag,
  chance,
  is,
  op,
  over,
  unknown,
} from '../../../analyzers/probability/count/fixtures.ts';
import { MODELS } from '../../../analyzers/probability/count/random-models.ts';
import { inWords } from '../describe.ts';
import { CORRECTION } from '../stored.ts';
import { vocabulary } from '../vocabulary.ts';
import { newTest, withoutPool, withUnknownsSettled } from './edits.ts';
import { formMessages } from './messages.ts';
import { withPreset } from './presets.ts';

vi.hoisted(() => vi.stubGlobal('navigator', { languages: ['en'] }));

const answer = (model) => countModel(model).value?.toFraction();
const RED = asking(bag({ red: 3, blue: 1 }), atOnce(1), over('all', is('red')));

describe('editing a model', () => {
  it.each(Object.keys(formMessages.en.presets))(
    'gets an answer from the %s preset and the first event offered',
    (preset) => {
      const one = withPreset({ pools: [], draws: [], ask: 0 }, preset, formMessages['zh-Hans']);
      for (const model of [one, withPreset(one, preset, formMessages['zh-Hans'])]) {
        expect(answer({ ...model, ask: chance(newTest('outcome', model)) })).toMatch(/^\d/);
      }
    },
  );

  it('turns into an inverse problem when a count becomes a letter, and back', () => {
    const inverse = withUnknownsSettled(RED, { ...RED, pools: [bag({ red: 3, blue: unknown('n') })] });
    expect(answer(inverse)).toBe('3');
    expect(withUnknownsSettled(inverse, { ...inverse, pools: RED.pools })).toEqual(RED);
  });

  it('keeps an event on its own draw when an earlier pool goes', () => {
    const pools = [bag({ red: 1, blue: 9 }, { name: 'box' }), ...RED.pools];
    const draws = [atOnce(1, { pool: 'box' }), atOnce(1), atOnce(1)];
    const model = { pools, draws, ask: chance(over('all', is('red'), { draws: [2] })) };
    expect(answer(withoutPool(model, 'box'))).toBe('3/4');
  });
});

it('tells an event in each language', () => {
  const model = asking(bag({ red: 3, blue: 1 }), atOnce(3), op('>=', over('count', is('red')), 2));
  expect(Object.values(vocabulary).map((words) => inWords(model.ask.of, model, words))).toEqual([
    'at least 2 are “red”',
    '至少有2个是“red”',
    '至少有2個是「red」',
  ]);
});

it('can tell and store any model', () => {
  fc.assert(
    fc.property(MODELS, (model) => {
      for (const words of Object.values(vocabulary))
        expect(inWords(model.ask, model, words)).not.toMatch(/undefined|[{}…]/);
      const correction = { problem: '', part: 0, model };
      expect(v.parse(CORRECTION, correction)).toEqual(correction);
    }),
    { seed: 2, numRuns: 200 },
  );
});
