import { HARD } from '../fixtures.js';
import { PHONE, expect, isOperable, test } from './app.js';
import { visitScenes } from './scenes.js';

const SCREENS = [
  { width: 360, height: 640, ratio: 3, touch: true },
  { width: 640, height: 360, ratio: 2, touch: true },
  { width: 768, height: 1024, ratio: 1, touch: true },
  { width: 960, height: 600, ratio: 1.5, touch: false }, // 1440x900 at a browser zoom of 150%.
  { width: 1440, height: 900, ratio: 1, touch: false },
];

const SLACK = 0.6;
const overlap = (a, b, at, extent) => Math.min(a[at] + a[extent], b[at] + b[extent]) - Math.max(a[at], b[at]);

function faultsOf(nodes, { width, touch }) {
  const mains = nodes.filter(({ main }) => main).map(({ label }) => label);
  const faults = mains.length > 1 ? [`${mains} are all main actions`] : [];
  for (const [i, node] of nodes.entries()) {
    const { label, rect } = node;
    if (rect.x < -SLACK || rect.x + rect.width > width + SLACK) faults.push(`${label} is off the side`);
    if (!isOperable(node)) continue;
    if (touch && Math.min(rect.width, rect.height) < 44 - SLACK) faults.push(`${label} is ${rect.width} by ${rect.height}`);
    for (const other of nodes.slice(0, i).filter(isOperable)) {
      if (Math.min(overlap(node.visible, other.visible, 'x', 'width'), overlap(node.visible, other.visible, 'y', 'height')) > SLACK) faults.push(`${label} overlaps ${other.label}`);
    }
  }
  return faults;
}

const canvasSize = (page) => page.locator('canvas').evaluate(({ width, height }) => [width, height]);

for (const screen of SCREENS) {
  const { width, height, ratio, touch } = screen;
  test.describe(`${width}x${height} at ${ratio}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor: ratio, hasTouch: touch, isMobile: touch });

    test('nothing is off the side, overlapping, too small to touch, blurred or a second main action', async ({ app, page }) => {
      await visitScenes(app, async (name) => expect.soft(faultsOf(await app.controls(), screen), name).toEqual([]));
      expect(await canvasSize(page)).toEqual([width * ratio, height * ratio]);
      expect(await app.colours()).toBeGreaterThan(100);
    });
  });
}

test('the speed can be set in a window too narrow for one bar of controls', async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await app.open(`#p=${HARD}`);
  await app.slide('Speed', 1);
  expect((await app.find('Speed')).value).toBe('Flat out');
});

test('a zoom has the chosen cell in its middle, and the wheel pans the grid and nothing else', async ({ app, page }) => {
  await app.open(`#p=${'0'.repeat(625)}`);
  await app.clickCell('Best grid', 12 * 25 + 12);
  await app.click('Zoom in');
  const { rect } = await app.find('Best grid');
  const chosenAt = async (dx) => {
    await app.clickAt(rect.x + rect.width / 2 + dx, rect.y + rect.height / 2);
    return (await app.find('Best grid')).position;
  };
  expect(await chosenAt(44)).toBe(12 * 25 + 13);
  await page.mouse.wheel(-88, 132);
  await app.frames();
  expect((await app.find('Best grid')).rect).toEqual(rect);
  expect(await chosenAt(0)).toBe(15 * 25 + 10);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a drag that starts on a slider scrolls, and one along it slides', async ({ app }) => {
    await app.open(`#p=${HARD}&preset=geometric`);
    const before = await app.find('Speed');
    const [x, y] = [before.rect.x + before.rect.width * 0.9, before.rect.y + 22];
    await app.drag([x, y], [x - 10, y - 200]);
    const after = await app.find('Speed');
    expect(after.rect.y).toBeLessThan(before.rect.y - 100);
    expect(after.value).toBe(before.value);

    await app.open(`#p=${HARD}&preset=geometric`);
    await app.slide('Speed', 1);
    expect(await app.find('Speed')).toMatchObject({ value: 'Flat out', rect: before.rect });
  });

  test('a tap reads out the chart, and turning the phone keeps the run', async ({ app, page }) => {
    await app.open(`#p=${HARD}&preset=geometric&population=200&until=1200`);
    const { digest } = await app.reaches('paused');
    await app.click('Fitness chart');
    await app.shows(/Generation \d+\nBest: \d+/);

    await page.setViewportSize({ width: 844, height: 390 });
    await expect.poll(() => canvasSize(page)).toEqual([1688, 780]);
    expect((await app.find('Fitness chart')).rect.x).toBeGreaterThan((await app.find('Best grid')).rect.width);
    expect((await app.state()).digest).toBe(digest);
  });

  test('a paste, Solve and Run bring the grid and the status back into view', async ({ app }) => {
    await app.open();
    await app.click('Look inside');
    for (const action of [() => app.paste(HARD), () => app.click('Solve'), () => app.click('Run')]) {
      await app.reveal('All settings');
      await action();
      await app.frames(4);
      const shown = (await app.controls()).filter(({ id, label }) => label === 'Best grid' || id.startsWith('status/text'));
      expect(shown.map(({ rect, visible }) => Math.round(rect.height - visible.height))).toEqual([0, 0, 0]);
    }
  });

  test('a large grid is zoomed and panned', async ({ app }) => {
    await app.open(`#p=${'0'.repeat(625)}`);
    await app.click('Zoom in');
    const { x, y, width, height } = (await app.find('Best grid')).rect;
    const tapped = async () => {
      await app.clickAt(x + width - 10, y + height - 10);
      const { position } = await app.find('Best grid');
      return [Math.floor(position / 25), position % 25];
    };
    expect(await tapped()).toEqual([7, 7]);
    await app.drag([x + 300, y + 300], [x + 80, y + 300]);
    const [row, column] = await tapped();
    expect(row).toBe(7);
    expect(column).toBeGreaterThan(10);
  });
});
