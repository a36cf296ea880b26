// How the Lab's rate grows with a second worker, and how long its quick experiments take.
import { pageUrl } from '../chromium.js';
import { openPage } from './page.js';
import { figure, table } from './summary.js';

const QUICK_EXPERIMENTS = ['population', 'mutation-rate', 'selection', 'variety', 'swap-space', 'hamming', 'climbers', 'truncation', 'mutation-only', 'ablation', 'controls', 'smart-square'];

/** Every run does the same number of evaluations, so no long one is left for last. */
const RUNS = 200;
const BUDGET = 400_000;
const PLAN = `#v=1&view=lab&preset=geometric&crossover=none&mutation=exp-swap&stall=0&runs=${RUNS / 5}&budget=${BUDGET}&run=1`;

/**
 * Runs in the page before its script: sets the number of cores, and notes when work starts and when
 * each run ends.
 * @param {number} cores
 */
function instrument(cores) {
  const probe = { start: 0, ends: /** @type {number[]} */ ([]) };
  Object.assign(window, { probe });
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: cores });
  window.Worker = class extends Worker {
    /** @param {string | URL} url */
    constructor(url) {
      super(url);
      probe.start ||= performance.now();
      this.addEventListener('message', ({ data }) => data.record && probe.ends.push(performance.now()));
    }
  };
  // Software WebGL would take much of the second core to draw what a graphics card draws for free.
  window.requestAnimationFrame = () => 0;
}

/**
 * @param {import('@playwright/test').Browser} browser
 * @param {number} cores
 * @returns {Promise<number>} Runs a second, starting the workers included.
 */
async function rateWith(browser, cores) {
  const page = await browser.newPage();
  await page.addInitScript(instrument, cores);
  await page.goto(pageUrl + PLAN);
  await page.waitForFunction(`probe.ends.length === ${RUNS}`, null, { polling: 500, timeout: 600_000 });
  const milliseconds = await page.evaluate('probe.ends.at(-1) - probe.start');
  await page.close();
  return (1000 * RUNS) / Number(milliseconds);
}

/** @param {import('@playwright/test').Browser} browser */
export async function benchLab(browser) {
  const row = table('The Lab.', ['Measure', 'Value']);
  const [one, two] = [await rateWith(browser, 1), await rateWith(browser, 2)];
  row('Runs a second in a hidden tab: one worker, two, ratio', [one, two, two / one].map(figure).join(', '));

  for (const name of QUICK_EXPERIMENTS) {
    // Each in its own storage, or it would take over runs from the others.
    const page = await openPage(browser, `#view=lab&experiment=${name}&quick=1&run=1`);
    const status = page.getByRole('status').filter({ hasText: 'Finished' });
    row(`Quick ${name}, on screen`, (await status.textContent({ timeout: 600_000 }))?.split('. ')[0] ?? '');
    await page.close();
  }
}
