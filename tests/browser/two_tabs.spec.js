// A seeded walk in two tabs, after which all that was entered must be within a user's reach.
import { EASY, HARD, packed } from '../fixtures.js';
import { expect, test } from './app.js';

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 500) * 0.4;

const STUDENTS = ['Ada', 'Bo'];
const codeOf = (name) => `# ${name}\ndef fitness(grid):\n    return 1\n`;
const CODING = `#p=${EASY}&preset=textbook&population=4&max-generations=1&inspect=code`;
const LINKS = [
  `#view=play&p=${HARD}`,
  ...['4', '037'].map((digits) => `#view=play&p=${HARD}&entries=${digits.padEnd(81, '0')}`),
  `#view=edit&p=${'12'.padEnd(36, '0')}`,
  CODING,
  ...STUDENTS.map((name) => `${CODING}&script=${packed(codeOf(name))}`),
];

/** Runs in the page. */
function look() {
  const find = (...labels) => window.evodoku.controls().find(({ label }) => labels.includes(label));
  const usable = (label) => find(label)?.disabled === false;
  return { grid: find('Your grid', 'Puzzle grid'), code: find('Python')?.value, link: window.evodoku.state().link, undo: usable('Undo'), redo: usable('Redo') };
}

const focusEditor = ({ page }) => page.evaluate(() => document.querySelector('.cm-content').focus());
const marksIn = (code) => code?.match(/#\d+#/g) ?? [];

/** Every grid that Continue, Edit, Undo and Redo lead to. */
async function reachableGrids(app) {
  const grids = new Set();
  const rows = async () => {
    await app.open(`#p=${EASY}&view=learn`);
    for (const label of ['Open', 'Continue']) await app.click(label);
    while ((await app.text()).includes('Show more')) await app.click('Show more');
    return (await app.controls()).filter(({ id }) => /(?<!Remove )(game|sketch)\./.test(id)).map(({ id }) => id);
  };
  const goThroughSteps = async () => {
    for (const [way, key] of [['redo', 'Control+y'], ['undo', 'Control+z']]) {
      for (let seen; (seen = await app.page.evaluate(look)), grids.add(seen.grid.value), seen[way]; ) await app.page.keyboard.press(key);
    }
  };
  // Undoing is itself a change, so each row is tried on the storage as the walk left it.
  const stored = await app.page.evaluate(() => ({ ...localStorage }));
  for (const row of await rows()) {
    await app.page.evaluate((values) => (localStorage.clear(), Object.assign(localStorage, values)), stored);
    await rows();
    await app.click(/./, ({ id }) => id === row);
    await goThroughSteps();
    // A draft that went on to be played is listed as its game. Only the 6x6 is typed here.
    if (!row.includes('game.') || (await app.page.evaluate(look)).grid.value.length !== 36) continue;
    for (const label of ['Evolve', 'Edit']) await app.click(label);
    await goThroughSteps();
  }
  return [...grids];
}

async function reachableCode(app) {
  await app.open(CODING);
  const isDraft = ({ help }) => /^\d+ lines?/.test(help);
  let all = '';
  for (let opened = 0; ; opened++) {
    await app.click('My drafts');
    // The one that is chosen goes to the top.
    const drafts = (await app.controls()).filter(isDraft);
    if (opened === drafts.length) return all;
    await app.click(/./, ({ id }) => id === drafts.at(-1).id);
    all += (await app.find('Python')).value;
  }
}

test(`${ACTIONS} links, edits, Undos, Backs and reloads in two tabs lose nothing that was entered`, async ({ app }) => {
  test.setTimeout(1_200_000);
  let state = SEED;
  const below = (bound) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * bound);
  const pick = (list) => list[below(list.length)];
  const tabs = [app, await app.anotherTab()];
  for (const tab of tabs) await tab.open(LINKS[0]);
  const owed = { grids: new Set(), code: new Set() };

  async function follow({ page }) {
    const link = pick(LINKS);
    const moved = await page.evaluate((fragment) => location.hash !== fragment && (location.hash = fragment), link);
    const name = STUDENTS.find((each) => link.includes(packed(codeOf(each))));
    if (moved && name) await expect.poll(async () => (await page.evaluate(look)).code).toBe(codeOf(name));
  }
  async function enter(tab, before, count) {
    if (before.code === undefined && !before.grid) {
      await follow(tab);
    } else if (before.code !== undefined) {
      await focusEditor(tab);
      await tab.page.keyboard.press('ControlOrMeta+End');
      await tab.page.keyboard.insertText(`#${count}#`);
      owed.code.add(`#${count}#`);
    } else {
      await tab.clickCell(before.grid.label, pick([...before.grid.value].flatMap((_, cell) => (before.grid.label === 'Your grid' && before.grid.help[cell] === 'g' ? [] : cell))));
      await tab.page.keyboard.press(`${1 + below(6)}`);
      const { value } = (await tab.page.evaluate(look)).grid;
      if (value !== before.grid.value) owed.grids.add(value);
    }
  }
  // What the user sees Undo take away, they have given up.
  async function undo(tab, before) {
    if (before.code !== undefined) await focusEditor(tab);
    await tab.page.keyboard.press('ControlOrMeta+z');
    await tab.frames();
    const after = await tab.page.evaluate(look);
    if (after.grid?.value !== before.grid?.value) owed.grids.delete(before.grid.value);
    for (const mark of marksIn(before.code)) if (!after.code.includes(mark)) owed.code.delete(mark);
  }
  const actions = [
    [10, enter],
    [3, follow],
    [3, undo],
    [1, ({ page }) => page.keyboard.press('ControlOrMeta+y')],
    [1, ({ page }, { code }) => code && page.keyboard.press('ControlOrMeta+Enter')],
    [2, ({ page }) => page.evaluate(() => navigation.canGoBack && history.back())],
    [1, ({ page }) => page.evaluate(() => navigation.canGoForward && history.forward())],
    [1, (tab) => tab.reload()],
    [1, (tab) => tab.click(pick(['Evolve', 'Play', 'Learn']))],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  for (let count = 0; count < ACTIONS; count++) {
    const tab = pick(tabs);
    await tab.page.bringToFront();
    await tab.frames(1);
    await pick(actions)(tab, await tab.page.evaluate(look), count);
    await tab.frames();
    // A person takes longer to change tabs than the news does.
    const storage = (each) => each.page.evaluate(() => Object.entries(localStorage).sort().join());
    await expect.poll(async () => new Set(await Promise.all(tabs.map(storage))).size, { intervals: [10] }).toBe(1);
    const { code, link } = await tab.page.evaluate(look);
    const others = STUDENTS.filter((name) => code?.includes(name) && link.includes(packed(codeOf(STUDENTS.find((each) => each !== name)))));
    expect(others, `after ${count} actions, the editor has no other student's code`).toEqual([]);
  }
  expect(tabs[1].problems).toEqual([]);
  await tabs[1].page.close();

  expect(Math.min(owed.grids.size, owed.code.size), 'there was something to lose').toBeGreaterThan(5);
  const code = await reachableCode(app);
  expect([...owed.code].filter((mark) => !code.includes(mark))).toEqual([]);
  const grids = await reachableGrids(app);
  expect([...owed.grids].filter((wanted) => !grids.some((grid) => new RegExp(`^${wanted}$`).test(grid)))).toEqual([]);
});
