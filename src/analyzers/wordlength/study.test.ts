import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { study } from './index.ts';
import { chanceOfAtLeast } from './study.ts';

/** 100 words: `share` of them have `length` letters, and the rest two. */
const textOf = (length: number, share: number) => ({
  text: `${`${'b'.repeat(length)} `.repeat(share)}${'of '.repeat(100 - share)}`,
  language: 'en' as const,
});
const groupOf = (length: number, shares = [30, 39, 40, 41, 50]) =>
  shares.map((share) => textOf(length, share));

describe('a study', () => {
  it('judges each text by a rule made without it', async () => {
    const { comparisons, outcome } = await study({ groups: [groupOf(3), groupOf(8)], test: 'leave-one-out' });
    const chosen = comparisons[0].candidates.filter(({ status }) => status === 'chosen');
    expect(chosen.map(({ length }) => length)).toEqual([3, 8]);
    // Without the first text, the shares are 39, 40, 41 and 50: 42.5 ± 5.07.
    expect(outcome.trials[0].votes[0].ballots[0].intervals[0][0]).toBeCloseTo(37.43);
    expect(outcome.confusion).toEqual([
      [5, 0, 0],
      [0, 5, 0],
    ]);
    expect(outcome.chance).toBeCloseTo(1 / 1024, 8);
  });

  it('keeps held-back texts out of the rule, and tests only those', async () => {
    const groups = [[...groupOf(3), { ...textOf(8, 40), heldBack: true }], groupOf(8)];
    const { profiles, outcome } = await study({ groups, test: 'held-back' });
    expect(profiles[0]).toMatchObject({ texts: 5, means: [0, 60, 40, 0, 0, 0, 0, 0] });
    expect(outcome).toMatchObject({
      correct: 0,
      chance: 1,
      confusion: [
        [0, 1, 0],
        [0, 0, 0],
      ],
    });
  });

  it('says that no length separates like groups', async () => {
    const { comparisons, outcome, cautions } = await study({
      groups: [groupOf(3), groupOf(3)],
      test: 'leave-one-out',
    });
    expect(comparisons[0].candidates.every(({ status }) => status === 'overlap')).toBe(true);
    expect(outcome.confusion).toEqual([
      [0, 0, 5],
      [0, 0, 5],
    ]);
    expect(cautions).toEqual(['repeated-texts']);
  });

  it('tells three groups apart pair by pair', async () => {
    const { comparisons, outcome } = await study({
      groups: [3, 5, 8].map((length) => groupOf(length)),
      test: 'leave-one-out',
    });
    expect(comparisons.map(({ groups }) => groups)).toEqual([
      [0, 1],
      [0, 2],
      [1, 2],
    ]);
    expect(outcome.correct).toBe(15);
  });

  it('needs two texts a group for a rule, and three to leave one out', async () => {
    const withTexts = (shares: number[]) =>
      study({ groups: [groupOf(3), [...groupOf(8, shares), { text: '42' }]], test: 'leave-one-out' });
    expect(await withTexts([40])).toMatchObject({ profiles: [], outcome: null, cautions: ['empty-texts'] });
    expect(await withTexts([40, 50])).toMatchObject({
      profiles: [{ texts: 5 }, { texts: 2 }],
      outcome: null,
    });
  });

  it('refuses more texts than the limit', async () => {
    const groups = [Array.from({ length: 2001 }, () => ({ text: 'a' }))];
    await expect(study({ groups, test: 'held-back' })).rejects.toMatchObject({ code: 'too-large' });
  });

  it('gives finite numbers for any groups', async () => {
    const text = fc.record({
      text: fc.oneof(fc.lorem(), fc.string({ unit: 'binary' })),
      heldBack: fc.boolean(),
    });
    const request = fc.record({
      groups: fc.array(fc.array(text, { maxLength: 6 }), { maxLength: 3 }),
      test: fc.constantFrom('held-back' as const, 'leave-one-out' as const),
    });
    const checked = (_: string, value: unknown) => {
      if (typeof value === 'number') expect(Number.isFinite(value)).toBe(true);
      return value;
    };
    await fc.assert(
      fc.asyncProperty(request, async (each) => void JSON.stringify(await study(each), checked)),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe('the chance of guessing as well', () => {
  it("is the paper's 1 in 64 for six of six", () => {
    expect(chanceOfAtLeast(6, 6, 1 / 2)).toBeCloseTo(1 / 64, 10);
  });

  it('sums the binomial tail, even for many texts', () => {
    expect(chanceOfAtLeast(2, 3, 1 / 3)).toBeCloseTo(7 / 27, 10);
    expect(chanceOfAtLeast(1001, 2001, 1 / 2)).toBeCloseTo(0.5, 6);
  });
});
