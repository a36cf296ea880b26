import { evodoku } from '../fixtures.js';
import { PHONE, expect, test } from './app.js';

const GRID = 'Shape of the givens';
const checked = (link) => evodoku(['check', link, '--json']).records[0];
const givens = async (app) => (await app.find('Type Givens')).value;

async function openShapes(app) {
  for (const label of ['Open', 'Make', /^A shape/]) await app.click(label);
}

async function stroke(app, from, to) {
  const { rect } = await app.reveal(GRID);
  await app.drag(...[from, to].map((cell) => [rect.x + (((cell % 9) + 0.5) * rect.width) / 9, rect.y + ((Math.floor(cell / 9) + 0.5) * rect.height) / 9]));
}

test('a shape with a fixed given is bred, shared and played, and Back returns to it', async ({ app, page }) => {
  await app.open('#problem=onemax');
  await openShapes(app);
  await app.choose('Shape', 'Heart');
  await app.clickCell(GRID, 0);
  await page.keyboard.press('7');
  await app.click('Easy');
  await app.reload();
  await openShapes(app);
  expect(await givens(app)).toBe('23');
  await app.click('Breed it');
  const state = await app.reaches('solved');
  expect(state.puzzle).toMatch(/^7\d\d\.\.\.\d\d\./);
  expect(evodoku(['evolve', state.link, '--json']).records[0].digest).toBe(state.digest);
  await app.shows(/It has one solution, and is easy/);

  await app.click('Share it');
  const { value: link } = await app.find('Link');
  expect(link).toContain('view=play');
  expect(checked(link)).toMatchObject({ puzzle: state.puzzle, solutions: 'one' });
  await page.keyboard.press('Escape');
  await app.click('Play it');
  await app.shows(/58 cells to go/);
  await page.goBack();
  expect((await app.reaches('solved')).puzzle).toBe(state.puzzle);
  await app.click('Edit');
  expect(await givens(app)).toBe('23');
});

test('a drawing that another tab replaces comes back by Undo, after a reload too', async ({ app }) => {
  await app.open('#problem=onemax');
  await openShapes(app);
  await stroke(app, 0, 8);
  const other = await app.anotherTab();
  await other.open('#problem=onemax');
  await openShapes(other);
  await other.choose('Shape', 'Heart');
  await other.page.close();
  await app.reload();
  await openShapes(app);
  expect(await givens(app)).toBe('22');
  await app.click('Undo');
  expect(await givens(app)).toBe('9');
});

test('a shape that stalls gives no puzzle, can be stopped, and offers the nearest', async ({ app }) => {
  await app.open(`#problem=setter&pattern=${'x'.repeat(27)}${'xxx000000'.repeat(6)}&max-evaluations=20&run=1`);
  expect((await app.reaches('gave-up')).puzzle).toBe(null);
  await expect.poll(() => app.text(), { timeout: 60_000 }).toMatch(/It has stalled.* With \d+ more givens? it works/);
  await app.click('Show the nearest');
  await app.reaches('solved');
  await app.shows(/Orange: added/);
});

test('a booklet prints on its paper, with the solutions at the back', async ({ app, page }) => {
  await page.addInitScript(() => (window.print = () => (window.printed = true)));
  await app.open('#problem=onemax');
  for (const label of ['Open', 'Make', 'Print a booklet', 'Letter', 'Print']) await app.click(label);
  await page.waitForFunction(() => window.printed);
  const pdf = (await page.pdf({ preferCSSPageSize: true, path: test.info().outputPath('booklet.pdf') })).toString('latin1');
  expect(pdf.match(/\/MediaBox \[[^\]]*\]/g)).toEqual(Array(4).fill('/MediaBox [0 0 612 792]'));
  const titles = await page.evaluate(() => [...document.querySelectorAll('#paper > svg')].map((sheet) => [...sheet.querySelectorAll(':scope > text')].map((text) => text.textContent).filter((text) => text.includes('Sudoku'))));
  expect(titles[2]).toEqual(['5. Sudoku, medium', '6. Sudoku, medium']);
  expect(titles[3]).toHaveLength(6);
});

test('a hint leads to a puzzle that needs its technique', async ({ app }) => {
  await app.open(`${evodoku(['generate', '--technique', 'hidden single', '--json']).records[0].link}&view=play`);
  while (!/Practise this/.test(await app.text())) await app.click(/^(Hint|Show|Next step|The digit|Why|Explain)/);
  const { label } = await app.find(/^Practise this/);
  await app.click(label);
  await app.reaches('solved');
  await app.shows(new RegExp(`it needs ${label.split(': ')[1]}s`));
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a stroke is drawn with its mirror and undone whole, and too few cells are refused', async ({ app }) => {
    await app.open('#problem=onemax');
    await openShapes(app);
    await app.choose('Symmetry', 'Mirror');
    await stroke(app, 10, 64);
    expect(await givens(app)).toBe('14');
    await app.shows(/It has 14 givens, and no puzzle/);
    await stroke(app, 3, 57);
    expect(await givens(app)).toBe('28');
    await app.click('Undo');
    expect(await givens(app)).toBe('14');
    await app.click('Find the nearest shape');
    await expect.poll(() => app.text(), { timeout: 60_000 }).toMatch(/more givens it works/);
    await app.click('Use that shape');
    await app.reaches('solved');
    await app.click('Play it');
    await app.shows(/cells to go/);
  });
});
