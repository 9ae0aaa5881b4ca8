import { expect, test } from 'vitest';
import { readChinese } from './reader.ts';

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
