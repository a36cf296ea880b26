import { AxeBuilder } from '@axe-core/playwright';

import { EASY, HARD, HARD_SOLUTION } from '../fixtures.js';
import { expect, isOperable, test } from './app.js';
import { visitScenes } from './scenes.js';

const focused = (page) => page.evaluate(() => document.activeElement.dataset.id ?? '');

async function tabTo(app, label) {
  const { id } = await app.find(label);
  for (let presses = 0; (await focused(app.page)) !== id; presses++) {
    expect(presses, `Tab reaches ${label}`).toBeLessThan(80);
    await app.page.keyboard.press('Tab');
  }
}

test('axe finds no violation on any screen', async ({ app, page }) => {
  test.slow();
  await visitScenes(app, async (name) => {
    const { violations, passes } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), name).toEqual([]);
    expect(passes.map(({ id }) => id), name).toContain('button-name');
  });
});

test('Tab reaches every control in turn, brings it into view, and leaves the page', async ({ app, page }) => {
  await app.open(`#p=${HARD}&preset=geometric`);
  const controls = (await app.controls()).filter(isOperable);
  expect(controls.length).toBeGreaterThan(25);
  for (const { id } of controls) {
    await page.keyboard.press('Tab');
    expect(await focused(page)).toBe(id);
    await expect.poll(async () => (await app.controls()).find((node) => node.id === id).visible.height, { message: id }).toBeGreaterThan(30);
  }
  await page.keyboard.press('Tab');
  expect(await focused(page)).toBe('');
  await expect(page.locator('button:not([tabindex])'), 'Safari would skip these').toHaveCount(0);
});

test('the focus is drawn', async ({ app, page }) => {
  await app.paint();
  await app.open(`#p=${HARD}`);
  const { x, y, width } = (await app.find('Reset')).rect;
  const edge = () => page.screenshot({ clip: { x: x + 10, y: y - 4, width: width - 20, height: 3 } });
  const plain = await edge();
  await tabTo(app, 'Reset');
  await app.frames();
  expect((await edge()).equals(plain)).toBe(false);
});

test('menus, sliders, dialogs and the grid work by keyboard, and the focus comes back', async ({ app, page }) => {
  await app.open(`#p=${HARD}&preset=geometric`);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key).then(() => app.frames());
  };
  await tabTo(app, 'Share');
  await press('Enter');
  await expect(page.getByRole('dialog', { name: 'Share' })).toHaveCount(1);
  await press('Escape');
  await expect(page.getByRole('button', { name: 'Share' })).toBeFocused();

  await tabTo(app, 'Best grid');
  await press('ArrowRight', 'ArrowDown', 'Enter');
  await app.shows(new RegExp(`r2c1 is ${HARD_SOLUTION[9]}`));
  await expect(page.locator(`#${await page.getByRole('grid').getAttribute('aria-activedescendant')}`)).toHaveText(`${HARD_SOLUTION[9]}, revealed`);

  await tabTo(app, 'Crossover');
  await press('Space');
  await tabTo(app, 'pmx');
  await press('Enter');
  await expect(page.getByRole('button', { name: 'Crossover: pmx' })).toBeFocused();
  await tabTo(app, 'Mutation rate per child');
  await press('ArrowLeft');
  await expect(page.getByRole('slider', { name: 'Mutation rate per child' })).toHaveAttribute('aria-valuetext', '0.79');
});

test('the browser keeps its own keys', async ({ app, page }) => {
  await app.open(`#view=edit&p=${HARD}`);
  await app.clickCell('Puzzle grid', 0);
  await page.evaluate(() => {
    window.events = [];
    addEventListener('keydown', (event) => window.events.push(event), { capture: true });
  });
  const cancelled = async (key) => {
    await page.keyboard.press(key);
    return page.evaluate(() => window.events.at(-1).defaultPrevented);
  };
  expect(await cancelled('ArrowDown')).toBe(true);
  for (const key of ['F5', 'F6', 'F11', 'F12', 'Control+l', 'Control+r', 'Control+t', 'Control+f', 'Control+Equal', 'Control+Minus', 'Control+0', 'Meta+l', 'Alt+ArrowLeft', 'Tab']) {
    expect(await cancelled(key), key).toBe(false);
  }
});

test('a screen reader gets the grid, chart summaries and the outcome, but no generations', async ({ app, page }) => {
  await app.open(`#p=${EASY}&preset=geometric&speed=60`);
  await page.evaluate(() => {
    window.said = [];
    const region = document.querySelector('[role=status]');
    new MutationObserver(() => window.said.push(region.textContent)).observe(region, { childList: true });
  });
  await expect(page.getByRole('gridcell')).toHaveText([...EASY].map((symbol) => (symbol === '.' ? 'blank' : `${symbol}, given`)));
  await app.click('Run');
  const { generations } = await app.reaches('solved');
  await expect(page.getByRole('img', { name: /^Fitness chart/ })).toHaveAccessibleName(new RegExp(`to 243 in ${generations} generations`));
  expect(await page.evaluate(() => window.said)).toEqual([expect.stringMatching(/^Solved/)]);
});

test('the system’s theme and reduced motion are followed', async ({ app, page }) => {
  const brightness = async () => Buffer.from((await app.pixels()).data, 'base64')[1];
  await app.paint();
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await app.open();
  await app.reaches('paused');
  expect(await brightness()).toBeLessThan(50);
  await page.emulateMedia({ colorScheme: 'light' });
  await expect.poll(brightness).toBeGreaterThan(200);

  await app.click('About');
  await app.click('Dark');
  await page.reload();
  await app.ready();
  expect(await brightness()).toBeLessThan(50);
});
