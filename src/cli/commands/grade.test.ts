import { expect, test } from 'vitest';
import { subcommand } from './grade.ts';

test('gives scripts plain numbers', async () => {
  const result = await subcommand.run({
    text: 'The dog ran home. He was very happy.',
    level: 2,
    extent: null,
  });
  expect(result).toMatchObject({ lang: 'en', cautions: ['very-short'], ease: expect.any(Number) });
  expect(result.formulas.fleschKincaid).toBeCloseTo(0.39 * 4 + (11.8 * 10) / 8 - 15.59);
  expect(result.workings.fleschKincaid).toBe('0.39 × 8 ÷ 2 + 11.8 × 10 ÷ 8 − 15.59');
  expect(Object.keys(result.models)).toEqual(['stepwise', 'svm', 'combined']);
  expect(subcommand.rows(result)[0]).toMatchObject({ words: 8, cautions: 'very-short' });
});

test('answers an empty text, and refuses an unknown extent', async () => {
  expect(await subcommand.run({ text: '' })).toMatchObject({ grade: null, cautions: ['no-words'] });
  await expect(subcommand.run({ text: 'Hello.', extent: 'half' })).rejects.toMatchObject({
    code: 'bad-request',
  });
});
