import { readFileSync } from 'node:fs';

import { HARD, pathTo } from '../fixtures.js';
import { fitnessOf } from './agreement.js';
import { PHONE, expect, hurryFrames, test } from './app.js';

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
        namesBefore: /marked\s+Before/.test(step),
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

/** What a step's words may name, and the label of what must then be on screen. */
const NAMED = [
  [/\bmap\b/g, () => /^Population map$/],
  [/\b(the|second) chart\b|\bcurve\b|\blines?\b(?= marked|\.$)/g, () => / chart$/],
  [/\bplot\b/g, () => /^Children by their distance/],
  [/\bpicture\b|watch the (ring|dots|tangle|solid blocks)/gi, () => /^Best \w+$/],
  [/line marked (\w+)/g, (name) => new RegExp(`^${name}( alive)?$`)],
  [/\bSet ([A-Z][\w ]+?) to /g, (name) => new RegExp(`^${name}$`)],
  [/\bPress "([^"]+)"/g, (name) => new RegExp(`^${name}$`)],
  [/\bscored grid\b/g, () => /^Scored grid$/],
  [/\bthe stages\b/g, () => /^Next stage$/],
];

/** All of the step is in view, all that it names is there, and its figures are those of the run. */
async function expectStepWhole(app, where, fitsAll) {
  const nodes = await app.controls();
  const words = nodes.filter(({ id, role }) => id.startsWith('lesson/') && role === 'text').map(({ label }) => label).join('\n');
  const faults = nodes.filter(({ rect, visible }) => fitsAll && visible.height < rect.height - 1).map(({ label }) => `${label} is cut off`);
  for (const [pattern, labelOf] of NAMED) {
    for (const [said, name] of words.matchAll(pattern)) if (!nodes.some(({ label }) => labelOf(name).test(label))) faults.push(`"${said}" is not on screen`);
  }
  if (/both charts/.test(words) && nodes.filter(({ label }) => label.endsWith(' chart')).length !== 2) faults.push('there are not two charts');
  expect.soft(faults, where).toEqual([]);
  return words;
}

/** At an outcome: whatever is on screen speaks of one best individual. Returns whether the words quote its fitness. */
async function expectOutcomeAgrees(app, words) {
  await app.frames();
  const [text, nodes, { problem, status }] = await Promise.all([app.text(), app.controls(), app.state()]);
  const picture = nodes.find(({ label, role }) => /^(Best|Scored) \w+$/.test(label) && role !== 'text');
  const left = status === 'solved' ? 0 : Number(/(\d+) clash(es)? left/.exec(text)?.[1]);
  if (problem !== 'sudoku' && picture && status !== 'solved') expect(text.toLowerCase()).toContain(`with ${picture.value.toLowerCase()}`);
  if (problem !== 'sudoku') return false;
  if (picture?.value.length === 81) expect(fitnessOf(picture.value)).toBe(243 - left);
  const [, clashes] = /the fittest grid has (\d+) clashes/.exec(words) ?? [];
  if (clashes) expect(Number(clashes)).toBe(left);
  const [, quoted] = /(?:the best has fitness |The best is now )(\d{3})\b/.exec(words) ?? [];
  if (quoted) expect(Number(quoted)).toBe(243 - left);
  return Boolean(quoted);
}

/** Returns how many of its outcomes quote a fitness. */
async function walk(app, { name, steps }, change) {
  let quotes = 0;
  for (const [index, step] of steps.entries()) {
    await app.find(step.title, ({ role }) => role === 'heading');
    await expect.poll(() => new URL(app.page.url()).hash, { intervals: [20] }).toBe(`#v=1&view=learn&lesson=${name}&step=${index + 1}`);
    if (step.right || step.change || step.writes) expect((await app.find('Next')).disabled).toBe(true);
    if (step.right) await app.click(step.right);
    if (step.writes) await app.click('Show an answer');
    if (step.change) {
      await change(app, step.change);
      await expect.poll(async () => (await app.state()).link, { intervals: [20] }).toContain(step.change);
    }
    if (step.explains) await app.shows(/and that is what happens/);
    await app.shows(/^(?![^]*(has not ended yet|\{[\w-]+\}))/);
    await expect.poll(async () => (await app.state()).evaluations, { intervals: [20] }).toBeGreaterThan(0);
    if (step.namesBefore) await app.shows(/^Before$/m);
    await app.frames(3);
    const words = await expectStepWhole(app, `${name}, step ${index + 1}`, !step.writes);
    if (step.explains) quotes += await expectOutcomeAgrees(app, words);
    while ((await app.find(/^(Next|Next stage|Next lesson|Finish)$/)).label === 'Next stage') await app.click('Next stage');
    await app.click(/^(Next|Next lesson|Finish)$/);
  }
  return quotes;
}

for (const [screen, use, change] of [
  ['a desktop', { viewport: { width: 1440, height: 900 } }, makeChange],
  ['a phone', { ...PHONE, deviceScaleFactor: 1 }, (app) => app.click('Do it for me')],
]) {
  test.describe(`on ${screen}`, () => {
    test.use(use);

    test('every lesson is walked to its end, with all that a step names in view, and stays done', async ({ app, page }) => {
      test.slow();
      expect(LESSONS).toHaveLength(18);
      await app.open('#view=learn');
      await page.evaluate(hurryFrames);
      await app.click('Start lesson 1');
      let quotes = 0;
      for (const lesson of LESSONS) quotes += await walk(app, lesson, change);
      expect(quotes).toBe(2);
      await app.reload();
      for (const { title } of LESSONS) expect((await app.find(title)).value).toBe('Done');
    });
  });
}

test('a lesson’s own buttons go through the stages of a birth before they turn the page', async ({ app }) => {
  await app.open('#view=learn&lesson=phrase&step=2');
  await app.shows('1/5  Selection');
  for (const stage of ['2/5  Crossover', '3/5  Mutation']) {
    await app.click('Next stage');
    await app.shows(stage);
  }
  await app.click('Previous stage');
  await app.shows(/2\/5 {2}Crossover/);
  expect((await app.controls()).filter(({ label }) => label === 'Next stage' || label === 'Next')).toHaveLength(1);
});

test.describe('on a projector', () => {
  test.use({ viewport: { width: 1280, height: 720 } });
  const isWhole = ({ rect, visible }) => visible.height >= rect.height - 1;

  test('a failed check leaves its message and the button that checks in view', async ({ app }) => {
    await app.open('#view=learn&lesson=write-fitness&projector=1');
    await app.click('Check and run');
    expect(isWhole(await app.find(/Are the columns counted/, () => true))).toBe(true);
    expect(isWhole(await app.find('Check and run'))).toBe(true);
  });

  test('an inspector opens beside the run, and Birth stops the run at that birth', async ({ app }) => {
    await app.open(`#p=${'0'.repeat(81)}&preset=geometric&run=1&speed=1&projector=1`);
    await app.shows(/in generation [1-9]/);
    await app.inspect('Birth');
    const { generations } = await app.reaches('paused');
    await app.shows(`Generation ${generations + 1}, child`);
    for (const label of ['Best grid', 'Look at', 'Next stage']) expect(isWhole(await app.find(label)), label).toBe(true);
  });
});

test('opening the last step does not finish a lesson', async ({ app }) => {
  await app.open('#view=learn&lesson=selection&step=4');
  await app.click('All lessons');
  expect((await app.find('Mutation and selection')).value).not.toBe('Done');
});

test('the large grid of the lesson on hybrids is solved by local search', async ({ app }) => {
  await app.open('#view=learn&lesson=hybrids&step=7');
  await app.slide('Speed', 1);
  await app.shows(/Solved, and checked[^]*local search made [\d,]+ moves/);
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
  expect((await app.find('Crossover')).value).toBe('At step 4');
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
  await app.click('Evolve');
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

  test('on a small one too, every lesson opens with its title and what it is about in view', async ({ app, page }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await app.open('#view=learn');
    for (const { name, steps } of LESSONS) {
      await page.evaluate((fragment) => (location.hash = fragment), `#view=learn&lesson=${name}`);
      for (const label of [steps[0].title, /^(Best|Scored) \w+$| chart$|^Population map$|^Children by/]) {
        const { rect, visible } = await app.find(label, ({ role }) => role !== 'text');
        expect(visible.height, `${name}: ${label}`).toBeCloseTo(rect.height);
      }
    }
  });
});
