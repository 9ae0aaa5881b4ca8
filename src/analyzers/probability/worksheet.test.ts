import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { splitWorksheet } from './worksheet.ts';

const split = (text) => splitWorksheet(text).map(({ start, end }) => text.slice(start, end));
const BAG = '盒中有7个红球和2个蓝球，任取一个，求取到蓝球的概率。';
const DIE = '掷一枚骰子两次。\n(1) 求点数相同的概率；\n(2) 求点数之和为3的概率。';
const CHOICE = '从1、2、3、4中任取一个数，是奇数的概率是（ ）\nA. 0.5  B. 0.25\nC. 1  D. 0';

describe('splitWorksheet', () => {
  it.each([
    ['dots', [`1. ${BAG}`, `2. ${DIE}`, `3. ${CHOICE}`], '\n'],
    ['full-width numbers and Windows line ends', [`１．${BAG}`, `２．${CHOICE}`], '\r\n'],
    ['numbers out of order', [`14、${BAG}`, `7、${DIE}`], '\n\n'],
    ['examples', [`例1 ${DIE}`, `例2 ${BAG}`], '\n'],
    ['one line', [`1. ${BAG}`, `2. ${BAG}`], ' '],
    ['a problem that opens with a number', [`1.${BAG}`, '2.5个人排成一排，甲在中间的概率是多少？'], '\n'],
    ['bracketed problems', [`(1) ${BAG}`, `(2) ${CHOICE}`], '\n'],
    ['no numbers', [BAG, DIE, CHOICE], '\n'],
    [
      'English',
      [
        '1) A jar has 3 mints and 4 toffees. What is P(mint)?',
        '2) Two coins are tossed. Find the chance of two tails.',
      ],
      '\n',
    ],
  ])('splits %s', (_, problems, gap) => expect(split(problems.join(gap))).toEqual(problems));

  it('leaves out titles, headings and the answers at the end', () => {
    const text = `九年级概率练习\n姓名：____\n一、填空题（共2题）\n1. ${BAG}\n二、解答题\n1. ${DIE}\n参考答案\n1. 2/9\n2. 1/6`;
    expect(split(text)).toEqual([`1. ${BAG}`, `1. ${DIE}`]);
  });

  it.each([
    DIE,
    `12. ${DIE}`,
    CHOICE,
    '袋中有3个红球。\n另有2个白球。\n从中任取两个球，两个都是红球的概率是多少？',
    '袋中有3个红球和2个白球，任取一个。\n1. 取到红球的概率是多少？\n2. 取到白球的概率是多少？',
    '1. 掷一枚骰子。\n1) 求点数为2的概率；\n2) 求点数为奇数的概率。',
    '1. 卡片上分别写有数字\n2、3、4，任取一张，求取到3的概率。',
    '1. 某人命中的概率是\n0.8，求他连中两次的概率。',
  ])('keeps one problem whole: %s', (text) => expect(split(text)).toEqual([text]));

  it('gives ordered spans within any text', () => {
    const piece = fc.constantFrom(
      '1. ',
      '2. ',
      '3、',
      '(1)',
      '(2)',
      '\n',
      '\n',
      '一、',
      '求',
      '？',
      BAG,
      '例1',
      ' ',
      '0.5',
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
        const text = pieces.join('');
        const edges = [0, ...splitWorksheet(text).flatMap(({ start, end }) => [start, end]), text.length];
        expect(edges).toEqual(edges.toSorted((left, right) => left - right));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

it.each([
  [['例1 ', '变式训练 ', '例2 ', '跟踪训练2 ']],
  [['1. ', '*2. ', '★3. ']],
  [['1. ', '【变式1-1】', '2. ']],
])('starts a problem at each of %j', (labels) => {
  const problems = labels.map((label) => `${label}袋中有3个红球和2个白球，任取一个，求是红球的概率。`);
  const text = problems.join('\n');
  expect(splitWorksheet(text).map(({ start, end }) => text.slice(start, end))).toEqual(problems);
});

it('keeps a variation with the problem that it changes', () => {
  const text = '例1 袋中有3个红球和2个白球，任取两个，求同色的概率。\n变式 若改为有放回地取，求同色的概率。';
  expect(splitWorksheet(text)).toHaveLength(1);
});
