// How soon the page takes input, beside other builds of it.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';

import { pageUrl } from '../chromium.js';
import { openPage } from './page.js';
import { figure, quantile, table } from './summary.js';

const ROUNDS = 21;
/** Milliseconds for the browser to finish closing a page, which would otherwise slow the next. */
const SETTLING = 500;

/**
 * The pages take turns, each time with nothing cached.
 * @param {import('@playwright/test').Browser} browser
 * @param {string[]} others Paths of HTML files.
 */
export async function benchStart(browser, others) {
  const pages = [fileURLToPath(pageUrl), ...others].map((path) => ({ path, times: /** @type {number[]} */ ([]) }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { path, times } of pages) {
      const page = await openPage(browser, '', pathToFileURL(path).href);
      times.push(await page.evaluate('probe.firstFrame'));
      await page.close();
      await sleep(SETTLING);
    }
  }
  const row = table('From navigation to the first frame that takes input.', ['Page', 'KB gzipped', 'Median ms', 'Quartiles']);
  for (const { path, times } of pages) {
    row(path, figure(gzipSync(readFileSync(path)).length / 1000), figure(quantile(times, 0.5)), [0.25, 0.75].map((share) => figure(quantile(times, share))).join(', '));
  }
}
