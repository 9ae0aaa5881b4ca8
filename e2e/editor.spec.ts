import { addText, editor, expect, expectAccessible, expectNoEnglish, paste, test } from './helpers.ts';
import { press } from './keyboard.ts';

test('an input method neither loses nor doubles characters while marks come and go', async ({
  page,
  open,
}) => {
  await open();
  const input = await page.context().newCDPSession(page);
  const compose = async (keys, committed) => {
    for (let length = 1; length <= keys.length; length++) {
      await input.send('Input.imeSetComposition', {
        text: keys.slice(0, length),
        selectionStart: length,
        selectionEnd: length,
      });
      await page.waitForTimeout(40);
    }
    await input.send('Input.insertText', { text: committed });
  };
  await editor(page).click();
  await compose('qingting', '蜻蜓');
  await compose('zai', '在');
  await expect(page.getByText('Reading grade')).toBeVisible();
  await page.getByLabel('Target grade').selectOption('Grade 1');
  await editor(page).focus();
  await compose('wanyande', '蜿蜒的');
  await compose('ㄒㄧㄌㄧㄡˊ', '溪流');
  await compose('shangpanxuan', '上盘旋。');
  await expect(editor(page)).toHaveText('蜻蜓在蜿蜒的溪流上盘旋。');
  await expect(editor(page).locator('[class^=tone-]').first()).toBeVisible();
  await expect(page.getByRole('complementary').getByRole('listitem')).toHaveCount(1);
});

test('says what it cleaned, and lets the user turn that off or name the language', async ({ page, open }) => {
  await open();
  await paste(
    page,
    'The museum keeps a wonderful collec-\ntion of \ufb01ne instruments in the base-\nment of the old house.',
  );
  await expect(page.locator('.sheet-foot')).toContainText('16 words');
  await page.getByRole('button', { name: /Cleaned:.*ligatures/ }).click();
  await expectAccessible(page);
  await page.getByLabel('Clean up before analysing').uncheck();
  await expect(page.getByRole('button', { name: /Cleaned:/ })).toBeHidden();
  await page.getByLabel('Language', { exact: true }).selectOption('Norwegian');
  await expect(page.getByText('Wendu grades Chinese and English only')).toBeVisible();
});

test('a click puts the caret where it lands, and a return by keyboard keeps it there', async ({
  page,
  open,
}) => {
  await open();
  await paste(page, 'First line.\n\nSecond line.');
  await page.getByRole('textbox', { name: 'Title', exact: true }).focus();
  await editor(page).locator('.cm-line').first().click();
  await page.keyboard.type(' One');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.type(' two.');
  await expect(editor(page).locator('.cm-line').first()).toHaveText('First line. One two.');
});

test('a blank sheet has the focus, and the first stops jump to the result and the text', async ({
  page,
  open,
}) => {
  await open();
  await expect(editor(page)).toBeFocused();
  await press(page.getByRole('button', { name: 'Go to the result' }));
  await page.keyboard.press('Tab');
  await expect(page.locator('.sample').first()).toBeFocused();
  await press(page.getByRole('button', { name: 'Go to the text' }));
  await expect(editor(page)).toBeFocused();
});

test('markup in a text stays text', async ({ page, open }) => {
  await open();
  const markup = '<img src=x onerror="document.title=1"><b>Bold</b> words $\\frac{1}{2}$';
  await addText(page, markup, `${markup} are here to be read by all of the children.`);
  await expect(page.getByText('Reading grade')).toBeVisible();
  await expect(page.getByRole('complementary')).toContainText(markup);
  await expect(page.locator('#app img[src=x], #app b')).toHaveCount(0);
});

test('a text past the limit is refused, and the old one stays', async ({ page, open }) => {
  await open();
  await paste(page, 'A short text.');
  await paste(page, 'a '.repeat(1_000_001));
  await expect(page.getByText('up to 2,000,000 characters')).toBeVisible();
  await expect(editor(page)).toHaveText('A short text.');
});

test('the work goes on when the worker dies', async ({ page, open }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        window.lastWorker = this;
      }
    };
  });
  await open();
  await paste(page, 'One two three.');
  await expect(page.getByText('3 words', { exact: true }).first()).toBeVisible();
  await page.evaluate(() => window.lastWorker.terminate());
  await paste(page, 'One two three four.');
  await paste(page, 'One two three four five.');
  await expect(page.getByText('5 words', { exact: true }).first()).toBeVisible({ timeout: 60_000 });
});

for (const [locale, title] of [
  ['zh-CN', '这篇文章适合几年级？'],
  ['zh-TW', '這篇文章適合幾年級？'],
  ['nb-NO', 'Which grade is this text for?'],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("starts in the browser's language, and keeps to it", async ({ page, open }) => {
      await open();
      await expect(page.getByRole('heading', { name: title })).toBeVisible();
      if (locale === 'nb-NO') return expectAccessible(page);

      await paste(page, '蜻蜓在蜿蜒的溪流上盘旋。孩子们坐在河边，看它飞来飞去。');
      for (const tab of ['readability', 'summary', 'wordlength', 'all']) {
        await page.goto(`#/${tab}`);
        await expect(page.locator('.answer')).toBeVisible();
        const folds = page.locator('details:not([open]) > summary');
        while ((await folds.count()) > 0) await folds.first().click();
        await expect(page.locator('.call-progress')).toHaveCount(0);
        await expectNoEnglish(page);
      }
      await expectAccessible(page);
    });
  });
}
