import { DUPLICATE, EASY, HARD, HARD_SOLUTION, IMPOSSIBLE } from '../fixtures.js';
import { expect, isOperable, test } from './app.js';
import { Keeper } from './keeper.js';

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 500);
/** Where the monkey is put down in turn, so that even a short walk meets every view. */
const STARTS = [`#p=${HARD}&preset=geometric&population=30&run=1`, `#view=edit&p=${EASY}`, `#view=play&p=${HARD}`, '#view=learn', '#view=lab'];
const TYPING_STARTS = STARTS.slice(1, 3);

const KEYS = [...'123450.srneipch?+-', 'Space', 'Tab', 'Shift+Tab', 'Enter', 'Escape', 'Escape', 'Backspace', 'Delete', 'Home', 'End', 'PageDown', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Control+z', 'Control+y'];
const PASTES = [
  ...[EASY, HARD, HARD_SOLUTION, IMPOSSIBLE, DUPLICATE, `${EASY}\n${HARD}\nwords`, '<b>\u0000\u{1F600}</b>', HARD.slice(3)],
  ...[4, 6, 12, 16, 25].map((size) => '1'.padEnd(size * size, '.')),
  ...['birth', 'score', 'population', 'parents', 'race'].map((look) => `#p=${HARD}&preset=geometric&population=30&inspect=${look}&run=1`),
  '#v=1&view=learn&lesson=geometric&step=3',
  `#v=1&view=lab&preset=blocks&vary=population:5,10&puzzle=${EASY}&runs=2&budget=2000&run=1`,
];

/** Runs in the page. The real clipboard is shut to it whenever Tab has led out of the page. */
function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
}

test(`${ACTIONS} random clicks, keys, pastes, resizes, Backs and reloads break nothing and lose nothing typed`, async ({ app, page }) => {
  test.setTimeout(1_200_000);
  let state = SEED;
  const below = (bound) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * bound);
  const pick = (list) => list[below(list.length)];
  const anywhere = () => [below(page.viewportSize().width), below(page.viewportSize().height)];

  // The monkey must stay on this page, and leave a core to it.
  await page.addInitScript(() => {
    window.open = () => null;
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 });
  });
  page.on('filechooser', () => {});
  await page.setViewportSize({ width: 700, height: 500 });
  await app.open();

  const clickControl = async () => {
    const { x, y, width, height } = pick((await app.controls()).filter((node) => isOperable(node) && node.visible.height > 0))?.visible ?? {};
    if (width) await page.mouse.click(x + below(width), y + below(height));
  };
  // Often enough to have something to lose, wherever the walk has led.
  const typeDigits = async () => {
    if (!(await app.text()).match(/^(Your|Puzzle) grid/m)) await page.evaluate((fragment) => (location.hash = fragment), pick(TYPING_STARTS));
    for (const key of ['ArrowDown', `${1 + below(4)}`, 'ArrowRight', `${1 + below(4)}`]) {
      await keeper.check('in typing');
      await page.keyboard.press(key);
    }
  };
  const goBack = async () => {
    await page.evaluate(() => navigation.currentEntry.index > 1 && history.back());
    await app.frames(4);
  };
  const keeper = new Keeper(page);
  const actions = [
    [6, typeDigits],
    [2, goBack],
    [1, () => page.reload().then(() => app.ready())],
    [45, clickControl],
    [8, () => page.mouse.click(...anywhere())],
    [28, () => page.keyboard.press(pick(KEYS))],
    [11, () => page.mouse.move(...anywhere()).then(() => page.mouse.wheel(0, below(1200) - 400))],
    [2, () => app.drag(anywhere(), anywhere())],
    [4, () => page.evaluate(paste, pick(PASTES))],
    [2, () => page.setViewportSize({ width: 200 + below(900), height: 200 + below(600) })],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  const views = new Set();
  for (let done = 0; done < ACTIONS; done++) {
    if (done % 100 === 0) await page.evaluate((fragment) => (location.hash = fragment), STARTS[(done / 100) % STARTS.length]);
    await pick(actions)();
    await keeper.check(`after ${done} actions`);
    if (done % 10 > 0) continue;
    expect(app.problems, `after ${done} actions`).toEqual([]);
    const { puzzle, grid } = await app.state();
    if (puzzle) expect(grid).toMatch(new RegExp(`^${puzzle}$`));
    views.add(/view=(\w+)/.exec(page.url())?.[1] ?? 'evolve');
  }
  expect(views.size).toBeGreaterThan(2);
  expect(Math.min(...Object.values(keeper.rescues)), 'both ways back were needed').toBeGreaterThan(0);

  await page.setViewportSize({ width: 1280, height: 800 });
  await page.evaluate((fragment) => (location.hash = fragment), `#p=${HARD}`);
  await app.frames();
  await app.click('Solve');
  expect(await app.reaches('solved')).toMatchObject({ puzzle: HARD, grid: HARD_SOLUTION });
  expect(await app.colours()).toBeGreaterThan(100);
});
