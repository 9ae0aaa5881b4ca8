import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type Browser, chromium, type Page } from '@playwright/test';
import { quantile } from '../../learn/statistics.ts';
import { CHINESE_BOOK, ENGLISH_BOOK, openBooks } from '../books.ts';
import { launchOptions } from '../browser.ts';
import { commandPath } from '../command.ts';
import { printTable, type ReportRow } from '../report.ts';

const KEYSTROKES = 5;
/** Long enough for the charts, which wait for a pause in typing, to be drawn too. */
const PAUSE_MS = 900;
const PROBLEM = '袋中有3个红球和2个白球，除颜色外都相同，从中不放回地摸出两个球，求两个球颜色相同的概率。';

/** Pastes at the caret, and gives the milliseconds until no call is pending and the answer is painted. */
function timePaste(page: Page, text: string): Promise<number> {
  return page.evaluate(async (pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    await new Promise((resolve) => setTimeout(resolve));
    const start = performance.now();
    document
      .querySelector('.cm-content')
      ?.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    while (document.querySelector('.call-progress') || !document.querySelector('.answer'));
    return performance.now() - start;
  }, text);
}

async function timeTab(browser: Browser, address: string, text: string, key: string): Promise<ReportRow> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
  await page.goto(address, { waitUntil: 'networkidle' });
  await page.locator('.cm-content').focus();
  const first = await timePaste(page, text);
  await page.keyboard.press('Control+Home');
  await page.waitForTimeout(2 * PAUSE_MS);

  const tasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    return durations;
  });
  const times: number[] = [];
  for (let stroke = 0; stroke < KEYSTROKES; stroke++) {
    times.push(await timePaste(page, key));
    await page.waitForTimeout(PAUSE_MS);
  }
  const long = await tasks.jsonValue();
  await page.close();
  return {
    'first result, ms': Math.round(first),
    'after a keystroke, ms': Math.round(quantile(times, 0.5)),
    'tasks over 50 ms': long.length > 0 ? `${long.length} (longest ${Math.max(...long)})` : 0,
  };
}

/** Each tab in Chromium: the first result with the models still to load, then typing. */
export async function timePage(data: string): Promise<void> {
  const [en, zh] = [openBooks(data, 'en'), openBooks(data, 'zh')];
  const texts: [name: string, text: string, key: string][] = [
    ['English, 2,000 characters', en(2000), 'a'],
    ['Chinese, 2,000 characters', zh(2000), '好'],
    ['English book', en(ENGLISH_BOOK), 'a'],
    ['Chinese book', zh(CHINESE_BOOK), '好'],
  ];
  const jobs = ['readability', 'summary', 'wordlength'].flatMap((tab) => texts.map((each) => [tab, ...each]));
  jobs.push(['probability', 'a problem', PROBLEM, ' ']);

  const server = spawn(process.execPath, [commandPath(), '--port', '0']);
  const browser = await chromium.launch(await launchOptions());
  try {
    const site = String(await once(server.stdout, 'data')).match(/http\S+/)?.[0];
    const rows: ReportRow[] = [];
    for (const [tab, input, text, key] of jobs)
      rows.push({ tab, input, ...(await timeTab(browser, `${site}#/${tab}`, text, key)) });
    printTable(`Through the page, with ${KEYSTROKES} keystrokes each`, rows);
  } finally {
    await browser.close();
    server.kill();
  }
}
