// Nothing typed is ever lost.
import { EASY, HARD } from '../fixtures.js';
import { App, PHONE, expect, test } from './app.js';

const grid = async (app) => (await app.find('Puzzle grid')).value;
const padded = (start) => start.padEnd(81, '.');

async function startTyping(app) {
  await app.click('Open');
  await app.click('Type it in');
}

test('with a duplicate on the grid, no tab opens some other puzzle in its name', async ({ app, page }) => {
  const typed = `55${EASY.slice(2)}`;
  await app.open(`#p=${HARD}`);
  await startTyping(app);
  await page.keyboard.type(typed);
  for (const tab of ['Evolve', 'Play']) {
    await app.click(tab);
    await app.shows(/given twice.*\nMend this clash first/);
    expect(await grid(app)).toBe(typed);
  }
  await app.click('Lab');
  await app.shows(/kept under Open, in Continue/);
  await app.click('Evolve');
  expect((await app.state()).puzzle).toBe(HARD);

  for (const label of ['Open', 'Continue', /^9×9 draft/]) await app.click(label);
  await app.clickCell('Puzzle grid', 1);
  await page.keyboard.press('3');
  await app.click('Evolve');
  expect((await app.state()).puzzle).toBe(EASY);
});

test('Back closes a dialog or a menu first, and costs no step once they are closed', async ({ app, page }) => {
  const back = () => page.evaluate(() => history.back());
  await app.open(`#p=${HARD}`);
  await startTyping(app);
  await page.keyboard.type('123');
  await app.click('About');
  await app.click('Keyboard shortcuts');
  await back();
  await app.shows(/About and options/);
  await back();
  await app.click('Size');
  await back();
  expect(await grid(app)).toBe(padded('123'));

  await app.click('Share');
  await app.click('Close');
  await page.keyboard.type('4');
  await back();
  expect((await app.find('Best grid')).value).toBe(HARD);
  await page.goForward();
  expect(await grid(app)).toBe(padded('1234'));
});

test('a draft outlives Back, a new draft and a new size, and each tab has its own', async ({ app, page, context }) => {
  await app.open(`#p=${HARD}`);
  await startTyping(app);
  await page.keyboard.type('123');
  await page.goBack();
  await startTyping(app);
  await page.keyboard.type('4567');
  const other = new App(await context.newPage());
  await other.open(`#p=${HARD}`);
  await startTyping(other);
  await other.page.keyboard.type('98');
  await other.page.close();
  await app.choose('Size', '25×25');
  await app.click('Evolve');

  await app.open(`#p=${'1'.padEnd(625, '0')}`);
  await startTyping(app);
  expect(await grid(app)).toBe(padded(''));
  await app.click('Open');
  await app.click('Continue');
  const drafts = (await app.controls()).filter(({ label }) => label.startsWith('9×9 draft'));
  expect(drafts.map(({ label }) => label.replace('9×9 draft, starting ', '')).sort()).toEqual(['1 2 3', '4 5 6 7', '9 8']);
  await app.click('9×9 draft, starting 1 2 3');
  expect(await grid(app)).toBe(padded('123'));
});

test('a reload straight after fast typing keeps every digit and the cursor', async ({ app, page }) => {
  await app.open(`#p=${HARD}`);
  await startTyping(app);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await page.keyboard.type(EASY.slice(0, 60));
  expect(page.url(), 'the address is behind').not.toContain('cell=60');
  await page.reload();
  await page.clock.resume();
  await app.ready();
  await page.keyboard.type(EASY.slice(60));
  expect(await grid(app)).toBe(EASY);
});

test('the paste box is emptied once it is read, and a duplicate opens on the grid', async ({ app, page }) => {
  await app.open();
  for (const text of [EASY, HARD, `55${EASY.slice(2)}`]) {
    await app.click('Open');
    await app.click('Puzzle text');
    await app.paste(text);
    await app.click('Open it');
    await expect.poll(async () => (await app.find(/ grid$/)).value).toBe(text);
  }
  expect((await app.find('Puzzle grid')).help.slice(0, 3)).toBe('GGg');

  await app.click('Open');
  await app.click('Puzzle text');
  await page.keyboard.type('half a thought');
  await page.reload();
  await app.ready();
  await app.click('Open');
  await expect(page.getByRole('textbox')).toHaveValue('half a thought');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Backspace takes back the last key, and a key too many is ignored', async ({ app, page }) => {
    await app.open();
    await startTyping(app);
    for (const key of ['5', '4', 'Backspace', '3', 'Blank', '7']) await app.click(key);
    expect(await grid(app)).toBe(padded('53.7'));
    await app.clickCell('Puzzle grid', 80);
    for (const key of ['9', '1']) await app.click(key);
    await app.shows(/after the last cell/);
    expect((await grid(app))[80]).toBe('9');
    for (let presses = 0; presses < 2; presses++) await page.keyboard.press('Backspace');
    expect(await grid(app)).toBe(padded('53.7'));
  });

  test('Put in a cell keeps the last digit, and Undo outlasts a reload', async ({ app, page }) => {
    await app.open(`#view=edit&p=${EASY}&cell=3`);
    await app.choose('More', 'Put in a cell');
    await app.reload();
    await app.shows(/The 9 lies after the last cell/);
    await app.choose('More', 'Take out a cell');
    expect(await grid(app)).toBe(EASY);
    await app.clickCell('Puzzle grid', 0);
    await app.click('1');
    await app.reload();
    await page.keyboard.press('Backspace');
    expect(await grid(app), 'the highlighted cell').toBe(`1.${EASY.slice(2)}`);
    for (let presses = 0; presses < 2; presses++) await app.click('Undo');
    expect(await grid(app)).toBe(EASY);
  });

  test('the size, the verdict and every key are in view on a small screen', async ({ app, page }) => {
    for (const [width, height] of [[390, 664], [360, 640]]) {
      await page.setViewportSize({ width, height });
      for (const puzzle of [EASY, `55${EASY.slice(2)}`, `${EASY.slice(0, 3)}4${EASY.slice(4)}`, '11'.padEnd(625, '0')]) {
        await app.open(`#view=edit&p=${puzzle}`);
        await app.shows(/easy|twice|typo\./);
        await app.frames();
        const hidden = (await app.controls()).filter(({ rect, visible }) => visible.height < rect.height - 1);
        expect(hidden.map(({ label }) => label), `${width}x${height}`).toEqual([]);
      }
    }
  });
});
