import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { press, reach, type } from './keyboard.ts';

export { expect };

/**
 * `open` visits the app. A test tagged `@offline` runs on both builds, and `open` then turns the network off as
 * soon as the page says that it may; the others are spared the storing of every file.
 * Every test fails on an uncaught error, or on a request for another origin.
 */
export const test = base.extend<{ open(tab?: string): Promise<void> }>({
  serviceWorkers: ({ browserName: _ }, use, { tags }) => use(tags.includes('@offline') ? 'allow' : 'block'),
  open: async ({ page, context, baseURL, serviceWorkers }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(`${error.stack}`));
    context.on('request', (request) => {
      if (![`${baseURL}`, 'data:', 'blob:'].some((own) => request.url().startsWith(own)))
        faults.push(request.url());
    });
    await use(async (tab = 'readability') => {
      await page.goto(`${baseURL}#/${tab}`);
      await expect(editor(page)).toBeVisible();
      if (serviceWorkers === 'block') return;
      await expect(page.locator('.offline-ready')).toBeVisible();
      await context.setOffline(true);
    });
    expect(faults).toEqual([]);
  },
});

export function editor(page: Page): Locator {
  return page.locator('.cm-content');
}

/** Pastes over whatever the editor holds. */
export async function paste(page: Page, text: string): Promise<void> {
  await reach(editor(page));
  await page.keyboard.press('ControlOrMeta+a');
  await editor(page).evaluate((content, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    content.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

/** Starts a new text, in the English interface. */
export async function addText(page: Page, title: string, text: string): Promise<void> {
  await press(page.getByRole('button', { name: 'New text' }));
  await paste(page, text);
  await type(page.getByRole('textbox', { name: 'Title', exact: true }), title);
}

export async function unfold(page: Page, title: string): Promise<Locator> {
  const summary = page.locator('summary', { hasText: title });
  await press(summary);
  return summary.locator('..');
}

/** The file that a button saves. */
export async function savedBy(button: Locator): Promise<{ name: string; bytes: Buffer }> {
  const [download] = await Promise.all([button.page().waitForEvent('download'), press(button)]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** axe finds nothing, light or dark, and nothing sticks out sideways on a phone. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    // Only colours differ between the two.
    const { violations } = await (colorScheme === 'dark'
      ? axe.withRules(['color-contrast', 'link-in-text-block'])
      : axe
    ).analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
  }
  const size = page.viewportSize();
  await page.setViewportSize({ width: 375, height: 700 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
  if (size) await page.setViewportSize(size);
}

/** File formats, keys, the names of measures and people, and the name of English in the choice of languages. */
const KEPT_IN_LATIN =
  /CSV|SVG|PNG|Excel|Word|PDF|Esc|HSK|LIX|ROUGE|SPISS|Johanne|Bratland|Tjernshaugen|English/g;

/** No English is shown or read out. The user's texts must be Chinese too. */
export async function expectNoEnglish(page: Page): Promise<void> {
  const wording = await page.evaluate(() => [
    document.title,
    document.getElementById('app')?.textContent,
    ...[...document.querySelectorAll('*')].flatMap((element) =>
      ['aria-label', 'title', 'placeholder'].map((name) => element.getAttribute(name)),
    ),
  ]);
  expect(
    wording
      .join(' ')
      .replace(KEPT_IN_LATIN, '')
      .match(/[a-z]{3,}/gi),
  ).toBeNull();
}
