import { describe, expect, test } from 'vitest';
import { readDocument } from '../../../text/document.ts';
import { applyFormulas } from '../formula.ts';
import { countEnglish } from './counts.ts';
import { FORMULAS } from './formulas.ts';
import { fryGrade } from './fry.ts';

const count = async (text) => countEnglish(await readDocument({ text, language: 'en' }));

// Syllables: the1 cats1 hopped1 over2 a1 fence1 / an1 enormous3 elephant3 observed2 them1 with1 curiosity5.
const TEXT = 'The cats hopped over a fence. An enormous elephant observed them with curiosity.';

test('counts as one does on paper', async () => {
  expect(await count(TEXT)).toEqual({
    sentences: 2,
    words: 13,
    syllables: 23,
    letters: 66,
    monosyllables: 8,
    polysyllables: 3,
    longWords: 4,
    unfamiliarWords: 3,
    hardWords: 3,
  });
});

describe('formulas', () => {
  // 20 words a sentence, 1.4 syllables and 4.5 letters a word.
  const counts = {
    sentences: 10,
    words: 200,
    syllables: 280,
    letters: 900,
    monosyllables: 140,
    polysyllables: 12,
    longWords: 30,
    unfamiliarWords: 40,
    hardWords: 20,
  };
  const results = applyFormulas(FORMULAS, counts);

  test.each([
    ['flesch', 68.095],
    ['fleschKincaid', 8.73],
    ['farrJenkinsPaterson', 60.113],
    ['fog', 10.4],
    ['smog', 9.3871],
    ['powersSumnerKearl', 5.7231],
    ['spache', 5.379],
    ['forcast', 9.5],
    ['daleChall', 6.2075],
    ['ari', 9.765],
    ['colemanLiau', 9.18],
    ['lix', 35],
  ])('%s is %d, and so is its working', (id, expected) => {
    expect(results[id].value).toBeCloseTo(expected, 4);
    const working = results[id].working.map((part) => part.value ?? part).join('');
    const signs = { '×': '*', '÷': '/', '−': '-', '√': 'Math.sqrt' };
    expect(new Function(`return ${working.replace(/[×÷−√]/g, (sign) => signs[sign])}`)()).toBeCloseTo(
      expected,
      4,
    );
  });

  test('Dale-Chall adds its constant only above 5% hard words', () => {
    const { daleChall } = applyFormulas(FORMULAS, { ...counts, hardWords: 10 });
    expect(daleChall.value).toBeCloseTo(1.7815, 4);
    expect(daleChall.working.join('')).not.toContain('3.6365');
  });
});

test('regular inflections of easy words are easy, and look-alikes are not', async () => {
  expect(
    (await count("babies boxes carried hoping stopped bigger happiest lying dog's dog’s")).hardWords,
  ).toBe(0);
  expect((await count('fated sited doting fates')).hardWords).toBe(4);
});

test.each([
  [141, 6.3, 7], // Fry's own example.
  [112, 18, 1],
  [124, 7.1, 5],
  [162, 4.5, 12],
  [200, 4, 17],
  [170, 16, null],
  [110, 2.2, null],
])('the Fry graph puts %d syllables and %d sentences in grade %s', (syllables, sentences, grade) => {
  expect(fryGrade({ words: 100, syllables, sentences })).toBe(grade);
});
