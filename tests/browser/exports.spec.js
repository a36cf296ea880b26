// What is exported or shown of a run is what happened in it.
import { readFileSync } from 'node:fs';

import { EASY, HARD } from '../fixtures.js';
import { expect, test } from './app.js';

/** Presses the dialog's button of this label with this index. */
async function saved(app, label, index = 0) {
  await app.find(label);
  const { id } = (await app.controls()).filter((node) => node.role === 'button' && node.label === label)[index];
  const download = app.page.waitForEvent('download');
  await app.click(label, (node) => node.id === id);
  return readFileSync(await (await download).path(), 'utf8');
}

test('a race is run to equal work, and its export is of the race', async ({ app }) => {
  await app.open(`#p=${HARD}&preset=textbook&population=20&max-generations=5&inspect=race&rival=textbook,population:20,max-generations:5,replacement:steady-state`);
  await app.click('Start the race');
  await app.shows(/A reached fitness \d+ after 110 of work\. B reached fitness \d+ after 110 of work, going past its own limit/);
  await app.click('Export the race');
  expect(await saved(app, 'SVG')).toMatch(/<title>Best ever: A is Textbook[^<]*B is Textbook[^]*>Work[^]*steady-state/);
  expect(await saved(app, 'CSV', 0)).toMatch(/\n5,110,[^\n]*\n$/);
  expect(await saved(app, 'CSV', 1)).toMatch(/\n90,110,[^\n]*\n$/);
});

test('an exported chart has the change and the curve before it', async ({ app }) => {
  await app.open(`#p=${HARD}&preset=textbook&edits=3:crossover:none&until=3000`);
  await app.reaches('paused');
  await app.slide('Fitness chart', 0.5, 0.9);
  await app.reaches('paused');
  await app.click('Export the charts or the history');
  expect(await saved(app, 'SVG')).toMatch(/<title>Fitness: Textbook with changes, seed 1<[^]*>Before<[^]*>Change<[^]*Crossover none, since generation 3/);
});

test('a large grid is exported with the unfilled cells that the screen shows', async ({ app }) => {
  const [link] = /#p=36x36[^&]*/.exec(readFileSync(new URL('../../assets/lessons.txt', import.meta.url), 'utf8'));
  await app.open(`${link}&preset=memetic&local-search=100&max-generations=2&run=1`);
  const unfilled = (await app.reaches('gave-up')).grid.split(' ').filter((cell) => cell === '0').length;
  await app.shows(new RegExp(`with ${unfilled} unfilled cells left`));
  await app.click('Export the charts or the history');
  expect(await saved(app, 'SVG', 1)).toMatch(new RegExp(`<title>Unfilled cells[^]*<desc>The best grid had \\d+ unfilled cells at first, and has ${unfilled} now\\.`));
  expect(await saved(app, 'CSV')).toMatch(new RegExp(`,0,${unfilled}\\n$`));
});

test('the settings show the logic and the elite that the run has', async ({ app }) => {
  await app.open(`#p=${EASY}&preset=climber`);
  await app.click('All settings');
  await app.shows(/Logic: naked-singles/);
  await app.open(`#p=${EASY}&preset=textbook`);
  await app.type('Population', '2');
  await app.shows(/Elite 2 is too many for a population of 2: a child needs a place, so the elite is 1\./);
});
