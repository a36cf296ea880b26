// The problems besides Sudoku, as a person uses them.
import { HARD, evodoku } from '../fixtures.js';
import { expectAgreementOnProblem } from './agreement.js';
import { PHONE, expect, test } from './app.js';
import { exported, rowsNatively } from './lab.js';

const SQUARE = '100,100,900,100,900,900,100,900';
const TSPLIB = 'NAME: square\r\nTYPE: TSP\r\nDIMENSION: 4\r\nEDGE_WEIGHT_TYPE: MAN_2D\r\nNODE_COORD_SECTION\r\n1\t0\t0\r\n2\t0\t10\r\n3\t10\t10\r\n4\t10\t0';
const NAMES = { onemax: 'OneMax', phrase: 'Phrase', trap: 'Trap', knapsack: 'Knapsack', tsp: 'Travelling salesman', sphere: 'Sphere', rastrigin: 'Rastrigin', rosenbrock: 'Rosenbrock', ackley: 'Ackley' };

const evolveNatively = (...args) => evodoku(['evolve', ...args, '--json']).records[0];
const keyOf = async (app, key) => new URLSearchParams((await app.state()).link.slice(1)).get(key);
const has = (app, key, value) => expect.poll(() => keyOf(app, key)).toBe(value);


async function goTo(app, name) {
  await app.choose('Open', 'Problems');
  await app.click(name, ({ role }) => role === 'button');
}

async function chooseFile(app, text) {
  const chooser = app.page.waitForEvent('filechooser');
  await app.click('Choose a file');
  await (await chooser).setFiles({ name: 'instance.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

/** From the map's own coordinates to the screen's. */
async function mapOf(app) {
  const { rect } = await app.reveal('Map of the cities');
  return (x, y) => [rect.x + (rect.width * x) / 1000, rect.y + (rect.height * y) / 1000];
}

test('on each problem the picture, the map and the status speak of one individual', async ({ app, page }) => {
  await app.open(`#p=${HARD}`);
  for (const name of Object.keys(NAMES)) {
    await page.evaluate((fragment) => (location.hash = fragment), `#problem=${name}&max-generations=5&run=1`);
    await expect.poll(async () => (await app.state()).problem, { intervals: [20] }).toBe(name);
    await expectAgreementOnProblem(app);
  }
});

test('each problem starts from the menu, and its address gives the same run on the command line', async ({ app, page }) => {
  await app.open(`#p=${HARD}&preset=blocks&until=500`);
  const sudoku = await app.reaches('paused');
  for (const [problem, name] of Object.entries(NAMES)) {
    await goTo(app, name);
    await expect.poll(async () => (await app.state()).evaluations).toBeGreaterThan(0);
    await app.click('Solve');
    const state = await app.reaches(['knapsack', 'tsp'].includes(problem) ? 'finished' : 'solved');
    await expect.poll(() => page.url()).toContain('preset=memetic');
    expect(evolveNatively(page.url())).toMatchObject({ problem, digest: state.digest, objective: state.objective, genome: state.genome });
  }
  await goTo(app, 'Sudoku');
  expect((await app.reaches('paused')).digest).toBe(sudoku.digest);
});

test('the picture, status, chart, map and inspectors agree on a tour, whose length is worked out here', async ({ app }) => {
  const cities = Array.from({ length: 12 }, (_, i) => [(i * 377) % 1000, (i * i * 91) % 1000]);
  await app.open(`#problem=tsp&cities=${cities}&max-generations=6&run=1`);
  const { genome } = await app.reaches('finished');
  const road = (a, b) => Math.round(Math.hypot(cities[a][0] - cities[b][0], cities[a][1] - cities[b][1]));
  const length = genome.reduce((sum, city, i) => sum + road(city, genome[(i + 1) % 12]), 0).toLocaleString('en');
  await app.shows(new RegExp(`Best tour: length ${length}\n[^]*The best has length ${length} [^]* to ${length} in 6 generations`));
  await app.inspect( 'Fitness');
  await app.shows(new RegExp(`add up to ${length}\\.`));
  await app.inspect( 'Ancestry');
  await app.shows(/Of the winner's 12 evolved roads/);

  await app.slide('Length chart', 0.5, 0.9);
  await expect.poll(async () => (await app.state()).generations).toBeLessThan(6);
  await app.inspect( 'Birth');
  await app.click('Next stage');
  await app.shows(/2\/5 +Crossover/);
});

test('Parents tells a geometric crossover from one that is not, by each space’s own distance', async ({ app }) => {
  for (const [link, verdict] of [
    ['onemax&crossover=uniform', /bits apart[^]*lie on the line/],
    ['sphere&crossover=arithmetic', /gaps in all variables[^]*lie on the line/],
    ['sphere&crossover=blend', /so this is not geometric/],
    ['tsp&crossover=pmx', /roads apart[^]*so this is not geometric/],
  ]) {
    await app.open(`#problem=${link}&until=200&inspect=parents`);
    await app.shows(verdict);
  }
});

test('the knapsack shows the exact optimum beside the run, and a weak penalty lets overweight packings win', async ({ app }) => {
  const { optimum } = evolveNatively('knapsack');
  await app.open('#problem=knapsack&penalty=1&max-generations=30&run=1');
  await app.reaches('finished');
  await app.shows(new RegExp(`optimum ${optimum.toLocaleString('en')}\n[^]*The fittest has [\\d,]+ over capacity`));
  await app.choose('Constraint', 'repair');
  await app.click('Run');
  const { weight, capacity } = await app.reaches('finished');
  expect(weight).toBeLessThanOrEqual(capacity);
  await app.shows(/Population map: 100 packings\. The best has value/);
});

test('a typed phrase stays text, and outlasts a reload, another problem and a link to another phrase', async ({ app, page }) => {
  const text = '<b>Zoë & 100% #1</b>';
  await app.open('#problem=phrase&until=200');
  await app.click('Edit');
  await app.type('Text', text);
  await has(app, 'text', text);
  await app.reload();
  await goTo(app, 'OneMax');
  await goTo(app, 'Phrase');
  await app.click('Solve');
  expect((await app.reaches('solved')).text).toBe(text);

  await app.open('#problem=phrase&text=theirs');
  await app.click('Edit');
  await app.click(/^Remove .*Zoë/);
  await app.click(/^Bring back/);
  await app.click(/^.<b>Zoë/);
  await has(app, 'text', text);
  // The first Back only closes the dialog.
  await page.goBack();
  await app.find('Edit');
  await has(app, 'text', text);
await page.goBack();
  await has(app, 'text', 'theirs');
});

for (const [device, options] of [['desktop', {}], ['phone', PHONE]]) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test('cities are placed, dragged and undone, and the last of them are kept once', async ({ app }) => {
      await app.open(`#problem=tsp&cities=${SQUARE}`);
      await app.click('Edit');
      const at = await mapOf(app);
      await app.clickAt(...at(500, 500));
      await expect.poll(() => keyOf(app, 'cities')).toMatch(new RegExp(`^${SQUARE},[45]\\d\\d,[45]\\d\\d$`));
      const five = await keyOf(app, 'cities');
      await app.drag(at(100, 100), at(250, 350));
      await expect.poll(() => keyOf(app, 'cities')).toMatch(/^2\d\d,3\d\d,900,100,/);
      await app.click('Clear');
      await app.shows(/Until there are three/);
      for (let i = 0; i < 2; i++) await app.click('Undo');
      await has(app, 'cities', five);

      const other = await app.anotherTab();
      await other.open('#problem=tsp&size=9');
      await other.click('Edit');
      await other.shows(/Your others\n5 cities\nRemove 5 cities\nClose$/);
      await other.click('5 cities');
      await has(other, 'cities', five);
      await other.page.close();
    });
  });
}

test('a file is opened or pasted, and a bad one names its line and leaves the instance alone', async ({ app }) => {
  await app.open(`#p=${HARD}`);
  await app.paste(TSPLIB);
  await app.shows(/^square\n4 cities$/m);
  await app.click('Solve');
  expect((await app.reaches('finished')).objective).toBe(40);

  await goTo(app, 'Knapsack');
  await app.click('Edit');
  await chooseFile(app, '3 10\n6 2\n10 four\n12 6\n');
  await app.shows(/Line 3: A weight must be a number/);
  expect(await keyOf(app, 'size')).toBe('40');
  await chooseFile(app, '3 10\r\n6\t2\r\n10\t4\r\n12\t6');
    await expect.poll(() => app.page.url()).toContain('&instance=');
  await app.reload();
  await app.shows(/3 items · optimum 22/);
});

test('the Lab compares on a problem with no target, as the command line does, and keeps it', async ({ app, page }) => {
  await app.open('#view=lab&problem=tsp&size=12&vary=crossover:edge,pmx&runs=3&budget=3000');
  await app.type('Cities', '15');
  await app.click('Run the experiment');
  await app.shows(/Finished 6 runs[^]*Mean best length by generation chart/);
    const rows = rowsNatively(page.url());
  expect(rows).toContain('Travelling salesman, 15 cities');
  await app.reload();
  await app.shows(/Finished 6 runs[^]*Mean best length by generation chart/);
    expect(await exported(app, 'Runs as CSV')).toBe(rows);
});
