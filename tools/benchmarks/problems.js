// The problems besides Sudoku: published optima, and evaluations a second beside other libraries.
import { spawnSync } from 'node:child_process';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';

import { readInstance } from './instances.js';
import { CLI } from './solvers.js';
import { figure, mean, quantile, table } from './summary.js';

const SEEDS = 10;
const PASSES = 5;

/**
 * A run's record, in which `seconds` is the processor time of the whole command.
 * @param {string} problem
 * @param {Record<string, string | number>} flags
 * @returns {Record<string, any>}
 */
function evolve(problem, flags) {
  const args = ['evolve', problem, '--json', ...Object.entries(flags).flatMap(([key, value]) => [`--${key}`, `${value}`])];
  // Node cannot tell a child's processor time, but the shell can.
  const { status, stdout, stderr } = spawnSync('bash', ['-c', 'LC_ALL=C TIMEFORMAT="%U %S"; time "$@"', 'bash', CLI, ...args], { encoding: 'utf8', maxBuffer: 1 << 26 });
  if (status !== 0 && status !== 1) throw new Error(stderr);
  const [user, system] = stderr.trim().split(/\s+/).slice(-2).map(Number);
  return { ...JSON.parse(stdout), seconds: user + system };
}

/**
 * @param {string[]} pairs Each is FILE=OPTIMUM.
 * @param {import('./solvers.js').Options} options
 */
export function benchOptima(pairs, { seed, limit, settings }) {
  const row = table(`${settings.preset ?? 'memetic'} over ${SEEDS} seeds, each with ${limit} s. Times are of the processor, and include reading the file.`, ['Instance', 'Size', 'Run', 'At the optimum', 'Mean gap', 'Worst gap', 'Median ms', 'Worst ms']);
  for (const pair of pairs) {
    const [, path, digits] = pair.match(/^(.+)=(\d+)$/) ?? [];
    if (!path) throw new Error(`--optima takes FILE=OPTIMUM, not ${pair}`);
    const optimum = Number(digits);
    const { problem, size, price } = readInstance(path);
    // With no crossover, a tour that is not mutated would be a mere copy.
    const alone = { crossover: 'none', ...(problem === 'tsp' && { 'mutation-rate': 1, stall: 0 }) };
    const cases = { 'With the target': { target: optimum }, 'With no target': {}, 'No crossover': { target: optimum, ...alone } };
    for (const [name, flags] of Object.entries(cases)) {
      const records = Array.from({ length: SEEDS }, (_, i) => evolve(problem, { instance: path, preset: 'memetic', seed: seed + i, 'time-limit': limit, ...settings, ...flags }));
      const gaps = records.map(({ genome, objective, link }) => {
        const gap = (problem === 'tsp' ? 100 : -100) * (price(genome) / optimum - 1);
        if (price(genome) !== objective || gap < 0) throw new Error(`${link} claims ${objective}. Its answer comes to ${price(genome)}, and the optimum is ${optimum}.`);
        return Math.abs(gap);
      });
      const times = records.map(({ seconds }) => 1000 * seconds);
      row(basename(path), size.toLocaleString('en'), name, `${gaps.filter((gap) => gap === 0).length}`, `${figure(mean(gaps))}%`, `${figure(quantile(gaps, 1))}%`, figure(quantile(times, 0.5)), figure(quantile(times, 1)));
    }
  }
}

/** @type {(command: string, crossover: string) => Record<string, number>} */
function runPeer(command, crossover) {
  const { stdout } = spawnSync(`${command} ${crossover}`, { shell: true, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
  const [evaluations, seconds] = stdout.trim().split(/\s+/).map(Number);
  if (!(evaluations > 0 && seconds > 0)) throw new Error(`The peer must print "EVALUATIONS SECONDS", not: ${stdout}`);
  return { evaluations, seconds };
}

/**
 * @param {import('@playwright/test').Page} page
 * @param {string[]} peers Commands, each of which is given the case's name.
 * @param {string} title
 * @param {[name: string, problem: string, flags: Record<string, string | number>][]} cases
 */
async function benchRates(page, peers, title, cases) {
  const row = table(`${title}: the quickest of ${PASSES} passes, taken in turns.`, ['Case', 'Engine', 'Evaluations a second', 'Native ÷ this']);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const threadTime = async () => (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime')?.value ?? NaN;
  /** @type {(link: string) => Promise<Record<string, any>>} */
  const inPage = async (link) => {
    const start = await threadTime();
    const record = await page.evaluate((text) => /** @type {any} */ (window).evodokuBenchmark.solve(text, 60), link);
    return { ...record, seconds: (await threadTime()) - start };
  };

  for (const [each, problem, flags] of cases) {
    const names = ['Native', 'Chromium', ...peers];
    const rates = names.map(() => 0);
    for (let pass = 0; pass < PASSES; pass++) {
      const native = evolve(problem, flags);
      const web = await inPage(native.link);
      if (web.digest !== native.digest) throw new Error(`The page ran ${native.link} differently.`);
      const results = [native, web, ...peers.map((command) => runPeer(command, each))];
      for (const [i, { evaluations, seconds }] of results.entries()) rates[i] = Math.max(rates[i], evaluations / seconds);
    }
    for (const [i, name] of names.entries()) row(each, name, figure(rates[i]), figure(rates[0] / rates[i]));
  }
}

/** @typedef {(page: import('@playwright/test').Page, peers: string[], options: import('./solvers.js').Options) => Promise<void>} Bench */

/** @type {Bench} */
export function benchOneMax(page, peers, { seed, settings }) {
  // It would be solved within milliseconds, so it goes on with no target.
  const flags = { size: 1000, target: 'none', preset: 'textbook', seed, stall: 0, 'max-evaluations': 2_000_000, ...settings };
  return benchRates(page, peers, 'textbook on OneMax with 1,000 bits', ['uniform', 'two-point'].map((crossover) => [crossover, 'onemax', { crossover, ...flags }]));
}

/** @type {Bench} */
export function benchLoop(page, peers, { seed }) {
  const path = fileURLToPath(new URL('loop.py', import.meta.url));
  return benchRates(page, peers, 'A loop in Python on OneMax with 100 bits', [['loop', path, { seed, 'max-evaluations': 100_000 }]]);
}
