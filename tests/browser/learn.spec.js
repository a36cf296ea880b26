import { readFileSync } from 'node:fs';

import { HARD, pathTo } from '../fixtures.js';
import { expectAgreement, expectAgreementOnProblem } from './agreement.js';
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
        writes: /^write: /m.test(step),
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

async function walk(app, { name, steps }, change, atOutcome) {
  for (const [index, step] of steps.entries()) {
    await app.find(step.title, ({ role }) => role === 'heading');
    await expect.poll(() => new URL(app.page.url()).hash).toBe(`#v=1&view=learn&lesson=${name}&step=${index + 1}`);
    if (step.right || step.change || step.writes) expect((await app.find('Next')).disabled).toBe(true);
    if (step.right) await app.click(step.right);
    if (step.writes) await app.click('Show an answer');
    if (step.change) {
      await change(app, step.change);
      await expect.poll(async () => (await app.state()).link).toContain(step.change);
    }
    if (step.explains) await app.shows(/and that is what happens/);
    await expect.poll(() => app.text()).not.toMatch(/has not ended yet|\{[\w-]+\}/);
    if (step.explains || index + 1 === steps.length) await atOutcome?.();
    await app.click(/^(Next|Next lesson|Finish)$/);
  }
}

test('every lesson is walked to its end, where all on screen agrees, and stays done', async ({ app, page }) => {
  test.slow();
  expect(LESSONS).toHaveLength(18);
  await app.open();
  await app.click('Learn');
  await app.click(LESSONS[0].title);
  const quotes = [];
  const agree = async () => {
    if ((await app.text()).includes('36×36 puzzle')) {
      await app.reaches('solved');
      return app.shows(/Solved, and checked[^]*local search made [\d,]+ moves/);
    }
        if ((await app.state()).problem !== 'sudoku') return expectAgreementOnProblem(app);
    const words = (await app.controls()).filter(({ id }) => id.includes('lesson/')).map(({ label }) => label);
    const [, quoted] = /(?:the best (?:has fitness )?|The best is now |stuck at )(\d{3})\b/.exec(words.join('\n')) ?? [];
    const fitness = await expectAgreement(app);
    if (quoted) quotes.push(Number(quoted) - fitness);
  };
  for (const lesson of LESSONS) await walk(app, lesson, makeChange, ['rules', 'write-fitness'].includes(lesson.name) ? () => app.shows(/(with (\d+) clashes left[^]*the fittest grid has \2|Solved[^]*the fittest grid has 0) clashes/) : agree);
  expect(quotes).toEqual([0, 0]);

  await page.reload();
  await app.ready();
  for (const { title } of LESSONS) expect((await app.find(title)).value).toBe('Done');
});

test('a step opens from its link, a wrong prediction is put right, and the list resumes it', async ({ app, page }) => {
  await app.open();
  await app.paste('https://example.org/#view=learn&lesson=crossover&step=2');
  await app.click(/^Harm/);
  await page.reload();
  await app.ready();
  await app.click('Next');
  await app.click('Do it for me');
  await app.click('Next');
  await app.shows(/You predicted “Harm[^]*What happens is “It will solve the problem”[^]*Solved in generation \d+/);
  await app.click('All lessons');
  expect((await app.find('Crossover')).value).toBe('Go on from step 4');
});

test('a near miss keeps the grey baseline, also through a reload', async ({ app, page }) => {
  await app.open('#view=learn&lesson=fitness&step=4');
  await app.type('Budget', '2000');
  await app.type('Budget', '3000');
  for (const reload of [false, true]) {
    if (reload) await page.reload().then(() => app.ready());
    expect((await app.reaches('gave-up')).evaluations).toBe(3000);
    const { rect } = await app.find('Fitness chart');
    await page.mouse.move(rect.x + rect.width - 2 - Number(reload), rect.y + rect.height / 2);
    await app.shows(/Generation 30\n[^]*Before: \d+ at 10\n/);
  }
});

test('a lesson speaks of no control that the link has hidden, and its plot is the one in its words', async ({ app }) => {
  await app.open('#view=learn&lesson=optima&step=4');
  await app.shows(/Press "Show the true solution"/);
  await app.open('#view=learn&lesson=optima&step=4&hide=solve');
  await app.shows(/Starting again often beats waiting/);
  expect(await app.text()).not.toMatch(/true solution/);

  await app.open('#view=learn&lesson=geometric&step=4');
  await app.shows(/Now (\d+) of the 300 children lie off[^]* \1 of 300 children lie off/);
  expect(await app.text()).not.toMatch(/Try a crossover/);
});

test('the glossary ties the textbook’s words to the page’s', async ({ app }) => {
  await app.open('#view=learn');
  await app.click('Glossary');
  await app.shows(/Genotype\n[^]*Elitism\nThe best individuals live on unchanged.\nHere: Elite[^]*Steady state[^]*Exploration/);
});

test('a lesson leaves the run in Evolve alone', async ({ app }) => {
  await app.open();
  await app.click('Pause');
  const before = await app.state();
  await app.click('Learn');
    await app.click(LESSONS.find(({ name }) => name === 'encoding').title);
  await app.reaches('gave-up');
  await app.click('Evolve');
  expect(await app.state()).toEqual(before);
});

test('the user’s puzzle and settings last through a reload in any other view', async ({ app, page }) => {
  await app.open(`#p=${HARD}&preset=blocks&mutation-rate=0.9&until=500`);
  const { link } = await app.reaches('paused');
  for (const view of ['Learn', 'Lab']) {
    await app.click(view);
    for (let reloads = 0; reloads < 2; reloads++) await page.reload().then(() => app.ready());
    await app.click('Evolve');
    expect((await app.reaches('paused')).link).toBe(link);
  }
  await app.click('Edit');
  await page.reload().then(() => app.ready());
  await app.click('Done');
  expect((await app.state()).link).toMatch(/preset=blocks.*mutation-rate=0\.9/);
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

  test('every lesson opens with its picture and its title in view', async ({ app, page }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await app.open('#view=learn');
    for (const { name, steps } of LESSONS) {
      await page.evaluate((fragment) => (location.hash = fragment), `#view=learn&lesson=${name}`);
      for (const label of [steps[0].title, /^Best (grid|string|phrase|point|packing|tour|puzzle)$/]) {
        const { rect, visible } = await app.find(label, Boolean);
        expect(visible.height, `${name}: ${label}`).toBeCloseTo(rect.height);
      }
    }
  });

  test('a lesson is walked by taps', async ({ app }) => {
    await app.open('#view=learn');
    await app.click(LESSONS[2].title);
    await walk(app, LESSONS[2], () => app.click('Do it for me'));
    await app.shows(/4\. Selection pressure/);
  });
});
