// Work that lies between two features: tabs and links, code and runs, and the file of everything.
import { readFileSync } from 'node:fs';

import { EASY, EASY_SOLUTION, HARD, packed } from '../fixtures.js';
import { expect, test } from './app.js';
import { SMALL } from './lab.js';

const GAME = `#view=play&p=${HARD}`;
const CODING = `#p=${HARD}&preset=textbook&population=20&max-generations=5&inspect=code`;
const [ADA, BO] = ['Ada', 'Bo'].map((name) => `# ${name}\ndef mutate(grid, free):\n    pass\n`);

const grid = async (app) => (await app.find('Your grid')).value.slice(0, 3);
const holds = (app, text) => expect.poll(async () => (await app.find('Python')).value).toBe(text);
const follow = (app, link) => app.page.evaluate((fragment) => (location.hash = fragment), link);

async function write(app, cell, keys) {
  await app.clickCell('Your grid', cell);
  await app.page.keyboard.type(keys);
}

async function addCode(app, text) {
  await app.click('Python');
  await app.page.keyboard.press('ControlOrMeta+End');
  await app.page.keyboard.insertText(text);
}

async function restore(app, buffer) {
  await app.click('About');
  const chooser = app.page.waitForEvent('filechooser');
  await app.click('Restore my work');
  await (await chooser).setFiles({ name: 'work.json', mimeType: 'application/json', buffer });
}

test('a friend’s position in another tab leaves my game alone', async ({ app }) => {
  await app.open(GAME);
  await write(app, 0, '9');
  const other = await app.anotherTab();
  const friend = `${GAME}&entries=${'4'.padEnd(81, '0')}`;
  await other.open(friend);
  await write(app, 1, '7');
  await other.page.waitForFunction(() => Object.values(localStorage).join().includes('entries=97'));
  await other.click('Undo');
  expect([await grid(app), await grid(other)]).toEqual(['97.', '97.']);

  await other.open(friend);
  await write(app, 2, '2');
  await write(other, 1, '3');
  for (const tab of [app, other]) {
    await tab.reload();
    for (const view of ['Evolve', 'Play']) await tab.click(view);
  }
  expect([await grid(app), await grid(other)]).toEqual(['972', '43.']);
});

test('the first screen is still the first screen after a reload or Back', async ({ app, page }) => {
  await app.open(GAME);
  await write(app, 0, '9');
  await app.open();
  await app.reload();
  await app.shows(/waiting in Play[^]*Open your puzzle/);
  await app.click('Play');
  expect(await grid(app)).toBe('9..');
  await page.goBack();
  await app.find('Open your puzzle');
  await app.click('Play');
  expect(await grid(app)).toBe('9..');
});

test('during a hint the keypad writes where the hint points, and time outlasts Start again', async ({ app, page }) => {
  await app.open(GAME);
  await app.clickCell('Your grid', 0);
  for (let presses = 0; presses < 2; presses++) await app.click('Hint');
  await app.shows(/only one place for 5 in box 3/);
  await app.click('5');
  expect((await app.find('Your grid')).value).toBe(`${HARD.slice(0, 26)}5${HARD.slice(27)}`);

  await app.open(`#view=play&p=${EASY}&entries=${EASY_SOLUTION.replace(/(...)./, '$10')}`);
  await app.click('Show the timer');
  await app.shows(/Time: 0:(?!00)/);
  await write(app, 3, '8');
  const [taken] = (await app.text()).match(/Time taken: .*/);
  await app.click('Start again');
  await app.reload();
  await page.keyboard.press('ControlOrMeta+z');
  expect(await app.text()).toContain(taken);
});

test('a link shows its own code, and Undo in the editor never reaches another’s', async ({ app, page }) => {
  const [ada, bo] = [ADA, BO].map((code) => `${CODING}&script=${packed(code)}`);
  await app.open(ada);
  await addCode(app, '# Marked.');
  await follow(app, bo);
  await holds(app, BO);
  await app.click('Python');
  for (let presses = 0; presses < 2; presses++) await page.keyboard.press('ControlOrMeta+z');
  await app.frames();
  await holds(app, BO);

  await app.open(`${ada}&lock=code`);
  await holds(app, ADA);
  expect(await app.text()).not.toContain('Open my draft');
  await app.open(ada);
  await holds(app, ADA);
  await app.click('Open my draft');
  await app.reload();
  await holds(app, `${ADA}# Marked.`);

  for (const label of ['Open', 'Library']) await app.click(label);
  await app.click(/./, ({ value }) => value.startsWith('6×6'));
  await app.reload();
  await holds(app, `${ADA}# Marked.`);
  await app.click('Run my code');
  await app.shows(/The settings use your mutate/);
  await app.click('Solve');
  await app.shows(/uses none of your code/);
});

test('a change that starts the run again keeps its other changes, and can be undone', async ({ app, page }) => {
  await app.open(`#p=${HARD}&preset=textbook&population=20&edits=2:gene-rate:0.5&until=100`);
  const before = await app.reaches('paused');
  await app.type('Population', '30');
  expect((await app.reaches('ready')).link).toMatch(/population=30&.*&gene-rate=0.02&.*edits=2:gene-rate:0.5/);
  await app.click(/^Undo: back to generation/);
  await expect.poll(() => app.state()).toMatchObject({ link: before.link, digest: before.digest });

  await app.choose('Preset', /^Climber/);
  await app.reload();
  await page.goBack();
  await expect.poll(() => app.state()).toMatchObject({ link: before.link, digest: before.digest });
  await app.click('Reset');
  expect((await app.state()).link).toBe(before.link.replace(/&until=\d+/, ''));
  await app.shows(/waits for its generation/);
  await app.click('From the start');
  expect((await app.state()).link).toMatch(/&gene-rate=0.5&(?!.*edits)/);
});

test('options for a class add up, and hold against code and in lessons', async ({ app, page }) => {
  await app.open(`${CODING}&hide=solve&lock=mutation&hide=share`);
  expect(await app.text()).not.toMatch(/^(Solve|Share)$/m);
  await addCode(app, `${ADA}def fitness(grid):\n    return 1`);
  await app.click('Run my code');
  await app.shows(/use your fitness\. The run leaves out your mutate, since this link has locked/);
  expect((await app.state()).link).toMatch(/fitness=script.*&mutation=each-gene/);

  await app.open('#view=learn&lesson=write-crossover');
  const starter = (await app.find('Python')).value;
  await addCode(app, '# Mine.');
  await follow(app, '#view=learn&lesson=write-crossover&lock=code');
  await holds(app, starter);
  await page.getByRole('textbox', { name: 'Python' }).click();
  await page.keyboard.type('x');
  await holds(app, starter);
  await app.click('Next');
  await app.shows(/Here 0 lie off it[^]*the lesson's own answer/);

  await app.open(`${SMALL.replace('&run=1', '')}&lock=mutation`);
  await app.click('Vary a setting');
  await app.shows(/^Selection$/m);
  expect(await app.text()).not.toMatch(/^Mutation$/m);
});

test('everything is saved to one file, and restored beside what is there', async ({ app, page, browser }) => {
  await page.addInitScript(() => navigator.storage && (navigator.storage.persist = async () => (window.asked = true)));
  await app.open(GAME);
  expect(await page.evaluate(() => window.asked), 'there is nothing to keep yet').toBeUndefined();
  await write(app, 0, '9');
  expect(await page.evaluate(() => window.asked)).toBe(true);
  await follow(app, `#view=edit&p=${EASY}&cell=3`);
  await app.find('Puzzle grid');
  await page.keyboard.press('8');
  await follow(app, CODING);
  await addCode(app, ADA);
  await follow(app, '#view=learn&lesson=crossover&step=3');
  await app.shows(/3 of/);
  await follow(app, `${SMALL}&title=Week%201`);
  await app.shows(/Finished 24 runs/);
  await app.click('About');
  const download = page.waitForEvent('download');
  await app.click('Save my work');
  const file = readFileSync(await (await download).path());

  const elsewhere = await app.anotherTab(await browser.newContext());
  await elsewhere.open(GAME);
  await write(elsewhere, 1, '7');
  for (const [wrong, cause] of [[file.subarray(0, 500), /damaged or cut short/], [Buffer.from(EASY), /not made by Save my work/]]) {
    await restore(elsewhere, wrong);
    await elsewhere.shows(cause);
    await elsewhere.click('Close');
  }
  await restore(elsewhere, file);
  await elsewhere.shows(/Restored 1 game, 1 puzzle draft, 1 code draft, 1 experiment and your place in the lessons/);
  expect(await grid(elsewhere)).toBe('.7.');
  await restore(elsewhere, file);
  await elsewhere.shows(/now has everything/);

  for (const label of ['Open', 'Continue']) await elsewhere.click(label);
  await elsewhere.click(/^9×9 puzzle/, ({ help }) => help.startsWith('A second game'));
  expect(await grid(elsewhere)).toBe('9..');
  await elsewhere.click('Learn');
  await elsewhere.shows(/At step 3/);
  for (const label of ['Lab', 'Week 1']) await elsewhere.click(label);
  await elsewhere.shows(/Finished 24 runs/);
  await follow(elsewhere, CODING);
  await holds(elsewhere, ADA);
  expect(elsewhere.problems).toEqual([]);
  await elsewhere.page.context().close();
});
