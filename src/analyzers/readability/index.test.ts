import fc from 'fast-check';
import { expect, test } from 'vitest';
import LADDER from './english/fixtures/ladder.json';
import { counted, fitScale, grade, handout, mark, nextMark } from './index.ts';

const numbersIn = (value) =>
  typeof value === 'number'
    ? [value]
    : value && typeof value === 'object'
      ? Object.values(value).flatMap(numbersIn)
      : [];

test.each([
  ['', 'no-words'],
  [' \n?! 42', 'no-words'],
  ['Jeg har en hund, og den er ikke så stor som hunden til naboen.', 'no-model'],
])('%j gets counts and the caution %s', async (text, caution) => {
  const result = await grade({ text });
  expect(result).toMatchObject({ grade: null, range: null, cautions: [caution] });
  expect(result.counts.words > 0).toBe(caution === 'no-model');
  expect((await mark({ text, target: 3, exempt: [] })).marks).toEqual([]);
});

test('any English input gives finite numbers and offsets in range', async () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 6 }),
    fc.constantFrom(
      ...LADDER.high.split(/\b/),
      '. ',
      '\n',
      '-',
      "'s",
      "n't",
      '\u0301',
      'constructor',
      '__proto__',
    ),
  );
  const property = fc.asyncProperty(fc.array(piece, { maxLength: 60, size: 'max' }), async (pieces) => {
    const request = {
      text: pieces.join(''),
      language: 'en',
      target: 2,
      exempt: pieces.slice(0, 1),
      count: 'words',
    };
    const [result, { marks }] = [await grade(request), await mark(request)];
    expect(numbersIn([result, marks, await handout(request)]).every(Number.isFinite)).toBe(true);
    for (const { start, end } of [...result.stretches, ...marks, ...(await counted(request))]) {
      expect(0 <= start && start < end && end <= request.text.length).toBe(true);
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 100 });
});

test('a fitted scale is used for its own language only', async () => {
  const texts = Object.values(LADDER).flatMap((text, step) =>
    [text, `${text} That is all.`, `Read this. ${text}`].map((version) => ({
      text: version,
      grade: step + 1,
    })),
  );
  const { scale, leftOut } = await fitScale({ texts: [...texts, { text: '', grade: 1 }], language: 'en' });
  expect(leftOut).toBe(1);
  const own = await grade({ text: LADDER.high, scales: [JSON.parse(JSON.stringify(scale))] });
  expect(Math.round(own.grade)).toBe(4);
  expect((await grade({ text: LADDER.high, scales: [{ ...scale, language: 'zh' }] })).grade).toBe(
    own.shippedGrade,
  );
});

test('the next mark visits every mark once, and then starts again', async () => {
  const long = `Ubiquitous cats ${'and dogs '.repeat(30)}sat.`;
  const request = { text: `${long}\nThe cat sat.\nIt is loquacious.`, target: 4, exempt: [] };
  const spans = (await mark(request)).marks.map(({ start, end }) => ({ start, end }));
  expect(spans.map(({ start }) => start)).toEqual([0, 0, request.text.indexOf('loquacious')]);
  for (const [index, after] of [0, ...spans].entries())
    expect(await nextMark({ ...request, kinds: ['word', 'sentence'], after })).toEqual(spans[index % 3]);
  expect(await nextMark({ ...request, kinds: ['word'], after: 0 })).toEqual(spans[1]);
  expect(await nextMark({ ...request, kinds: ['character'], after: 0 })).toBeNull();
});

test.each([
  ['The cat sat on the mat.', 'zh'],
  ['小猫坐在垫子上。', 'en'],
] as const)('%s has no grade as %s', async (text, language) => {
  expect(await grade({ text, language })).toMatchObject({ grade: null, cautions: ['no-words'] });
});

test('a handout keeps the lines of a poem, and joins those of wrapped prose', async () => {
  const linesOf = async (text) =>
    (await handout({ text, target: 1, exempt: [] })).map((runs) => runs.map((run) => run.text).join(''));
  const poem =
    '小雨点，沙沙沙，\n落在花园里，\n花儿乐得张嘴巴。\n小雨点，沙沙沙，\n落在屋顶上，\n小猫吓得跑回家。';
  expect(await linesOf(poem)).toEqual(poem.split('\n'));
  const prose =
    '外婆家的屋后有一块菜园，四周围着矮矮的竹篱\n笆。春天一到，外婆就扛着锄头去翻地，把一粒\n粒种子埋进松软的泥土里。';
  expect(await linesOf(prose)).toEqual([prose.replaceAll('\n', '')]);
});
