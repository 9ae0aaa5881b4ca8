import { expect, test } from 'vitest';
import type { Aspect, Caution } from '../../analyzers/readability/types.ts';
import { tellingReasons } from './telling-reasons.ts';

function told(
  effects: Partial<Record<Aspect, number>>,
  length: number,
  cautions: Caution[] = [],
  belied: Aspect[] = [],
) {
  const typical = [{ grade: 6, low: 500, median: 800, high: 1200 }];
  return tellingReasons({
    reasons: Object.entries(effects).map(([aspect, effect]) => ({ aspect: aspect as Aspect, effect })),
    comparisons: [{ aspect: 'length', measure: 'length', value: length, typical }],
    cautions,
    belied,
  }).map(({ aspect }) => aspect);
}

test('gives the three strongest, and none that rounds to nothing', () => {
  expect(told({ length: 2, syntax: -1, subject: 1, variety: 0.5 }, 2000)).toEqual([
    'length',
    'syntax',
    'subject',
  ]);
  expect(told({ syntax: -1, subject: 0.04 }, 800)).toEqual(['syntax']);
});

test('leaves out what the text plainly belies', () => {
  expect(told({ length: 2, classical: -1.5, characters: 0.2 }, 67, ['classical'])).toEqual(['characters']);
  expect(told({ length: -1, classical: -0.5 }, 5000)).toEqual(['classical']);
  expect(told({ syntax: 2, subject: 1 }, 800, [], ['syntax'])).toEqual(['subject']);
});

test('never calls the words of classical prose familiar', () => {
  expect(told({ vocabulary: -1 }, 67, ['classical'])).toEqual([]);
  expect(told({ vocabulary: -1 }, 20, ['poem', 'classical'])).toEqual(['vocabulary']);
});
