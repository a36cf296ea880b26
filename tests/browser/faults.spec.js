import { launchOptions, pageUrl } from '../../tools/chromium.js';
import { EASY, HARD, solveNatively } from '../fixtures.js';
import { App, PHONE, expect, test } from './app.js';

const ENDLESS = `#p=${HARD}&preset=simple&population=200&stall=0&max-evaluations=0`;

test('a lost WebGL context comes back with the run intact', async ({ app, page }) => {
  await app.paint();
  await app.open(`${ENDLESS}&until=2200`);
  const { digest } = await app.reaches('paused');
  const before = await page.screenshot();
  await page.evaluate(() => (window.gl = document.querySelector('canvas').getContext('webgl').getExtension('WEBGL_lose_context')).loseContext());
  await expect(page.getByRole('alert')).toContainText('Your run is safe');
  await page.evaluate(() => window.gl.restoreContext());
  await expect.poll(async () => (await page.screenshot()).equals(before)).toBe(true);

  expect((await app.state()).digest).toBe(digest);
  await app.click('Step');
  expect((await app.reaches('paused')).digest).toBe(solveNatively(`${ENDLESS}&until=2300`).digest);
});

test('a tab that was hidden does not make up for lost time, and an idle one draws nothing', async ({ app, page }) => {
  // Frames come only when the test gives them, as in a hidden tab they do not come at all.
  await app.open(`${ENDLESS}&speed=20`);
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    Object.assign(window, { skipped: 0, asked: [], plainFrame: requestAnimationFrame });
    performance.now = () => now() + window.skipped;
    window.requestAnimationFrame = (callback) => window.asked.push(callback);
    window.frame = () => window.asked.splice(0).map((callback) => callback()).length;
  });
  await page.keyboard.press('Space');
  const [before, after] = await page.evaluate(() =>
    [0, 3_600_000].map((gap) => {
      window.skipped += gap;
      window.frame();
      return window.evodoku.state();
    }),
  );
  expect(after.generations - before.generations).toBeGreaterThan(0);
  expect(after.generations - before.generations).toBeLessThanOrEqual(6);
  expect(after.seconds).toBeLessThan(1000);

  await page.keyboard.press('Space');
  expect(await page.evaluate(() => [1, 2, 3, 4, 5].map(window.frame).at(-1))).toBe(0);
});

test('a population that would need too much memory is refused', async ({ app }) => {
  await app.open(`#p=${'0'.repeat(625)}&preset=geometric`);
  await app.type('Population', '50000');
  await app.shows(/12,800/);
  expect((await app.state()).link).toContain('population=5000&');
});

test('markup in a link stays text', async ({ app, page }) => {
  const markup = '<img src=x onerror=alert(1)>';
  await app.open(`#p=${EASY}&title=${encodeURIComponent(markup)}&${encodeURIComponent(markup)}=1`);
  await expect(page.getByRole('heading', { name: markup })).toHaveCount(1);
  await expect(page).toHaveTitle(`${markup} – Evodoku`);
  await expect(page.locator('img')).toHaveCount(0);
});

for (const [missing, removal] of [
  ['WebGL', 'HTMLCanvasElement.prototype.getContext = () => null'],
  ['WebAssembly', 'delete window.WebAssembly'],
]) {
  test(`without ${missing} the page says so`, async ({ page }) => {
    await page.addInitScript(removal);
    await page.goto(pageUrl);
    await expect(page.getByRole('alert')).toBeVisible();
    await expect(page.getByRole('alert')).toContainText(`${missing}, which this browser lacks`);
  });
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the page says so', async ({ page }) => {
    await page.goto(pageUrl);
    expect(await page.locator('noscript p').boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
    expect(await page.locator('noscript p').textContent()).toContain('needs JavaScript');
  });
});

test('the browser draws what the font lacks', async ({ app, page }) => {
  await app.paint();
  const drawn = async (title) => {
    await app.open(`#p=${EASY}&title=${encodeURIComponent(title)}`);
    return (await page.screenshot({ clip: (await app.find(title, Boolean)).rect })).toString('base64');
  };
  expect(new Set([await drawn('Судоку'), await drawn('Задача'), await drawn('??????')]).size).toBe(3);
});

test('on a phone whose WebGL stops at 4,096 pixels, a pinch leaves all of the page drawn', async ({ playwright }) => {
  const browser = await playwright.chromium.launch({ ...launchOptions, args: [...launchOptions.args, '--use-gl=angle', '--use-angle=swiftshader', '--webgl_or_caps_max_texture_size_limit_4096'] });
  const app = new App(await browser.newPage({ ...PHONE, viewport: { width: 412, height: 839 }, deviceScaleFactor: 2.625 }), true);
  await app.open(`#p=${EASY}`);
  const { rect } = await app.find('Best grid');
  await (await app.page.context().newCDPSession(app.page)).send('Emulation.setPageScaleFactor', { pageScaleFactor: 2 });
  const heights = () => app.page.evaluate((canvas = document.querySelector('canvas')) => [canvas.height, canvas.getContext('webgl').drawingBufferHeight]);
  await expect.poll(heights).toEqual([4096, 4096]);
  expect(Math.abs((await app.find('Best grid')).rect.y - rect.y), 'it only snaps to other pixels').toBeLessThan(2);
  await browser.close();
});
