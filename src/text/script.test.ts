import { expect, test } from 'vitest';
import { formsOf, readSentences } from './fixtures/reading.ts';
import { detectScript, loadToTraditional, toSimplified } from './script.ts';
import { surfaceForms } from './sentence.ts';

test.each([
  ['他看著窗外，想起那位著名作家的著作。', '他看着窗外，想起那位著名作家的著作。'],
  ['他背著書包，本子上寫著名字。', '他背着书包，本子上写着名字。'],
  ['屋裡和屋裏都很乾淨，乾隆也來過。', '屋里和屋里都很干净，乾隆也来过。'],
  ['妳說：「牠為甚麼不吃麵？」', '你说：“它为什么不吃面？”'],
  ['我彷彿瞭解了，效果很顯著。', '我仿佛了解了，效果很显著。'],
  ['衞生間的綫斷了，後來纔修好。', '卫生间的线断了，后来才修好。'],
])('%s has the words of its twin', async (traditional, simplified) => {
  expect(await formsOf(traditional)).toEqual(await formsOf(simplified));
  expect((await formsOf(traditional)).join('')).toBe(simplified);
});

test('Simplified keeps the characters that both scripts use', () => {
  expect(toSimplified('这是王乾著的书', 'Hans')).toBe('这是王乾著的书');
});

test.each([
  ['書', 'Hant'],
  ['他看著我', 'Hant'],
  ['皇后在台上說話', 'Hant'],
  ['书', 'Hans'],
  ['著名的乾隆', 'Hans'],
  ['这个字的繁体是“書”', 'Hans'],
])('%s is %s', (text, script) => {
  expect(detectScript(text)).toBe(script);
});

test('surface forms are in the script of the text', async () => {
  const [sentence] = await readSentences('我們用 WiFi 學習「漢語」。');
  expect(surfaceForms(sentence)).toEqual(['我們', '用', 'WiFi', '學習', '「', '漢語', '」', '。']);
});

test('converts to Traditional by phrase', async () => {
  expect((await loadToTraditional())('头发和发现')).toBe('頭髮和發現');
});
