import fc from 'fast-check';
import { expect, test } from 'vitest';
import { grade, mark } from '../index.ts';

const STORY =
  'One stormy night the old keeper slipped and hurt his ankle. His cat stared at him, then darted out into the rain. She ran all the way to the village and scratched at the door of the mill until it opened. The miller grabbed his lantern and hurried after her. They reached the tower just in time.';
const glossed = (write) =>
  Object.entries({ ankle: '脚踝', darted: '飞奔', lantern: '灯笼', tower: '塔' }).reduce(
    (text, [word, gloss]) => text.replace(word, word + write(gloss)),
    STORY,
  );
const marked = async (text) => (await mark({ text, target: 2, exempt: [] })).words.map(({ form }) => form);

test.each([
  ['in brackets', glossed((gloss) => ` (${gloss})`)],
  ['in wide brackets', glossed((gloss) => `（${gloss}）`)],
  ['with a part of speech', glossed((gloss) => ` [noun: ${gloss}，${gloss}]`)],
  ['after phonetic signs', glossed((gloss) => ` /ˈlæntən/ ${gloss}`)],
  ['without a space', glossed((gloss) => gloss)],
  ['as an instruction', `阅读下面的短文，回答问题。\n${STORY}`],
])('Chinese %s changes neither the grade nor the new words', async (_, text) => {
  expect((await grade({ text })).grade).toBeCloseTo((await grade({ text: STORY })).grade, 5);
  expect(await marked(text)).toEqual(await marked(STORY));
  expect(await marked(text)).toContain('darted');
});

test('a gloss is no word to the formulas', async () => {
  const { formulas } = await grade({ text: glossed((gloss) => ` (${gloss})`) });
  expect(formulas.daleChall).toEqual((await grade({ text: STORY })).formulas.daleChall);
});

test.each(['www.example.org/keepers', 'https://example.org/a_b?x=1', 'mara.e@example.org'])(
  '%s is not hard vocabulary',
  async (address) => {
    const [text, plain] = [address, 'us'].map((end) => `${STORY} You can find more at ${end}.`);
    expect(Math.abs((await grade({ text })).grade - (await grade({ text: plain })).grade)).toBeLessThan(0.3);
    expect(await marked(text)).toEqual(await marked(plain));
  },
);

test('any mixture gets a finite grade or none', async () => {
  const pieces = ['cat', ' ', '(', ')', '灯笼', '。', 'www.a.org', 'a@b.cn', '\n', 'да', '𠮷', '7', '.'];
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...pieces)), async (parts) => {
      const result = await grade({ text: parts.join(''), language: 'en' });
      expect([result.grade ?? 0, result.ease ?? 0, ...Object.values(result.features)]).not.toContain(NaN);
    }),
    { seed: 1, numRuns: 100 },
  );
});
