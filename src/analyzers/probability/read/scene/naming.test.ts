import { expect, test } from 'vitest';
import { loadJieba } from '../../../../text/words/jieba.ts';
import { readChinese } from '../chinese/reader.ts';

await loadJieba();

test.each([
  ['甲罐中有2个红球和1个白球，乙罐中有1个红球和3个白球，从两罐中各取一个，都是红球', ['甲罐', '乙罐']],
  ['有3块草莓味蛋糕和2块芒果味蛋糕，任取一块，是芒果味蛋糕', ['蛋糕']],
  ['从甲、乙、丙中任选一人，选中甲', ['人']],
  ['从1，2，3中任取一个数，再从4，5中任取一个数，和为偶数', ['数字', '第2组数字']],
])('pools are named in the words of %s', (text, names) => {
  const [{ model }] = readChinese(`${text}的概率是多少？`, { commonsense: true }).parts;
  expect(model.pools.map(({ name }) => name)).toEqual(names);
});
