import { expect, it } from 'vitest';
import { restoreModel, storeModel } from '../../analyzers/probability/labels/model.ts';
import { predictSpans } from '../../analyzers/probability/labels/passes.ts';
import { mayFollow, spansOf, tagsOf } from '../../analyzers/probability/labels/tagging.ts';
import { PASS_TEMPLATES } from '../../analyzers/probability/labels/templates.ts';
import { unitsOf } from '../../analyzers/probability/labels/units.ts';
import { parseBrackets, readWritten } from './corpus.ts';
import { examplesOf, learnPasses } from './learn.ts';
import { scoreSpans } from './score.ts';

it('reads the bracket notation', () => {
  expect(parseBrackets('[0,1)内有[6 Num]个[小球 Nam]')).toEqual({
    text: '[0,1)内有6个小球',
    spans: [
      { label: 'Num', start: 7, end: 8 },
      { label: 'Nam', start: 9, end: 11 },
    ],
  });
});

it('can express every written span as tags', () => {
  for (const { text, spans } of readWritten()) {
    const units = unitsOf(text);
    const tags = tagsOf(units, spans);
    expect(tags.every((tag, at) => mayFollow(tags[at - 1] ?? 0, tag))).toBe(true);
    expect(spansOf(units, tags), text).toEqual(spans);
  }
});

it('scores exact spans only', () => {
  const problem = parseBrackets('[3 Quan]次取[2 Quan]个[小球 Nam]');
  const found = [problem.spans[0], { ...problem.spans[2], start: 6 }];
  expect(scoreSpans([found], [problem])).toMatchObject({
    Nam: 0,
    Quan: expect.closeTo(200 / 3),
    'Wholly right': 0,
  });
});

it('learns passes that survive being stored', async () => {
  const examples = await examplesOf(readWritten().slice(0, 12));
  const passes = learnPasses(examples, { passes: PASS_TEMPLATES, chain: true }).map((pass) => ({
    ...pass,
    ...restoreModel(storeModel(pass)),
  }));
  expect(
    scoreSpans(
      examples.map((example) => predictSpans(passes, example)),
      examples,
    ).Mean,
  ).toBeGreaterThan(90);
}, 30_000);
