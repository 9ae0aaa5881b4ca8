import fc from 'fast-check';
import { expect, it } from 'vitest';
import { simulate, solve, solveWorksheet } from './index.ts';

const PENS = '盒中有3支蓝笔和5支红笔，任取一支，求取到蓝笔的概率。';
const DICE = '掷两枚均匀的骰子，求点数之和为10的概率。';

it('gives a model that can be simulated', async () => {
  const [{ model, answer }] = (await solve({ text: DICE })).parts;
  expect(answer).toBe('1/12');
  expect((await simulate({ model, seed: 1 })).points.at(-1).value).toBeCloseTo(1 / 12, 1);
}, 30_000);

it('names the things of a Traditional problem in Traditional', async () => {
  const { answers, parts } = await solve({ text: '盒中有3個藍球和5個紅球，任取一個，求取到藍球的機率。' });
  expect(answers).toEqual(['3/8']);
  expect(parts[0].model.pools[0].kinds.map(({ attributes }) => attributes)).toEqual([
    { 顏色: '藍' },
    { 顏色: '紅' },
  ]);
}, 30_000);

it('solves a worksheet with the corrections and the working asked for', async () => {
  const corrections = [{ problem: `1. ${PENS}`, part: 0, model: { pools: [], draws: [], ask: 7 } }];
  const { problems } = await solveWorksheet({
    text: `1. ${PENS}\n2. ${DICE}\n3. ${'长'.repeat(5001)}`,
    corrections,
    workingOf: 1,
  });
  expect(problems.map(({ solution }) => solution.answers[0] ?? solution.reason)).toEqual([
    '7',
    '1/12',
    'too-long',
  ]);
  expect(problems.map(({ solution }) => solution.parts[0]?.steps.length > 0)).toEqual([false, true, false]);
});

it('survives mutated problems, and keeps its offsets in range', async () => {
  const edit = fc.tuple(
    fc.nat(40),
    fc.nat(3),
    fc.constantFrom('', '0', '-1', '1000000', '0.5', 'n', '$', '\\frac{', '(1)', '😀', '\n2. ', '不'),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(PENS, DICE),
      fc.array(edit, { maxLength: 4 }),
      async (problem, edits) => {
        const text = edits.reduce(
          (before, [at, cut, added]) => before.slice(0, at) + added + before.slice(at + cut),
          problem,
        );
        const { spans, unread, parts } = await solve({ text });
        for (const { start, end } of [...spans, ...unread, ...parts.map(({ question }) => question)]) {
          expect(start >= 0 && start <= end && end <= text.length).toBe(true);
        }
        for (const { answer, reason } of parts) expect(answer ?? reason).toMatch(/^(-?\d+(\/\d+)?|[a-z-]+)$/);
      },
    ),
    { seed: 6, numRuns: 200 },
  );
}, 60_000);

it.each([
  [
    '甲、乙比赛，采用五局三胜制，每局甲获胜的概率为2/3。已知甲第一局失利，求甲最终获胜的概率。',
    'standing',
    '甲0 乙1',
  ],
  [
    '高一、高二、高三分别有志愿者90人、60人、30人，用分层抽样的方法抽取6人，再从这6人中随机选2人，求这2人来自同一年级的概率。',
    'strata',
    '高一3 高二2 高三1',
  ],
])('the working opens with the counts that the text implies: %s', async (text, role, counts) => {
  const [first] = (await solve({ text })).parts[0].steps;
  expect(first).toMatchObject({ kind: 'start', role });
  expect(first.counts.map(({ name, count }) => name + count).join(' ')).toBe(counts);
});
