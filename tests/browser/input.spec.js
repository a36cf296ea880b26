import { writeFileSync } from 'node:fs';

import { EASY, EASY_SOLUTION, HARD, HARD_SOLUTION, evodoku } from '../fixtures.js';
import { PHONE, expect, test } from './app.js';

const SMALL = '1.3..4.2.1..43.1';
const rows = (line) => line.match(/.{9}/g);
const grid = async (app) => (await app.find('Puzzle grid')).value;

async function startTyping(app) {
  await app.open(`#p=${HARD}`);
  await app.click('Open');
  await app.click('Type it in');
}

/** A real drop, by way of the browser's own drag machinery. */
async function drop(page, data) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data: { items: [], dragOperationsMask: 1, ...data } });
  }
}

async function chooseFile(app, name, buffer) {
  const chooser = app.page.waitForEvent('filechooser');
  await app.click('Choose a file');
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer });
}

test('a puzzle is typed row by row, with a live verdict, and solved', async ({ app, page }) => {
  await startTyping(app);
  await app.shows(/0 givens · several solutions/);
  await page.keyboard.type(EASY);
  await app.shows(/36 givens · one solution/);
  await page.keyboard.press('Enter');
  expect(await app.reaches('solved')).toMatchObject({ puzzle: EASY, grid: EASY_SOLUTION });
});

test('arrows, delete, undo, redo, clear and conflicts', async ({ app, page }) => {
  await startTyping(app);
  for (const key of ['5', 'ArrowDown', '5']) await page.keyboard.press(key);
  await app.shows(/5 is given twice in box 1, at r1c1 and r2c2/);
  expect((await app.find('Puzzle grid')).help[10]).toBe('G');
  expect((await app.find('Solve')).disabled).toBe(true);

  await app.clickCell('Puzzle grid', 0);
  await page.keyboard.press('Delete');
  const one = '..........5'.padEnd(81, '.');
  expect(await grid(app)).toBe(one);
  await page.keyboard.press('ControlOrMeta+Z');
  expect((await grid(app))[0]).toBe('5');
  await page.keyboard.press('ControlOrMeta+Shift+Z');
  await app.click('Clear the grid');
  expect(await grid(app)).toBe('.'.repeat(81));
  await app.choose('Size', '16×16');
  await page.keyboard.press('g');
  expect(await grid(app)).toBe('G'.padEnd(256, '.'));
  for (let i = 0; i < 3; i++) await app.click('Undo');
  expect(await grid(app)).toBe(one);
});

test('a rule that is only named is refused by its name, and the puzzle stays', async ({ app }) => {
  await app.open(`#p=${EASY}`);
  await app.paste(`Diagonal Sudoku\n${HARD}`);
  await app.shows(/cannot be read from this form: diagonal/);
  await app.paste(`${HARD}\nThe digits in a cage sum to its number.`);
  await app.shows(/cannot be read from this form: killer/);
  expect((await app.state()).puzzle).toBe(EASY);
});

test('a half-typed puzzle survives a reload and a closed tab, and bad storage does no harm', async ({ app, page }) => {
  await startTyping(app);
  await page.keyboard.type('1.1');
  await page.reload();
  await app.ready();
  expect(await grid(app)).toBe('1.1'.padEnd(81, '.'));
  await app.open();
  expect(await grid(app)).toBe('1.1'.padEnd(81, '.'));

  await page.evaluate(() => Object.keys(localStorage).forEach((key) => localStorage.setItem(key, '#v=1&p=\u0000<&box=9')));
  await app.open();
  expect((await app.state()).status).toBe('running');

  await page.addInitScript(() => Object.defineProperty(window, 'localStorage', { get: () => { throw new DOMException('Blocked', 'SecurityError'); } }));
  await startTyping(app);
  await page.keyboard.type('7');
  expect((await grid(app))[0]).toBe('7');
});

test('a typo is pointed out', async ({ app }) => {
  await app.open(`#p=${EASY.slice(0, 3)}4${EASY.slice(4)}`);
  await app.reaches('no-solution');
  await app.shows(/Without .*the 4 at r1c4/);
});

test('one cell is revealed and no other', async ({ app }) => {
  await app.open(`#p=${HARD}`);
  await app.clickCell('Best grid', 1);
  await app.click('Reveal r1c2');
  await app.shows(/r1c2 is 7\./);
  expect((await app.find('Best grid')).value).toBe(`.${HARD_SOLUTION[1]}${HARD.slice(2)}`);
  expect((await app.state()).grid).toBe(HARD);
});

test('spreadsheet cells are pasted anywhere, and Back and Forward work', async ({ app, page }) => {
  await app.open(`#p=${HARD}`);
  await app.paste(rows(EASY).map((row) => [...row].join('\t').replaceAll('.', '')).join('\r\n'));
  expect((await app.state()).puzzle).toBe(EASY);
  await page.goBack();
  await expect.poll(async () => (await app.state()).puzzle).toBe(HARD);
  await page.goForward();
  await expect.poll(async () => (await app.state()).puzzle).toBe(EASY);
});

test('a failed import keeps the puzzle and the typed text', async ({ app, page }) => {
  await app.open(`#p=${HARD}`);
  await app.click('Open');
  await app.click('Puzzle text');
  await app.paste(EASY.slice(1));
  await app.click('Open it');
  await app.shows(/80 cells/);
  await app.click('Close');
  expect((await app.state()).puzzle).toBe(HARD);

  await app.click('Open');
  await expect(page.getByRole('textbox')).toHaveValue(EASY.slice(1));
  await app.click('Puzzle text');
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.type(EASY[0]);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect.poll(async () => (await app.state()).puzzle).toBe(EASY);
});

test('a dropped file and dropped text open', async ({ app, page }, info) => {
  const path = info.outputPath('Sunday.txt');
  writeFileSync(path, Buffer.from(`\ufeff${rows(EASY).join('\r\n')}`, 'utf16le'));
  await app.open(`#p=${HARD}`);
  await drop(page, { files: [path] });
  await app.shows(/^Sunday$/m);
  expect((await app.state()).puzzle).toBe(EASY);
  await drop(page, { items: [{ mimeType: 'text/plain', data: SMALL }] });
  await expect.poll(async () => (await app.state()).puzzle).toBe(SMALL);
});

test('a collection opens as a list, and one past the limits is refused', async ({ app, page }) => {
  await app.open(`#p=${EASY}`);
  await app.click('Open');
  await chooseFile(app, 'many.txt', Buffer.from(`${SMALL}\n`.repeat(500_001)));
  await app.shows(/500,000/);
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(2 ** 26 + 1)], 'huge.txt'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  await app.shows(/huge.txt: .*64 MB/);
  expect((await app.state()).puzzle).toBe(EASY);

  await chooseFile(app, 'some.txt', Buffer.from(`${`${EASY}\n`.repeat(20_000)}${HARD} # The last\n`));
  await app.shows(/some.txt: 20,001 puzzles/);
  await app.click('Go to puzzle');
  await page.keyboard.type('20001');
  await page.keyboard.press('Enter');
  await app.click('20,001. The last');
  expect((await app.state()).puzzle).toBe(HARD);
});

test('the library and the generator give proper puzzles, and generating can be cancelled', async ({ app }) => {
  await app.open(`#p=${EASY}`);
  await app.click('Open');
  await app.click('Library');
  await app.click('Meadow');
  await app.shows(/Meadow\n.*one solution/);

  await app.click('Open');
  await app.click('Make');
  const { puzzle } = await app.state();
  for (const label of ['25×25', 'Extreme', 'Generate', 'Cancel']) await app.click(label);
  expect((await app.state()).puzzle).toBe(puzzle);
  for (const label of ['6×6', 'Hard', 'Generate']) await app.click(label);
  await app.shows(/Hard 6×6, no. \d+/);
  expect(evodoku(['check', (await app.state()).puzzle, '--json']).records[0]).toMatchObject({ solutions: 'one', box: '2x3' });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the keypad types a puzzle', async ({ app }) => {
    await app.open(`#p=.${SMALL.slice(1)}`);
    await app.click('Edit');
    await app.click('1');
    await app.clickCell('Puzzle grid', 2);
    await app.click('Blank');
    await app.click('4');
    await app.click('Solve');
    expect((await app.reaches('solved')).puzzle).toBe(`1..4${SMALL.slice(4)}`);
  });
});
