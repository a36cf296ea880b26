import { readFileSync } from 'node:fs';

import { EASY, HARD, evodoku, packed, pathTo, solveNatively } from '../fixtures.js';
import { PHONE, expect, test } from './app.js';

const SMALL = `#p=${HARD}&preset=textbook&population=20&max-generations=10&inspect=code`;
const [EXAMPLES] = readFileSync(pathTo('assets/examples/grid.py'), 'utf8').split('\n\ndef evolve');

const code = async (app) => (await app.find('Python')).value;
const holds = (app, text) => expect.poll(() => code(app)).toBe(text);

async function write(app, text) {
  await app.click('Python');
  await app.page.keyboard.press('ControlOrMeta+A');
  await app.page.keyboard.insertText(text);
  await holds(app, text);
}

async function downloaded(app, label) {
  const download = app.page.waitForEvent('download');
  await app.click(label);
  return readFileSync(await (await download).path());
}

test('an assignment goes from an empty editor to a plot, a history and a link', async ({ app, page }, info) => {
  await app.open(SMALL);
  await app.click('Python');
  // The editor indents after a colon. The page's single-key shortcuts are all among these letters.
  await page.keyboard.type('def fitness(grid):\nprint("scoring", len(grid))\nreturn sum(len(set(c)) for c in zip(*grid)) / 99');
  for (let slips = 0; slips < 2; slips++) await page.keyboard.press('Backspace');
  await page.keyboard.type('81');
  await holds(app, 'def fitness(grid):\n    print("scoring", len(grid))\n    return sum(len(set(c)) for c in zip(*grid)) / 81');
  expect((await app.state()).status).toBe('ready');

  await page.keyboard.press('ControlOrMeta+Enter');
  const state = await app.reaches('gave-up');
  expect(state).toMatchObject({ 'stop-reason': 'max-generations', generations: 10 });
  await app.shows(/Printed: scoring 9\n/);
  await app.find('True clashes chart', Boolean);

  await app.click('Export the charts or the history');
  expect(`${await downloaded(app, 'SVG')}`).toMatch(/<svg[^]*Textbook with changes, seed 1[^]*Best[^]*Mean[^]*Worst/);
  expect((await downloaded(app, 'PNG')).subarray(1, 4).toString()).toBe('PNG');
  const history = `${await downloaded(app, 'CSV')}`;

  const trace = info.outputPath('trace.csv');
  const { records } = evodoku(['solve', page.url(), '--trace', trace, '--json']);
  expect(records[0]).toMatchObject({ digest: state.digest, fitness: state.fitness });
  expect(readFileSync(trace, 'utf8').replace(/,(puzzle|1)$/gm, '')).toBe(history);
});

test('drafts outlast a reload, Back, a link and a slip that wipes them', async ({ app, page, context }) => {
  const first = 'def fitness(grid):\n    return grid[0][0] + grid[0][1] + grid[0][2]  # A first idea.\n';
  await app.open(SMALL);
  await write(app, first);
  await page.reload().then(() => app.ready());
  await holds(app, first);

  await app.click('Run my code');
  await app.reaches('gave-up');
  await write(app, `${first}# More.`);
  await app.shows(/This text has not been run/);
  await page.evaluate((fragment) => (location.hash = fragment), `${SMALL}&python=2&script=${packed(EXAMPLES)}`);
  await holds(app, EXAMPLES);
  await page.goBack();
  await holds(app, `${first}# More.`);

  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByRole('button', { name: 'Open my draft' }).press('Enter');
  await expect(other.getByRole('textbox', { name: 'Python' })).toContainText('# More.');
  await other.close();

  await write(app, 'x');
  await page.reload().then(() => app.ready());
  await app.choose('My drafts', /^Fitness/);
  await holds(app, `${first}# More.`);
});

test('a stranger’s script that runs away ends with its line, and the page goes on', async ({ app, page }) => {
  await app.open();
  for (const [body, words] of [
    ['while True:\n  try:\n   while True: pass\n  except: pass', /Line 4, in fitness: It took more than/],
    ['a = []\n while True: a.append([0] * 1000)', /Line 3, in fitness: It ran out of memory/],
    ['return fitness(grid)', /Line 2, in fitness: The calls or brackets are nested too deeply/],
    ['import js', /Line 2, in fitness: ImportError/],
    ['raise ValueError("<img src=x onerror=alert(1)>")', /ValueError: <img src=x/],
  ]) {
    const link = `${SMALL}&run=1&script=${packed(`def fitness(grid):\n ${body}`)}`;
    await page.evaluate((fragment) => (location.hash = fragment), link);
    await app.shows(words);
    expect((await app.state()).error).toBe(solveNatively(link).error);
    await expect(page.locator('.faulty')).toHaveCount(1);
  }
  await app.click('Solve');
  await app.reaches('solved');
});

test('a mutation that breaks the encoding is told which one would allow it, and then runs', async ({ app }) => {
  await app.open(SMALL);
  await write(app, 'def mutate(grid, free):\n    r, c = free[0]\n    grid[r][c] = grid[r][c] % 9 + 1\n');
  await app.click('Run my code');
  await app.shows(/Line 1, in mutate: It left its grid's \[0\] with a digit twice.*Encoding cells would allow it/);
  await app.click('Use the encoding cells');
  await expect.poll(async () => (await app.state())['stop-reason']).toBe('max-generations');
  expect((await app.state()).link).toContain('mutation=script');
});

test('code that the run ignores, or that rewards clashes, is pointed out', async ({ app, page }) => {
  await app.open(`${SMALL}&max-generations=30`);
  await write(app, 'def fitness(grid):\n    return sum(9 - len(set(c)) for c in zip(*grid))\ndef mutation(grid, free):\n    pass\n');
  await app.click('Run');
  await app.shows(/This run does not use your code/);
  await app.click('Share');
  await app.shows(/The link lacks your latest typing/);
  await page.keyboard.press('Escape');
  await app.click('Run my code');
  await app.shows(/Higher must be better[^]*Nothing calls your mutation/);
});

test('a script’s operators are seen in Birth, Parents, the map, a race and the Lab', async ({ app, page }) => {
  await app.open(`#p=${HARD}&preset=textbook&population=20&max-generations=10&mutation-rate=1&crossover-rate=1&python=2&script=${packed(EXAMPLES)}&until=60&inspect=birth&rival=textbook,population:40,max-generations:10`);
  await app.shows(/script's select/);
  await app.inspect('Parents');
  await app.shows(/All \d+ children lie on the line/);
  await app.click('Population map');
  await app.shows(/Parent A|script's create made it/);
  await page.keyboard.press('Escape');

  await app.inspect('Race');
  await app.click('Start the race');
  await app.shows(/A reached score \d+ after 420 of work/);

  const plan = `#v=1&view=lab&preset=textbook&population=20&max-generations=5&python=2&script=${packed(EXAMPLES)}&vary=crossover:script,pmx&puzzle=${EASY}&runs=2`;
  await page.evaluate((fragment) => (location.hash = fragment), `${plan}&run=1`);
  await app.shows(/Finished 4 runs/);
  await app.click('Export');
  expect(`${await downloaded(app, /^Runs/)}`).toBe(evodoku(['experiment', plan, '--csv']).stdout);
});

test('the editor and Python start only for someone who uses them', async ({ app, page }) => {
  await page.addInitScript(() => {
    window.modules = [];
    WebAssembly.Module = new Proxy(WebAssembly.Module, { construct: (Real, bytes) => window.modules[window.modules.push(new Real(...bytes)) - 1] });
  });
  const started = () => page.evaluate(() => [Boolean(window.evodokuEditor), window.modules.map((module) => WebAssembly.Module.imports(module))]);
  await app.open(`#p=${HARD}`);
  await app.click('Solve');
  await app.reaches('solved');
  expect(await started()).toEqual([false, []]);
  await app.inspect('Code');
  await app.choose('Add an example', 'fitness');
  await app.click('Run my code');
  expect(await started()).toEqual([true, [[expect.objectContaining({ module: 'engine', name: 'answer' })]]]);
});

test('a projector enlarges the code with the rest', async ({ app, page }) => {
  await app.open(`${SMALL}&python=2&script=${packed(EXAMPLES)}`);
  const size = () => page.locator('.cm-scroller').evaluate((element) => parseFloat(getComputedStyle(element).fontSize));
  const usual = await size();
  await page.keyboard.press('p');
  await expect.poll(size).toBe(1.5 * usual);
});

test('drafts of one function are told apart by a line of their own', async ({ app }) => {
  await app.open(SMALL);
  for (const value of [11, 22]) {
    await app.choose('My drafts', 'Start an empty one');
    await write(app, `def fitness(grid):\n    return ${value}\n`);
  }
  await app.click('My drafts');
  await app.shows(/Fitness: "return 22"\nFitness: "return 11"/);
});

test('a class may lock the code or hide it', async ({ app, page }) => {
  await app.open(`${SMALL}&python=2&script=${packed(EXAMPLES)}&lock=code`);
  await page.getByRole('textbox', { name: 'Python' }).click();
  await page.keyboard.type('x');
  await holds(app, EXAMPLES);
  await app.open(`#p=${HARD}&hide=code`);
  await app.click('Look at');
await app.shows(/Race/);
  expect(await app.text()).not.toMatch(/^Code/m);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a lesson says what is wrong with an attempt, until it is right', async ({ app }) => {
    await app.open('#view=learn&lesson=write-crossover');
    await app.click('Check and run');
    await app.shows(/Every child is a copy of one parent/);
    await write(app, 'def crossover(a, b, free):\n    return a[:4] + b[4:]\n');
    await app.click('Check and run');
    await app.shows(/Let random decide/);
    expect((await app.find('Next')).disabled).toBe(true);
    await write(app, 'import random\ndef crossover(a, b, free):\n    return [random.choice(rows) for rows in zip(a, b)]\n');
    await app.click('Check and run');
    await app.click('Next');
    await app.shows(/Here 0 lie off it/);
  });
});
