import { EASY, HARD, HARD_SOLUTION, evodoku, picture, pngOfSize } from '../fixtures.js';
import { PHONE, expect, test } from './app.js';
import { sketched } from './sketches.js';

const REST = [...HARD_SOLUTION].map((digit, cell) => (HARD[cell] === '.' ? digit : '.')).join('');
const SOME = REST.slice(0, 20).padEnd(81, '.');
const NONE = '.'.repeat(81);
const read = (png, ...flags) => evodoku(['solve', '-', '--json', ...flags], png);

const grid = async (app) => (await app.find('Puzzle grid')).value;

async function choose(app, buffer, name = 'picture.jpg') {
  await app.click('Open');
  const chooser = app.page.waitForEvent('filechooser');
  await app.click(app.touch ? 'Take a photo' : 'Choose a picture');
  await (await chooser).setFiles({ name, mimeType: 'image/jpeg', buffer });
}

/** A PNG of the digits alone, with no lines to find them by. They fill the middle half. */
async function unruled(page, digits) {
  const url = await page.evaluate((cells) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 900, height: 900 });
    const context = Object.assign(canvas.getContext('2d'), { font: '34px sans-serif', textAlign: 'center', textBaseline: 'middle' });
    [...cells].forEach((digit, i) => digit === '.' || context.fillText(digit, 250 + 50 * (i % 9), 252 + 50 * Math.floor(i / 9)));
    return canvas.toDataURL();
  }, digits);
  return Buffer.from(url.split(',')[1], 'base64');
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a photo is solved in three taps, and is kept nowhere', async ({ app, page }) => {
    await app.open();
    await choose(app, picture('book.jpg').bytes);
    await app.shows(/Read from the picture/);
    await app.click('Solve');
    expect((await app.reaches('solved')).grid).toBe(HARD_SOLUTION);
    expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state, location.href]).length)).toBeLessThan(3000);
  });

  test("handwriting is the player's, and one tap changes which a cell is", async ({ app }) => {
    const { bytes, givens, entries } = picture('pen.jpg');
    const written = entries.search(/\d/);
    await app.open();
    await choose(app, bytes);
    await app.shows(/26 givens/);
    await app.click('My digits');
    await app.clickCell('Puzzle grid', written);
    await app.shows(/27 givens/);
    await app.clickCell('Puzzle grid', written);
    await app.click('Play');
    await app.shows(new RegExp(`${81 - (givens + entries).match(/\d/g).length} cells to go`));
    expect((await app.state()).puzzle).toBe(givens);
  });

  test('a killer is read, and a doubtful sum is mended on the picture', async ({ app, page }) => {
    const { bytes, code } = picture('killer.jpg');
    await app.open();
    await choose(app, bytes);
    await app.shows(/Read from the picture/);
    expect(page.url()).toContain(`p=${code}`);
    const [, sum] = code.match(/^killer\.(\d+)/);
    await app.open(`#view=edit&p=${code.replace(sum, sum - 1)}&cell=0&doubt-cage=0,80`);
    await app.shows(/sums make 404, but a full grid makes 405/);
    await app.click('Next doubt');
    for (const numeral of sum) await app.click(numeral);
    await app.shows(/sums make 405, as they must. It has one solution/);
    await app.click('Next doubt');
    await app.click("It's right");
    await app.shows(/killer · 0 givens · one solution/);
    await expect.poll(() => page.url()).not.toContain('doubt');
  });

  test('of two puzzles one is chosen, and digits in a lighter font are confirmed together', async ({ app, page }) => {
    const png = await sketched(page, { givens: EASY }, { givens: HARD, font: 'bold 38px sans-serif', entries: SOME, entryFont: '38px sans-serif' });
    await app.open();
    await choose(app, png);
    await app.shows(/Which puzzle/);
    await app.click('2');
    await app.shows(/26 givens[^]*Are the 13 green digits in amber cells yours/);
    await app.click('No, givens');
    await app.shows(/39 givens/);
    await app.click('Undo');
    await app.click('They are');
    await app.shows(/26 givens[^]*Green digits are yours/);
    await app.choose('More', 'Another of its puzzles');
    await app.click('1');
    await expect.poll(() => grid(app)).toBe(EASY);

    expect(read(png).records).toMatchObject([{ warnings: expect.arrayContaining([expect.stringMatching(/has 2 puzzles/)]) }]);
    expect(read(png, '--grid', 'all').records.map(({ puzzle }) => puzzle)).toEqual([EASY, HARD]);
    expect(read(png, '--grid', '3').records[0].error).toMatch(/2 puzzles, so there is no --grid 3/);
  });

  test('where no grid is found, its corners can be dragged', async ({ app, page }) => {
    await app.open(`#p=${EASY}`);
    await choose(app, await unruled(page, HARD));
    await app.shows(/No Sudoku grid was found/);
    const places = [];
    for (const number of [1, 2, 3, 4]) {
      const { rect } = await app.find(`Corner ${number}`);
      places.push([rect.x + rect.width / 2, rect.y + rect.height / 2]);
    }
    // They start round the middle four fifths.
    const middle = [0, 1].map((axis) => (places[0][axis] + places[2][axis]) / 2);
    for (const from of places) await app.drag(from, from.map((at, axis) => middle[axis] + ((at - middle[axis]) * 5) / 8));
    await app.click('Read it');
    await app.shows(/26 givens/);
    expect(await grid(app)).toBe(HARD);
  });
});

test("small digits, a finished grid and a lone pencil mark are read as other apps' players see them", async ({ page }) => {
  for (const [drawn, entries] of [
    [{ font: 'bold 18px sans-serif' }, NONE],
    [{ shaded: true, entries: REST }, REST],
    [{ marks: [[0, '4']] }, NONE],
  ]) {
    expect(read(await sketched(page, { givens: HARD, ...drawn })).records).toMatchObject([{ puzzle: HARD, entries }]);
  }
});

test('a picture with rules that are not read is never solved as plain, and says what it shows', async ({ app, page }) => {
  const givens = HARD.slice(0, 60).padEnd(81, '.');
  const pairs = [[63, 64], [64, 65], [65, 74], [69, 70], [70, 79]];
  const pictures = [[{ lines: pairs }, /lines through cells/], [{ dots: pairs }, /dots or signs between cells/], [{ clues: '32 4 6 25' }, /numbers outside the grid/], [{}, /a digit or a rule can be missed/]];
  for (const [drawn, seen] of pictures) {
    const { status, records } = read(await sketched(page, { givens, ...drawn }));
    expect([status, records[0].status, records[0].puzzle]).toEqual([2, 'invalid', givens]);
    expect(records[0].error).toMatch(seen);
  }
  await app.open();
  await choose(app, await sketched(page, { givens, lines: pairs }));
  await app.shows(/several solutions[^]*The picture shows lines through cells/);
  expect(await grid(app)).toBe(givens);
});

test('a pasted screenshot of a game in progress is read, without its pencil marks', async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.open(`#view=play&p=${HARD}&entries=${'972'.padEnd(81, '0')}&marks=${'00'.repeat(9)}${'l5'.repeat(72)}`);
  await app.paint();
  const png = (await page.screenshot()).toString('base64');
  await app.open(`#p=${EASY}`);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((data) => navigator.clipboard.write([new ClipboardItem({ 'image/png': new Blob([Uint8Array.fromBase64(data)], { type: 'image/png' }) })]), png);
  await page.keyboard.press('ControlOrMeta+V');
  await app.shows(/26 givens/);
  expect(await grid(app)).toBe(`972${HARD.slice(3)}`);
  await app.find('The picture, straightened', () => true);
});

test("a photo is read whichever way its EXIF turns or mirrors it", async ({ app }) => {
  const { bytes } = picture('book.jpg');
  await app.open();
  for (const orientation of [6, 2]) {
    const exif = Buffer.from(`ffe100224578696600004d4d002a00000008000101120003000000010${String(orientation).padStart(3, '0')}000000000000`, 'hex');
    await choose(app, Buffer.concat([bytes.subarray(0, 2), exif, bytes.subarray(2)]));
    await app.shows(/26 givens/);
    expect(await grid(app)).toBe(HARD);
    await app.click('Clear the grid');
  }
});

test('doubts are settled one by one, and outlast a reload', async ({ app, page }) => {
  await app.open(`#view=edit&p=${HARD.replace('1', '7')}&cell=3&doubt=3,10`);
  await app.shows(/2 cells in doubt/);
  await page.keyboard.press('1');
  await app.shows(/1 cell in doubt/);
  await page.reload();
  await app.ready();
  await app.click("It's right");
  await app.shows(/one solution/);
  expect(await app.text()).not.toMatch(/in doubt/);
  expect(await grid(app)).toBe(HARD);
});

test('a damaged, huge or unrelated picture leaves the puzzle alone', async ({ app, page }) => {
  await app.open(`#p=${EASY}`);
  for (const [bytes, cause] of [
    [picture('book.jpg').bytes.subarray(0, 100), /<b>x.jpg: The picture is damaged/],
    [pngOfSize(12000, 12000), /110 megapixels/],
    [pngOfSize(2000000, 60000), /110 megapixels/],
    [await unruled(page, '42'), /No Sudoku grid/],
  ]) {
    await choose(app, bytes, '<b>x.jpg');
    await app.shows(cause);
    await page.keyboard.press('Escape');
    expect((await app.state()).puzzle).toBe(EASY);
  }
});

test('a second picture loses neither the first nor its corrections, and Edit returns to the picture', async ({ app, page }) => {
  const { bytes, givens, entries } = picture('app.jpg');
  const filled = [...givens].map((digit, cell) => (digit === '.' ? entries[cell] : digit)).join('');
  const showsPicture = () => app.find('The picture, straightened', () => true);
  await app.open();
  await choose(app, bytes);
  await app.shows(/26 givens/);
  await app.clickCell('Puzzle grid', 0);
  await page.keyboard.press('9');
  const { rect } = await app.find('Puzzle grid');
await choose(app, picture('six.png').bytes);
  await app.shows(/Undo brings back/);
  expect((await app.find('Puzzle grid')).rect.y, 'a notice does not move the grid').toBeCloseTo(rect.y, -1);
  await app.click('Open');
  await app.click('Continue');
  await app.click(/^9×9 draft/);
  expect(await grid(app)).toBe(`9${filled.slice(1)}`);
  await showsPicture();
  await app.choose('Evolve', 'Solve');
  await app.reaches('solved');
  await app.click('Edit');
  expect(await grid(app)).toBe(`9${filled.slice(1)}`);
  await showsPicture();
});
