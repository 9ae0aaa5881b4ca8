import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadJieba } from '../../../../../text/words/jieba.ts';
import { countModel } from '../../../count/count.ts';
import { readChinese } from '../reader.ts';

await loadJieba();

/** Model-written and model-labelled. Those with no answers are near misses, which must be declined. */
const PROBLEMS = readFileSync(new URL('problems.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

function answersOf(text) {
  return readChinese(text, { commonsense: true }).parts.flatMap(({ model, reason }) =>
    reason ? [] : (countModel(model).value?.toFraction() ?? []),
  );
}

test.each(PROBLEMS)('$text', ({ text, answers }) => {
  expect(answersOf(text)).toEqual(answers);
});

test('a problem with a stretch cut out is read without a throw', () => {
  fc.assert(
    fc.property(fc.constantFrom(...PROBLEMS), fc.nat(90), fc.nat(12), ({ text }, at, length) => {
      expect(answersOf(text.slice(0, at) + text.slice(at + length)).join()).not.toContain('NaN');
    }),
    { seed: 4, numRuns: 120 },
  );
});
