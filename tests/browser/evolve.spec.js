import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

import { DUPLICATE, EASY, EASY_SOLUTION, GOLDEN, HARD, HARD_SOLUTION, IMPOSSIBLE, pathTo, solveNatively } from '../fixtures.js';
import { expectAgreement } from './agreement.js';
import { digestsOf, expect, hurryFrames, test } from './app.js';

const ENDLESS = `#p=${HARD}&preset=simple&population=200&stall=0&max-evaluations=0`;

test('a first visit evolves the built-in puzzle to its solution', async ({ app }) => {
  await app.open();
  const early = await app.state();
  expect(early.status).toBe('running');
  const solved = await app.reaches('solved');
  expect(solved).toMatchObject({ preset: 'cellular', propagated: 0, assignments: 0, moves: 0 });
  expect(solved.link).toContain('&speed=auto&');
  await app.shows(/Solved, and checked[^]*Evolution alone ran/);
  expect((await app.find('Best grid', Boolean)).value).toBe(solved.grid);
  expect(solveNatively(solved.link).digest).toBe(solved.digest);
});

test('every golden link gives the command line’s digest', async ({ app, page }) => {
  await app.open(`#p=${EASY}`);
  await page.evaluate(hurryFrames);
  expect(await page.evaluate(digestsOf, GOLDEN.map(([, link]) => link))).toEqual(GOLDEN.map(([digest]) => digest));
});

test('state() has the fields of solve --json', async ({ app }) => {
  const native = solveNatively(EASY, '--preset', 'blocks');
  await app.open(native.link);
  expect({ ...(await app.reaches(native.status)), seconds: 0 }).toEqual({ ...native, seconds: 0, genome: [...native.grid].map(Number) });
});

test('it works from a sub-path of a static host', async ({ app }) => {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.setHeader('content-type', 'text/html').end(readFileSync(pathTo('build/web/index.html')));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  await app.open(`#p=${EASY}&run=1`, `http://127.0.0.1:${server.address().port}/class/evodoku/`);
  expect((await app.reaches('solved')).grid).toBe(EASY_SOLUTION);
  server.close();
  expect(requests).toEqual(['/class/evodoku/']);
});

test('play, pause, step, reset and new seed', async ({ app, page }) => {
  await app.open(ENDLESS);
  expect((await app.state()).status).toBe('ready');
  for (const generations of [0, 1, 2]) {
    await app.click('Step');
    expect((await app.reaches('paused')).generations).toBe(generations);
  }
  await app.click('Run');
  await expect.poll(async () => (await app.state()).generations).toBeGreaterThan(4);
  await app.click('Pause');
  const paused = await app.state();
  await app.frames(10);
  expect(await app.state()).toEqual(paused);
  await expect.poll(() => new URL(page.url()).hash).toBe(paused.link);

  await app.click('Run');
  await app.click('Reset');
  await app.frames(10);
  expect(await app.state()).toMatchObject({ status: 'ready', evaluations: 0, grid: HARD });
  await app.click('New seed');
  expect((await app.state()).seed).not.toBe(1);
});

test('speed and edits by hand change nothing that the link does not say', async ({ app, page }) => {
  await app.open(`${ENDLESS}&speed=20&run=1`);
  await app.slide('Mutation rate per child', 0.2, 0.9);
  await app.click('All settings');
  await app.choose('Selection', 'tournament');
  await app.type('Tournament size', '4');
  await app.slide('Speed', 1);
  expect((await app.find('Speed')).value).toBe('Flat out');
  await app.click('Pause');

  const state = await app.state();
  expect(state.link).toMatch(/edits=\d+:mutation-rate:0\.\d+,\d+:selection:tournament,\d+:tournament-size:4/);
  expect(solveNatively(state.link).digest).toBe(state.digest);
  await expect.poll(() => new URL(page.url()).hash).toBe(state.link);
  await page.reload();
  await app.ready();
  expect((await app.reaches('paused')).digest).toBe(state.digest);
});

test('Solve gives the answer, twice alike, and leaves the user’s settings through a reload', async ({ app, page }) => {
  await app.open(`${ENDLESS}&run=1`);
  await app.click('Solve');
  const first = await app.reaches('solved');
  expect(first).toMatchObject({ grid: HARD_SOLUTION, preset: 'memetic', digest: solveNatively(HARD).digest });
  await app.click('Solve');
  await app.frames(10);
  expect((await app.reaches('solved')).digest).toBe(first.digest);
  await app.shows(/repair made [\d,]+ assignments.* Press Run to watch it evolve/i);

  await page.reload();
  await app.ready();
  expect((await app.reaches('solved')).digest).toBe(first.digest);
  await app.shows(/Preset: Simple\n[^]*Population: 200/);
  await app.click('Run');
  expect((await app.reaches('running')).link).toMatch(/preset=simple.*population=200.*stall=0.*speed=auto/);
  expect(await app.text()).not.toMatch(/^(Rate|Time):/m);
});

test('a pasted puzzle is watched by pure evolution, and its ending offers the ancestry', async ({ app }) => {
  await app.open(`#p=${EASY}&run=1`);
  await app.reaches('solved');
  await app.paste(HARD);
  await app.click('Run');
  await app.shows(/\d+ clashes left in generation [1-9]/);
  await app.slide('Speed', 1);
  expect((await app.reaches('solved')).digest).toBe(solveNatively(HARD, '--preset', 'cellular').digest);
  await app.shows(/Evolution alone ran \d+ generations.* Solve gets there/);
  await app.click('Ancestry', ({ id }) => id.includes('Offer'));
  await app.shows(/Of the winner's 55 evolved digits, \d+ came down/);
});

test('a stalled run says so and offers logic', async ({ app }) => {
  await app.open(`#p=${HARD}&preset=cellular&population=4&stall=1&speed=20&run=1`);
  await app.shows(/Evolution has stalled and started again \d+ times/);
  await app.click('Add logic');
  await expect.poll(async () => (await app.state()).propagated).toBeGreaterThan(0);
  expect((await app.state()).link).toMatch(/preset=cellular.*propagation=locked&population=4&/);
});

test('the page says when logic alone finished the puzzle', async ({ app }) => {
  await app.open(`#p=${EASY}`);
  await app.click('Solve');
  await app.shows(/Logic alone filled all 45 blanks/);
});

test('the page says when its grid is one of several solutions', async ({ app, page }) => {
  await app.open(`#p=${'0'.repeat(18)}${HARD.slice(18)}`);
  await app.click('Solve');
  await app.shows(/not unique\.\nThis is one of several solutions, so a given or a rule may be missing/);
  await expect(page.getByRole('status')).toContainText('one of several solutions');
  expect(await app.state()).toMatchObject({ status: 'solved', solutions: 'several' });
  for (const label of ['Share', 'Export', 'Solution']) await app.click(label);
  await expect(page.getByRole('dialog')).toContainText('one of several solutions');
});

test('another size pasted mid-run leaves nothing of the old run', async ({ app }) => {
  await app.open(`${ENDLESS}&run=1`);
  const large = '1'.padEnd(625, '.');
  await app.paste(large);
  await app.frames(10);
  expect(await app.reaches('ready')).toMatchObject({ puzzle: large, evaluations: 0 });
  await app.click('Solve');
  expect((await app.reaches('solved')).digest).toBe(solveNatively(large).digest);
});

test('a stalled run goes on when its settings allow', async ({ app }) => {
  await app.open(`#p=${HARD}&preset=simple&population=50&run=1`);
  const stuck = await app.reaches('gave-up');
  await app.shows(/Stalled with \d+ clashes left[^]*Solve can still finish it/);
  await app.click('All settings');
  await app.choose('When stalled', 'restart');
  await expect.poll(async () => (await app.state()).restarts).toBeGreaterThan(0);
  expect((await app.state()).generations).toBeGreaterThan(stuck.generations);
});

test('no solution and a spent budget are told apart', async ({ app }) => {
  await app.open(`#p=${IMPOSSIBLE}&run=1`);
  await app.reaches('no-solution');
  await app.shows(/No solution exists/);
  await app.open(`#p=${HARD}&preset=blocks&max-evaluations=500&run=1`);
  await app.reaches('gave-up');
  await app.shows(/Out of budget with \d+ clashes left/);
});

test('bad input gets a message and the puzzle stays', async ({ app, page }) => {
  await app.open(`#p=${EASY}&preset=geometric`);
  const { link } = await app.state();
  for (const [text, message] of [
    [HARD.slice(1), /80 cells/],
    [`$${HARD.slice(1)}`, /"\$"/],
  ]) {
    await app.paste(text);
    await app.shows(message);
  }
  await page.evaluate((puzzle) => (location.hash = `#p=${puzzle}`), DUPLICATE);
  await app.shows(/1 is given twice in row 1, at r1c1 and r1c2/);
  await page.evaluate(() => (location.hash = '#p=123'));
  await app.shows(/3 cells/);
  await app.choose('Crossover', 'uniform');
  await app.shows(/uniform does not fit encoding rows/);
  await app.type('Population', '0');
  await app.shows(/population must be a whole number from 1 to 50,000, not "0"/);
  await expect(page.getByRole('textbox')).toHaveValue('0');
  expect((await app.state()).link).toBe(link);
  await expect.poll(() => new URL(page.url()).hash).toBe(link);
});

test('a link with an unknown key loads the rest and says so', async ({ app }) => {
  await app.open(`#p=${EASY}&colour=red&seed=4`);
  await app.shows(/no setting called "colour"/);
  expect(await app.state()).toMatchObject({ puzzle: EASY, seed: 4 });
});

test('the chart reads out the generation under the pointer', async ({ app, page }) => {
  await app.open(`${ENDLESS}&until=2200`);
  await app.reaches('paused');
  const { rect } = await app.find('Fitness chart');
  await page.mouse.move(rect.x + rect.width - 2, rect.y + rect.height / 2);
  await app.shows(/Generation 20\nBest: \d+\nMean: [\d.]+\nWorst: \d+/);
});

test('everything on screen agrees at the end of a long Blocks run, whose best grid was lost', async ({ app, page }) => {
  await app.open(`#p=${HARD}&preset=blocks&parents=0.5&stall=3000&run=1`);
  const { score, generations, grid } = await app.reaches('gave-up');
  const alive = await expectAgreement(app);
  expect(alive).toBeLessThan(score);
  await app.inspect('Fitness');
  await app.click('Best ever');
  expect((await app.find('Scored grid', Boolean)).value).toBe(grid);

  // However many generations there are, the read-out gives one of them as it was.
  const { rect } = await app.find('Fitness chart');
  await page.mouse.move(rect.x + rect.width - 2, rect.y + rect.height / 2);
  await app.shows(new RegExp(`Generation ${generations.toLocaleString('en')}\nBest alive: ${alive}\n[^]*Best ever: ${score}`));
  await page.mouse.move(rect.x + rect.width / 2, rect.y + rect.height / 2);
  await app.frames();
  const [, generation, best] = /Generation ([\d,]+)\nBest alive: (\d+)/.exec(await app.text());
  await app.open(`#p=${HARD}&preset=blocks&parents=0.5&stall=3000&until=${100 * (Number(generation.replace(',', '')) + 1)}`);
  await app.reaches('paused');
  expect(await expectAgreement(app)).toBe(Number(best));
});

test('the frame after a click on Solve draws the answer', async ({ app, page }) => {
  await app.open(`#p=${EASY}`);
  await app.shows(/one solution/);
  await page.evaluate(() =>
    addEventListener('pointerup', () => {
      window.drawn = new Promise((resolve) => setTimeout(() => requestAnimationFrame(() => resolve(window.evodoku.controls().map(({ label }) => label)))));
    }),
  );
  await app.click('Solve');
  expect(await page.evaluate(() => window.drawn)).toContain('Solved, and checked against the rules.');
});

test('a first visit offers few choices, and a way in for each kind of visitor', async ({ app }) => {
  await app.open();
  const controls = await app.controls();
  expect(controls.filter(({ label }) => /^(Solve|Step|Speed|Preset|Look at|New seed)$/.test(label))).toEqual([]);
  expect(controls.filter(({ main }) => main).map(({ label }) => label)).toEqual(['Open your puzzle']);
  await app.click('Open your puzzle');
  await app.shows(/Type it in/);
  await app.page.goBack();
  await app.click('A tour');
  expect((await app.reaches('running')).problem).toBe('tsp');
  await app.page.goBack();
  await app.click('Look inside');
  await app.shows(/Look at[^]*Preset/);
});

test('the main action is Solve for a fresh puzzle and else Run, and neither moves', async ({ app }) => {
  await app.open(`#p=${HARD}`);
  const main = async () => (await app.controls()).filter((node) => node.main).map(({ label }) => label);
  const places = async () => (await app.controls()).filter(({ id }) => id === 'Solve' || id === 'Run').map(({ rect }) => rect);
  const before = await places();
  for (const [wanted, then] of [['Solve', 'solved'], ['Run', 'running'], ['Pause', 'paused']]) {
    expect([await main(), await places()]).toEqual([[wanted], before]);
    await app.click(wanted);
    await app.reaches(then);
  }
});
