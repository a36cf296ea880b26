import { EASY, EASY_SOLUTION, HARD, HARD_SOLUTION } from '../fixtures.js';
import { App, PHONE, expect, test } from './app.js';

const GRID = 'Your grid';
const grid = async (app) => (await app.find(GRID)).value;
const withDigits = (start, puzzle = HARD) => start + puzzle.slice(start.length);
const notes = async (app, cell) => (await app.find(GRID)).spoken.split('\n')[cell]?.replace('blank, notes ', '') ?? '';

async function sharedLink(app, tab) {
  await app.click('Share');
  if (tab) await app.click(tab);
  const url = (await app.find('Link')).value;
  await app.click('Close');
  return url;
}

/** As someone else, whose browser has nothing stored. */
async function receive(app, url) {
  await app.page.evaluate(() => localStorage.clear());
  await app.open('', url);
}

async function write(app, cell, keys) {
  await app.clickCell(GRID, cell);
  await app.page.keyboard.type(keys);
}

test('a shared link is played to the end by keys, with a slip, and then evolved', async ({ app, page }) => {
  await app.open(`#p=${EASY}&run=1`);
  await app.reaches('solved');
  await receive(app, await sharedLink(app, 'Puzzle to play'));
  expect(await grid(app)).toBe(EASY);
  await app.shows(/36 givens · one solution · easy/);

  await page.keyboard.press('ArrowRight');
  for (const [cell, digit] of [...EASY_SOLUTION].entries()) {
    // A digit typed on a given changes nothing.
    await page.keyboard.press(EASY[cell] === '.' && cell !== 3 ? digit : '1');
    if (cell % 9 === 8) await page.keyboard.press('ArrowDown');
    await page.keyboard.press('ArrowRight');
  }
  await app.shows(/full, but not right/);
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'Backspace']) await page.keyboard.press(key);
  expect(await grid(app)).toBe(`537.${EASY_SOLUTION.slice(4)}`);
  await page.keyboard.press('8');
  await app.shows(/Solved, and checked[^]*Cells filled: 45\nHints: 0/);
  await expect(page.getByRole('status')).toContainText('Solved');
  expect((await app.find(GRID)).help).toBe(EASY.replace(/\d/g, 'g').replaceAll('.', 'p'));

  expect(await sharedLink(app, 'My position'), 'it would give the answer away').not.toContain('entries');
  const address = page.url();
  await app.click('Run it in Evolve');
  await expect.poll(() => app.state()).toMatchObject({ puzzle: EASY, status: 'running' });
  await receive(app, address);
  expect(await grid(app)).toBe(EASY);
  await app.shows(/answer filled in. Redo shows it/);
});

test('notes are made, filled in, cleared as digits land and undone', async ({ app, page }) => {
  await app.open(`#view=play&p=${HARD}`);
  await app.clickCell(GRID, 0);
  await page.keyboard.press('Shift+Digit9');
  await page.keyboard.type(' 3 ');
  expect(await notes(app, 0)).toBe('3 9');
  await app.click('Fill in notes');
  expect([await notes(app, 0), await notes(app, 1)]).toEqual(['3 9', '3 7 9']);
  await page.keyboard.press('9');
  expect(await notes(app, 1)).toBe('3 7');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(page.getByRole('gridcell').nth(1)).toHaveText('blank, notes 3 7 9');
});

test('Check says whether and then where, and Hint goes in stages', async ({ app, page }) => {
  await app.open(`#view=play&p=${HARD}`);
  await write(app, 0, '3c');
  await app.shows(/There is 1 mistake/);
  expect(await app.text()).not.toContain('r1c1');
  await app.click('Show where');
  await app.shows(/Take back the 3 at r1c1/);
  await page.keyboard.type('9c');
  await app.shows(/No mistakes so far/);

  for (const words of [/Look at box 3\./, /Hidden single\nThere is only one place for 5 in box 3/]) {
    await app.click('Hint');
    await app.shows(words);
    expect(await grid(app)).toBe(withDigits('9'));
  }
  await app.click('Hint');
  await app.shows(/r3c9 is 5\./);
  expect((await grid(app))[26]).toBe('5');

  await app.open(`#view=play&p=${HARD}&hide=solve`);
  expect([(await app.find('Check')).disabled, (await app.find('Hint')).disabled]).toEqual([true, true]);
});

test('a game survives reloads, two tabs, another puzzle and another’s link', async ({ app, page, context }) => {
  await app.open(`#view=play&p=${HARD}&title=Tuesday`);
  await app.click('Show the timer');
  await write(app, 0, '9');
  const other = new App(await context.newPage());
  await other.open(`#view=play&p=${HARD}`);
  await write(other, 1, '7');
  await expect.poll(() => grid(app)).toBe(withDigits('97'));
  await write(app, 2, '2');
  await expect.poll(() => grid(other)).toBe(withDigits('972'));
  await other.page.close();

  await app.shows(/Time: 0:(?!00)/);
  await page.reload();
  await app.ready();
  expect(await app.text()).toMatch(/Time: 0:(?!00)/);
  await app.click('Undo');
  expect(await grid(app)).toBe(withDigits('97'));

  await app.paste(EASY);
  expect(await grid(app)).toBe(EASY);
  for (const label of ['Open', 'Continue', 'Remove', 'Bring back Tuesday', 'Tuesday']) await app.click(label);
  expect(await grid(app)).toBe(withDigits('97'));

  await app.open(`#view=play&p=${HARD}&entries=${'4'.padEnd(81, '0')}`);
  await app.shows(/Undo brings yours back/);
  expect(await grid(app)).toBe(withDigits('4'));
  await app.click('Undo');
  expect(await grid(app)).toBe(withDigits('97'));

  await app.open(`#view=play&p=${HARD}&entries=${'4'.padEnd(81, '0')}`);
  await app.clickCell(GRID, 2);
  await app.open();
  await app.shows(/waiting in Play/);
  await app.click('Play');
  expect(await grid(app), 'looking at it changed nothing').toBe(withDigits('97'));
});

test('a corrected given keeps the rest of the game', async ({ app, page }) => {
  await app.open(`#view=play&p=${HARD}&title=Tuesday`);
  await write(app, 0, '9');
  await write(app, 1, ' 7');
  await app.click('Edit the givens');
  await app.clickCell('Puzzle grid', 80);
  await page.keyboard.press('7');
  await app.click('Play');
  await app.shows(/Tuesday\n27 givens/);
  expect([(await grid(app))[0], await notes(app, 1)]).toEqual(['9', '7']);
});

test('an older link opens as it did, with a way into Play, and a position can be sent on', async ({ app, page }) => {
  await app.open(`#v=1&p=${HARD}&box=3x3`);
  expect((await app.state()).status).toBe('ready');
  await app.click('Play');
  await write(app, 0, '9');
  await write(app, 1, ' 7');
  await receive(app, await sharedLink(app, 'My position'));
  expect([await grid(app), await notes(app, 1)]).toEqual([withDigits('9'), '7']);

  await app.click('Evolve');
  await app.click('Solve');
  expect((await app.reaches('solved')).grid).toBe(HARD_SOLUTION);
  await page.goBack();
  expect(await grid(app)).toBe(withDigits('9'));
});

test('progress in a pasted puzzle becomes the player’s', async ({ app }) => {
  await app.open();
  await app.paste(`+9+7${HARD.slice(2)}`);
  expect(await app.find(GRID)).toMatchObject({ value: withDigits('97'), help: expect.stringMatching(/^pppg/) });
  expect((await app.state()).puzzle).toBe(HARD);
});

test('a half-done grid does not blame a printed digit, and its wrong guess is found', async ({ app, page }) => {
  await app.open('#view=edit&p=197328645640579010850164009215693004769842050438715926576231400324987060081456002');
  await app.shows(/no solution\nThis grid looks half done/);
  expect(await app.text()).not.toContain('r9c9');

  await app.open(`#view=edit&p=${withDigits('93')}`);
  await app.click('My digits');
  for (const cell of [0, 1]) await app.clickCell('Puzzle grid', cell);
  await page.reload();
  await app.ready();
  expect((await app.find('My digits')).on).toBe(true);
  await app.shows(/26 givens · one solution · extreme/);
  for (const label of ['Play', 'Check', 'Show where']) await app.click(label);
  await app.shows(/Take back the 3 at r1c2\./);
});

test('a puzzle is played in its own symbols', async ({ app, page }) => {
  await app.open(`#view=play&p=${'1'.padEnd(256, '0')}&symbols=0123456789ABCDEF`);
  await write(app, 1, 'f');
  await write(app, 20, '0');
  await expect(page.getByRole('gridcell').filter({ hasNotText: 'blank' })).toHaveText(['0, given', 'F', '0']);
  expect((await grid(app)).slice(0, 2), 'the record is canonical').toBe('1G');

  await app.open(`#view=play&p=${'2'.padEnd(256, '0')}&symbols=1-16`);
  await write(app, 1, '12');
  await write(app, 2, '1');
  await write(app, 3, '3');
  expect((await grid(app)).slice(0, 5)).toBe('2C13.');
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test('the buttons of a long hint stay in one place, and on screen', async ({ app, page }) => {
    await page.setViewportSize({ width: 390, height: 720 });
    await app.open(`#view=play&p=${'300096800059007000082000000006003000520000096000800200000000140000600950005430007'}`);
    while (!/Contradiction chain, step 1/.test(await app.text())) await app.click((await app.text()).includes('Next step') ? 'The digit' : 'Hint');
    const places = async () => (await app.controls()).filter(({ label }) => /^(Back|Next step|The digit)$/.test(label)).map(({ visible }) => visible);
    const first = await places();
    expect(first.map(({ height }) => height)).toEqual([44, 44, 44]);
    while (!(await app.find('Next step')).disabled) {
      await app.click('Next step');
      expect(await places()).toEqual(first);
    }
    await app.click('Back');
    expect(await places()).toEqual(first);
  });

test('a shared link is played to the end by touch, with a hint and a reload', async ({ app, page }) => {
    await app.open(`#p=${EASY}`);
    await receive(app, await sharedLink(app));
    await app.choose('More', 'Fill in notes');
    for (let stage = 0; stage < 3; stage++) await app.click('Hint');
    await app.clickCell(GRID, 3);
    await app.click('1');
    await app.click('Erase');
    await page.reload();
    await app.ready();

    const [controls, start] = [await app.controls(), await grid(app)];
    const tap = (label, across = 0.5, down = 0.5) => {
      const { x, y, width, height } = controls.find((node) => node.label === label).rect;
      return page.touchscreen.tap(x + width * across, y + height * down);
    };
    for (const [cell, digit] of [...EASY_SOLUTION].entries()) {
      if (start[cell] !== '.') continue;
      await tap(GRID, ((cell % 9) + 0.5) / 9, (Math.floor(cell / 9) + 0.5) / 9);
      await tap(digit);
    }
    await app.shows(/Solved, and checked[^]*Hints: 1/);
    await app.click('Make another');
    await app.click('Generate');
    await app.shows(/no\. \d+[^]*cells to go/);
  });
});
