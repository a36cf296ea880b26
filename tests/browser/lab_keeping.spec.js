import { readFileSync } from 'node:fs';

import { EASY, evodoku } from '../fixtures.js';
import { App, expect, test } from './app.js';
import { PUZZLES, SMALL, exported, rowsNatively, watchWorkers } from './lab.js';

const SECOND = `#v=1&view=lab&title=Second&preset=blocks&${PUZZLES}&runs=8&budget=500&run=1`;

const rowsRun = (page) => page.evaluate(() => window.rows);

/** From the next page load on too. */
async function withhold(page, trial) {
  await page.addInitScript((number) => (window.withheld = number), trial);
  await page.evaluate((number) => (window.withheld = number), trial);
}

const countStored = (page, store) =>
  page.evaluate(async (name) => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open('evodoku.v1.lab'));
    return answer(database.transaction(name).objectStore(name).count()).finally(() => database.close());
  }, store);
const expectStored = (page, store, count) => expect.poll(() => countStored(page, store)).toBe(count);

test('a reload, Back and a second experiment in mid-run end with the rows of an undisturbed run', async ({ app, page }) => {
  await watchWorkers(page, 1);
  await withhold(page, 5);
  await app.open('#v=1&view=lab');
  await app.paste(SMALL);
  await app.shows(/5 of 24 runs on 1 core/);
  await expectStored(page, 'runs', 5);

  await withhold(page, 11);
  await page.reload();
  await app.ready();
  await app.shows(/11 of 24 runs on 1 core/);
  expect(await rowsRun(page), 'only the missing ones are run').toBe(6);

  await page.goBack();
  await app.shows(/Your experiments/);
  await app.paste(SECOND);
  await app.shows(/Second[^]*11 of 16 runs on 1 core/);
  await withhold(page, -1);
  await page.goBack();
  await app.click(/compared$/);
  await app.shows(/Paused after 11 of 24 runs/);
  await app.click('Resume');
  await app.shows(/Finished 24 runs, 11 of them earlier/);
  expect(await exported(app, 'Runs as CSV')).toBe(rowsNatively(SMALL));

  await app.paste(SECOND);
  await app.shows(/Finished 16 runs/);
  expect(await exported(app, 'Runs as CSV')).toBe(rowsNatively(SECOND));
  expect(await rowsRun(page)).toBe(6 + 13 + 16);
});

test('a paused experiment stays paused, a grown one reuses its runs, and deleting spares shared ones', async ({ app, page }) => {
  await watchWorkers(page, 1);
  await withhold(page, 3);
  await app.open(SECOND);
  await app.shows(/3 of 16 runs/);
  await app.click('Pause');
  await expectStored(page, 'runs', 3);
  await withhold(page, -1);
  await page.reload();
  await app.ready();
  await app.shows(/Paused after 3 of 16 runs/);
  await app.click('Resume');
  await app.shows(/Finished 16 runs/);

  await app.click('More seeds');
  await page.keyboard.type('4');
  await page.keyboard.press('Enter');
  await app.shows(/8 seeds already/);
  await page.getByLabel('Value').fill('10');
  await page.keyboard.press('Enter');
  await app.shows(/Finished 20 runs, 16 of them earlier/);
  expect(await exported(app, 'Runs as CSV')).toBe(rowsNatively(`${SECOND}&runs=10`));
  await app.click('Edit plan');
  await app.choose('Add a preset or a control', 'Random mate');
  await app.click('Run the experiment');
  await app.shows(/Finished 40 runs, 20 of them earlier/);
  expect(await exported(app, 'Runs as CSV')).toBe(rowsNatively(page.url()));

  await app.click('All experiments');
  await expectStored(page, 'entries', 2);
  for (const left of [20, 0]) {
    await app.click('Delete Second');
    await app.click('Delete');
    await expectStored(page, 'runs', left);
  }
  expect(await app.text()).not.toContain('Your experiments');
});

test('an experiment is renamed with its runs, and one that another pauses is named', async ({ app, page }) => {
  await watchWorkers(page, 1);
  await app.open(SMALL);
  await app.shows(/Finished 24 runs/);
  await app.click('Rename');
  await page.keyboard.type('<b>Week 1</b>\n');
  await app.shows(/<b>Week 1<\/b>\nFinished 24 runs/);
  expect(await page.evaluate(() => window.rows), 'none is run again').toBe(24);

  await page.evaluate((link) => ((window.withheld = 2), (location.hash = link)), `${SMALL}&seed=50&title=Second`);
  await app.shows(/of 24 runs on 1 core/);
  await app.click('All experiments');
  await app.click('<b>Week 1</b>');
  await app.shows(/“Second” is paused[^]*Finished 24 runs/);
  await app.click('All experiments');
  await app.click('Rename Second');
  await page.keyboard.type('Week 2\n');
  await app.shows(/Week 2/);
  await page.waitForTimeout(300);
  await app.reload();
  await app.shows(/Your experiments/);
  const rows = (await app.controls()).filter(({ help }) => /^(Finished|Paused)/.test(help));
  expect(rows.map(({ label }) => label).sort()).toEqual(['<b>Week 1</b>', 'Week 2']);
  expect(rows[0].help).toContain('Geometric preset, with population 200, on “Easy” and “Hard”');
});

test('a draft outlives Edit plan, a reload and another tab', async ({ app, page, context }) => {
  await app.open(`#v=1&view=lab&vary=population:2,4&puzzle=${EASY}`);
  await page.getByLabel('Title').fill('My idea');
  await page.getByLabel('Population values').fill('2,4,lots');
  await expectStored(page, 'entries', 1);
  await page.evaluate((link) => (location.hash = link), SECOND);
  await app.shows(/Finished 16 runs/);
  await app.click('Edit plan');
  await app.type('Seeds', '3');
  await expectStored(page, 'entries', 3);

  const other = new App(await context.newPage());
  await other.open('#v=1&view=lab');
  await other.click('My idea');
  await expect(other.page.getByLabel('Population values')).toHaveValue('2,4,lots');
  await other.page.getByLabel('Title').fill('My better idea');
  await app.click('All experiments');
  await app.shows(/My better idea/);
  await page.reload();
  await app.ready();
  await app.shows(/My better idea[^]*Second[^]*Second/);
  await other.page.close();
});

async function importRuns(app, text) {
  const chooser = app.page.waitForEvent('filechooser');
  await app.click('Open a runs CSV');
  await (await chooser).setFiles({ name: 'homework.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
}

test('a file’s runs count as unchecked, in its own experiment alone, until they have been run', async ({ app, page }) => {
  await watchWorkers(page, 1);
  await withhold(page, 0);
  await app.open('#v=1&view=lab');
  const rows = rowsNatively(SMALL);
  await importRuns(app, rows.replace(/(,0,stall,\d+,)\d+/, '$11'));
  await app.shows(/homework[^]*checking 24 from a file[^]*24 runs from a file, not yet checked[^]*cannot be drawn/);
  await expectStored(page, 'runs', 24);

  await app.paste(SMALL);
  await app.shows(/\n0 of 24 runs on 1 core/);
  await withhold(page, -1);
  await app.click('All experiments');
  await page.reload();
  await app.ready();
  await app.click('homework');
  await app.shows(/Finished 24 runs in[^]*The file was wrong about 1 run/);
  expect(await exported(app, 'Runs as CSV')).toBe(rows);
  await expectStored(page, 'runs', 24);

  const folder = test.info().outputPath('charts');
  evodoku(['experiment', page.url(), '--svg', folder]);
  expect(await exported(app, 'Diversity as SVG')).toBe(readFileSync(`${folder}/diversity.svg`, 'utf8'));
});

test('a file’s rows that release 1.1.0 put among the computed ones are not taken for such', async ({ app, page }) => {
  await watchWorkers(page, 1);
  await app.open(SECOND);
  await app.shows(/Finished 16 runs/);
  await expectStored(page, 'runs', 16);
  await page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const runs = (await answer(indexedDB.open('evodoku.v1.lab'))).transaction('runs', 'readwrite').objectStore('runs');
    const [key] = await answer(runs.getAllKeys());
    runs.delete(key);
    await answer(runs.put('9,solved,9,0,00000000000000ff,9:243,,', [key[0], key[1], 0]));
  });
  await app.paste(`${SECOND}&title=Third`);
  await app.shows(/Third[^]*Finished 16 runs, 15 of them earlier/);
  expect(await exported(app, 'Runs as CSV')).toBe(rowsNatively(SECOND));
});

test('an unfinished experiment’s file brings back its plan, and Back does not undo deleting it', async ({ app, page }) => {
  await watchWorkers(page, 1);
  await withhold(page, 3);
  await app.open(SECOND);
  await app.shows(/3 of 16 runs/);
  const file = await exported(app, 'Runs as CSV');
  await app.click('All experiments');
  await app.click('Delete Second');
  await app.click('Delete');
  await expectStored(page, 'entries', 0);
  await withhold(page, -1);
  await page.goBack();
  await app.shows(/no longer kept in this browser[^]*Run the experiment/);
  expect(await countStored(page, 'entries')).toBe(0);

  await app.click('All experiments');
  await importRuns(app, file);
  await app.shows(/Second[^]*Paused after 3 of 16 runs\./);
  await app.click('Resume');
  await app.shows(/Finished 16 runs/);
  expect(await exported(app, 'Runs as CSV')).toBe(rowsNatively(SECOND));
});

for (const [what, sabotage, message] of [
  ['blocked', "window.BroadcastChannel = IDBFactory.prototype.open = function () { throw new DOMException('', 'SecurityError'); }", /does not let the page store anything/],
  ['full', "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }", /storage is full/],
]) {
  test(`where storage is ${what} it says so, keeps all until the page is left, and asks first`, async ({ app, page }) => {
    await watchWorkers(page, 1);
    await page.addInitScript(sabotage);
    await app.open(SMALL);
    await app.shows(/Finished 24 runs/);
    await app.shows(message);
    await app.paste(SECOND);
    await app.shows(/Finished 16 runs/);
    await app.click('All experiments');
    await app.click(/compared$/);
    await app.shows(/Finished 24 runs\./);
    expect(await rowsRun(page)).toBe(40);

    const question = page.waitForEvent('dialog');
    await page.evaluate(() => setTimeout(() => location.reload()));
    expect((await question).type()).toBe('beforeunload');
    await (await question).dismiss();
  });
}
