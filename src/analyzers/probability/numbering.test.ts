import { expect, it } from 'vitest';
import { partNumbers } from './numbering.ts';

it.each([
  ['掷骰子。（1）写出结果；（2）求?和?；（3）求?。', ['(2)', '(2)', '(3)']],
  ['摸球。(1)求?；(2)再摸，①求?；②求?。', ['(1)', '(2)①', '(2)②']],
  ['摸球。（Ⅰ）求?；（Ⅱ）求?。', ['(I)', '(II)']],
  ['A die is rolled. (a) Six? (b) Even?', ['(a)', '(b)']],
  ['掷骰子，求?，再求?。', ['(1)', '(2)']],
  ['掷骰子。（1）求?', ['']],
])('numbers the questions of %s', (text, numbers) => {
  const questions = [...text.matchAll(/\?/g)].map(({ index }) => ({ start: index, end: index + 1 }));
  expect(partNumbers(text, questions)).toEqual(numbers);
});
