import { readFileSync } from 'node:fs';

import { pathTo } from '../fixtures.js';
import { PHONE, expect, test } from './app.js';

/** The lessons as the page's data has them: each step's title, right answer and change. */
const LESSONS = readFileSync(pathTo('assets/lessons.txt'), 'utf8')
  .split(/^lesson: /m)
  .slice(1)
  .map((text) => {
    const [name, title] = text.split(' | ');
    const steps = text
      .split(/^(?=step: |outcome: )/m)
      .slice(1)
      .map((step) => ({
        title: /: (.*)/.exec(step)[1],
        explains: step.startsWith('outcome'),
        right: /^right: (.*)/m.exec(step)?.[1],
        change: /^change: (.*)/m.exec(step)?.[1],
      }));
    return { name, title, steps };
  });

/** With the step's own control, as the lesson asks. */
async function makeChange(app, change) {
  const value = change.split('=')[1];
  const control = await app.find(/./, ({ id, role }) => role === 'select' && id.includes('lesson/'));
  if (control.label.startsWith('Type ')) await app.type(control.label.slice(5), value);
  else await app.choose(control.label, value);
}

async function walk(app, { name, steps }, change) {
  for (const [index, step] of steps.entries()) {
    await app.find(step.title, ({ role }) => role === 'heading');
    await expect.poll(() => new URL(app.page.url()).hash).toBe(`#v=1&view=learn&lesson=${name}&step=${index + 1}`);
    if (step.right || step.change) expect((await app.find('Next')).disabled).toBe(true);
    if (step.right) await app.click(step.right);
    if (step.change) {
      await change(app, step.change);
      await expect.poll(async () => (await app.state()).link).toContain(step.change);
    }
    if (step.explains) await app.shows(/and that is what happens/);
    await expect.poll(() => app.text()).not.toMatch(/has not ended yet|[{}]/);
    await app.click(/^(Next|Next lesson|Finish)$/);
  }
}

test('every lesson is walked to its end, and stays done', async ({ app, page }) => {
  test.slow();
  expect(LESSONS).toHaveLength(8);
  await app.open();
  await app.click('Learn');
  await app.click(LESSONS[0].title);
  for (const lesson of LESSONS) await walk(app, lesson, makeChange);

  await page.reload();
  await app.ready();
  for (const { title } of LESSONS) expect((await app.find(title)).value).toBe('Done');
});

test('a step opens from its link, a wrong prediction is put right, and the list resumes it', async ({ app }) => {
  await app.open();
  await app.paste('https://example.org/#view=learn&lesson=crossover&step=2');
  await app.click(/^Harm/);
  await app.click('Next');
  await app.click('Do it for me');
  await app.click('Next');
  await app.shows(/You predicted “Harm[^]*What happens is “It will solve the puzzle”[^]*Solved after [\d,]+ evaluations/);
  await app.click('All lessons');
  expect((await app.find('Crossover')).value).toBe('Go on from step 4');
});

test('a lesson leaves the run in Evolve alone', async ({ app }) => {
  await app.open();
  await app.click('Pause');
  const before = await app.state();
  await app.click('Learn');
  await app.click(LESSONS[1].title);
  await app.reaches('gave-up');
  await app.click('Evolve');
  expect(await app.state()).toEqual(before);
});

test('a lesson leaves the inspectors in Evolve alone', async ({ app }) => {
  await app.open(`#p=${'0'.repeat(16)}&inspect=race&rival=simple,population:7`);
  await app.click('Learn');
  await app.click(LESSONS[0].title);
  await app.click('Evolve');
  expect((await app.state()).link).toContain('&inspect=race&rival=simple,population:7');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a lesson is walked by taps', async ({ app }) => {
    await app.open('#view=learn');
    await app.click(LESSONS[2].title);
    await walk(app, LESSONS[2], () => app.click('Do it for me'));
    await app.shows(/4\. Crossover/);
  });
});
