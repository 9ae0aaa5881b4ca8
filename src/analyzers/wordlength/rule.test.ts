import { describe, expect, it } from 'vitest';
import { table2 } from './published.table.json';
import { PUBLISHED_RULE, publishedVerdict, RIVALS } from './published.ts';
import { compareProfiles, profileOf, voteOn } from './rule.ts';

const percents = (byLength: Record<string, number | null>) =>
  Array.from({ length: 12 }, (_, at) => byLength[at + 1] ?? Number.NaN);

describe("the paper's Table 2", () => {
  it('has six texts and 23 legible cells', () => {
    expect(table2.texts).toHaveLength(6);
    expect(table2.texts.flatMap(({ percent }) => Object.values(percent)).filter(Boolean)).toHaveLength(23);
  });

  it.each(table2.texts)('follows from Table 1 for $name', ({ percent, code, conclusion }) => {
    const { ballots, winner } = voteOn(PUBLISHED_RULE, percents(percent));
    for (const ballot of ballots.filter((each) => !Number.isNaN(each.percent))) {
      expect(ballot.vote === null ? 'N' : 'SR'[ballot.vote]).toBe(code[ballot.length]);
    }
    expect(RIVALS[winner]).toBe(conclusion);
  });
});

describe('the vote', () => {
  it('leaves a tie, and four neutral lengths, undecided', () => {
    expect(voteOn(PUBLISHED_RULE, percents({ 3: 25, 4: 18, 8: 6, 9: 6 }))).toMatchObject({
      tally: [2, 2],
      winner: null,
    });
    expect(voteOn(PUBLISHED_RULE, percents({ 3: 0, 4: 0, 8: 0, 9: 0 }))).toMatchObject({
      tally: [0, 0],
      winner: null,
    });
  });

  it('counts the ends of an interval in, and the end that two share as neutral', () => {
    const { ballots } = voteOn(PUBLISHED_RULE, percents({ 3: 20.6, 4: 16.2, 8: 10.4, 9: 3.7 }));
    expect(ballots.map(({ vote }) => vote)).toEqual([null, 1, 0, null]);
  });

  it('votes on the figure that it shows', () => {
    // 1,616 of 10,000 is shown as 16.2%, the end of the novel's interval.
    const { ballots, probabilities } = publishedVerdict([8384, 0, 0, 1616], 'en', [
      'novel',
      'abstract',
      'news',
    ]);
    expect(ballots[1]).toMatchObject({ percent: 16.2, vote: 1 });
    expect(probabilities).toEqual({ novel: 1, abstract: 0, news: 0 });
  });

  it('keeps to English, and to its own two types', () => {
    expect(publishedVerdict([0, 0, 25, 75], 'no', RIVALS).status).toBe('not-covered');
    expect(publishedVerdict([0, 0, 25, 75], 'en', ['novel', 'news']).status).toBe('not-covered');
  });
});

describe('the procedure', () => {
  it("uses a sample's standard deviation", () => {
    const { means, deviations } = profileOf([[10], [20], [30]]);
    expect(means).toEqual([20]);
    expect(deviations[0]).toBeCloseTo(10);
  });

  it('keeps the four largest gaps without overlap', () => {
    const first = { texts: 5, means: [50, 10, 10, 10, 10, 10, 0], deviations: [30, 1, 1, 1, 1, 1, 0] };
    const second = { texts: 5, means: [20, 13, 14, 15, 16, 17, 0], deviations: [5, 1, 1, 1, 1, 1, 0] };
    expect(compareProfiles(first, second).map(({ status }) => status)).toEqual([
      'overlap',
      'smaller-gap',
      'chosen',
      'chosen',
      'chosen',
      'chosen',
      'overlap',
    ]);
  });
});
