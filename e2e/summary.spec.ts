import type { Locator, Page } from '@playwright/test';
import { SAMPLES } from '../src/ui/summary/samples.ts';
import {
  addText,
  editor,
  expect,
  expectAccessible,
  expectNoEnglish,
  paste,
  savedBy,
  test,
  unfold,
} from './helpers.ts';
import { choose, press, reach, type } from './keyboard.ts';

const [BEES] = SAMPLES;
const REFERENCE =
  'Bees are declining because of the loss of habitat, pesticides, mites and climate change. Many food crops depend on bees. Schools can help by planting native flowers.';

function sentences(page: Page): Locator {
  return page.getByRole('list', { name: 'Summary', exact: true }).getByRole('listitem');
}

async function wordsShown(page: Page): Promise<number> {
  return Number.parseInt(await page.locator('.answer-value').innerText(), 10);
}

test('a pupil summarises her sources, corrects the summary, checks her own and saves it @offline', async ({
  page,
  open,
}) => {
  await open('summary');
  for (const { title, text } of BEES.texts) await addText(page, title, text);
  await press(page.getByRole('button', { name: 'Summarise all 3 texts together' }));
  await expect(page.getByRole('heading', { name: 'Summary of 3 texts' })).toBeVisible();

  await type(page.getByRole('spinbutton', { name: 'At most' }), '150');
  await expect.poll(() => wordsShown(page)).toBeGreaterThan(120);
  await reach(page.getByRole('slider', { name: 'Length' }));
  for (let most = 150; most > 80; most -= 5) await page.keyboard.press('ArrowLeft');
  await expect.poll(() => wordsShown(page)).toBeLessThanOrEqual(80);
  await expect(sentences(page).filter({ hasText: 'Photo:' })).toHaveCount(0);

  // A sentence leads to its source, which is shaded.
  const opening = sentences(page).filter({ hasText: 'Wild bees are declining' });
  await press(opening.getByRole('button', { name: /^Wild bees/ }));
  await expect(page.getByRole('textbox', { name: 'Title', exact: true })).toHaveValue(BEES.texts[0].title);
  await expect(editor(page).locator('.tone-shade').first()).toBeVisible();

  await press(opening.getByRole('button', { name: 'Exclude this sentence' }));
  await expect(opening).toHaveCount(0);
  await expect(sentences(page).locator(':focus')).toHaveCount(1);
  await press(page.getByRole('button', { name: 'Allow again' }));
  await expect(opening).toHaveCount(1);

  // A pinned sentence brings along the one that its pronoun needs.
  await press(editor(page), 'ControlOrMeta+Home');
  const atCaret = page.getByRole('region', { name: 'Sentence at the cursor' });
  while (!(await atCaret.allInnerTexts()).join().includes('It needs flowers'))
    await page.keyboard.press('Control+ArrowRight');
  await press(atCaret.getByRole('button', { name: /^Pin/ }));
  await expect(
    sentences(page).filter({ hasText: /It needs flowers|A bumblebee with a full stomach/ }),
  ).toHaveCount(2);
  expect(await wordsShown(page)).toBeLessThanOrEqual(80);

  await type(page.getByRole('searchbox', { name: /Focus question/ }), 'What does the varroa mite do?');
  await expect(sentences(page).filter({ hasText: 'spreads viruses' })).toHaveCount(1);

  const own = await unfold(page, 'Check my own summary');
  await type(own.getByRole('textbox'), 'Varroa mites feed on young bees and spread viruses in hives.');
  await expect(own.getByRole('listitem').filter({ hasText: 'spreads viruses' })).toContainText('Covered');
  await expect(own.getByRole('listitem').filter({ hasText: 'It needs flowers' })).toContainText('Missing');
  await expectAccessible(page);

  const { name, bytes } = await savedBy(page.getByRole('button', { name: 'Save', exact: true }));
  expect(name).toBe('Summary.txt');
  expect(bytes.toString()).toMatch(/spreads viruses through the hive\..*\[2\]/);
  expect(bytes.toString()).toContain('[2] A year with a beekeeper');

  await page.reload();
  await expect(sentences(page).filter({ hasText: 'It needs flowers' })).toHaveCount(1);
});

test('a teacher explores the ranking, network and topics, and compares and tunes methods', async ({
  page,
  open,
}) => {
  await open('summary');
  await press(page.getByRole('button', { name: BEES.title }));

  const comparison = await unfold(page, 'Change or compare the method');
  await choose(comparison.getByLabel('Method of my summary'), 'Ensemble');
  await choose(comparison.getByLabel('Compare with'), 'Opening sentences');
  await expect(comparison.getByRole('list', { name: 'Opening sentences' })).toContainText('Beekeepers lose');

  const ranking = await unfold(page, 'Ranking of all sentences');
  await expect(ranking.getByRole('columnheader', { name: 'PageRank' })).toBeVisible();
  await press(ranking.getByRole('button', { name: 'Order' }));
  await expect(ranking.getByRole('row').nth(2)).toContainText('About three quarters');

  const network = await unfold(page, 'Sentence network');
  await network.locator('.network-node').last().dispatchEvent('pointerdown');
  await expect(network.getByLabel('Sentence to explore')).not.toHaveValue('0');
  await expect(await unfold(page, 'Topics')).toContainText('Topic 2');

  const scoring = await unfold(page, 'Score against a teacher’s summary');
  await type(scoring.getByRole('textbox'), REFERENCE);
  await expect(scoring.getByRole('table', { name: 'ROUGE of every method' }).getByRole('row')).toHaveCount(
    15,
  );
  await press(scoring.getByRole('button', { name: 'Run' }));
  await expect(scoring.getByText('Fitness by generation')).toBeVisible();
  await press(scoring.getByRole('button', { name: 'Summarise with these weights' }));
  await expect(page.getByText('Your own ensemble weights are in use')).toBeVisible();
  await expectAccessible(page);
});

test('a limit under every sentence is explained, and markup stays text', async ({ page, open }) => {
  await open('summary');
  await paste(page, 'The tag <img src=x onerror=alert(1)> shows a picture on the page.');
  await page.getByRole('spinbutton', { name: 'At most' }).fill('3');
  await expect(page.getByText('No whole sentence that is left fits')).toBeVisible();
  await page.getByRole('button', { name: /^Allow \d+ words/ }).click();
  await expect(sentences(page)).toContainText('<img src=x onerror=alert(1)>');
});

test.describe('in Traditional Chinese', () => {
  test.use({ locale: 'zh-TW' });

  test('a question in Simplified steers a summary of Traditional sources', async ({ page, open }) => {
    await open('summary');
    await page.getByRole('button', { name: '認識臺灣的地震' }).click();
    await page.getByRole('searchbox').fill('紧急避难包里要有什么？');
    await expect(page.getByRole('list', { name: '摘要' })).toContainText('避難包裡要有飲用水');
    for (const fold of await page.locator('.summary-folds summary').all()) await fold.click();
    await expect(page.getByText('主題 1')).toBeVisible();
    await expectNoEnglish(page);
  });
});
