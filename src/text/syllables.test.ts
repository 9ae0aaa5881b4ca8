import { expect, test } from 'vitest';
import { syllablesOf } from './syllables.ts';

const COUNTS = {
  en: {
    the: 1,
    Poet: 2,
    business: 2,
    idea: 3,
    flicked: 1,
    glorped: 1,
    snarbles: 2,
    blicketed: 3,
    wanted: 2,
    "didn't": 2,
    "don't": 1,
    "weren't": 1,
    "horse's": 2,
    "cat's": 1,
    "they've": 1,
    "o'clock": 2,
    'well-known': 2,
    café: 2,
    naïve: 2,
    'U.S': 2,
    constructor: 3,
    '42': 1,
  },
  no: { hus: 1, skole: 2, øy: 1, arbeide: 3, noe: 2, blåbær: 2 },
  other: { Москва: 2, 한국어: 3 },
};

test.each(Object.entries(COUNTS))('%s', (language, counts) => {
  const found = Object.keys(counts).map((word) => [word, syllablesOf(word, language)]);
  expect(Object.fromEntries(found)).toEqual(counts);
});
