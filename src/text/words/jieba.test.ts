import fc from 'fast-check';
import { cut, tag } from 'jieba-wasm';
import { beforeAll, expect, test } from 'vitest';
import { dictionaryTag, loadJieba, wordEnds } from './jieba.ts';

beforeAll(loadJieba);

const wordsOf = (text) => [...wordEnds(text)].map((end, at, ends) => text.slice(ends[at - 1] ?? 0, end));

test("cuts as the package's own bindings do", () => {
  const piece = fc.oneof(
    fc.constantFrom('我们', '图书馆', '白球', '在', '3.5', 'WiFi', '，', ' ', '\r\n', '𩽾𩾌', 'é', '\ud83d'),
    fc.string({ unit: 'binary', minLength: 1, maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1, maxLength: 30 }), (pieces) => {
      const text = pieces.join('');
      expect(wordsOf(text).map((word) => word.toWellFormed())).toEqual(cut(text, true));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("gives the package's tags, and none for an unknown word", () => {
  for (const { word, tag: expected } of tag('我们明天一起去北京的图书馆认真地看书', true)) {
    expect(dictionaryTag(word)).toBe(expected);
  }
  expect(dictionaryTag('白球')).toBeUndefined();
});
