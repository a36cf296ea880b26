// Each solver takes puzzles and gives an answer for each, timed by itself without process start.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** @typedef {import('./puzzles.js').Puzzle} Puzzle */
/** @typedef {{grid: string | null, seconds: number, digest?: string, evaluations?: number}} Answer */
/** @typedef {{seed: number, limit: number, settings: Record<string, string>}} Options */

export const CLI = fileURLToPath(new URL('../../build/native/evodoku', import.meta.url));
const BIG = 1 << 30;

/**
 * @param {string[]} args
 * @returns {Record<string, any>[]}
 */
export function evodoku(args, input = '') {
  const { status, stdout, stderr } = spawnSync(CLI, [...args, '--json'], { input, encoding: 'utf8', maxBuffer: BIG });
  if (status !== 0 && status !== 1) throw new Error(stderr);
  return stdout.trim().split('\n').map((line) => JSON.parse(line));
}

/**
 * @param {Puzzle} puzzle
 * @param {Options} options
 */
export const linkFor = ({ cells, box }, { seed, settings }) => `#p=${cells.replaceAll(' ', ',')}&box=${box}&${new URLSearchParams({ seed: `${seed}`, ...settings })}`;

/**
 * @param {Record<string, any>} record
 * @returns {Answer}
 */
function answerFrom({ status, grid, seconds, digest, evaluations, warnings }) {
  if (warnings.length > 0) throw new Error(warnings[0]);
  return { grid: status === 'solved' ? grid : null, seconds, digest, evaluations };
}

/** @type {(puzzles: Puzzle[], options: Options) => Answer[]} */
export const solveNatively = (puzzles, options) =>
  evodoku(['solve', '-', '--assume-unique', '--time-limit', `${options.limit}`], puzzles.map((puzzle) => linkFor(puzzle, options)).join('\n')).map(answerFrom);

/**
 * The page's own WebAssembly, without its drawing.
 * @param {import('@playwright/test').Page} page
 * @param {Puzzle[]} puzzles
 * @param {Options} options
 * @returns {Promise<Answer[]>}
 */
export async function solveInBrowser(page, puzzles, options) {
  const records = await page.evaluate(
    ({ links, limit }) => links.map((link) => /** @type {any} */ (window).evodokuBenchmark.solve(link, limit)),
    { links: puzzles.map((puzzle) => linkFor(puzzle, options)), limit: options.limit },
  );
  return records.map(answerFrom);
}

/**
 * @param {string} command Reads one puzzle a line, and prints "SOLUTION SECONDS" or "- SECONDS" for each.
 * @param {Puzzle[]} puzzles
 * @returns {Answer[]}
 */
export function solveWithPeer(command, puzzles) {
  const input = puzzles.map(({ cells }) => `${cells}\n`).join('');
  const lines = spawnSync(command, { shell: true, input, encoding: 'utf8', maxBuffer: BIG, stdio: ['pipe', 'pipe', 'inherit'] }).stdout.trim().split('\n');
  const answers = lines.map((line) => line.trim().split(/\s+/)).map((words) => ({ grid: words[0] === '-' ? null : words.slice(0, -1).join(' '), seconds: Number(words.at(-1)) }));
  if (answers.length !== puzzles.length || answers.some(({ seconds }) => Number.isNaN(seconds))) {
    throw new Error(`The peer must print "SOLUTION SECONDS" for each of the ${puzzles.length} puzzles, but began with: ${lines[0]}`);
  }
  return answers;
}

/**
 * @param {Puzzle[]} puzzles All 9x9.
 * @returns {Answer[] | null} Null where qqwing is not installed.
 */
export function solveWithQqwing(puzzles) {
  const input = puzzles.map(({ cells }) => `${cells}\n`).join('');
  const { error, stdout } = spawnSync('qqwing', ['--solve', '--one-line', '--timer'], { input, encoding: 'utf8', maxBuffer: BIG });
  if (error) return null;
  return [...stdout.matchAll(/^(.*)\nTime: ([\d.e+-]+) milli/gm)].map(([, grid, time]) => ({ grid: /^\d+$/.test(grid) ? grid : null, seconds: Number(time) / 1000 }));
}
