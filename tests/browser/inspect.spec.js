import { EASY, HARD, solveNatively } from '../fixtures.js';
import { expect, test } from './app.js';

const RUN = `#p=${HARD}&preset=geometric&population=200&stall=0`;
const picture = async (app, label) => (await app.find(label, ({ role }) => role === 'table')).value;

test('looking through every inspector leaves the run as it was', async ({ app }) => {
  await app.open(`${RUN}&until=1200`);
  const { digest } = await app.reaches('paused');

  await app.inspect('Birth');
  for (const words of [/Parent A is no\. \d+/, /cycle/, /trade places/, /Rows 81 \+ columns \d+/, /Replacement/]) {
    await app.shows(words);
    await app.click('Next stage');
  }

  await app.inspect('Fitness');
  await app.click('Column');
  await app.shows(/Column 1 has (all 9|\d different) digits/);

  await app.inspect('Population');
  await app.click('Show the true solution');
  await app.shows(/the right digit has died out|right digit is still in some grid/);
  await app.clickCell('Best grid', 80);
  await app.shows(/of 200 grids have \d at r9c9/);
  await app.click('Open No. 3');
  await app.shows(/No\. 3 of 200/);

  await app.inspect('Parents');
  await app.shows(/All 300 children lie on the line/);
  await app.choose('Try a crossover', 'order');
  await app.shows(/\d+ of 300 children lie off the line/);

  await app.inspect('Race');
  await app.click('Start the race');
  await app.shows(/A has reached fitness \d+\. B /);
  await app.click('Pause the race');

  expect((await app.state()).digest).toBe(digest);
  await app.click('Step');
  const after = await app.reaches('paused');
  expect(after.generations).toBe(11);
  expect(solveNatively(`${RUN}&until=1300`).digest).toBe(after.digest);
});

test('Birth opens on a row in which the child has digits of both parents', async ({ app }) => {
  await app.open(`${RUN}&until=1200&inspect=birth`);
  await app.reaches('paused');
  await app.click('Next stage');
  for (let birth = 0; birth < 5; birth++) {
    const [a, b] = (await app.find('The row in the parents and the child', Boolean)).value.match(/( \d){9}/g);
    expect(a).not.toBe(b);
    await app.click('Next birth');
  }
});

test('a race has B’s controls, its start and its chart in view', async ({ app, page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await app.open(`${RUN}&inspect=race`);
  for (const label of ["B's preset", "Change B's", 'Start the race', 'Best ever chart']) {
    const { rect, visible } = await app.find(label);
    expect(visible.height, label).toBeCloseTo(rect.height);
  }
});

test('the inspected child is born when the run goes on', async ({ app }) => {
  // With one grid and no survivors, each child takes its parent's place on the large grid.
  await app.open(`#p=${HARD}&preset=climber&survivors=0&until=50&inspect=birth`);
  await app.reaches('paused');
  await app.click('Previous stage'); // Round to the last.
  for (let birth = 0; birth < 3; birth++) {
    const child = await picture(app, /^Child/);
    await app.click('Next birth');
    expect((await app.find('Best grid')).value).toBe(child);
  }
});

test('a drag on the chart goes back, and an edit there leaves a ghost', async ({ app, page }) => {
  await app.open(`${RUN}&until=10200`);
  await app.reaches('paused');
  await app.slide('Fitness chart', 0.5, 0.9);
  await expect.poll(async () => (await app.state()).generations).toBeLessThan(60);
  const back = await app.reaches('paused');
  expect(back.generations).toBeGreaterThan(30);
  expect(solveNatively(`${RUN}&until=${back.work}`).digest).toBe(back.digest);

  await app.choose('Crossover', 'pmx');
  await app.click('Step');
  const edited = await app.reaches('paused');
  expect(edited.link).toContain(`edits=${back.generations + 1}:crossover:pmx`);
  expect(solveNatively(edited.link).digest).toBe(edited.digest);
  const { rect } = await app.reveal('Fitness chart');
  await page.mouse.move(rect.x + rect.width * 0.8, rect.y + rect.height / 2);
  await app.shows(/Before: \d+/);
});

test('a race from a link ends as each side would alone', async ({ app }) => {
  const [a, b] = [solveNatively(EASY, '--preset', 'geometric'), solveNatively(EASY, '--preset', 'blocks', '--population', '50')];
  await app.open(`#p=${EASY}&preset=geometric&inspect=race&rival=blocks,population:50`);
  await app.click('Start the race');
  const work = (side) => side.work.toLocaleString('en');
  await app.shows(new RegExp(`A solved it after ${work(a)} of work. B solved it after ${work(b)} of work`));
});

test('a race offers only the settings that B uses, and says how B differs', async ({ app }) => {
  await app.open(`${RUN}&inspect=race&rival=geometric,population:200,stall:0,tournament-size:9`);
  await app.shows(/tournament-size has no effect[^]*the same as A's/);
  await app.click("Change B's");
  expect(await app.text()).not.toMatch(/Tournament size/);
  await app.click('Mutation rate per child');
  await app.type('Mutation rate per child', '0.1');
  await app.shows(/How B differs from A\nMutation rate per child: 0\.1, not 0\.8\nExport/);
});

test('a change says that it waits, is marked on the chart, and can be removed after a rewind', async ({ app }) => {
  await app.open(`${RUN}&until=1250&inspect=birth`);
  await app.reaches('paused');
  await app.choose('Crossover', 'none');
  await app.shows(/Your change waits for generation 12[^]*Crossover none, waiting for generation 12/);
  for (let steps = 0; steps < 2; steps++) await app.click('Step').then(() => app.reaches('paused'));
  await app.shows(/Crossover none, since generation 12/);
  expect(await app.text()).not.toMatch(/Your change waits/);

  await app.slide('Fitness chart', 0.4, 0.9);
  await app.shows(/Crossover: multicycle[^]*Crossover none, waiting for generation 12/);
  await app.click('Remove');
  expect((await app.state()).link).not.toContain('edits=');
});

test('a press on the scored grid picks the kind of unit that is on show', async ({ app }) => {
  await app.open(`${RUN}&until=1200&inspect=score`);
  for (const [kind, name] of [['Row', 'Row 2'], ['Column', 'Column 8'], ['Box', 'Box 3']]) {
    await app.click(kind);
    const { rect } = await app.find('Scored grid', Boolean);
    await app.clickAt(rect.x + (7.5 * rect.width) / 9, rect.y + (1.5 * rect.height) / 9);
    await app.shows(new RegExp(`${name} has `));
  }
});
