import { readFileSync } from 'node:fs';

import { EASY, HARD, evodoku } from '../fixtures.js';
import { expect, test } from './app.js';

const PUZZLES = `puzzle=${EASY}::Easy&puzzle=${HARD}::Hard`;
const SMALL = `#v=1&view=lab&preset=geometric&population=200&case=GA:&case=Memetic:preset=memetic&vary=mutation-rate:0.5,1&${PUZZLES}&runs=3&budget=8000&run=1`;

const rowsNatively = (link) => evodoku(['experiment', link, '--csv']).stdout;

/** Pretends to have this many cores, and lists the page's workers in `window.workers`. */
const watchWorkers = (page, cores) =>
  page.addInitScript((count) => {
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: count });
    window.workers = [];
    window.rows = 0;
    window.Worker = class extends Worker {
      constructor(url) {
        super(window.sabotage?.(url) ?? url);
        window.workers.push(this);
        this.addEventListener('message', ({ data }) => data.row && window.rows++);
      }

      postMessage(message) {
        // The trial numbered `window.withheld` never starts, nor do those behind it.
        this.stuck ||= message === window.withheld;
        if (!this.stuck) super.postMessage(message);
      }
    };
  }, cores);

async function exported(app, label) {
  await app.click('Export');
  const download = app.page.waitForEvent('download');
  await app.click(label);
  const text = readFileSync(await (await download).path(), 'utf8');
  await app.click('Close');
  return text;
}

test('an experiment runs, is cancelled, resumes, exports and replays as on the command line', async ({ app, page }) => {
  await watchWorkers(page, 1);
  await page.addInitScript(() => (window.withheld = 10));
  await app.open(SMALL);
  await app.shows(/10 of 24 runs on 1 worker, about .* left[^]*provisional/);
  await app.click('Cancel');
  await app.shows(/Stopped after 10 of 24 runs/);
  await expect.poll(() => page.workers().length).toBe(0);
  const rows = rowsNatively(SMALL);
  expect((await exported(app, 'Runs as CSV')).trim().split('\n')).toEqual(rows.split('\n').slice(0, 11));

  await page.evaluate(() => (window.withheld = -1));
  await app.click('Resume');
  await app.shows(/Finished 24 runs/);
  expect(await page.evaluate(() => window.rows)).toBe(24);
  expect(await exported(app, 'Runs as CSV')).toBe(rows);
  const svg = await exported(app, 'Median fitness as SVG');
  expect(await page.evaluate((text) => new DOMParser().parseFromString(text, 'image/svg+xml').querySelectorAll('svg > polygon').length, svg)).toBe(4);

  // The address is the experiment, and the table is the command line's.
  const report = evodoku(['experiment', page.url()]).stdout;
  const table = await page.getByRole('table', { name: 'Results' }).evaluate(({ rows: all }) => [...all].map((row) => [...row.cells].map((cell) => cell.textContent)));
  expect(table).toHaveLength(5);
  for (const cells of table) expect(report.replace(/ +\| +/g, '|')).toContain(cells.join('|'));
  expect(report).toContain((await app.find(/match-ups/, Boolean)).label);

  await app.click('Runs of GA, mutation-rate 1');
  await app.click('Seed 2');
  const digest = rows.split('\n')[10].split(',').at(-3);
  await expect.poll(async () => (await app.state()).digest).toBe(digest);
  await page.goBack();
  await app.shows(/Finished 24 runs/);
  expect(await page.evaluate(() => window.rows)).toBe(24);
});

test('three workers give the same rows with no frames drawn, and then the page is idle', async ({ app, page }) => {
  await watchWorkers(page, 3);
  await app.open('#v=1&view=lab');
  // A hidden tab gets no animation frames.
  await page.evaluate((link) => {
    window.plainFrame = requestAnimationFrame.bind(window);
    window.owed = [];
    window.requestAnimationFrame = (callback) => window.owed.push(callback);
    location.hash = link;
  }, SMALL);
  await expect.poll(() => page.evaluate(() => window.rows)).toBe(24);
  expect(await page.evaluate(() => window.workers.length)).toBe(3);
  await page.evaluate(() => {
    window.drawn = 0;
    window.requestAnimationFrame = (callback) => (window.drawn++, window.plainFrame(callback));
    window.owed.forEach(window.plainFrame);
  });
  await app.shows(/Finished 24 runs/);
  expect(await exported(app, 'Runs as CSV')).toBe(rowsNatively(SMALL));

  const framesAskedFor = async () => {
    await page.evaluate(() => (window.drawn = 0));
    await page.waitForTimeout(600);
    return page.evaluate(() => window.drawn);
  };
  await expect.poll(framesAskedFor).toBe(0);
});

test('a worker that crashes or vanishes costs only a rerun of its trial', async ({ app, page }) => {
  await watchWorkers(page, 2);
  await page.addInitScript(() => {
    // The first worker throws on its first trial, and the second ends without a word.
    const faults = ['throw new Error("crash")', 'close()'];
    window.sabotage = () => (faults.length > 0 ? URL.createObjectURL(new Blob([`onmessage = ({ data }) => { if (typeof data === 'number') ${faults.shift()} }`])) : null);
    const plain = setInterval.bind(window);
    window.setInterval = (callback, delay) => plain(callback, delay / 5);
  });
  await app.open(SMALL);
  await app.shows(/Finished 24 runs/);
  expect(await exported(app, 'Runs as CSV')).toBe(rowsNatively(SMALL));
  app.problems = app.problems.filter((problem) => !problem.includes('crash'));
});

test('where workers are forbidden it says so, and can try again', async ({ app, page }) => {
  await watchWorkers(page, 2);
  await page.addInitScript(() => {
    window.sabotage = () => {
      throw new Error('forbidden');
    };
  });
  await app.open(SMALL);
  await app.shows(/Stopped after 0 of 24 runs[^]*could not keep a worker running \(Error: forbidden\)/);
  await page.evaluate(() => (window.sabotage = null));
  await app.click('Resume');
  await app.shows(/Finished 24 runs/);
});

test('a plan starts from the run in Evolve, and an oversized one is refused', async ({ app, page }) => {
  await app.open(`#p=${HARD}&preset=blocks&population=30`);
  await app.click('Lab');
  await app.click('Ask your own question');
  await app.shows(/Here with population 30[^]*9 configurations × 1 puzzle × 10 seeds/);
  await app.click('order');
  await app.choose('Vary a setting', 'Mutation rate per child');
  await page.getByLabel('Mutation rate per child values').fill('0..2/1');
  await app.shows(/mutation-rate must be a number from 0 to 1, not "2"/);
  await page.getByLabel('Mutation rate per child values').fill('0..1/0.5');
  await app.choose('Add puzzles', 'Meadow');
  await app.type('Seeds', '2000');
  await app.shows(/24 configurations × 2 puzzles × 2,000 seeds = 96,000 runs; the limit is 50,000/);
  expect((await app.find('Run the experiment')).disabled).toBe(true);
  await app.type('Seeds', '1');
  await app.type('Budget', '500');
  await app.click('Run the experiment');
  await app.shows(/Finished 48 runs[^]*Solved, by crossover and mutation-rate/);
});

test('a damaged link opens what it can', async ({ app }) => {
  await app.open(`#v=1&view=lab&vary=crossover:pmz&vary=population:2,4&${PUZZLES}&runs=2`);
  await app.shows(/not "pmz". That part of the link was ignored[^]*2 configurations × 2 puzzles × 2 seeds/);
});

test.describe('at 360 pixels', () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test('a built-in experiment starts by keyboard, and nothing is off the side', async ({ app, page }) => {
    const expectAllInside = async () => {
      for (const { label, rect } of await app.controls()) expect(rect.x >= 0 && rect.x + rect.width <= 360.5, label).toBe(true);
    };
    await app.open('#v=1&view=lab');
    await expectAllInside();
    await page.getByRole('button', { name: 'What makes memetic fast?' }).press('Enter');
    await app.shows(/of 600 runs|Finished/);
    await expectAllInside();
    await expect(page.getByRole('rowheader', { name: 'No repair' })).toHaveCount(2);
    const line = page.getByRole('button', { name: 'Chart One grid' });
    await line.press('Space');
    await expect(line).toHaveAttribute('aria-pressed', 'false');
    await page.getByRole('button', { name: 'Edit plan' }).press('Enter');
    await app.shows(/Run the experiment/);
    await expectAllInside();
  });
});
