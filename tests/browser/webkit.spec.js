import { mkdirSync } from 'node:fs';

import { expect, test as base } from '@playwright/test';

import { EASY, EASY_SOLUTION, GOLDEN, HARD, HARD_SOLUTION, evodoku, picture, solveNatively } from '../fixtures.js';
import { App, digestsOf, hurryFrames, isOperable } from './app.js';
import { SMALL } from './lab.js';
import { serve } from './server.js';
import { launchWebKit } from './webkit.js';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  app: async ({}, use, info) => {
    mkdirSync(info.outputPath('home'));
    const site = await serve({});
    const page = await launchWebKit(info.outputPath('home'));
    const app = new App(page);
    await use(Object.assign(app, { visit: (fragment) => app.open(fragment, `${site.url}app`) })).finally(() => {
      page.close();
      site.close();
    });
  },
});

test.skip(!process.env.WEBKIT_DRIVER, 'only Linux has WebKitGTK');

test('WebKit makes every golden run', async ({ app }) => {
  await app.visit(`#p=${EASY}`);
  await app.page.evaluate(hurryFrames);
  expect(await app.page.evaluate(digestsOf, GOLDEN.map(([, link]) => link))).toEqual(GOLDEN.map(([digest]) => digest));
});

test('in WebKit a puzzle is typed, solved, shared and played, and a photo is read', async ({ app }) => {
  const { page } = app;
  await app.visit(`#p=${HARD}`);
  const [first] = (await app.controls()).filter(isOperable);
  await page.keyboard.press('Tab');
  expect(await page.evaluate(() => document.activeElement.dataset.id)).toBe(first.id);

  await app.click('Open');
  await app.click('Puzzle text');
  await page.keyboard.type(EASY);
  await app.click('Open it');
  await app.click('Solve');
  expect(await app.reaches('solved')).toMatchObject({ grid: EASY_SOLUTION, digest: solveNatively(EASY).digest });

  // As on plain HTTP or in a frame, where there is no clipboard interface.
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', {}) && null);
  await app.choose('Share', 'Puzzle to play');
  await app.click('Copy link');
  await app.shows(/Copied/);
  await app.click('Close');
  await page.keyboard.press('Control+v');
  await app.shows(/45 cells to go/);

  await app.clickCell('Your grid', 3);
  await page.keyboard.type('8');
  await app.shows(/44 cells to go/);
  await page.reload();
  await app.ready();
  await app.shows(/44 cells to go/);

  await page.evaluate((data) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], 'book.jpg'));
    dispatchEvent(Object.assign(new Event('drop'), { dataTransfer }));
  }, picture('book.jpg').bytes.toString('base64'));
  await app.shows(/Read from the picture/);
  await app.choose('Evolve', 'Solve');
  expect((await app.reaches('solved')).grid).toBe(HARD_SOLUTION);
});

test('in WebKit a lesson runs, and the Lab gives the command line’s verdict and keeps its runs', async ({ app }) => {
  await app.visit('#view=learn&lesson=fitness&step=4');
  await app.shows(/Out of budget/);
  await app.visit(SMALL);
  await app.shows(/Finished 24 runs in/);
  expect(evodoku(['experiment', SMALL]).stdout).toContain((await app.find(/ranks above/, Boolean)).label);
  await app.click('All experiments');
  await app.shows(/Your experiments/);
  await app.page.goBack();
  await app.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 1000)));
  await app.page.reload();
  await app.ready();
  await app.shows(/Finished 24 runs\./);
});
