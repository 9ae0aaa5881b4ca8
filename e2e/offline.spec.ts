import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { editor, expect, paste, test } from './helpers.ts';

async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}`, stop };
}

/** The site under a sub-path. Raising `release` makes it a new release; with `stale`, its page is not yet. */
async function hostSite() {
  const files = sirv('dist');
  const host = await listen((request, response) => {
    if (!request.url.startsWith('/school/wendu/')) return response.writeHead(404).end();
    request.url = request.url.replace('/school/wendu', '');
    if (host.stale && request.url === '/index.html') return response.end('The last release');
    if (request.url !== '/sw.js') return files(request, response);
    response
      .writeHead(200, { 'Content-Type': 'text/javascript' })
      .end(`${readFileSync('dist/sw.js')}\n// ${host.release}`);
  });
  host.release = 1;
  return host;
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit under a sub-path it works with the server gone', async ({ page }) => {
    const host = await hostSite();
    await page.goto(`${host.address}/school/wendu/?class=4b`);
    await expect(page.getByText('Works offline')).toBeVisible();
    host.stop();
    await page.getByRole('button', { name: '候鸟怎样认路' }).click();
    await expect(page.getByText('Reading grade')).toBeVisible();
    await page.reload();
    await expect(page.getByText('Reading grade')).toBeVisible();
  });

  test('an update waits for the user, and loses no work', async ({ page }) => {
    const host = await hostSite();
    await page.goto(`${host.address}/school/wendu/`);
    await expect(page.getByText('Works offline')).toBeVisible();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await paste(page, 'Written before the update.');
    host.release = 2;
    await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await Promise.all([
      page.waitForEvent('load'),
      page.getByRole('button', { name: 'Update Wendu' }).click(),
    ]);
    await expect(editor(page)).toHaveText('Written before the update.');
    host.stop();
  });

  test('a release is not stored while one of its files is stale', async ({ page }) => {
    const host = await hostSite();
    host.stale = true;
    await page.goto(`${host.address}/school/wendu/`);
    const state = await page.evaluate(async () => {
      const { installing } = await navigator.serviceWorker.register('sw.js');
      while (installing?.state === 'installing')
        await new Promise((resolve) => installing.addEventListener('statechange', resolve));
      return installing?.state;
    });
    expect(state).toBe('redundant');
    host.stale = false;
    await page.reload();
    await expect(page.getByText('Works offline')).toBeVisible();
    host.stop();
  });
});

test('the policy lets neither the page nor the worker reach another origin @offline', async ({
  page,
  baseURL,
}) => {
  const received = [];
  const other = await listen((request, response) => {
    received.push(request.url);
    response.end();
  });
  await page.goto(baseURL);
  const [worker] = await Promise.all([page.waitForEvent('worker'), paste(page, 'A private text.')]);
  const tryFetch = (address) =>
    fetch(address, { mode: 'no-cors' }).then(
      () => 'reached',
      () => 'refused',
    );
  expect(await page.evaluate(tryFetch, other.address)).toBe('refused');
  expect(await worker.evaluate(tryFetch, other.address)).toBe('refused');
  expect(received).toEqual([]);
  other.stop();
});

test('the first screen and the single file keep to their sizes', async ({ page }) => {
  const scripts = [];
  page.on(
    'request',
    (request) => request.url().endsWith('.js') && scripts.push(new URL(request.url()).pathname),
  );
  await page.goto('', { waitUntil: 'networkidle' });
  await expect(page.getByText('Or try a sample')).toBeVisible();
  const gzipped = scripts.reduce((sum, path) => sum + gzipSync(readFileSync(`dist${path}`)).length, 0);
  expect(gzipped).toBeGreaterThan(0);
  expect(gzipped).toBeLessThanOrEqual(200_000);
  expect(readFileSync('dist/wendu.html').length).toBeLessThanOrEqual(30e6);
});
