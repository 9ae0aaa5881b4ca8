import { expect, test } from 'vitest';
import { porterStem } from './porter.ts';
import { rougeScorers, rougeTokens } from './rouge.ts';

const score = (summary, ...references) =>
  rougeScorers(references.map((text) => rougeTokens(text, 'en')))(rougeTokens(summary, 'en'));

test.each([
  ['caresses', 'caress'],
  ['ponies', 'poni'],
  ['hopping', 'hop'],
  ['filing', 'file'],
  ['agreed', 'agre'],
  ['relational', 'relat'],
  ['controlling', 'control'],
  ['was', 'was'],
  // Three passes in step 4: "al", then "ment".
  ['environmental', 'environ'],
])('%s stems to %s', (word, stem) => expect(porterStem(word)).toBe(stem));

test('hits are clipped, and pooled over the references', () => {
  const { rouge1, rouge2 } = score('the the owl hunts', 'the owl sleeps', 'an owl hunts at night');
  expect(rouge1).toEqual({ recall: 4 / 8, precision: 4 / 8, f: 0.5 });
  expect(rouge2.recall).toBe(2 / 6);
});

test('SU4 skips at most four words, and drops the last single word', () => {
  expect(score('x y', 'x a b c d y').rougeSU4.precision).toBe(1);
  expect(score('x y', 'x a b c d e y').rougeSU4.precision).toBe(0.5);
});

test('an empty summary scores zero', () => {
  expect(score('', 'an owl').rouge1).toEqual({ recall: 0, precision: 0, f: 0 });
});

test('tokens', () => {
  expect(rougeTokens("Owls' mice-hunting", 'en', new Map([['mice', 'mouse']]))).toEqual([
    'owl',
    'mouse',
    'hunt',
  ]);
  expect(rougeTokens('猫头鹰，ＤＮＡ 12只', 'zh')).toEqual(['猫', '头', '鹰', 'dna', '12', '只']);
  expect(rougeTokens('Blåbær på fjellet', 'no')).toEqual(['blåbær', 'på', 'fjellet']);
});
