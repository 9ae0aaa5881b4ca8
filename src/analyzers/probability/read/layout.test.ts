import { expect, test } from 'vitest';
import { flattenMarkup } from './latex.ts';
import { splitOptions, splitSections } from './layout.ts';
import { originOf, sourceOf } from './source.ts';

test('flattens LaTeX and keeps where each character came from', () => {
  const text = String.raw`概率为$\dfrac 1{10}$，ｎ\le 3\blank{50}`;
  const source = flattenMarkup(sourceOf(text));
  expect(source.text).toBe('概率为1/10,n≤ 3_');
  const { start, end } = originOf(source, { start: 3, end: 7 });
  expect(text.slice(start, end)).toBe(String.raw`\dfrac 1{10}`);
});

test('cuts off the options and reads their values', () => {
  const { stem, options } = splitOptions(sourceOf('概率是 A. 1/2 B. 0.3 C. 无法确定'), /概率/);
  expect(stem.text).toBe('概率是 ');
  expect(options.map(({ value }) => value)).toEqual([{ op: '/', args: [1, 2] }, 0.3, null]);
});

test('letters that name things before the question are no options', () => {
  expect(splitOptions(sourceOf('A.陶艺,B.扎染,C.木工,求概率'), /概率/).options).toEqual([]);
});

test('splits parts within parts, and only in order', () => {
  const text = '九(2)班(1)甲(2)乙①丙②丁';
  const { parts } = splitSections(text);
  expect(parts.map(({ start, end }) => text.slice(start, end))).toEqual(['甲', '乙']);
  expect(parts[1].parts.map(({ start, end }) => text.slice(start, end))).toEqual(['丙', '丁']);
});
