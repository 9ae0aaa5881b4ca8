import { editor, expect, expectAccessible, paste, savedBy, test, unfold } from './helpers.ts';
import { choose, press, type } from './keyboard.ts';

const BAG = '袋中有4个红球和2个白球，从中不放回地依次摸出两个球，求两个都是红球的概率。';
const STRANGE = '袋中有4个红球和2个白球，从中任意摸出一个球，求它恰好合乎小明心意的概率。';

/** What is typeset in a place, as TeX. */
const texIn = (place) => place.locator('annotation');

async function expectAnswer(page, answer) {
  await expect(texIn(page.locator('.answer-value'))).toHaveText(
    answer.replace(/(\d+)\/(\d+)/, '\\dfrac{$1}{$2}'),
  );
}

test('a teacher solves a problem, changes it, and takes a class through it @offline', async ({
  page,
  open,
}) => {
  await open('probability');
  await expectAccessible(page);
  await paste(page, BAG);
  await expectAnswer(page, '2/5');
  await expect(editor(page).locator('[class*="tone-"]', { hasText: '不放回' })).toBeVisible();
  await expect(page.getByRole('row', { name: /How drawn/ })).toContainText('不放回');
  const favourable = page.getByRole('img', { name: 'favourable' });
  await expect(favourable).toHaveCount(12);

  await unfold(page, 'How it was understood');
  await press(page.getByRole('radio', { name: 'With replacement' }), 'Space');
  await expectAnswer(page, '4/9');
  await type(page.getByRole('textbox', { name: /How many: 红/ }), '1');
  await expectAnswer(page, '1/9');
  await choose(page.getByRole('combobox', { name: 'What about them' }), 'for at least one,');
  await expectAnswer(page, '5/9');
  await press(page.getByRole('radio', { name: 'Tree' }), 'Space');
  await expect(favourable).toHaveCount(5);
  await unfold(page, 'a simulation');
  await expect(
    page.getByText(/After 10,000 trials: 0\.5[4-7]\d+\. The exact value is 0\.5556/),
  ).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await expectAnswer(page, '5/9');
  await press(page.getByRole('button', { name: 'Undo my changes' }));
  await expectAnswer(page, '2/5');

  await press(page.getByRole('button', { name: 'Step by step' }));
  await expect(page.locator('.answer-value')).toHaveText('?');
  await expect(page.locator('.steps > li')).toHaveCount(1);
  await press(page.getByRole('button', { name: 'Next step' }));
  await expect(page.locator('.outcome')).toHaveCount(30);
  await expect(favourable).toHaveCount(0);
  for (let step = 0; step < 3; step++) await page.keyboard.press('Enter');
  await expect(favourable).toHaveCount(12);
  await expectAnswer(page, '2/5');
});

test('a worksheet gives a key to print, with a declined problem finished in the form', async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    window.print = () => {};
  });
  await open('probability');
  const dice = '掷两枚均匀的骰子。\n（1）求点数之和为4的概率；\n（2）求点数相同的概率。';
  const choice =
    '抛一枚均匀的硬币两次，两次都是正面朝上的概率是（　）\nA. 1/2　B. 1/3　C. $\\frac{1}{4}$　D. 1';
  await paste(page, `周末练习\n1. ${dice}\n2. ${STRANGE}\n3. ${choice}`);
  await expect(page.locator('.answer-value')).toHaveText('2 of 3 solved');
  await expect(page.locator('.key > li').last().locator('strong')).toHaveText('C');
  await expectAccessible(page);

  await press(page.getByRole('button', { name: /^1\. / }));
  await expectAnswer(page, '1/12');
  await expect(page.locator('.outcome[data-favourable]')).toHaveText(['4', '4', '4']);
  await expect(page.getByRole('table', { name: 'Parameters' })).toContainText('assumed');
  await press(page.getByRole('radio', { name: /^\(2\)/ }), 'Space');
  await expectAnswer(page, '1/6');

  await press(page.getByRole('button', { name: 'Next problem' }));
  await expect(page.locator('.answer-value')).toHaveText('No answer');
  await expect(editor(page).locator('.tone-problem').first()).toBeVisible();
  await expect(page.getByRole('textbox', { name: /How many: 红/ })).toHaveValue('4');
  await expectAccessible(page);
  await press(page.getByRole('button', { name: 'Say what the event is' }));
  await expect(page.getByRole('group', { name: 'What is asked?' }).locator(':focus')).toBeVisible();
  await page.getByRole('combobox', { name: 'Value' }).selectOption({ index: 1 });
  await expectAnswer(page, '1/3');

  await press(page.getByRole('button', { name: 'Answer key' }));
  await expect(page.locator('.answer-value')).toHaveText('3 of 3 solved');
  await expect(page.getByRole('button', { name: /^2\. / })).toBeFocused();
  expect((await savedBy(page.getByRole('button', { name: 'Save for Excel' }))).name).toMatch(/\.xlsx$/);
  await press(page.getByRole('button', { name: 'Print the key' }));
  await page.emulateMedia({ media: 'print' });
  await expect(editor(page)).toBeHidden();
  await expect(texIn(page.locator('.print-sheet'))).toHaveText([
    '\\dfrac{1}{12}',
    '\\dfrac{1}{6}',
    '\\dfrac{1}{3}',
    '\\frac{1}{4}',
    '\\dfrac{1}{4}',
  ]);

  await page.evaluate(() => window.dispatchEvent(new Event('afterprint')));
  await page.emulateMedia({ media: 'screen' });
  await press(page.getByRole('checkbox', { name: 'With the working' }), 'Space');
  await press(page.getByRole('button', { name: 'Print the key' }));
  await expect(page.locator('.print-sheet .outcome-table')).toHaveCount(3);
});

test('a distribution is a table, is worked out value by value, and is printed once', async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    window.print = () => {};
  });
  await open('probability');
  const variable =
    '袋中有4个红球和3个白球，从中任取3个，记取到红球的个数为X。(1)求X的分布列；(2)求X的数学期望。';
  await paste(page, `1. ${variable}\n2. ${BAG}`);
  await expect(texIn(page.locator('.key').getByRole('row').first())).toHaveText(['0', '1', '2', '3']);
  await expectAccessible(page);
  await press(page.getByRole('checkbox', { name: 'With the working' }), 'Space');
  await press(page.getByRole('button', { name: 'Print the key' }));
  const sheet = page.locator('.print-sheet');
  await expect(sheet.getByText('Find the probability of each value.')).toHaveCount(1);
  await expect(sheet.getByText('Weigh each value by its probability.')).toHaveCount(1);
  await expect(sheet.locator('.steps strong').last()).toHaveText('两个都是红球');
});

test('a model is built from nothing, and the words in it stay text', async ({ page, open }) => {
  const words = '<b>$\\frac{x}$';
  await open('probability');
  await paste(page, 'Nothing to solve here.');
  await press(page.getByRole('button', { name: 'Bag', exact: true }));
  await type(page.getByRole('textbox', { name: 'colour 1' }), words);
  await press(page.getByRole('button', { name: 'Say what the event is' }));
  await expectAnswer(page, '1/2');
  await expect(page.locator('.outcome').first()).toHaveText(`${words}₁`);

  await type(page.getByRole('textbox', { name: 'How many are drawn' }), '5');
  await expect(page.getByText('More things are drawn than there are.')).toBeVisible();
  await type(page.getByRole('textbox', { name: 'How many are drawn' }), '1');
  await type(page.getByRole('textbox', { name: 'How many: white' }), 'n');
  await type(page.getByRole('group', { name: 'What is known?' }).getByRole('textbox'), '20%');
  await expectAnswer(page, '8');
});

for (const [locale, working] of [
  ['en-GB', 'Working'],
  ['zh-CN', '解题过程'],
  ['zh-TW', '解題過程'],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    test('the first sample runs in one click', async ({ page, open }) => {
      await open('probability');
      await page.locator('.sample').first().click();
      await expectAnswer(page, '3/10');
      await expect(page.getByRole('heading', { name: working })).toBeVisible();
    });
  });
}
