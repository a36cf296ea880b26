import { readFileSync } from 'node:fs';

import { evodoku, solveNatively } from '../fixtures.js';
import { PHONE, expect, test } from './app.js';

/** An instance file of a 36x36, with 40% of a solution's digits. */
function instance() {
  const grid = solveNatively(Array(1296).fill(0).join(' ')).grid.split(' ');
  const cells = grid.map((digit, cell) => ((cell * cell + 7 * cell) % 101 < 40 ? digit : -1));
  return `6\n1\n${cells.map((cell, i) => cell + (i % 36 === 35 ? '\n' : '\t')).join('')}`;
}

test('a pasted large grid is solved by a race of seeds, whose link replays the winner', async ({ app, page }) => {
  await app.open();
  await app.paste(instance());
  await app.shows(/36×36 puzzle[^]*exact solver has given up/);
  // The first worker has the page's own seed. Without it, and with no frames, another must win.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message.place !== 0) post.call(this, message);
      this.addEventListener('message', () => window.release());
    };
    const frame = window.requestAnimationFrame;
    const waiting = [];
    window.hold = () => (window.requestAnimationFrame = (callback) => waiting.push(callback));
    window.release = () => {
      window.requestAnimationFrame = frame;
      for (const callback of waiting.splice(0)) window.requestAnimationFrame(callback);
    };
    addEventListener('keydown', window.hold, { capture: true, once: true });
  });
  await page.keyboard.press('s');
  const state = await app.reaches('solved');
  expect(state.seed).toBeGreaterThan(109);
  expect(solveNatively(state.link)).toMatchObject({ seed: state.seed, digest: state.digest, grid: state.grid, moves: state.moves });
  await app.shows(/one grid, so nothing evolved[^]*had [1-9]\d* unfilled cells at first, and has 0 now/);
  await page.reload().then(() => app.ready());
  expect(await app.reaches('solved')).toMatchObject({ digest: state.digest });

  for (const label of ['Share', 'Export', 'Solution', 'Grid']) await app.click(label);
  const download = page.waitForEvent('download');
  await app.click('Download');
  expect(evodoku(['check', '-', '--json'], readFileSync(await (await download).path(), 'utf8')).records[0].puzzle).toBe(state.grid);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a large grid is watched and read, is not played, and gives way to a small one', async ({ app, page }) => {
    await app.open();
    for (const label of ['Open', 'Library', 'Courtyard', 'Step']) await app.click(label);
    await app.shows(/unfilled cells? left after [\d,]+ moves/);
    await app.click('Zoom in');
    await app.click('Best grid');
    await expect(page.getByRole('gridcell')).toHaveText(/^r\d+c\d+: (\d+|blank)/);
    await app.click('Play');
    await app.shows(/Play and hints are for grids up to 25x25/);
    for (const label of ['Open', 'Library', 'First Light']) await app.click(label);
    await expect.poll(async () => (await app.state()).preset).toBe('cellular');
  });
});
