import { EASY, HARD, RELEASES, withoutLinks } from '../fixtures.js';
import { expect, test } from './app.js';
import { exported, watchWorkers } from './lab.js';

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const releaseNamed = (wanted) => RELEASES.find(({ name }) => name === wanted);

/** Runs in the page. */
function restoreLab(stores) {
  const request = indexedDB.open('evodoku.v1.lab', 1);
  request.onupgradeneeded = () => {
    for (const [name, rows] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name);
      for (const [key, value] of rows) store.put(value, key);
    }
  };
  return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
}

test('what release 1.0.0 stored in the browser opens whole', async ({ app, page }) => {
  const storage = JSON.parse(releaseNamed('1.0.0').read('storage.json'));
  await app.open('#view=lab');
  await page.evaluate((values) => Object.assign(localStorage, values), storage);
  await app.open();

  expect((await app.find('Puzzle grid')).value).toBe('5.3..5.21'.padEnd(36, '.'));
  await app.shows(/boxes 3x2/);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await app.click('Learn');
  await app.shows(/Mutation and selection: At step 2\n[^]*Sudoku as a problem: Done\n/);
  await page.keyboard.press('p');
  await app.frames();
  expect(page.url(), 'single keys are off').not.toContain('projector');
  expect(await stored(page)).toEqual(storage);
});

test('what release 1.1.0 stored in the browser opens whole', async ({ app, page }) => {
  const release = releaseNamed('1.1.0');
  await watchWorkers(page, 1);
  await app.open();
  await page.evaluate((values) => Object.assign(localStorage, values), JSON.parse(release.read('storage.json')));
  await page.evaluate(restoreLab, JSON.parse(release.read('lab-database.json')));

  await app.open(`#p=${HARD}&preset=textbook&inspect=code`);
  await app.shows(/Python: def fitness\(grid\):\n {4}return len\(set\(grid\[0]\)\) {2}# Één idee/);
  await app.click('Open');
  await expect(page.getByLabel('Puzzle text')).toHaveValue('12.. half a puzzle');
  for (const label of ['Continue', /^9×9 draft/]) await app.click(label);
  expect((await app.find('Puzzle grid')).value).toBe('53.6'.padEnd(81, '.'));

  for (const label of ['Open', 'Continue', /^9×9 puzzle/]) await app.click(label);
  await app.shows(/Your grid: 3\.\.1\.5[^]*Hide the timer/);
  await expect(page.getByRole('gridcell').nth(1)).toHaveText('blank, notes 3 7');
  await app.click('Redo');
  await app.shows(/Your grid: 9\.\.1\.5/);

  await app.click('Learn');
  await app.click('Crossover');
  await app.click('Do it for me');
  await app.click('Next');
  await app.shows(/You predicted “Harm/);

  await app.click('Lab');
  await app.click('Handout, week 4');
  await app.shows(/Finished 16 runs/);
  expect(await page.evaluate(() => window.rows), 'none is run again').toBe(0);
    expect(withoutLinks(await exported(app, 'Runs as CSV'))).toBe(withoutLinks(release.read('lab-runs.csv')));
  await app.click('All experiments');
  await app.reload();
  await app.find('Handout, week 4');
  expect((await app.controls()).filter(({ label }) => label === 'Handout, week 4'), 'it is listed once').toHaveLength(1);
  await app.click('My idea');
  await expect(page.getByLabel('Population values')).toHaveValue('2,4,lots');
});

test('a course’s game, code and experiment from release 1.1.0 open whole', async ({ app, page }) => {
  const release = releaseNamed('1.1.0-course');
  await watchWorkers(page, 1);
  await app.open();
  await page.evaluate((values) => Object.assign(localStorage, values), JSON.parse(release.read('storage.json')));
  await page.evaluate(restoreLab, JSON.parse(release.read('lab-database.json')));

  await app.open(`#p=${HARD}&inspect=code`);
  await app.shows(/Python: # my idea for week five/);
  await app.open();
  await app.click('Play');
  await app.shows(/Your grid: 68\.3/);
  await app.click('Undo');
  await app.shows(/Your grid: 6\.\.3/);
  for (const label of ['Lab', 'Week 5']) await app.click(label);
  await app.shows(/Finished 8 runs/);
  expect(await page.evaluate(() => window.rows), 'none is run again').toBe(0);
});

test('the work that release 1.2.0 saved to a file opens whole', async ({ app, page }) => {
  await app.open(`#p=${HARD}`);
  await app.click('About');
  const chooser = page.waitForEvent('filechooser');
  await app.click('Restore my work');
  await (await chooser).setFiles(releaseNamed('1.2.0').path('work.json'));
  await app.shows(/Restored 2 games, 1 puzzle draft, 1 code draft and 1 experiment/);

  for (const label of ['Open', 'Continue', 'Friend']) await app.click(label);
  await app.shows(/Your grid: 4\.21/);
  for (const label of ['Open', 'Continue', 'Tuesday', 'Erase']) await app.click(label);
  await expect(page.getByRole('gridcell').nth(1)).toHaveText('blank, notes 3 7');
  for (const label of ['Open', 'Continue', /^9×9 draft/]) await app.click(label);
  await app.shows(/9 lies after the last cell/);
  await app.click('Undo');
  expect((await app.find('Puzzle grid')).value).toBe(EASY);
  for (const label of ['Lab', 'Week 6']) await app.click(label);
  await app.shows(/Finished 8 runs/);
  for (const label of ['Evolve', 'Look at', 'Code', 'My drafts', /^Fitness/]) await app.click(label);
  await app.shows(/# Week 6\./);
});

test('the work on other problems that release 1.3.0 saved to a file opens whole', async ({ app, page }) => {
  await app.open(`#p=${HARD}`);
  await app.click('About');
  const chooser = page.waitForEvent('filechooser');
  await app.click('Restore my work');
  await (await chooser).setFiles(releaseNamed('1.3.0').path('work.json'));
  await app.shows(/Restored 1 problem instance and 1 experiment/);

  for (const label of ['Open', 'Problems', 'Travelling salesman']) await app.click(label);
  await app.shows(/9 cities[^]*Preset: Annealing/);
  for (const label of ['Edit', '5 cities', 'Close']) await app.click(label);
  expect((await app.state()).link).toContain('&cities=100,100,900,100,900,900,100,900,');
  for (const label of ['Lab', 'Week 7']) await app.click(label);
  await app.shows(/Finished 8 runs/);
});

for (const release of RELEASES) {
  test(`the Lab’s link from ${release.name} gives the same rows`, async ({ app }) => {
    await app.open(release.read('lab-link.txt').trim());
    await app.shows(/Finished \d+ runs/);
    expect(withoutLinks(await exported(app, 'Runs as CSV')).replace(/^\uFEFF/, '')).toBe(withoutLinks(release.read('lab-runs.csv')));
  });
}
