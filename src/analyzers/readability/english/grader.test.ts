import { describe, expect, test } from 'vitest';
import { counted, grade, handout, mark } from '../index.ts';
import LADDER from './fixtures/ladder.json';

const gradeOf = async (text) => (await grade({ text })).grade;
const slices = (text, spans) => spans.map(({ start, end }) => text.slice(start, end));

describe('the English grade', () => {
  test('rises from a first reader to academic prose', async () => {
    const grades = await Promise.all(Object.values(LADDER).map(gradeOf));
    expect(grades).toEqual(grades.toSorted((a, b) => a - b));
    expect(grades[0]).toBeLessThan(1.5);
    expect(grades[1]).toBeGreaterThan(2);
    expect(grades[1]).toBeLessThan(5);
    expect(grades.at(-1)).toBeGreaterThan(13);
  });

  test('puts plainly written fiction for adults well above as plain a story for children', async () => {
    const adult =
      'After the divorce I kept the house, which was a mistake. I had thought that I wanted it. In the evenings I would go from room to room, not unhappy exactly, turning off lights that I had no memory of turning on. It had never occurred to me that he had been the one who believed in our life, and that I had only been living in it.';
    const child =
      'After the storm we went out to look at the yard, which was a mess. I had left my bike by the gate. In the morning we went from tree to tree, picking up sticks and putting them in a big pile that Dad said we could burn. Then I saw that my bike was under the hedge, and that a little wet bird was sitting on the seat.';
    expect(await gradeOf(adult)).toBeGreaterThan((await gradeOf(child)) + 3);
  });

  test('does not depend on length, line breaks or the shape of quotation marks', async () => {
    const text = `${LADDER.primary} "Don't go," she said. ${LADDER.middle}`;
    const expected = await gradeOf(text);
    expect(await gradeOf(`${text}\n\n`.repeat(30))).toBeCloseTo(expected, 1);
    expect(await gradeOf(text.replaceAll('. ', '.\r\n'))).toBeCloseTo(expected, 5);
    expect(await gradeOf(text.replace(`"Don't go,"`, '“Don’t go,”'))).toBeCloseTo(expected, 5);
  });

  test('of a book, summed from its stretches, is that of its repeated page', async () => {
    const page = Object.values(LADDER).slice(1, 4).join('\n\n');
    const book = `${page}\n\n`.repeat(110);
    const { grade: bookGrade, counts, stretches } = await grade({ text: book });
    expect(counts.words).toBeGreaterThan(20_000);
    expect(stretches.length).toBeLessThanOrEqual(60);
    expect(Math.abs(bookGrade - (await gradeOf(page)))).toBeLessThan(0.1);
    expect(await gradeOf(`${book}${LADDER.academic.repeat(20)}`)).toBeGreaterThan(bookGrade + 0.1);
  });

  test('gives reasons that point the right way', async () => {
    const effects = async (text) =>
      Object.fromEntries((await grade({ text })).reasons.map(({ aspect, effect }) => [aspect, effect]));
    expect((await effects(LADDER.firstReader)).sentenceLength).toBeLessThan(-0.5);
    expect((await effects(LADDER.academic)).vocabulary).toBeGreaterThan(1);
  });

  test('does not call the sentences of a first reader complex', async () => {
    const { reasons, belied } = await grade({
      text: 'I see a dog. The dog is big. The dog can run. Run, dog, run! I see a cat. The cat is little. The cat can jump. Jump, cat, jump! The dog and the cat play. They play in the sun. I like the dog. I like the cat. We all go home.',
    });
    const told = reasons.filter(({ aspect }) => !belied.includes(aspect));
    expect(told.filter(({ aspect, effect }) => aspect === 'syntax' && effect > 0)).toEqual([]);
    expect(told.map(({ aspect }) => aspect)).toEqual(
      expect.arrayContaining(['sentenceLength', 'vocabulary']),
    );
  });

  test('shows where a text gets harder', async () => {
    const { stretches } = await grade({
      text: [LADDER.firstReader, LADDER.primary, LADDER.high, LADDER.academic].join('\n'),
    });
    expect(stretches.at(-1).grade - stretches[0].grade).toBeGreaterThan(6);
  });

  test.each(['The cat sat on the mat.', 'Hello.', 'Go, go, go!'])(
    'grades %j low, with a caution',
    async (text) => {
      const result = await grade({ text, language: 'en' });
      expect(result.grade).toBeLessThan(3.5);
      expect(result.cautions).toEqual(['very-short']);
    },
  );

  test.each([
    [[], LADDER.firstReader],
    [[], LADDER.academic.replace('We argue', 'In this paper we argue')],
    [
      ['poem'],
      'The wind came over the hill at night,\nAnd shook the apples down;\nThe moon put out her silver light,\nAbove the sleeping town.\n'.repeat(
        3,
      ),
    ],
    [
      ['poem'],
      'The snow came down all through the night,\nand covered every street,\nand in the morning all was white,\nand crunched beneath my feet.\n'.repeat(
        3,
      ),
    ],
    [[], LADDER.primary.replace(/(.{45}\S*) /g, '$1\n')],
    [['not-prose'], 'flour 200 g\nsugar 50 g\nbutter 100 g\neggs 2\n'.repeat(9)],
    [
      ['mixed-language'],
      `${LADDER.primary} 松鼠在秋天收集橡子，把它们埋在许多不同的地方，到了冬天再挖出来吃。`,
    ],
  ])('cautions %j', async (expected, text) => {
    const { cautions } = await grade({ text, language: 'en' });
    expect(cautions.filter((caution) => caution !== 'beyond-scale')).toEqual(expected);
  });
});

describe('marks', () => {
  const text = 'Zorblat saw the dogs. The ubiquitous glaciers hid a glacier from Mrs. Quixley.';
  const request = { text, language: 'en', target: 3, exempt: [] };

  test('fall on hard words but not on names, and list each word once', async () => {
    const { marks, words } = await mark(request);
    expect(slices(text, marks)).toEqual(['ubiquitous', 'glaciers', 'glacier']);
    expect(marks[0]).toMatchObject({ reason: 'manySyllables', amount: 4 });
    expect(words.map(({ form, occurrences }) => [form, occurrences])).toEqual([
      ['ubiquitous', 1],
      ['glaciers', 2],
    ]);
  });

  test('list a word without the capital that opens a sentence', async () => {
    const { words } = await mark({ ...request, text: 'Glaciers move. Egyptian boys run.' });
    expect(words.map(({ form }) => form)).toEqual(['glaciers']);
  });

  test('spare the words of a first reader', async () => {
    expect((await mark({ text: LADDER.firstReader, target: 1, exempt: [] })).words).toEqual([]);
    expect((await mark({ ...request, text: 'The cat sat on the mat.' })).words).toEqual([]);
  });

  test('spare a taught word in any case or inflection', async () => {
    expect(slices(text, (await mark({ ...request, exempt: ['GLACIER'] })).marks)).toEqual(['ubiquitous']);
  });

  test('keep to the stretch asked for, while the totals cover the text', async () => {
    const { marks, totals } = await mark({ ...request, within: { start: 0, end: 20 } });
    expect([marks.length, totals.word]).toEqual([0, 3]);
  });

  test('grow fewer as the target rises, and take in long sentences', async () => {
    const at = async (target) => (await mark({ text: LADDER.high, target, exempt: [] })).totals;
    const [low, high] = [await at(3), await at(11)];
    expect(low.sentence).toBe(3);
    expect(high.sentence).toBe(0);
    expect(high.word).toBeLessThan(low.word);
  });

  test('become runs of the handout, which keeps the whole text', async () => {
    const [runs] = await handout(request);
    expect(runs.map((run) => run.text).join('')).toBe(text);
    expect(runs.filter(({ hard }) => hard).map((run) => run.text)).toEqual([
      'ubiquitous',
      'glaciers',
      'glacier',
    ]);
  });
});

test('what is highlighted for a count is what it counted', async () => {
  const text = `${LADDER.primary}\n\n${LADDER.middle}`;
  const parts = Object.values((await grade({ text })).formulas).flatMap(({ working }) => working);
  for (const count of [
    'sentences',
    'words',
    'monosyllables',
    'polysyllables',
    'longWords',
    'hardWords',
    'unfamiliarWords',
  ]) {
    expect((await counted({ text, count })).length).toBe(parts.find((part) => part.count === count).value);
  }
  expect(
    slices(text, await counted({ text, count: 'polysyllables', within: { start: 0, end: 330 } })),
  ).toContain('forgotten');
});
