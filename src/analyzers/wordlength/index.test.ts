import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SAMPLE_STUDIES } from '../../ui/wordlength/samples/study.ts';
import { SAMPLE_TEXTS } from '../../ui/wordlength/samples/texts.ts';
import { analyze, words } from './index.ts';
import { samplingInterval } from './measures.ts';

// None of these was trained on.
const [NOVEL, ABSTRACT, CHILDREN] = SAMPLE_TEXTS.map(({ text }) => text);
const RECIPE = `Peel the pears and halve them. Melt two tablespoons of butter in a wide pan, add the sugar and cook over a low heat
until golden. Add the pears, cover and simmer for ten minutes, turning once. Stir in the cream and a pinch of salt, and serve warm.`;
const POEM = `The lamps of evening, one by one,\nAre kindled on the hill;\nThe weary wind, its wandering done,\nLies in the barley, still.
O heart, be quiet as the lake\nThat holds the silver moon,\nFor night shall pass, and dawn shall break,\nAnd birds will wake thee soon.`;
const PAIR = ['novel', 'abstract'];

describe('counting', () => {
  it.each([
    ["don't", 4],
    ['don’t', 4],
    ['well-known', 9],
    ['blåbær', 6],
    ['bla\u030abær', 6],
    ['COVID-19', 5],
    ['U.S.A.', 3],
    ['привет', 6],
  ])('gives %s %i letters', async (text, length) => {
    const { histogram } = await analyze({ text: `“${text}” 1,000 – 3.5!` });
    expect(histogram).toEqual([...new Array(length - 1).fill(0), 1]);
  });

  it('counts the characters of Chinese words', async () => {
    expect((await analyze({ text: '我喜欢图书馆的 WiFi，2024。' })).histogram).toEqual([2, 1, 1]);
  });

  it('gives the mean length, the long words and LIX, in letters or syllables', async () => {
    const text = 'The elephant was hungry. It ate seventeen bananas.';
    expect((await analyze({ text })).measures).toEqual({
      words: 8,
      meanLength: 41 / 8,
      longFrom: 7,
      longPercent: 37.5,
      lix: 41.5,
    });
    expect(await analyze({ text, unit: 'syllables' })).toMatchObject({
      histogram: [4, 1, 3],
      measures: { lix: 41.5 },
    });
  });

  it('gives wider sampling intervals for shorter texts', () => {
    expect(samplingInterval(10, 100).map((end) => end.toFixed(1))).toEqual(['5.5', '17.4']);
    expect(samplingInterval(100, 1000).map((end) => end.toFixed(1))).toEqual(['8.3', '12.0']);
  });

  it('keeps a giant word from making a giant histogram', async () => {
    const { histogram, bars } = await analyze({ text: 'a'.repeat(200_000) });
    expect(histogram).toHaveLength(100);
    expect(bars.at(-1).count).toBe(1);
  });
});

describe('verdicts', () => {
  it.each([
    [NOVEL, 'novel'],
    [ABSTRACT, 'abstract'],
    [RECIPE, 'recipe'],
    [POEM, 'poetry'],
    [CHILDREN, 'children'],
  ])('name text %# among all types', async (text, type) => {
    expect((await analyze({ text })).verdicts.words.type).toBe(type);
  });

  it('keep to the chosen types, and give reasons', async () => {
    const { verdicts } = await analyze({ text: ABSTRACT, types: PAIR });
    for (const { type, probabilities } of Object.values(verdicts)) {
      expect(type).toBe('abstract');
      expect(Object.keys(probabilities)).toEqual(PAIR);
      expect(probabilities.novel + probabilities.abstract).toBeCloseTo(1);
    }
    expect(verdicts.words.reasons).toContain('we');
    expect(verdicts.lengths.reasons).not.toEqual([]);
  });

  it.each([
    [RECIPE, PAIR],
    [POEM, PAIR],
    ['the asdf qwer and zxcv uiop of hjkl bnmq to wert '.repeat(20), undefined],
    [NOVEL, ['recipe']],
    [ABSTRACT, ['children', 'poetry', 'letter']],
    [CHILDREN, ['legal', 'abstract']],
  ])('say "none of these" of unlike text %#', async (text, types) => {
    expect((await analyze({ text, types })).verdicts.words).toMatchObject({
      status: 'none-of-these',
      type: null,
    });
  });

  it('still name a type for a whole book, or with one type chosen', async () => {
    const { verdicts } = await analyze({ text: `${NOVEL}\n\n`.repeat(300), types: ['novel'] });
    expect(verdicts.words.type).toBe('novel');
  });

  it('do not depend on line breaks, quotation marks or digits', async () => {
    const changed = `${NOVEL.replaceAll('\n', ' ').replaceAll('"', '')} 1984`;
    expect((await analyze({ text: changed })).verdicts).toEqual((await analyze({ text: NOVEL })).verdicts);
  });

  it('are the same for Traditional and Simplified Chinese', async () => {
    const [simplified, traditional] = await Promise.all(
      (['zh-Hans', 'zh-Hant'] as const).map((script) => analyze(SAMPLE_STUDIES[script].groups[0].texts[4])),
    );
    expect(traditional.script).toBe('Hant');
    expect(traditional.histogram).toEqual(simplified.histogram);
    expect(traditional.verdicts.words.probabilities).toEqual(simplified.verdicts.words.probabilities);
  });

  it.each([
    ['', 'too-short'],
    ['Le chat est sur la table et il regarde les oiseaux dans le jardin.', 'not-covered'],
  ])('are not given for "%s"', async (text, status) => {
    for (const verdict of Object.values((await analyze({ text })).verdicts)) {
      expect(verdict).toMatchObject({ status, type: null });
      expect(verdict.probabilities).toEqual({});
    }
  });

  it('are not given by the models for one word said over and over', async () => {
    const { lengths, words } = (await analyze({ text: 'the '.repeat(200) })).verdicts;
    expect([lengths.status, words.status]).toEqual(['too-short', 'too-short']);
  });

  it('leave out a type that the language lacks, and refuse one that none has', async () => {
    expect((await analyze({ text: NOVEL, types: ['novel', 'classical'] })).types).toEqual(['novel']);
    for (const types of [['novel', 'memo'], ['constructor'], []]) {
      await expect(analyze({ text: NOVEL, types })).rejects.toMatchObject({ code: 'bad-request' });
    }
  });
});

describe('finding words', () => {
  it('lists a bar’s words as written, and places them in the text as given', async () => {
    const text = 'Their ﬁnal word.\r\n\r\nAnd their Smith.';
    const found = await words({ text, pick: 5 });
    expect(found.words.map(({ word, count }) => [word, count])).toEqual([
      ['their', 2],
      ['final', 1],
      ['Smith', 1],
    ]);
    expect(found.spans.map(({ start, end }) => text.slice(start, end))).toEqual([
      'Their',
      'ﬁnal',
      'their',
      'Smith',
    ]);
  });

  it('shows the reasons for a Traditional text in its own script', async () => {
    const { text } = SAMPLE_STUDIES['zh-Hant'].groups[1].texts[0];
    const { reasons } = (await analyze({ text })).verdicts.words;
    expect(reasons.length).toBeGreaterThan(3);
    for (const pick of reasons) {
      const [{ start, end }] = (await words({ text, pick })).spans;
      expect(text.slice(start, end)).toBe(pick);
    }
  });
});

it('gives any text finite numbers, and bars that agree with their words', async () => {
  const mutated = fc
    .tuple(fc.constantFrom(NOVEL, CHILDREN, POEM), fc.nat(300), fc.string({ unit: 'binary' }))
    .map(([text, at, noise]) => text.slice(0, at) + noise + text.slice(at + 5));
  const property = fc.asyncProperty(
    fc.oneof(mutated, fc.string({ unit: 'binary', maxLength: 200 }), fc.string({ size: 'large' })),
    fc.constantFrom('letters' as const, 'syllables' as const),
    fc.integer({ min: 1, max: 5 }),
    async (text, unit, pick) => {
      const result = await analyze({ text, unit });
      JSON.stringify(result, (_, value) => {
        if (typeof value === 'number') expect(Number.isFinite(value)).toBe(true);
        return value;
      });
      const { spans } = await words({ text, unit, pick });
      expect(spans).toHaveLength(result.bars[pick - 1].count);
      expect(spans.every(({ start, end }) => start >= 0 && start <= end && end <= text.length)).toBe(true);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 80 });
});
