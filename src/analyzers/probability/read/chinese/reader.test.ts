import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadJieba } from '../../../../text/words/jieba.ts';
import { countModel } from '../../count/count.ts';
import { readChinese } from './reader.ts';

await loadJieba();

const read = (text, commonsense = true) => readChinese(text, { commonsense });

function answersOf(text, commonsense) {
  return read(text, commonsense).parts.map(({ model, reason }) =>
    reason ? null : (countModel(model).value?.toFraction() ?? null),
  );
}

const slices = (text, spans) => spans.map(({ start, end }) => text.slice(start, end));

/** Model-written and model-labelled. `solved` marks those that the reader must go on solving. */
const FIXTURES = new URL('fixtures/', import.meta.url);
const FILES = readdirSync(FIXTURES).map((name) => ({
  name,
  problems: readFileSync(new URL(name, FIXTURES), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line)),
}));
const PROBLEMS = FILES.flatMap(({ problems }) => problems);

test.each(FILES)('gives no wrong number in $name, and solves what it solved', ({ problems }) => {
  const failures = problems.filter(({ text, answers, solved }) => {
    const found = answersOf(text).filter((answer) => answer !== null);
    return solved ? found.join() !== answers.join() : found.some((answer) => !answers.includes(answer));
  });
  expect(failures.map(({ text }) => text)).toEqual([]);
});

const BAG = '袋中有3个红球和2个白球，';

test.each([
  ['摸出一个后放回，再摸一个，两次都是红球', '9/25'],
  ['摸出一个后不放回，再摸一个，两次都是红球', '3/10'],
  ['任取两个，至少有一个红球', '9/10'],
  ['任取两个，恰有一个红球', '3/5'],
  ['任取两个，都不是红球', '1/10'],
  ['任取两个，不都是红球', '7/10'],
  ['依次取两个，已知第一次取到白球，求第二次取到红球', '3/4'],
])('one word changes the answer: %s', (question, answer) => {
  expect(answersOf(`${BAG}${question}的概率是多少？`)).toEqual([answer]);
});

test('reads LaTeX, marks and options as it reads plain text', () => {
  const text = String.raw`7.（5分）從$1,2,\cdots,9$中任取$2$個數, 和為偶數的機率為$(\quad)$ A. $\frac{4}{9}$ B. $\frac59$ C. $1$`;
  expect(answersOf(text)).toEqual(['4/9']);
  expect(read(text).options.map(({ letter }) => letter)).toEqual(['A', 'B', 'C']);
});

test('options never choose the answer', () => {
  expect(answersOf(`${BAG}任取一个，是红球的概率是（ ）A．1/2 B．1/3 C．1/4`)).toEqual(['3/5']);
});

describe('declines', () => {
  test('and marks the words not understood, keeping what was', () => {
    const text = `${BAG}任取两个，再交换其中一个，求都是红球的概率．`;
    const { parts, unread } = read(text);
    expect(parts[0].reason).toBe('not-understood');
    expect(parts[0].model.pools[0].kinds.map(({ count }) => count)).toEqual([3, 2]);
    expect(slices(text, unread)).toContain('交换');
  });

  test('one part and solves the other', () => {
    expect(answersOf(`${BAG}任取一个．（1）列出所有可能的结果；（2）求取到白球的概率．`)).toEqual([
      null,
      '2/5',
    ]);
  });

  test.each([
    ['在区间[0,3]上随机取一个数，它大于1的概率是多少？', 'continuous'],
    ['如图，转动转盘一次，指针落在红色区域的概率是多少？', 'needs-figure'],
    ['掷两枚骰子，和为奇数则甲胜，否则乙胜．这个游戏公平吗？', 'not-a-number'],
    ['掷一枚骰子，出现6点的概率是0.5．掷两次，点数之和为7的概率是多少？', 'not-understood'],
  ])('%s', (text, reason) => {
    expect(read(text).parts.map((part) => part.reason)).toEqual([reason]);
  });
});

test('commonsense supplies the faces of a die, and says so', () => {
  const text = '掷一枚骰子，点数是质数的概率是多少？';
  const { assumptions } = read(text);
  expect(assumptions.find(({ label }) => label === 'Num').value).toBe('6');
  expect([answersOf(text), answersOf(text, false)]).toEqual([['1/2'], [null]]);
});

test('mutated problems never throw, and every offset is in range', () => {
  const text = fc.constantFrom(...PROBLEMS.map((problem) => problem.text));
  const spliced = fc.tuple(text, text, fc.nat(120), fc.nat(120), fc.string({ maxLength: 3 }));
  fc.assert(
    fc.property(spliced, ([a, b, cut, resume, noise]) => {
      const mutated = a.slice(0, cut % a.length) + noise + b.slice(resume % b.length);
      const { parts, unread, assumptions, options } = read(mutated);
      for (const { start, end } of [
        ...parts.map(({ question }) => question),
        ...unread,
        ...assumptions,
        ...options,
      ]) {
        expect(start >= 0 && start <= end && end <= mutated.length).toBe(true);
      }
    }),
    { seed: 7, numRuns: 200 },
  );
});

test.each(['（', '\\frac{', '{', '1、', '红球和', '掷骰子，', '的概率是多少？'])(
  'survives 5,000 characters of %s',
  (piece) => {
    expect(read(BAG + piece.repeat(4980 / piece.length)).parts.every(({ reason }) => reason)).toBe(true);
  },
);
