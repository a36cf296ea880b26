import { EXERCISE_LINKS, FRAME_LINK, LESSON_NAMES } from '../docs.js';
import { expect, test } from './app.js';

test('every link in the manual opens where it says, with no complaint', async ({ app, page }) => {
  expect(LESSON_NAMES.length).toBeGreaterThan(7);
  await app.open(`#p=${'0'.repeat(16)}`);
  for (const link of [...LESSON_NAMES.map((name) => `#view=learn&lesson=${name}`), ...EXERCISE_LINKS, FRAME_LINK]) {
    await page.evaluate((fragment) => (location.hash = fragment), link);
    await app.frames();
    // The page writes its own address once it has taken the link in.
    await expect.poll(() => page.url(), { message: link, intervals: [50] }).toContain('#v=1&');
    const [asked, shown] = [link, new URL(page.url()).hash].map((fragment) => new URLSearchParams(fragment.slice(1)));
    for (const key of ['view', 'lesson', 'inspect', 'projector', ...(asked.has('p') ? ['p'] : [])]) expect(shown.get(key), link).toBe(asked.get(key));
    expect(await app.text(), link).not.toMatch(/^Dismiss$|was ignored/m);
  }
});
