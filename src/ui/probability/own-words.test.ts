import { expect, it } from 'vitest';
import { ownWordsOf } from './own-words.ts';

/** The question is what stands between bars. */
function quoted(marked, needed = false, changes = {}) {
  const [before, asked] = marked.split('|');
  const question = { start: before.length, end: before.length + asked.length };
  const part = { question, model: { ask: { op: 'probability', of: 1 } }, ...changes };
  return ownWordsOf(part, [part], marked.replaceAll('|', ''), needed);
}

it.each([
  ['掷两枚骰子，|求点数之和是 7 的概率|。', '点数之和是 7'],
  ['任取两个。(1) |两个都是红球的概率|', '两个都是红球'],
  ['求：(2) $|a>b$的概率|', undefined],
  ['任取两个，一个是红球，|一个是白球的概率|是多少？', undefined],
  ['掷两枚骰子，|分别求甲、乙获胜的概率|', undefined],
  ['Two dice are thrown. |What is the probability that both are even|?', 'both are even'],
])('%s', (marked, words) => expect(quoted(marked)).toBe(words));

it('quotes the event of a conditional probability only if the condition stands apart', () => {
  const model = { ask: { op: 'probability', of: 1, given: 1 } };
  expect(quoted('已知第一个是红球，|求第二个是白球的概率|', false, { model })).toBe('第二个是白球');
  expect(quoted('任取一件。|求次品来自甲厂的概率|', false, { model })).toBeUndefined();
});

it('quotes a clause only where it is needed, and nothing once the model is changed', () => {
  expect(quoted('任取两数，$|a>b$的概率|是多少？', true)).toBe('$a>b$');
  expect(quoted('|求点数是 6 的概率|', true, { corrected: true })).toBeUndefined();
});
