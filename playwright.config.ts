import { defineConfig } from '@playwright/test';
import { launchOptions } from './src/lab/browser.ts';

const port = Number(process.env.WENDU_TEST_PORT ?? 4937);
const site = `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: 'e2e',
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  retries: process.env.CI ? 2 : 0,
  fullyParallel: true,
  reporter: 'list',
  use: {
    locale: 'en-GB',
    viewport: { width: 1440, height: 900 },
    launchOptions: await launchOptions(),
  },
  projects: [
    { name: 'site', use: { baseURL: site } },
    {
      name: 'single-file',
      use: { baseURL: new URL('dist/wendu.html', import.meta.url).href },
      grep: /@offline/,
    },
  ],
  webServer: { command: `node dist-cli/wendu.js --port ${port}`, url: site },
});
