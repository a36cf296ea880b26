import { readFileSync } from 'node:fs';

import { EVERY_RULE, HARD, evodoku, solveNatively } from '../fixtures.js';
import { PHONE, expect, test } from './app.js';

const generated = (...options) => evodoku(['generate', '--json', '--variant', ...options]).records[0];
const hash = (page) => decodeURIComponent(new URL(page.url()).hash);

async function stroke(app, size, ...cells) {
  const { rect } = await app.find('Puzzle grid');
  await app.drag(...cells.map((cell) => [rect.x + (((cell % size) + 0.5) * rect.width) / size, rect.y + ((Math.floor(cell / size) + 0.5) * rect.height) / size]));
}

test('a pasted killer is stated, solved as on the command line, scored and printed', async ({ app, page }) => {
  const line = evodoku(['generate', '--variant', 'killer', '--difficulty', 'extreme']).lines[0];
  await app.open();
  await app.paste(line);
  await app.shows(/killer · 0 givens · one solution[^]*dashed cage differ/);
  await app.click('Solve');
  const state = await app.reaches('solved');
  expect(state).toMatchObject({ rules: ['killer'], digest: solveNatively(state.link).digest });
  await app.inspect('Fitness');
  await app.shows(/boxes 81 − killer 0 = 243/);

  await app.click('Share');
  await app.click('Export');
  await app.click('Printable SVG');
  const download = page.waitForEvent('download');
  await app.click('Download');
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/stroke-dasharray[^]*dashed cage/);
  expect((await app.find('SudokuWiki')).disabled).toBe(true);
  await page.evaluate(() => (window.open = (url) => (window.opened = url)));
  await app.click('SudokuPad');
  expect(solveNatively(await page.evaluate(() => window.opened))).toMatchObject({ rules: ['killer'], grid: state.grid });
});

const fPuzzle = (cells, more) =>
  JSON.stringify({ size: 4, grid: cells.match(/..../g).map((row) => [...row].map((digit) => (digit === '.' ? {} : { value: +digit, given: true }))), ...more });
const [TWO_WAYS, ONE_WAY] = ['.2.4.4.243212143', '12.4.4.243212143'];
const IN_WORDS = { ruleset: 'Auch die Diagonalen enthalten jede Ziffer einmal.' };

test('a rule that is only in words is never called solved, and the puzzle can still be played', async ({ app, page }) => {
  await app.open();
  await app.paste(fPuzzle(ONE_WAY, IN_WORDS));
  await app.click('Solve');
  await app.reaches('solved');
  expect(await app.text(), 'one solution clears it').not.toContain('may be missing');

  await app.paste(fPuzzle(TWO_WAYS, IN_WORDS));
  await app.shows(/may be missing[^]*Diagonalen/);
  await app.reload();
  await app.click('Solve');
  expect(await app.reaches('invalid')).toMatchObject({ 'stop-reason': 'unread-rule', error: solveNatively(page.url()).error });
  await app.shows(/Not solved[^]*Diagonalen/);
  for (const label of ['Share', 'Export', 'Solution']) await app.click(label);
  expect((await app.find('Download')).disabled).toBe(true);
  await app.click('Close');

  await app.click('Play');
  await app.click('Hint');
  await app.shows(/there is no hint[^]*Diagonalen/);
  for (const [cell, digit] of [[0, '1'], [2, '3'], [4, '3'], [6, '1']]) {
    await app.clickCell('Your grid', cell);
    await page.keyboard.press(digit);
  }
  await app.shows(/cannot be called solved/);
});

test('a game ends only on the setter’s solution, and starts from the player’s marks', async ({ app, page }) => {
  const puzzle = JSON.parse(fPuzzle(TWO_WAYS, { solution: [...'1234341243212143'].map(Number) }));
  puzzle.grid[0][0].centerPencilMarks = [1, 3];
  await app.open();
  await app.paste(JSON.stringify(puzzle));
  await expect(page.getByRole('gridcell').first()).toHaveText('blank, notes 1 3');
  for (const [digits, outcome] of [['3113', /full, but not right.\nIt is not the setter/], ['1331', /Solved, and checked/]]) {
    for (const [place, digit] of [...digits].entries()) {
      await app.clickCell('Your grid', 2 * place);
      await page.keyboard.press(digit);
    }
    await app.shows(outcome);
  }
});

test('where Solve gives up, the exact solver’s answer is offered as its own', async ({ app }) => {
  const { link } = generated('killer', '--difficulty', 'extreme');
  await app.open(`${link}&preset=memetic&max-evaluations=1&run=1`);
  await app.reaches('gave-up');
  await app.click('Exact answer');
  await app.shows(new RegExp(`Evolution did not find this[^]*Exact answer: ${solveNatively(link).grid}`));
  expect((await app.state()).status).toBe('gave-up');
});

test('a variant is generated, and goes on to the Lab with its rules', async ({ app, page }) => {
  await app.open();
  for (const label of ['Open', 'Make', 'Jigsaw', '7×7', 'Generate']) await app.click(label);
  await app.shows(/jigsaw · \d+ givens · one solution · easy/);
  const plan = `#view=lab&puzzle=${/p=([^&]*)/.exec(hash(page))[1]}&preset=cellular&vary=crossover:none,pmx&runs=2&budget=3000`;
  await page.evaluate((fragment) => (location.hash = fragment), `${plan}&run=1`);
  await app.shows(/Finished 4 runs/);
  expect(hash(page)).toContain('puzzle=jigsaw.');
});

test('regions and whole-grid rules are set by keys, and Undo takes them back', async ({ app, page }) => {
  await app.open(`#view=edit&p=${'0'.repeat(16)}`);
  await app.click('Rules');
  await app.click('Anti-king');
  await app.click('Draw jigsaw regions');
  for (const key of ['Space', 'ArrowRight', 'Space', 'ArrowRight', 'Space', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  await app.shows(/This region has 4 of 4 cells.\n12 cells to go/);
  await app.click('Done');
  await app.shows(/r1c4 is in no region/);
  expect(hash(page)).toContain('p=jigsaw.11121323_anti-king_');
  for (let i = 0; i < 5; i++) await app.click('Undo');
  await expect.poll(() => hash(page)).toContain('p=0000');
});

test('Back ends the drawing of cages before it leaves the editor', async ({ app, page }) => {
  await app.open(`#p=${HARD}`);
  for (const label of ['Edit', 'Rules', 'Draw killer cages']) await app.click(label);
  await app.shows(/Drawing cages/);
  await page.goBack();
  await app.find('My digits');
  await page.goBack();
  await app.find('Best grid');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a killer is drawn by touch, outlasts a reload, and is played with its clashes and hints', async ({ app, page }) => {
    await app.open(`#view=edit&p=${'0'.repeat(16)}`);
    await app.choose('More', 'Rules');
    await app.click('Draw killer cages');
    await stroke(app, 4, 0, 2);
    await app.click('6');
    for (const cell of [4, 8]) await app.clickCell('Puzzle grid', cell);
    for (const key of ['5', 'Backspace', '7']) await app.click(key);
    await page.reload().then(() => app.ready());
    expect(hash(page)).toContain('p=killer.6-111213.7-2131_');

    await app.click('Play');
    await app.shows(/dashed cage differ/);
    await app.click('Hint');
    await app.click('Hint');
    await app.shows(/step 1 of 2\n(For the cage of \d+ at r\dc\d, the digits can only be \d\+|.* adds up to \d+, and the clues there to)/);
    for (const [cell, digit] of [[4, '3'], [8, '1']]) {
      await app.clickCell('Your grid', cell);
      await app.click(digit);
    }
    await app.shows(/clash: see the cage of 7 at r2c1/);
  });

  test('a slipped stroke says what it took and is one Undo, and a wrong total is still told after Finish', async ({ app, page }) => {
    const pairs = 'killer.3-1112.7-1314.7-2122.3-2324.3-3132.7-3334.7-4142.3-4344_';
    await app.open(`#view=edit&p=${pairs}${'0'.repeat(16)}`);
    await app.choose('More', 'Mend cages');
    await stroke(app, 4, 1, 3);
    await app.shows(/That took r1c3 from the cage of 7 at r1c3 and r1c4/);
    await app.click('Undo');
    await expect.poll(() => hash(page)).toContain(pairs);
    for (let i = 0; i < 2; i++) await app.clickCell('Puzzle grid', 0);
    await app.click('4');
    await app.click('Done');
    await app.shows(/sums make 41, but a full grid makes 40/);
    expect(hash(page)).toContain(pairs.replace('3-', '4-'));
  });

  test('every rule is stated, and told to a screen reader in its cells', async ({ app, page }) => {
    await app.open(`#view=play&p=${EVERY_RULE}`);
    await app.shows(/thermometer[^]*white dot[^]*green line[^]*circle on a corner/);
    await expect(page.getByRole('gridcell', { name: /the cage of/ }).first()).toBeAttached();
  });
});
