// Making puzzles: to patterns, for techniques, and killers.
import { spawnSync } from 'node:child_process';
import { basename } from 'node:path';

import { CLI, evodoku } from './solvers.js';
import { figure, mean, quantile, table } from './summary.js';

const SEEDS = 15;
const TECHNIQUES = ['naked single', 'hidden single', 'locked candidates', 'naked pair', 'hidden pair', 'naked triple', 'hidden triple', 'X-wing', 'XY-wing', 'swordfish', 'contradiction chain'];

/**
 * Node cannot tell a child's processor time, but the shell can.
 * @param {string} command
 * @param {string[]} args
 */
function timed(command, args) {
  const { stdout, stderr } = spawnSync('bash', ['-c', `LC_ALL=C TIMEFORMAT="%U %S"; time ${command} "$@"`, 'bash', ...args], { encoding: 'utf8', maxBuffer: 1 << 26 });
  const [user, system] = stderr.trim().split(/\s+/).slice(-2).map(Number);
  return { stdout, seconds: user + system };
}

/** @type {(...args: string[]) => {records: Record<string, any>[], seconds: number}} */
function ours(...args) {
  const { stdout, seconds } = timed('', [CLI, ...args, '--json']);
  return { records: stdout.trim().split('\n').map((line) => JSON.parse(line)), seconds };
}

/**
 * Of a plain 9x9, up to two, by code that the product does not share.
 * @param {number[]} grid
 * @returns {number}
 */
function solutionsOf(grid) {
  const unitsOf = (/** @type {number} */ cell) => [Math.floor(cell / 9), 9 + (cell % 9), 18 + 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3)];
  const used = new Set(grid.flatMap((digit, cell) => (digit ? unitsOf(cell).map((unit) => 10 * unit + digit) : [])));
  /** @type {Map<number, [cell: number, digit: number][]>} The ways to fill each cell, and to place each digit in each unit. */
  const ways = new Map();
  for (const [cell, given] of grid.entries()) {
    if (given) continue;
    ways.set(-1 - cell, []);
    for (let digit = 1; digit <= 9; digit++) {
      const needs = unitsOf(cell).map((unit) => 10 * unit + digit);
      if (!needs.some((need) => used.has(need))) for (const need of [-1 - cell, ...needs]) ways.set(need, [...(ways.get(need) ?? []), [cell, digit]]);
    }
  }
  if (ways.size === 0) return used.size === 243 ? 1 : 0;
  let count = 0;
  for (const [cell, digit] of [...ways.values()].reduce((a, b) => (b.length < a.length ? b : a))) count += count < 2 ? solutionsOf(grid.map((each, i) => (i === cell ? digit : each))) : 0;
  return count;
}

/** @param {string} puzzle */
function check(puzzle) {
  if (solutionsOf([...puzzle].map((cell) => Number(cell) || 0)) !== 1) throw new Error(`${puzzle} has not just one solution.`);
}

/**
 * @param {import('@playwright/test').Page} page
 * @param {string} path
 * @param {string[]} peers
 */
async function benchPatterns(page, path, peers) {
  const row = table(`The patterns of ${basename(path)}.`, ['Engine', 'Filled', 'Mean ms', 'This ÷ native']);
  const { records, seconds } = ours('generate', '--pattern', path);
  const puzzles = records.map(({ puzzle }) => puzzle).filter(Boolean);
  puzzles.forEach(check);
  row('Native', `${puzzles.length} of ${records.length}`, figure((1000 * seconds) / records.length), '');
  for (const peer of peers) {
    const theirs = timed(peer, [path]).seconds;
    row(peer, '', figure((1000 * theirs) / records.length), figure(theirs / seconds));
  }

  // The same runs by their own clocks, which leaves out the command's start.
  let [native, web] = [0, 0];
  const sample = puzzles.slice(0, 100);
  for (const puzzle of sample) {
    const record = evodoku(['evolve', 'setter', '--pattern', puzzle])[0];
    const theirs = await page.evaluate((link) => /** @type {any} */ (window).evodokuBenchmark.solve(link, 60), record.link);
    if (theirs.digest !== record.digest) throw new Error(`The page ran ${record.link} differently.`);
    native += record.seconds;
    web += theirs.seconds;
  }
  row(`Chromium, on ${sample.length}`, '', figure((1000 * web) / sample.length), figure(web / native));
}

/**
 * @param {import('@playwright/test').Page} page
 * @param {string[]} paths Files of 9x9 patterns. With none, it makes techniques and killers.
 * @param {string[]} peers Commands, each of which is given the file.
 * @param {import('./solvers.js').Options} options
 */
export async function benchBreeding(page, paths, peers, { seed }) {
  for (const path of paths) await benchPatterns(page, path, peers);
  if (paths.length > 0) return;
  const row = table(`Seconds of processor for a 9x9, over ${SEEDS} seeds.`, ['Asked for', 'Made', 'Median', 'Mean', 'Longest']);
  const killers = ['easy', 'medium', 'hard', 'extreme'].map((grade) => ['--variant', 'killer', '--difficulty', grade]);
  for (const flags of [...TECHNIQUES.map((name) => ['--technique', name]), ...killers]) {
    const runs = Array.from({ length: SEEDS }, (_, i) => ours('generate', ...flags, '--seed', `${seed + i}`));
    const made = runs.map(({ records }) => records[0].puzzle).filter(Boolean);
    if (flags[0] === '--technique') made.forEach(check);
    const times = runs.map(({ seconds }) => seconds);
    row(flags.filter((_, i) => i % 2).join(', '), `${made.length}`, ...[quantile(times, 0.5), mean(times), Math.max(...times)].map(figure));
  }
}
