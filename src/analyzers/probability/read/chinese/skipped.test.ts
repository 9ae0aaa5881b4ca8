import { expect, test } from 'vitest';
import { loadJieba } from '../../../../text/words/jieba.ts';
import { readChinese } from './reader.ts';

await loadJieba();

test.each([
  '盒中有4个黄球和6个绿球，绿球表面粗糙，小丽凭手感摸出一个，求是黄球的概率。',
  '盒中有4个黄球和6个绿球，弟弟又塞进去一把，随机摸出一个，求是黄球的概率。',
  '盒中有4个黄球和6个绿球，前者被妈妈收走了，随机摸出一个，求是黄球的概率。',
  '小刚是个魔术师，能控制结果，他掷一枚骰子，求点数为6的概率。',
  '抛一枚硬币两次，硬币有时会立起来，求两次都是正面的概率。',
  '籤筒中有10支籤，其中4支有獎，小華先抽走一支沒中，小明再抽一支，則小明中獎的機率為何？',
])('prose that changes the experiment is not taken for story: %s', (text) => {
  expect(readChinese(text, { commonsense: true }).parts.map(({ reason }) => reason)).toEqual([
    expect.any(String),
  ]);
});

test.each([
  [
    'a clause that touches the things in unknown words',
    '盒中有4个黄球和6个绿球，其中的绿球粘在盒底，随机摸出一个，求是黄球的概率。',
  ],
  [
    'a source that is only some of the kinds',
    '架上有5本诗集、3本画集和2本影集，从图集中任取一本，求是画集的概率。',
  ],
  ['a draw from what was drawn', '仓里有30袋米和20袋面，先抽取10袋，又从这10袋中随机选2袋，求都是米的概率。'],
  ['a quota on one place alone', '把5人随机分到甲、乙两个组，甲组至少3人，求小明在甲组的概率。'],
  [
    'replacement that changes',
    '袋中有3个红球和2个白球，摸三次，每次一个，第一次放回，第二次不放回，求都是红球的概率。',
  ],
])('declines %s', (_, text) => {
  expect(readChinese(text, { commonsense: true }).parts.every(({ reason }) => reason)).toBe(true);
});

test.each(['把它们充分搅匀', '窗外下起了小雨', '这些球的大小完全一样'])('passes over %s', (aside) => {
  const text = `盒中有4个黄球和6个绿球，${aside}，随机摸出一个，求是黄球的概率。`;
  expect(readChinese(text, { commonsense: true }).parts.map(({ reason }) => reason)).toEqual([undefined]);
});
