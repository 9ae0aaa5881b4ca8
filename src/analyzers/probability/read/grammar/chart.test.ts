import { expect, test } from 'vitest';
import { bestCover, parse, wholePhrase } from './chart.ts';
import { entryWriter, tokenize } from './lexer.ts';
import { compileGrammar, ruleWriter } from './rules.ts';

const { words, forms } = entryWriter();
const rule = ruleWriter();
const LEXICON = [
  forms('number', '\\d+', ([digits]) => Number(digits)),
  words('plus', 'and|and then', true),
  words('filler', 'um', true),
];
const GRAMMAR = compileGrammar([
  rule('Sum', 'number', ([number]) => number),
  rule('Sum', 'Sum plus number', ([sum, , number]) => number < 100 && sum + number),
]);

function read(text) {
  const tokens = tokenize(text, { start: 0, end: text.length }, LEXICON);
  return { tokens, chart: parse(tokens, GRAMMAR, undefined) };
}

test('takes the longest word, whatever the order of the alternatives', () => {
  expect(read('1 and then 2').tokens.map(({ text }) => text)).toEqual(['1', 'and then', '2']);
});

test('parses left recursion across filler', () => {
  const { tokens, chart } = read('um 1 and um 2 and 3');
  expect(wholePhrase(tokens, chart, 'Sum').value).toBe(6);
});

test.each(['1 and 2 apples', '1 and 200'])('finds no whole phrase in "%s"', (text) => {
  const { tokens, chart } = read(text);
  expect(wholePhrase(tokens, chart, 'Sum')).toBeUndefined();
});

test('covers what it can and reports the rest', () => {
  const { tokens, chart } = read('1 and 2 apples 4');
  const { phrases, left } = bestCover(tokens, chart, 'Sum', () => 2);
  expect(phrases.map(({ value }) => value)).toEqual([3, 4]);
  expect(left.map(({ text }) => text)).toEqual(['apples']);
});
