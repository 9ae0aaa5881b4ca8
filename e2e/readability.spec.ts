import { SAMPLES } from '../src/ui/readability/samples.ts';
import { editor, expect, expectAccessible, paste, savedBy, test, unfold } from './helpers.ts';
import { choose, press, type } from './keyboard.ts';

const [simplified, traditional, english] = SAMPLES;
const answer = (page) => page.locator('.answer-value');
const gradeOn = async (page) => Number((await answer(page).textContent()).match(/[\d.]+/)[0]);
const marks = (page) => editor(page).locator('[class^=tone-]');

test('grades and marks a Simplified, a Traditional and an English text @offline', async ({ page, open }) => {
  await open();
  for (const [{ text }, language] of [
    [simplified, 'Simplified Chinese'],
    [traditional, 'Traditional Chinese'],
    [english, 'English'],
  ]) {
    await page.getByRole('button', { name: 'New text' }).click();
    await paste(page, text);
    await expect(page.locator('.sheet-foot')).toContainText(language);
    await expect(answer(page)).toHaveText(/Grade \d+\.\d/);
    await expect(page.locator('.reasons li')).toHaveCount(3);
    await expect(marks(page).first()).toBeVisible();
  }
});

test('a teacher adapts an article, and prints a handout @offline', async ({ page, open }) => {
  await page.addInitScript(() => {
    window.print = () => {
      document.body.dataset.printed = 'yes';
    };
  });
  await open();
  await press(page.getByRole('button', { name: simplified.title }));
  await expect(page.getByText('Calibrated on mainland')).toBeVisible();
  const before = await gradeOn(page);

  await choose(page.getByLabel('Target grade', { exact: true }), 'Grade 4');
  await expect(marks(page).filter({ hasText: /^迁徙$/ })).toHaveAttribute('title', /usual from grade|seldom/);
  await type(page.getByLabel('Names and words already taught'), '遷徙，候鸟');
  await page.keyboard.press('Enter');
  await expect(marks(page).filter({ hasText: /^迁?徙$/ })).toHaveCount(0);

  await unfold(page, 'New characters and words, and a handout');
  // A word leads to its place in the text, and Escape goes there and back.
  const entry = page.getByRole('button', { name: '驿', exact: true });
  await press(entry);
  await page.keyboard.press('Escape');
  await expect(editor(page)).toBeFocused();
  await expect(page.locator('.sheet-note')).toContainText('character');
  await page.keyboard.press('Escape');
  await expect(entry).toBeFocused();
  await expect(page.getByRole('row', { name: /^驿 / })).toContainText(/yì\s*8/);
  await press(page.getByRole('radio', { name: 'Zhuyin' }), 'Space');
  expect((await savedBy(page.getByRole('button', { name: 'Save as CSV' }))).bytes.toString()).toContain(
    '驿,ㄧˋ,8',
  );
  await press(page.getByRole('button', { name: 'Print a handout' }));
  await expect(page.locator('body')).toHaveAttribute('data-printed', 'yes');
  await expect(page.locator('.handout p ruby').filter({ hasText: '驿' })).toHaveText('驿ㄧˋ');
  await page.evaluate(() => window.dispatchEvent(new Event('afterprint')));

  await paste(
    page,
    '秋天到了，小鸟要飞到南方去。它们怎么认路呢？白天，它们看太阳。晚上，它们看星星。大河和高山也会帮助它们。路上有风，也有雨。小鸟飞累了，就停下来吃东西。我们要爱护小鸟。',
  );
  await expect.poll(() => gradeOn(page)).toBeLessThan(before - 1.5);
  await expect(page.getByRole('table', { name: 'Before and after' })).toContainText(before.toFixed(1));
  await unfold(page, 'What you changed');
  await expect(page.locator('.changes del').first()).toBeVisible();
  await unfold(page, 'Classic formulas');
  await unfold(page, 'Models and full numbers');
  await expect(page.getByRole('row', { name: 'Stepwise regression' })).toContainText(/\d\.\d/);
  await expectAccessible(page);
  await press(page.getByRole('button', { name: 'Go back to the original' }));
  await expect.poll(() => gradeOn(page)).toBe(before);
});

test('choosing a count marks what was counted', async ({ page, open }) => {
  await open();
  await paste(page, 'The elephant ate a banana. Then it went to sleep by the river.');
  await press(page.getByRole('button', { name: /^2\swords of 3\+ syllables/ }).first());
  await expect(marks(page)).toHaveText(['elephant', 'banana']);
  await expectAccessible(page);
});

test('a chart leads to the text, and saves with its titles', async ({ page, open }) => {
  await open();
  await paste(page, Array(4).fill(english.text).join('\n'));
  const along = page.getByRole('figure', { name: 'Difficulty along the text' });
  await along.locator('.recharts-bar-rectangle').last().click();
  await expect(editor(page).locator('.flash').last()).toContainText('very good directions');

  const beside = page.getByRole('figure', { name: 'Beside typical texts' });
  const svg = (await savedBy(beside.getByRole('button', { name: 'Save as SVG' }))).bytes.toString();
  for (const words of ['Beside typical texts', 'Middle half of texts', '>Grade<'])
    expect(svg).toContain(words);
  expect(svg).not.toContain('var(');
  const png = await savedBy(beside.getByRole('button', { name: 'Save as PNG' }));
  expect(png.bytes.subarray(1, 4).toString()).toBe('PNG');
  await beside.getByRole('button', { name: 'Show as a table' }).click();
  await expect(beside.getByRole('columnheader', { name: 'Typical text' })).toBeVisible();
});

test('very short and wordless texts get a caution, never NaN', async ({ page, open }) => {
  await open();
  await paste(page, '好。');
  await expect(page.getByText('This text is very short')).toBeVisible();
  await expect(page.locator('main')).not.toContainText('NaN');
  await paste(page, 'Elephant.');
  await page.getByText('Classic formulas').click();
  await expect(page.locator('.formulas')).toContainText('1 word of 3+ syllables');
  await expect(page.locator('.formulas')).not.toContainText(/\b1\s(\S+ )?(words|sentences)/);
  await paste(page, '……！？');
  await expect(page.getByText('There are no words here')).toBeVisible();
});

test('Next mark walks from the caret through a long text, and round again', async ({ page, open }) => {
  await open();
  await paste(
    page,
    `The cat is ubiquitous.\n${'The cat sat on the mat.\n'.repeat(3000)}The dog is loquacious.`,
  );
  await page.getByLabel('Target grade', { exact: true }).selectOption('Grade 4');
  const next = page.getByRole('button', { name: 'Next mark' });
  await expect(next).toBeEnabled();
  await editor(page).focus();
  await page.keyboard.press('Tab');
  for (const word of ['ubiquitous', 'loquacious', 'ubiquitous']) {
    await page.keyboard.press('Enter');
    await expect(editor(page).locator('.flash')).toHaveText(word);
    await expect(editor(page).locator('.flash')).toBeInViewport();
  }
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.type('so ');
  await expect(editor(page)).toContainText('The cat is so ubiquitous.');
});

test('on a phone, a new word leads back up to its place in the text', async ({ page, open }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await open();
  await paste(page, `The cat is ubiquitous.\n${'The cat sat on the mat.\n'.repeat(40)}`);
  await page.getByText('New words, and a handout').click();
  await page.getByRole('button', { name: 'ubiquitous', exact: true }).click();
  await expect(editor(page).locator('.flash')).toBeInViewport();
  await expect(page.getByRole('button', { name: 'Next mark' })).toBeInViewport();
});

test('a wrong language gives no grade, and one click puts it right', async ({ page, open }) => {
  await open();
  await paste(page, english.text);
  await page.getByRole('button', { name: 'Language, group and clean-up' }).click();
  await page.getByLabel('Language', { exact: true }).selectOption('Simplified Chinese');
  await expect(answer(page)).toHaveText('No grade');
  await page.getByRole('button', { name: 'Use English' }).click();
  await expect(answer(page)).toHaveText(/Grade \d/);
});

test('an emptied text can have its original back', async ({ page, open }) => {
  await open();
  await paste(page, 'The cat sat on the mat.');
  await page.getByLabel('Target grade', { exact: true }).selectOption('Grade 4');
  await editor(page).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('Delete');
  await page.getByRole('button', { name: 'Go back to the original' }).click();
  await expect(editor(page)).toHaveText('The cat sat on the mat.');
});

test('an unrelated text that is pasted over becomes the "before", until that is undone', async ({
  page,
  open,
}) => {
  await open();
  await paste(page, simplified.text);
  await page.getByLabel('Target grade', { exact: true }).selectOption('Grade 4');
  await editor(page).press('Backspace');
  const comparison = page.getByRole('table', { name: 'Before and after' });
  await expect(comparison).toBeVisible();
  await paste(page, traditional.text);
  await expect(page.getByText('This looks like another text')).toBeVisible();
  await expect(comparison).toBeHidden();
  await page.keyboard.press('ControlOrMeta+z');
  await unfold(page, 'What you changed');
  await expect(page.locator('.changes del')).toHaveText('。');
});

test('the printed result has the text with its marks', async ({ page, open }) => {
  await open();
  await paste(page, 'The cat sat on the mat. The dog is loquacious.');
  await page.getByLabel('Target grade', { exact: true }).selectOption('Grade 6');
  await expect(marks(page)).toHaveText(['loquacious']);
  await page.evaluate(() => window.dispatchEvent(new Event('beforeprint')));
  await expect(page.locator('.marked-copy')).toHaveText('The cat sat on the mat. The dog is loquacious.');
  await expect(page.locator('.marked-copy .tone-1')).toHaveText(['loquacious']);
});

test('a chart is drawn at the width of the paper by the time that a phone prints it', async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await open();
  await paste(page, english.text);
  const chart = page.getByRole('figure', { name: 'Beside typical texts' });
  await expect(chart.locator('.recharts-area')).toBeAttached();
  // No frame is drawn between this event and the printing.
  const drawn = await chart.evaluate((figure) => {
    window.dispatchEvent(new Event('beforeprint'));
    return figure.querySelector('.recharts-area-area')?.getBoundingClientRect().width;
  });
  expect(drawn).toBeGreaterThan(500);
});

test('a long text reads the same after edits and undo as after a reload', async ({ page, open }) => {
  await open();
  await paste(page, Array(60).fill(simplified.text).join('\n'));
  await page.getByLabel('Target grade', { exact: true }).selectOption('Grade 4');
  await press(editor(page), 'ControlOrMeta+Home');
  await page.keyboard.type('饕餮😀。\n');
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type('魑魅');
  await page.keyboard.press('ControlOrMeta+z');
  const shown = async () => {
    await unfold(page, 'Models and full numbers');
    const figures = page.getByRole('row').filter({ hasText: /\d/ });
    await expect(page.getByRole('table', { name: 'Before and after' })).toBeVisible();
    await expect(page.locator('.call-progress')).toHaveCount(0);
    return figures.allTextContents();
  };
  const edited = await shown();
  expect(edited.length).toBeGreaterThan(15);
  await page.reload();
  expect(await shown()).toEqual(edited);
});
