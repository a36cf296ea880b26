import { readFileSync } from 'node:fs';

import jsQR from 'jsqr';

import { EASY, HARD, HARD_SOLUTION, evodoku, solveNatively } from '../fixtures.js';
import { App, expect, test } from './app.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function copied(app, label) {
  await app.click(label);
  return app.page.evaluate(() => navigator.clipboard.readText());
}

async function inFreshBrowser(browser, url) {
  const other = new App(await (await browser.newContext()).newPage());
  await other.open('', url);
  return other;
}

async function scan(app) {
  const { width, height, data } = await app.pixels();
  return jsQR(Uint8ClampedArray.from(Buffer.from(data, 'base64')), width, height)?.data;
}

test('a shared run is the identical run in a fresh browser and on the command line', async ({ app, browser }) => {
  await app.open(`#p=${HARD}&preset=simple&population=300&stall=0&seed=11&speed=20&run=1`);
  await app.type('Mutation rate per child', '0.35');
  await app.click('Share');
  await app.click('This run');
  await app.shows(/seed 11 and 1 mid-run edit, up to generation \d+/);
  await app.shows(/only once the page is hosted/);
  const url = await copied(app, 'Copy link');
  const sent = await app.state();

  const other = await inFreshBrowser(browser, url);
  expect({ ...(await other.reaches('paused')), seconds: 0 }).toEqual({ ...sent, seconds: 0 });
  await other.page.context().close();
  expect(solveNatively(`${url}).`).digest).toBe(sent.digest);

  await app.click('Large QR code');
  expect(await scan(app)).toBe(url);
  await app.click('Close');
});

test('Share opens on what is on screen', async ({ app, page }) => {
  await app.open(`#p=${HARD}&view=learn`);
  for (const [link, offered] of [
    [`#p=${HARD}`, 'Puzzle to play'],
    [`#p=${HARD}&preset=blocks&until=300`, 'This run'],
    [`#view=play&p=${HARD}`, 'Puzzle to play'],
    [`#view=play&p=${HARD}&entries=${'9'.padEnd(81, '0')}`, 'My position'],
    [`#view=edit&p=${HARD}`, 'This draft'],
  ]) {
    await page.evaluate((fragment) => (location.hash = fragment), link);
    await app.frames(3);
    await app.click('Share');
    await expect(page.getByRole('button', { name: offered })).toHaveAttribute('aria-pressed', 'true');
  }
});

test('the puzzle alone gives nothing away', async ({ app, browser }) => {
  await app.open(`#p=${HARD}&run=1`);
  await app.reaches('solved');
  await app.choose('Share', 'Puzzle to play');
  const other = await inFreshBrowser(browser, await copied(app, 'Copy link'));
  await other.frames(5);
  expect((await other.state()).status).toBe('ready');
  expect((await other.find('Your grid')).value).toBe(HARD);
  await other.page.context().close();
});

test('a run too long for a QR code gives the puzzle’s', async ({ app }) => {
  const edits = Array.from({ length: 80 }, (_, i) => `${i + 1}:mutation-rate:0.${i + 11}`);
  await app.open(`#p=${HARD}&preset=blocks&edits=${edits}`);
  await app.click('Share');
  await app.click('This run');
  await app.shows(/holds the puzzle alone/);
  await app.click('Large QR code');
  expect(new URL(await scan(app)).hash).toBe(`#v=1&view=play&p=${HARD.replaceAll('.', '0')}&box=3x3`);
  await app.click('Close');
});

test('the system’s share sheet gets the link', async ({ app, page }) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = { url, allowed: navigator.userActivation.isActive })));
  await app.open(`#p=${EASY}`);
  await app.click('Share');
  await app.click('Send…');
  expect(await page.evaluate(() => window.shared)).toEqual({ url: await page.getByRole('textbox').inputValue(), allowed: true });
});

test('exports read back, and a title stays text', async ({ app, page }) => {
  const title = '<img src=x onerror=alert(1)></text>&amp;';
  await page.addInitScript(() => (window.open = (url) => (window.opened = url)));
  await app.open(`#p=${HARD}&title=${encodeURIComponent(title)}`);
  await expect(page.getByRole('heading', { name: title })).toBeAttached();
  await expect(page.locator('img')).toHaveCount(0);

  await app.click('Share');
  await app.click('Export');
  expect(await copied(app, 'Copy')).toBe(HARD);
  for (const site of ['SudokuWiki', 'Sudoku Exchange']) {
    await app.click(site);
    expect(evodoku(['check', await page.evaluate(() => window.opened), '--json']).records[0].puzzle).toBe(HARD);
  }

  await app.click('Solution');
  await app.click('Grid');
  expect(evodoku(['check', '-', '--json'], await copied(app, 'Copy')).records[0].puzzle).toBe(HARD_SOLUTION);
  expect((await app.state()).status).toBe('ready');

  await app.click('Printable SVG');
  const download = page.waitForEvent('download');
  await app.click('Download');
  const svg = readFileSync(await (await download).path(), 'utf8');
  const texts = await page.evaluate((xml) => [...new DOMParser().parseFromString(xml, 'image/svg+xml').querySelectorAll('text')].map((text) => text.textContent), svg);
  expect(texts).toContain(title);
  expect(texts).toHaveLength(82);
});

test('a PNG is exported, and paper gets the grid alone', async ({ app, page }) => {
  await app.open(`#view=play&p=${HARD}&entries=${'9'.padEnd(81, '0')}`);
  await app.click('Share');
  await app.click('Export');
  await app.click('PNG');
  const download = page.waitForEvent('download');
  await app.click('Download');
  const png = readFileSync(await (await download).path());
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 2008]);
  expect(png.length, 'it is not blank').toBeGreaterThan(50_000);

  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('canvas')).toBeHidden();
  await expect(page.locator('#paper text:visible')).toHaveCount(27);
  await page.emulateMedia({ media: 'screen' });
  await app.frames();
});

test('of several solutions, the one on screen is exported, in the puzzle’s symbols', async ({ app, page }) => {
  await app.open(`#p=${'1'.padEnd(81, '0')}&symbols=ABCDEFGHI&preset=memetic&run=1`);
  const first = await app.reaches('solved');
  await page.keyboard.press('n');
  await expect.poll(async () => (await app.reaches('solved')).grid).not.toBe(first.grid);
  const shown = (await app.find('Best grid')).value;
  for (const label of ['Share', 'Export', 'Solution']) await app.click(label);
  expect(await copied(app, 'Copy')).toBe(shown.replace(/\d/g, (digit) => 'ABCDEFGHI'[digit - 1]));
  await app.find('Copied');
});

test('a refused copy does not say Copied, and the licences are plain text', async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'clipboard', { value: { writeText: () => Promise.reject(new Error('Refused')) } });
    document.execCommand = () => false;
  });
  await app.open(`#p=${HARD}`);
  await app.click('Share');
  await app.click('Copy link');
  await app.shows(/did not allow copying/);
  expect(await app.text()).not.toContain('Copied');

  for (const label of ['Close', 'About', 'Licences']) await app.click(label);
  await app.shows(/^Under the MIT licence\n• Dear ImGui/m);
  expect(await app.text()).not.toMatch(/^[#-]/m);
});

test('a link mangled by chat, or from a newer version, opens', async ({ app }) => {
  await app.open(`#v=1&p=${HARD.replaceAll('...', '…')}&seed=5).`);
  expect(await app.state()).toMatchObject({ puzzle: HARD, seed: 5, warnings: [] });
  await app.open(`#v=9&p=${EASY}&engine=7`);
  await app.shows(/newer version[^]*run may differ/);
  expect((await app.state()).puzzle).toBe(EASY);
});
