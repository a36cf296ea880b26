import { defineConfig } from '@playwright/test';

import { launchOptions } from './tools/chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  outputDir: 'build/browser-tests',
  // No test measures time, so they may compete for the cores. Each also waits for frames.
  fullyParallel: true,
  workers: '150%',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
  use: { launchOptions, viewport: { width: 1280, height: 800 }, screenshot: 'only-on-failure' },
});
