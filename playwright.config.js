import { defineConfig } from '@playwright/test';

import { launchOptions } from './tools/chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  outputDir: 'build/browser-tests',
  // Software WebGL takes every core that there is, and no test measures time.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
  use: { launchOptions, viewport: { width: 1280, height: 800 }, screenshot: 'only-on-failure' },
});
