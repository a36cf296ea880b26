// How light the page is: its frames, idleness and memory.
import { pageUrl } from '../chromium.js';
import { isSolution } from './puzzles.js';
import { linkFor } from './solvers.js';
import { figure, quantile, table } from './summary.js';

/** @typedef {import('@playwright/test').Browser} Browser */
/** @typedef {import('@playwright/test').Page} Page */
/** @typedef {import('./puzzles.js').Puzzle} Puzzle */

/** Runs in the page before its script: times every frame, and finds the WebAssembly's memory. */
function instrument() {
  const probe = { frames: /** @type {number[]} */ ([]), firstFrame: 0, memory: /** @type {unknown} */ (null), plainFrame: requestAnimationFrame.bind(window) };
  Object.assign(window, { probe });
  window.requestAnimationFrame = (callback) =>
    probe.plainFrame((time) => {
      const start = performance.now();
      callback(time);
      probe.frames.push(performance.now() - start);
      probe.firstFrame ||= 'evodoku' in window ? performance.now() : 0;
    });
  const instantiate = WebAssembly.instantiate;
  Object.assign(WebAssembly, {
    /** @type {(module: WebAssembly.Module, imports: WebAssembly.Imports) => Promise<WebAssembly.Instance>} */
    async instantiate(module, imports) {
      const instance = await instantiate(module, imports);
      probe.memory = Object.values(instance.exports ?? {}).find((each) => each instanceof WebAssembly.Memory);
      return instance;
    },
  });
}

/**
 * @param {Browser} browser
 * @param {string} fragment
 */
export async function openPage(browser, fragment, url = pageUrl) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(instrument);
  await page.goto(url + fragment);
  await page.waitForFunction('probe.firstFrame > 0');
  return page;
}

/** @type {(page: Page, seconds: number) => Promise<number[]>} */
async function frameTimes(page, seconds) {
  await page.evaluate('probe.frames = []');
  await page.waitForTimeout(seconds * 1000);
  return page.evaluate('probe.frames');
}

/** @type {(page: Page, fragment: string) => Promise<void>} */
async function go(page, fragment) {
  await page.evaluate((hash) => (location.hash = hash), fragment);
  await page.waitForTimeout(150);
}

/**
 * From the release of the button to the start of the frame after the one that drew the answer.
 * @param {Browser} browser
 * @param {import('./puzzles.js').PuzzleSet} set
 * @param {import('./solvers.js').Options} options
 */
export async function benchSolveButton(browser, { name, puzzles }, options) {
  const page = await openPage(browser, linkFor(puzzles[0], options));
  await page.evaluate(`addEventListener('pointerup', ({ timeStamp }) => {
    const frame = () => new Promise(probe.plainFrame);
    window.shown = (async () => {
      do await frame(); while (evodoku.state().status !== 'solved');
      await frame();
      await frame();
      return performance.now() - timeStamp;
    })();
  })`);
  /** @type {number[]} */
  const times = [];
  for (const puzzle of puzzles) {
    await go(page, linkFor(puzzle, options));
    const { x, y } = await page.evaluate('evodoku.controls().find(({ label }) => label === "Solve").rect');
    await page.mouse.click(x + 20, y + 20);
    times.push(await page.evaluate('shown'));
    if (!isSolution(puzzle, await page.evaluate('evodoku.state().grid'))) throw new Error(`The page got ${puzzle.cells} wrong.`);
  }
  await page.close();
  table('Milliseconds from a click on Solve to the answer on screen.', ['Set', 'Median', '99%', 'Worst'])(name, ...[0.5, 0.99, 1].map((share) => figure(quantile(times, share))));
}

/**
 * @param {Browser} browser
 * @param {Puzzle[]} puzzles One of each size, the largest last.
 * @param {number} minutes For the memory test.
 */
export async function benchPage(browser, puzzles, minutes) {
  const row = table('The page.', ['Measure', 'Value']);
  const page = await openPage(browser, `#p=${puzzles[0].cells}`);
  await page.waitForTimeout(1000);
  row('Frames drawn in 2 idle seconds', `${(await frameTimes(page, 2)).length}`);

  /** @type {(puzzle: Puzzle, preset: string) => string} */
  const endless = ({ cells }, preset) => `#p=${cells}&preset=${preset}&on-stall=restart&max-evaluations=0&run=1`;
  for (const puzzle of puzzles) {
    for (const preset of ['memetic', 'cellular', 'geometric', 'blocks', 'simple', 'climber']) {
      // A run that ends is followed by one with the next seed.
      await page.evaluate('probe.frames = []');
      await browser.startTracing(page, { categories: ['devtools.timeline'] });
      for (let seed = 1; await page.evaluate('probe.frames.length < 200'); seed++) {
        await go(page, `${endless(puzzle, preset)}&seed=${seed}`);
        await page.waitForFunction('probe.frames.length >= 200 || evodoku.state().status !== "running"', null, { polling: 250, timeout: 120_000 });
      }
      /** @type {{name: string, dur: number, tdur: number}[]} In microseconds. */
      const events = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
      // Software WebGL competes for the cores, so the clock also counts time that is not ours.
      const frames = events.filter(({ name, tdur }) => name === 'FireAnimationFrame' && tdur > 500);
      const times = [frames.map(({ tdur }) => tdur), frames.map(({ dur }) => dur)].map((all) => [0.5, 0.99].map((share) => figure(quantile(all, share) / 1000)).join(', '));
      const side = Math.sqrt(puzzle.cells.length);
      row(`Our work in a frame, ${preset} on ${side}x${side}: median, 99%`, `${times[0]} ms of processor; ${times[1]} ms by the clock`);
    }
  }

  const session = await page.context().newCDPSession(page);
  const memory = async () => {
    await page.evaluate('probe.frames = []');
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize } = await session.send('Runtime.getHeapUsage');
    return `${figure(Number(await page.evaluate('probe.memory.buffer.byteLength')) / 1e6)} MB WebAssembly, ${figure(usedSize / 1e6)} MB JavaScript`;
  };
  await go(page, `${endless(puzzles[puzzles.length - 1], 'geometric')}&population=500`);
  await page.waitForTimeout(10_000);
  row('Memory after 10 s with restarts', await memory());
  await page.waitForTimeout(minutes * 60_000);
  row(`Memory ${minutes} min and ${await page.evaluate('evodoku.state().restarts')} restarts later`, await memory());
  await page.close();
}
