import { inflateSync } from 'node:zlib';

import { EASY, HARD, IMPOSSIBLE, evodoku, packed } from '../fixtures.js';
import { App, expect, test } from './app.js';
import { PUZZLES, SMALL, exported, rowsNatively, watchWorkers } from './lab.js';

test('an experiment runs, is paused, resumes, exports and replays as on the command line', async ({ app, page }) => {
  await watchWorkers(page, 1);
  await page.addInitScript(() => (window.withheld = 10));
  await app.open(SMALL);
  await app.shows(/10 of 24 runs on 1 core, about .* left[^]*provisional/);
  await app.click('Pause');
  await app.shows(/Paused after 10 of 24 runs/);
  await expect.poll(() => page.workers().length).toBe(0);
  const rows = rowsNatively(SMALL);
  expect((await exported(app, 'Runs as CSV')).trim().split('\n').slice(1)).toEqual(rows.split('\n').slice(1, 11));

  await page.evaluate(() => (window.withheld = -1));
  await app.click('Resume');
  await app.shows(/Finished 24 runs/);
  expect(await page.evaluate(() => window.rows)).toBe(24);
  expect(await exported(app, 'Runs as CSV')).toBe(rows);
  const svg = await exported(app, 'Median fitness as SVG');
  expect(await page.evaluate((text) => new DOMParser().parseFromString(text, 'image/svg+xml').querySelectorAll('svg polygon').length, svg)).toBe(4);

  // The address is the experiment, and the table is the command line's.
  const report = evodoku(['experiment', page.url()]).stdout;
  const table = await page.getByRole('table', { name: 'Results' }).evaluate(({ rows: all }) => [...all].map((row) => [...row.cells].map((cell) => cell.textContent)));
  expect(table).toHaveLength(5);
  for (const cells of table) expect(report.replace(/ +\| +/g, '|')).toContain(cells.join('|'));
  expect(report).toContain((await app.find(/ranks above/, Boolean)).label);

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
  await page.getByLabel('Mutation rate per child values').fill('0,1, 1');
  await app.shows(/one value or two/);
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

test('what the designer compares spends the same, and random search is random', async ({ app, page }) => {
  await app.open(`#v=1&view=lab&preset=textbook&vary=population:4,50&puzzle=${HARD}&runs=2&budget=2000`);
  await app.shows(/“population 4” stops after 300 generations/);
  await app.click('Let every run spend the budget');
  await app.shows(/Here with generation limit none/);
  await app.choose('Preset', 'Geometric');
  await app.shows(/Here with patience endless/);
  await app.choose('Preset', 'Memetic');
  await app.choose('Add a preset or a control', 'Random search');
  await app.click('Run the experiment');
  await app.shows(/Finished 6 runs[^]*spent the whole budget of 2,000/);
  const rows = await exported(app, 'Runs as CSV');
  expect(rows).toBe(rowsNatively(page.url()));
  expect(rows).toMatch(/^3,Random search,.*,0,budget,2000,2000,.*propagation=none/m);
});

test('a configuration runs the code that it shows', async ({ app, page }) => {
  const old = 'def mutate(grid, free):\n    pass  # old';
  const now = 'import random\ndef mutate(grid, free):\n    random.random()  # now';
  await app.open(`#p=${HARD}&preset=textbook&population=20&max-generations=5&script=${packed(old)}&inspect=code`);
  await app.click('Lab');
  await app.click('Ask your own question');
  await app.click('Remove Crossover');
  await app.type('Seeds', '1');
  await app.type('Budget', '100');
  await app.click('Run the experiment');
  await app.shows(/Script's mutate[^]*Finished 1 run[^]*# old/);

  await app.click('Evolve');
  await app.click('Python');
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.insertText(now);
  await app.click('Run my code');
  await app.click('Lab');
  await app.click('Edit plan');
  await app.shows(/# old[^]*not the code that Evolve has now/);
  await app.choose('Add a preset or a control', "Evolve's settings");
  await app.click('Run the experiment');
  await app.shows(/Finished 2 runs[^]*“Script's mutate” runs this code's mutate[^]*# old[^]*“Evolve's settings” runs this code's mutate[^]*# now/);
  const rows = (await exported(app, 'Runs as CSV')).split('\n');
  const codeOf = (row) => `${inflateSync(Buffer.from(/script=([^&]*)/.exec(row)[1], 'base64url'))}`.trim();
  expect([rows[1], rows[2]].map(codeOf)).toEqual([old, now]);
  expect(rows.join('\n')).toBe(rowsNatively(page.url()));
});

test('a shared link and the report give the verdict that the sender saw', async ({ app, page, browser }) => {
  await app.open(SMALL);
  await app.shows(/Finished 24 runs/);
  await app.choose('Results for', 'Hard');
  await app.choose('Compare', 'GA, mutation-rate 0.5');
  await app.choose('With', 'GA, mutation-rate 1');
  await app.click('Chart Memetic, mutation-rate 1');
  const seen = async (reader) => (await reader.controls()).filter(({ label }) => !/^Finished/.test(label)).map(({ label, value, on }) => [label, value, on]);
  const receiver = new App(await browser.newPage());
  await receiver.open('', page.url());
  await receiver.shows(/Finished 24 runs/);
  expect(await seen(receiver)).toEqual(await seen(app));

  const verdict = (await app.find(/did best/, Boolean)).label;
  await receiver.page.setContent(await exported(app, 'Report'));
  await expect(receiver.page.locator('body')).toContainText([verdict]);
  await expect(receiver.page.locator('code').last()).toHaveText(page.url());
  await expect(receiver.page.locator('svg')).toHaveCount(6);
  await receiver.page.close();
});

test('the designer takes one’s own puzzles and a preset, and says what cannot matter', async ({ app, page }) => {
  await app.open(`#p=${HARD}&preset=memetic&title=Mine`);
  await app.click('Lab');
  await app.click('Ask your own question');
  await app.choose('Add puzzles', 'Paste or type');
  await page.getByLabel('Puzzles as text').fill(`${EASY} # Monday\n${EASY.slice(1)}`);
  await app.click('Add');
  await app.shows(/Line 2: /);
  await page.getByLabel('Puzzles as text').fill(`${EASY} # Monday`);
  await app.click('Add');
  await app.shows(/Added 1 puzzle[^]*“Monday” is solved by logic alone/);

  const chooser = page.waitForEvent('filechooser');
  await app.choose('Add puzzles', 'From a file');
  await (await chooser).setFiles({ name: 'odd.txt', mimeType: 'text/plain', buffer: Buffer.from(IMPOSSIBLE) });
  await app.click('Rename odd');
  await page.keyboard.type('Tuesday');
  await page.keyboard.press('Enter');
  await app.shows(/“Tuesday” has no solution/);

  await app.choose('Add a preset or a control', 'Geometric');
  await app.shows(/"Geometric" cannot use crossover uniform[^]*configurations × 3 puzzles/);
  expect((await app.find('Run the experiment')).disabled).toBe(false);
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
    await page.getByRole('button', { name: 'Is it evolution that does the work?' }).press('Enter');
    await expectAllInside();
    await page.getByRole('button', { name: 'What makes memetic fast?' }).press('Enter');
    await app.shows(/of 600 runs|Finished/);
    await expectAllInside();
    await expect(page.getByRole('rowheader', { name: 'No repair' })).toHaveCount(2);
    const line = page.getByRole('button', { name: 'Chart No propagation' });
    // Until then, which lines are drawn follows a ranking that still changes.
    await app.shows(/Finished/);
    await expect(line).toHaveAttribute('aria-pressed', 'true');
    await line.press('Space');
    await expect(line).toHaveAttribute('aria-pressed', 'false');
    await page.getByRole('button', { name: 'Edit plan' }).press('Enter');
    await app.shows(/Run the experiment/);
    await expectAllInside();
  });
});
