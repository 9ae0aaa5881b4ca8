import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countModel } from '../../count/count.ts';
import { readEnglish } from './reader.ts';

const read = (text, commonsense = true) => readEnglish(text, { commonsense });
const answerOf = ({ model, reason }) => (reason ? null : (countModel(model).value?.toFraction() ?? null));
const answersOf = (text, commonsense) => read(text, commonsense).parts.map(answerOf);
const wordsAt = (text, { start, end }) => text.slice(start, end);

/** Model-written and model-labelled. A problem with no answers has none that its text settles. */
const PROBLEMS = readFileSync(new URL('fixtures/problems.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test('solves the problems that it is known to solve', () => {
  const solved = PROBLEMS.filter((problem) => problem.solved);
  expect(solved.map(({ text }) => [text, answersOf(text)])).toEqual(
    solved.map(({ text, answers }) => [text, answers]),
  );
}, 30_000);

test('gives no wrong number for the others', () => {
  const wrong = ({ text, answers }) => answersOf(text).some((answer) => answer && !answers.includes(answer));
  expect(PROBLEMS.filter((problem) => !problem.solved && wrong(problem))).toEqual([]);
}, 30_000);

const BAG = 'A bag contains 3 red balls and 2 white balls. ';

test.each([
  ['with replacement', 'both are red', '9/25'],
  ['without replacement', 'both are red', '3/10'],
  ['at once', 'at least one is red', '9/10'],
  ['at once', 'exactly one is red', '3/5'],
  ['at once', 'neither is red', '1/10'],
  ['at once', 'they are not both red', '7/10'],
  ['in turn', 'the second is red, given that the first is white', '3/4'],
])('one word changes the answer: %s, %s', (manner, event, answer) => {
  expect(answersOf(`${BAG}Two are drawn ${manner}. What is the probability that ${event}?`)).toEqual([
    answer,
  ]);
});

test('finds options, which never choose the answer', () => {
  const text = String.raw`4. ${BAG}What is the probability of drawing a red ball? [2 marks] A. $\frac12$ B. $\frac13$ C. $1$`;
  expect(answersOf(text)).toEqual(['3/5']);
  expect(read(text).options.map(({ letter }) => letter)).toEqual(['A', 'B', 'C']);
});

test('gives the seven parameters where the text has them', () => {
  const text =
    'A box holds ten pens: four are red and six are blue. Two pens are taken without replacement. What is the probability that they are the same colour?';
  expect(read(text).spans.map((span) => `${span.label} ${wordsAt(text, span)}`)).toEqual([
    'Num ten',
    'Nam pens',
    'Inf_num four',
    'Inf red',
    'Inf_num six',
    'Inf blue',
    'Quan Two',
    'Meth without replacement',
    'Inf_nam colour',
  ]);
});

test('commonsense supplies the faces of a die, and says so', () => {
  const text = 'A die is rolled. What is the probability of a prime number?';
  expect(read(text).assumptions.find(({ label }) => label === 'Num').value).toBe('6');
  expect([answersOf(text), answersOf(text, false)]).toEqual([['1/2'], [null]]);
});

describe('declines', () => {
  test('and marks the words not understood, keeping what was', () => {
    const text = `${BAG}Two balls are drawn. What is the probability that the colours alternate?`;
    const { parts, unread } = read(text);
    expect(parts[0].reason).toBe('not-understood');
    expect(parts[0].model.pools[0].kinds.map(({ count }) => count)).toEqual([3, 2]);
    expect(unread.map((span) => wordsAt(text, span))).toEqual(['alternate']);
  });

  test('one part and solves the other', () => {
    const text = `${BAG}One is drawn. (a) List the outcomes. (b) Find the probability that it is white.`;
    expect(answersOf(text)).toEqual([null, '2/5']);
  });

  test.each([
    'A bent coin is tossed. What is the probability of heads?',
    'A die is rolled. The die has been tampered with. What is the probability of a six?',
    `${BAG}Some balls fall out. A ball is drawn. What is the probability that it is red?`,
    `${BAG}Tom looks inside and picks a ball. What is the probability that it is red?`,
    'The probability that Ann hits is 0.8 and the probability that Bob hits is 0.9. The events are dependent. What is the probability that both hit?',
  ])('%s', (text) => {
    expect(answersOf(text)).toEqual([null]);
  });

  test.each([
    ['A real number is chosen from 0 to 3. What is the probability that it exceeds 1?', 'continuous'],
    ['The spinner shown below is spun. What is the probability of red?', 'needs-figure'],
  ])('%s', (text, reason) => {
    expect(read(text).parts.map((part) => part.reason)).toEqual([reason]);
  });
});

test('spliced problems never throw, and their spans are in range and in order', () => {
  const words = fc.constantFrom(...PROBLEMS.map(({ text }) => text.split(' ')));
  fc.assert(
    fc.property(
      words,
      words,
      fc.nat(40),
      fc.nat(40),
      fc.string({ maxLength: 3 }),
      (a, b, cut, resume, noise) => {
        const text = [...a.slice(0, cut), noise, ...b.slice(resume % b.length)].join(' ');
        const { parts, unread, assumptions, spans } = read(text);
        const all = [...parts.map(({ question }) => question), ...unread, ...assumptions, ...spans];
        expect(all.filter(({ start, end }) => !(start >= 0 && start <= end && end <= text.length))).toEqual(
          [],
        );
        expect(spans.every(({ start }, index) => index === 0 || start >= spans[index - 1].end)).toBe(true);
      },
    ),
    { seed: 7, numRuns: 150 },
  );
}, 30_000);

test.each(['1, ', 'red and ', 'if ', '(', 'a die and ', '10% of men are tall and '])(
  'declines 5,000 characters of "%s"',
  (piece) => {
    const text = `${BAG}What is the probability that ${piece.repeat(4900 / piece.length)}`;
    expect(answersOf(text)).toEqual([null]);
  },
);
