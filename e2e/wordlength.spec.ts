import type { Locator, Page } from '@playwright/test';
import { SAMPLE_STUDIES } from '../src/ui/wordlength/samples/study.ts';
import {
  editor,
  expect,
  expectAccessible,
  expectNoEnglish,
  paste,
  savedBy,
  test,
  unfold,
} from './helpers.ts';
import { press, type } from './keyboard.ts';

const answer = (page: Page): Locator => page.locator('.answer-value');
const button = (page: Page, name: string | RegExp): Locator =>
  page.getByRole('button', { name, exact: true });

test('one text: three verdicts, and a bar that leads to its words @offline', async ({ page, open }) => {
  await open('wordlength');
  await expectAccessible(page);
  await button(page, /The Last Ferry/).click();
  await expect(answer(page)).toHaveText('Novel');

  await page.locator('.recharts-bar-rectangle').nth(6).click();
  await expect(button(page, 'foolish')).toBeVisible();
  await expect(editor(page).locator('.tone-accent').first()).toHaveText('already');
  await page.getByLabel('List the words of').selectOption({ label: '10 letters' });
  await expect(editor(page).locator('.tone-accent')).toHaveText(['remembered', 'difference']);

  await button(page, /The paper’s vote/).click();
  await expect(page.getByRole('row', { name: /^4 / })).toContainText('16.2–21.3Novel');
  await page.getByText(/Types to choose among/).click();
  await button(page, 'Novel or abstract, as in the paper').click();
  await expect(page.locator('.chart-legend')).toContainText('Abstract');
  await expectAccessible(page);

  await paste(
    page,
    'Chop the onions and fry them in butter. Add the rice, stir well, pour in the stock and simmer for twenty minutes. Season and serve hot.',
  );
  await expect(answer(page)).toHaveText('None of these');
  await expect(page.getByText('Closer to: Recipe')).toBeVisible();

  await paste(page, '从前，山脚下住着一只小白兔。有一天，它到河边喝水，看见一只小乌龟在哭。');
  await expect(page.getByText('Long words (3+ characters)')).toBeVisible();
  await expect(page.getByText('No words of this length.')).toBeHidden();
});

test('a pupil runs her own study, from pasted texts to a report', async ({ page, open }) => {
  await open('wordlength');
  await press(page.getByRole('radio', { name: 'My own study' }), 'Space');
  await press(button(page, 'Start a study'));
  await type(page.getByLabel('Name of the study'), 'Project');
  const names = ['<b>Tales</b>', '=Science'];
  for (const [at, name] of names.entries()) {
    await type(page.getByLabel('New or existing group'), name);
    await page.keyboard.press('Enter');
    await press(button(page, `Add texts to “${name}”`));
    for (const { text } of SAMPLE_STUDIES.en.groups[at].texts) {
      await type(page.getByLabel('Paste a text'), text);
      await press(button(page, 'Add this text'));
    }
    await press(button(page, 'Done'));
  }

  await expect(answer(page)).toHaveText('11 of 12 right');
  await expect(page.locator('.answer')).toContainText('by guessing is 0.3%');
  await expect(page.getByText('The rule uses these lengths: 3, 4, 7 and 8.')).toBeVisible();
  await unfold(page, 'Why these lengths');
  await expect(page.getByRole('cell', { name: 'No: they overlap' }).first()).toBeVisible();
  const confusion = page.getByRole('table', { name: 'Confusion table' }).getByRole('cell');
  await expect(confusion).toHaveText([names[0], '6', '0', '0', names[1], '0', '5', '1']);

  await press(page.getByRole('radio', { name: 'Hold texts back' }), 'Space');
  await expect(page.getByText('Tick “Hold back”')).toBeVisible();
  for (const name of names)
    await press(page.getByRole('region', { name, exact: true }).getByRole('checkbox').last(), 'Space');
  await expect(answer(page)).toHaveText('2 of 2 right');
  await expect(page.locator('.answer')).toContainText('25%. That could be luck.');
  await unfold(page, 'Each text’s votes');
  await expectAccessible(page);
  await press(page.getByRole('table', { name: 'Each text’s votes' }).getByRole('button').first());
  await expect(page.getByRole('dialog').getByRole('row')).toHaveCount(5);
  await page.keyboard.press('Escape');

  const svg = (await savedBy(button(page, 'Save as SVG'))).bytes.toString();
  for (const label of ['Word length (letters)', 'Share of words (%)', '&lt;b&gt;Tales', '=Science'])
    expect(svg).toContain(label);
  expect((await savedBy(button(page, 'Save as PNG'))).bytes.subarray(1, 4).toString()).toBe('PNG');
  const numbers = await savedBy(button(page, 'Every text’s numbers (CSV)'));
  expect(numbers.bytes.toString().trim().split('\n')).toHaveLength(13);
  expect(numbers.bytes.toString()).not.toContain(',=Science');
  const rule = await savedBy(button(page, 'The rule (CSV)'));
  expect(rule.bytes.toString().split(/\r?\n/)[3]).toMatch(/^3(,[\d.]+){9},Yes$/);
  const method = await savedBy(button(page, 'Save paragraph'));
  expect(method.name).toBe('Project - Method.txt');
  expect(method.bytes.toString()).toContain('held back while making it. It was right about 2 of 2 texts');

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText('Project');
  await page.emulateMedia({ media: 'screen' });

  await type(page.getByLabel('New or existing group'), 'Poems');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Add more texts to “Poems”.')).toBeVisible();
  await press(button(page, 'Take “Poems” out of the study'));
  await expect(answer(page)).toHaveText('2 of 2 right');

  await page.reload();
  await press(page.getByRole('radio', { name: 'My own study' }), 'Space');
  await expect(answer(page)).toHaveText('2 of 2 right');
});

test.describe('in Traditional Chinese', () => {
  test.use({ locale: 'zh-TW' });

  test('the sample study opens in one click', async ({ page, open }) => {
    await open('wordlength');
    await button(page, /範例研究/).click();
    await expect(answer(page)).toHaveText(/12 篇判對 1\d 篇/);
    await expect(page.locator('.chart-plot')).toContainText('詞長（字數）');
    await expectNoEnglish(page);
    await expectAccessible(page);
  });
});
