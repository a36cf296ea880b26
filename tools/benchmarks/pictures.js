// How long the page takes to read a picture, and whether it goes on drawing meanwhile.
import { statSync } from 'node:fs';
import { basename } from 'node:path';

import { openPage } from './page.js';
import { figure, quantile, table } from './summary.js';

const TIMES = 5;

/** Runs in the page: drops the chosen file on it, and waits for the editor or a refusal. */
const TIME_A_DROP = `(async () => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(document.querySelector('#chosen').files[0]);
  const isDone = () => evodoku.controls().some(({ label }) => /^The picture|^Corner 1|: The picture/.test(label));
  const start = performance.now();
  dispatchEvent(new DragEvent('drop', { dataTransfer }));
  let longestWait = 0;
  while (!isDone()) {
    const before = performance.now();
    await new Promise((resolve) => setTimeout(resolve, 5));
    longestWait = Math.max(longestWait, performance.now() - before);
  }
  return [performance.now() - start, longestWait];
})()`;

/**
 * @param {import('@playwright/test').Browser} browser
 * @param {string[]} paths
 */
export async function benchPictures(browser, paths) {
  const row = table('Pictures', ['File', 'MB', 'To the reading on screen, ms', 'Longest wait for the page, ms']);
  for (const path of paths) {
    /** @type {number[][]} */
    const trials = [];
    while (trials.length < TIMES) {
      const page = await openPage(browser, `#p=${'0'.repeat(16)}`);
      await page.evaluate(`document.body.append(Object.assign(document.createElement('input'), { type: 'file', id: 'chosen' }))`);
      await page.setInputFiles('#chosen', path);
      await page.waitForTimeout(500);
      trials.push(await page.evaluate(TIME_A_DROP));
      await page.close();
    }
    const medians = [0, 1].map((column) => figure(quantile(trials.map((trial) => trial[column]), 0.5)));
    row(basename(path), figure(statSync(path).size / 1e6), ...medians);
  }
}
