import { readFileSync } from 'node:fs';

import { RELEASES } from '../fixtures.js';
import { expect, test } from './app.js';

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test('what release 1.0.0 stored in the browser opens whole', async ({ app, page }) => {
  const storage = JSON.parse(RELEASES.find(({ name }) => name === '1.0.0').read('storage.json'));
  await app.open('#view=lab');
  await page.evaluate((values) => Object.assign(localStorage, values), storage);
  await app.open();

  expect((await app.find('Puzzle grid')).value).toBe('5.3..5.21'.padEnd(36, '.'));
  await app.shows(/boxes 3x2/);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await app.click('Learn');
  await app.shows(/: Done\n[^:]+: Go on from step 2\n[^:]+: About 4 minutes/);
  await page.keyboard.press('p');
  await app.frames();
  expect(page.url(), 'single keys are off').not.toContain('projector');
  expect(await stored(page)).toEqual(storage);
});

for (const release of RELEASES) {
  test(`the Lab’s link from ${release.name} gives the same file`, async ({ app, page }) => {
    await app.open(release.read('lab-link.txt').trim());
    await app.shows(/Finished \d+ runs/);
    await app.click('Export');
    const download = page.waitForEvent('download');
    await app.click('Runs as CSV');
    expect(readFileSync(await (await download).path(), 'utf8').replace(/^\uFEFF/, '')).toBe(release.read('lab-runs.csv'));
  });
}
