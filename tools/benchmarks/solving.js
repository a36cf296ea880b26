// How fast puzzles are solved, what does the work, and how fast the plain engine is.
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';

import { solveInBrowser, solveNatively, solveWithPeer, solveWithQqwing } from './solvers.js';
import { figure, mean, quantile, summarise, table } from './summary.js';

/** @typedef {import('./puzzles.js').PuzzleSet} PuzzleSet */
/** @typedef {import('./solvers.js').Options} Options */
/** @typedef {import('@playwright/test').Page} Page */
/** @typedef {import('./solvers.js').Answer} Answer */

/**
 * Of up to five passes that do the very same work. That leaves out most of the machine's noise, and
 * lets the browser compile hot code a second time, better.
 * @param {() => Answer[] | Promise<Answer[]>} pass
 */
async function quickestPass(pass) {
  const seconds = (/** @type {Answer[]} */ answers) => answers.reduce((sum, answer) => sum + answer.seconds, 0);
  const passes = [await pass()];
  while (passes.length < 5 && seconds(passes.flat()) < 10) passes.push(await pass());
  return passes.reduce((best, each) => (seconds(each) < seconds(best) ? each : best));
}

/**
 * @param {Page} page
 * @param {PuzzleSet[]} sets
 * @param {Options} options
 * @param {{commands: string[], first: number}} peer
 */
export async function benchSolving(page, sets, options, peer) {
  const row = table('Milliseconds a puzzle. The ratios are to native, on the same puzzles.', ['Set', 'Solver', 'Solved', 'Median', 'Mean', '99%', 'Worst', 'Ratio of medians', 'Of means']);
  for (const { name, puzzles } of sets) {
    const native = await quickestPass(() => solveNatively(puzzles, options));
    const nativeTimes = summarise(puzzles, native, options.limit).times;
    /** @type {(solver: string, answers: Answer[] | null) => void} */
    const report = (solver, answers) => {
      if (!answers) return;
      const { solved, count, times } = summarise(puzzles, answers, options.limit);
      const ours = nativeTimes.slice(0, count);
      const figures = [quantile(times, 0.5), mean(times), quantile(times, 0.99), quantile(times, 1), quantile(times, 0.5) / quantile(ours, 0.5), mean(times) / mean(ours)];
      row(name, solver, `${solved}/${count}`, ...figures.map(figure));
    };
    report('native', native);

    const browser = await quickestPass(() => solveInBrowser(page, puzzles, options));
    if (browser.some(({ grid, digest }, i) => grid && native[i].grid && digest !== native[i].digest)) throw new Error('The browser made another run.');
    report('Chromium', browser);

    for (const command of peer.commands) report(command, await quickestPass(() => solveWithPeer(command, puzzles.slice(0, peer.first))));
    if (puzzles.every(({ box }) => box === '3x3')) report('qqwing (exact)', solveWithQqwing(puzzles));
  }
}

/** @type {Record<string, Record<string, string>>} */
const ABLATIONS = {
  'full preset': {},
  'no crossover': { crossover: 'none' },
  'population of one': { population: '1', crossover: 'none' },
  'no local improvement': { repair: 'off', 'local-search': '0' },
  'no propagation': { propagation: 'none' },
  'random restarts': { crossover: 'none', mutation: 'scramble' },
};

/**
 * @param {PuzzleSet[]} sets
 * @param {Options} options
 * @param {number} seeds
 */
export function benchAblation(sets, options, seeds) {
  const row = table(`Mean milliseconds a puzzle over ${seeds} seeds, with the share solved within ${options.limit} s where it is not all.`, ['Variant', ...sets.map(({ name }) => name)]);
  for (const [variant, changes] of Object.entries(ABLATIONS)) {
    const cells = sets.map(({ puzzles }) => {
      const settings = { ...options.settings, 'max-evaluations': '0', ...changes };
      // Most of its runs only wait for the limit, so a few of them say enough.
      const hopeless = changes.repair === 'off';
      const some = hopeless ? puzzles.slice(0, 20) : puzzles;
      const runs = Array.from({ length: hopeless ? 1 : seeds }, (_, i) => summarise(some, solveNatively(some, { ...options, seed: options.seed + i, settings }), options.limit));
      const share = mean(runs.map(({ solved, count }) => solved / count));
      return figure(mean(runs.flatMap(({ times }) => times))) + (share < 1 ? ` (${figure(100 * share)}%)` : '');
    });
    row(variant, ...cells);
  }
}

/**
 * @param {Page} page
 * @param {import('./puzzles.js').Puzzle[]} puzzles
 */
export async function benchThroughput(page, puzzles) {
  const row = table('Million evaluations a second on 9x9, the quickest of five passes.', ['Preset', 'Native', 'Chromium', 'Ratio']);
  const examples = readFileSync(new URL('../../assets/examples/grid.py', import.meta.url), 'utf8');
  const script = deflateSync(examples.replace(/^def (?!fitness)/gm, 'def unused_')).toString('base64url');
  /** @type {[string, Record<string, string>][]} */
  const presets = ['cellular', 'geometric', 'blocks', 'simple', 'textbook'].map((preset) => [preset, { preset, 'max-evaluations': '300000' }]);
  presets.push(['textbook, fitness in Python', { preset: 'textbook', python: '2', script, 'max-evaluations': '2000' }]);
  for (const [preset, settings] of presets) {
    const options = { seed: 1, limit: 60, settings };
    /** @param {Answer[]} answers */
    const rate = (answers) => mean(answers.map(({ evaluations = 0 }) => evaluations)) / mean(answers.map(({ seconds }) => seconds)) / 1e6;
    const native = rate(await quickestPass(() => solveNatively(puzzles, options)));
    const browser = rate(await quickestPass(() => solveInBrowser(page, puzzles, options)));
    row(preset, ...[native, browser, native / browser].map(figure));
  }
}
