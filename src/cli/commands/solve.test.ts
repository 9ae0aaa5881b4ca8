import { expect, it } from 'vitest';
import { subcommand } from './solve.ts';

it('answers each value asked, with its model and steps', async () => {
  const text = '盒中有7个红球和3个白球，从中任取一个。（1）求取到红球的概率；（2）求取到白球的概率。';
  const result = await subcommand.run({ id: 1, text, lang: 'zh', kind: 'ignored' });
  expect(result).toMatchObject({ status: 'solved', answers: ['7/10', '3/10'], reason: null });
  expect([result.model.length, result.steps.length]).toEqual([2, 2]);
  expect(result.spans.map(({ start, end }) => text.slice(start, end))).toContain('红球');
  expect(subcommand.rows(result)[1]).toMatchObject({ part: '(2)', answer: '3/10', decimal: 0.3 });
});

it.each(['', 'Γειά σου κόσμε', '今天天气很好。'])('declines "%s"', async (text) => {
  const result = await subcommand.run({ text });
  expect(result).toMatchObject({ status: 'declined', reason: expect.any(String) });
  expect(subcommand.rows(result)).toHaveLength(1);
});

it('refuses a missing text, and one past the limit', async () => {
  await expect(subcommand.run({})).rejects.toMatchObject({ code: 'bad-request' });
  await expect(subcommand.run({ text: '球'.repeat(5001) })).rejects.toMatchObject({ code: 'too-large' });
});

it('solves each problem of a numbered worksheet by itself', async () => {
  const text =
    '1. 掷一枚骰子，求点数为5的概率。\n2. 如图，求点落在阴影部分的概率。\n3. 盒中有7个红球和3个白球，任取一个。（1）求是红球的概率；（2）求是白球的概率。';
  const result = await subcommand.run({ text });
  expect(result).toMatchObject({ status: 'partial', answers: ['1/6', null, '7/10', '3/10'] });
  expect(subcommand.rows(result).map(({ part }) => part)).toEqual(['1', '2', '3 (1)', '3 (2)']);
  expect(result.spans.map(({ start, end }) => text.slice(start, end))).toContain('红球');
});
