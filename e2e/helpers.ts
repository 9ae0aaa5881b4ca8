import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

export { expect };

/**
 * `open` visits the app, then turns the network off as soon as the page says that it may.
 * Every test fails on an uncaught error, or on a request for another origin.
 */
export const test = base.extend<{ open(tab?: string): Promise<void> }>({
  open: async ({ page, context, baseURL }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(`${error.stack}`));
    context.on('request', (request) => {
      if (![`${baseURL}`, 'data:', 'blob:'].some((own) => request.url().startsWith(own)))
        faults.push(request.url());
    });
    await use(async (tab = 'readability') => {
      await page.goto(`${baseURL}#/${tab}`);
      await expect(page.locator('.offline-ready')).toBeVisible();
      await expect(editor(page)).toBeVisible();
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
  await editor(page).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await editor(page).evaluate((content, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    content.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

/** Starts a new text, in the English interface. */
export async function addText(page: Page, title: string, text: string): Promise<void> {
  await page.getByRole('button', { name: 'New text' }).click();
  await paste(page, text);
  await page.getByRole('textbox', { name: 'Title', exact: true }).fill(title);
}

/** The file that a click saves. */
export async function savedBy(button: Locator): Promise<{ name: string; bytes: Buffer }> {
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** axe finds nothing, light or dark, and nothing sticks out sideways on a phone. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
  }
  const size = page.viewportSize();
  await page.setViewportSize({ width: 375, height: 700 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
  if (size) await page.setViewportSize(size);
}
