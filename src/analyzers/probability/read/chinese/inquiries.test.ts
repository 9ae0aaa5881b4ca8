import { expect, test } from 'vitest';
import { loadJieba } from '../../../../text/words/jieba.ts';
import { solutionOf } from '../../solution.ts';
import { readChinese } from './reader.ts';

await loadJieba();

const partsOf = (text) => solutionOf(readChinese(text, { commonsense: true }), [], new Map()).parts;

const DICE = '同时掷两枚骰子。';
const BAG = '袋中有3个红球和2个白球，任取一个。';

test.each([
  [`${DICE}列出所有可能的结果。`, { type: 'outcomes' }],
  [`${DICE}点数之和为几的概率最大？`, { type: 'likeliest', best: ['7'] }],
  [`${BAG}摸到哪种颜色的球的可能性最小？`, { type: 'unlikeliest', best: ['白'] }],
  [
    `${BAG}记取到的红球个数为X，求X的分布列。`,
    { type: 'distribution', chances: [{ chance: '2/5' }, { chance: '3/5' }] },
  ],
  [`${DICE}“点数之和为13”是______事件。`, { type: 'certainty', event: 'impossible' }],
  [`${DICE}若积为奇数，则甲胜，否则乙胜。这个游戏公平吗？`, { type: 'fairness', best: ['乙'] }],
])('%s', (text, finding) => {
  expect(partsOf(text).map((part) => part.finding)).toMatchObject([finding]);
});

test("a verdict goes with the players' chances where those are asked for too", () => {
  const parts = partsOf(`${DICE}和为奇数甲胜，和为偶数乙胜。求两人获胜的概率，这个游戏公平吗？`);
  expect(parts).toMatchObject([{ answer: '1/2' }, { answer: '1/2', finding: { best: ['甲', '乙'] } }]);
});

test('gives no verdict on a game whose rules it has not understood', () => {
  expect(partsOf(`${DICE}若两数互为镜像，则甲胜，否则乙胜。这个游戏公平吗？`)).toMatchObject([
    { finding: null },
  ]);
});
