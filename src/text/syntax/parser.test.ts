import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSentences } from '../fixtures/reading.ts';
import { loadParser } from './parser.ts';

async function arcsOf(text) {
  const [sentence] = await readSentences(text);
  const { heads, relations } = (await loadParser())(sentence);
  return sentence.tokens.map(
    ({ form }, index) => `${relations[index]}(${sentence.tokens[heads[index]]?.form ?? ''}, ${form})`,
  );
}

test('finds subject, verb and object, in either script', async () => {
  const arcs = await arcsOf('学生们参观了学校的图书馆。');
  expect(arcs).toEqual(
    expect.arrayContaining([
      'root(, 参观)',
      'nsubj(参观, 们)',
      'dobj(参观, 图书馆)',
      'case:aspect(参观, 了)',
    ]),
  );
  expect(await arcsOf('學生們參觀了學校的圖書館。')).toEqual(arcs);
});

test('any sentence becomes one tree', async () => {
  const parse = await loadParser();
  expect(parse({ tokens: [] })).toEqual({ heads: [], relations: [] });
  const piece = fc.constantFrom('我', '的', '看见', '，', '“', '3', 'abc', '在', '漂亮', '𩽾', '（');
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 80, size: 'max' }), async (pieces) => {
      const [sentence] = await readSentences(`好${pieces.join('')}`, { language: 'zh' });
      const { heads, relations } = parse(sentence);
      const reachesRoot = (index, steps) =>
        index === -1 || (steps > 0 && reachesRoot(heads[index], steps - 1));
      expect(sentence.tokens.every((_, index) => reachesRoot(index, heads.length))).toBe(true);
      expect(heads.filter((head) => head === -1)).toHaveLength(1);
      expect(relations.indexOf('root')).toBe(heads.indexOf(-1));
    }),
    { seed: 1, numRuns: 200 },
  );
});
