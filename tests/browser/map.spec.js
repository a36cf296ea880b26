import { HARD, HARD_SOLUTION } from '../fixtures.js';
import { expect, test } from './app.js';

const picture = async (app, label) => (await app.find(label, ({ role }) => role === 'table')).value;

for (const [width, height, link] of [[390, 664, ''], [1280, 720, ''], [1280, 720, '#projector=1'], [1920, 1080, '#projector=1']]) {
  test.describe(`${width}x${height}${link}`, () => {
    test.use({ viewport: { width, height }, hasTouch: width < 500 });

    test('the first screen shows evolution, the way to one’s own puzzle and other problems, and settings within two taps', async ({ app }) => {
      await app.open(link);
      const whole = async (label) => {
        const { rect, visible } = await app.find(label, Boolean);
        return visible.height > rect.height - 1 && rect.y + rect.height <= height;
      };
      for (const label of [/genetic algorithm/, 'Best grid', 'Population map', 'Fitness chart', /clashes left/, 'Open your puzzle', 'A phrase', 'A tour', 'A knapsack', 'A landscape'])
        expect(await whole(label), String(label)).toBe(true);
      await app.click('Look inside');
      if (!(await whole('Mutation rate per child'))) {
        expect(await whole('Settings')).toBe(true);
        await app.click('Settings');
      }
      await expect.poll(() => whole('Population')).toBe(true);
      expect(await app.text()).not.toMatch(/2006|holds no puzzle/);
    });
  });
}

for (const structure of ['torus', 'islands', 'pool']) {
  test(`on the map of a ${structure}, a tile opens its own grid, and its parents' births`, async ({ app, page }) => {
    await app.open(`#p=${HARD}&preset=cellular&structure=${structure}&until=${1024 * 12}`);
    const { digest } = await app.reaches('paused');
    const best = (await app.find('Best grid')).value;
    await page.getByRole('img', { name: /^Population map/ }).press('Enter');
    expect(await picture(app, /^This grid/)).toBe(best);
    await page.keyboard.press('Escape');

    await app.click('Population map');
    const [child, parent] = [await picture(app, /^This grid/), await picture(app, /^Parent A/)];
    expect(child).not.toBe(best);
    await app.click("Parent A's birth");
    await expect.poll(() => picture(app, /^This grid/)).toBe(parent);
    await app.click('Back to its child');
    await expect.poll(() => picture(app, /^This grid/)).toBe(child);
    await app.click('Close');
    expect((await app.state()).digest).toBe(digest);
  });
}

test('a digit of the winner leads to the birth in which it arose', async ({ app }) => {
  await app.open(`#p=${HARD}&preset=cellular&inspect=ancestry&run=1`);
  const { rect } = await app.find("The winner's digits", Boolean);
  await app.clickAt(rect.x + rect.width / 18, rect.y + rect.height / 18);
  const [, generation] = /In generation (\d+), (chance|mutation) gave the winner/.exec(await app.text());
  await app.click('See this birth');
  await app.shows(new RegExp(`was born in generation ${generation},`));
  expect((await picture(app, /^This grid/))[0]).toBe(HARD_SOLUTION[0]);
});
