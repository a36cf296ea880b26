// The page on someone's site: installed, in a course's frame, or under a security policy.
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';

import { test as base, expect } from '@playwright/test';

import { EASY, EASY_SOLUTION, HARD, pathTo } from '../fixtures.js';
import { App, PHONE } from './app.js';
import { SMALL } from './lab.js';
import { PAGE, serve } from './server.js';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const sites = [];
    await use(async (...args) => sites[sites.push(await serve(...args)) - 1]);
    for (const site of sites) site.close();
  },
});

/** A long course page that starts with the frame. Returns the app in it. */
async function course(page, host, attributes) {
  const frame = `<iframe ${attributes} style="border:0;width:100%;height:600px"></iframe>`;
  const site = await host({ '': `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><body style="margin:0;height:3000px">${frame}` });
  await page.goto(site.url);
  const inner = page.mainFrame().childFrames()[0];
  const app = new App(page);
  app.page = Object.assign(Object.create(page), { evaluate: inner.evaluate.bind(inner), waitForFunction: inner.waitForFunction.bind(inner) });
  await app.ready();
  return app;
}

const scrolled = (page) => page.evaluate(() => scrollY);

test('the published site can be installed, works offline, and picks up a new release', async ({ page, host }, info) => {
  execFileSync('node', [pathTo('tools/site.js'), info.outputPath('site'), 'https://example.org/sudoku']);
  const files = Object.fromEntries(readdirSync(info.outputPath('site')).map((name) => [`sudoku/${name.replace('index.html', '')}`, readFileSync(info.outputPath('site', name))]));
  const site = await host(files);
  const app = new App(page);
  await app.open('', `${site.url}sudoku/`);
  await expect(page.locator('meta[property="og:image"]')).toHaveAttribute('content', 'https://example.org/sudoku/preview.png');
  await page.evaluate(() => navigator.serviceWorker.ready);
  const { installabilityErrors } = await (await page.context().newCDPSession(page)).send('Page.getInstallabilityErrors');
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito')).toEqual([]);

  await app.click('About');
  const download = page.waitForEvent('download');
  await app.click('Save as one file');
  expect(readFileSync(await (await download).path(), 'utf8')).not.toContain('href="manifest.json"');

  files['sudoku/'] = String(files['sudoku/']).replace('<html', '<html data-release="next"');
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-release', 'next');

  site.close();
  await app.open(`#p=${EASY}&run=1`, `${site.url}sudoku/index.html?from=chat`);
  expect((await app.reaches('solved')).grid).toBe(EASY_SOLUTION);
  await expect(page.locator('html')).toHaveAttribute('data-release', 'next');
});

test('in a frame, the wheel scrolls the app while it can, and then the course', async ({ page, host }) => {
  const app = await course(page, host, 'src="/app#view=learn"');
  const top = async () => (await app.find(/How evolution solves/, Boolean)).rect.y;
  const before = await top();
  await page.mouse.move(640, 300);
  await page.mouse.wheel(0, 100);
  await expect.poll(top).toBeLessThan(before);
  expect(await scrolled(page)).toBe(0);
  await expect.poll(() => page.mouse.wheel(0, 200).then(() => scrolled(page))).toBeGreaterThan(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('in a frame, so does a swipe', async ({ page, host }) => {
    const app = await course(page, host, `src="/app#p=${HARD}"`);
    const finger = Object.assign(new App(page, true), { frames: () => app.frames() });
    const top = async () => (await app.find('Best grid')).rect.y;
    const before = await top();
    await finger.drag([200, 400], [200, 250]);
    expect([(await top()) < before, await scrolled(page)]).toEqual([true, 0]);
    await expect.poll(() => finger.drag([8, 500], [8, 100]).then(() => scrolled(page))).toBeGreaterThan(0);
  });
});

for (const [sandbox, message] of [
  ['allow-scripts', /If nothing happened, the page around this one forbids downloads.*allow-downloads/],
  ['allow-scripts allow-same-origin', /\nThe page around this one forbids downloads.*allow-downloads/],
]) {
  test(`with sandbox="${sandbox}", a download says what is in its way`, async ({ page, host }) => {
    const app = await course(page, host, `src="/app#p=${EASY}" sandbox="${sandbox}"`);
    await app.click('About');
    await app.click('Save as one file');
    await app.shows(message);
  });
}

test('under srcdoc, Share says why it has no address', async ({ page, host }) => {
  const app = await course(page, host, `srcdoc="${PAGE.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`);
  await app.click('Share');
  await app.shows(/no address of its own[^]*Link: #v=1/);
});

test('a content security policy is named, with what it must allow', async ({ page, host }) => {
  const visit = async (policy, fragment = '') => page.goto(`${(await host({}, { 'content-security-policy': policy })).url}app${fragment}`);
  await visit("default-src 'self'");
  const advice = await page.getByText(/^\s*This site’s content security policy keeps/).innerText();
  await visit("default-src 'self'; script-src 'unsafe-inline' 'wasm-unsafe-eval'");
  await expect(page.getByRole('alert')).toContainText("add style-src 'unsafe-inline'");
  await visit("default-src 'unsafe-inline'");
  await expect(page.getByRole('alert')).toContainText("add script-src 'wasm-unsafe-eval'");

  const app = new App(page);
  await visit("default-src 'unsafe-inline' 'wasm-unsafe-eval'", SMALL);
  await app.ready();
  await app.shows(/add worker-src blob:/);
  await visit(`default-src 'none'; ${/add (.*) to the policy/.exec(advice)[1].replace(/,| and/g, ';')}`, SMALL);
  await app.ready();
  await app.shows(/Finished 24 runs/);
});
