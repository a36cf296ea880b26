// Plays puzzles by hints alone.
import { isSolution } from './puzzles.js';
import { evodoku } from './solvers.js';
import { figure, mean, quantile, table } from './summary.js';

/** @typedef {{steps: {technique: string}[], place: {cell: string, digit: number} | null, seconds: number, status: string}} Hint */

/**
 * Every hint on the way to the end of each puzzle. Throws unless all end in a solution.
 * @param {import('./puzzles.js').Puzzle[]} puzzles
 */
function followHints(puzzles) {
  const games = puzzles.map((puzzle) => ({ puzzle, grid: [...puzzle.cells] }));
  /** @type {Hint[]} */
  const all = [];
  for (let open = games; (open = open.filter(({ grid }) => grid.includes('.'))).length > 0; ) {
    const links = open.map(({ puzzle, grid }) => `#p=${puzzle.cells}&entries=${grid.join('')}&box=${puzzle.box}`);
    const hints = /** @type {Hint[]} */ (evodoku(['hint', '-'], links.join('\n')));
    for (const [i, { place, status }] of hints.entries()) {
      if (!place) throw new Error(`No hint (${status}) for ${links[i]}`);
      const [row, column] = place.cell.slice(1).split('c').map(Number);
      open[i].grid[(row - 1) * Math.sqrt(open[i].grid.length) + column - 1] = place.digit.toString(36).toUpperCase();
    }
    all.push(...hints);
  }
  for (const { puzzle, grid } of games) if (!isSolution(puzzle, grid.join(''))) throw new Error(`Hints led astray in ${puzzle.cells}`);
  return all;
}

/** @param {import('./puzzles.js').PuzzleSet[]} sets */
export function benchHints(sets) {
  const row = table('Following hints to the end. Times include the check for mistakes.', ['Set', 'Puzzles', 'Hints', 'With a chain', 'By trial and error', 'Merely revealed', 'Most steps', 'Mean ms', 'Longest ms']);
  for (const { name, puzzles } of sets) {
    const hints = followHints(puzzles);
    const using = (/** @type {string} */ wanted) => hints.filter(({ steps }) => steps.some(({ technique }) => technique === wanted)).length;
    const times = hints.map(({ seconds }) => 1000 * seconds);
    const counts = [puzzles.length, hints.length, ...['contradiction chain', 'trial and error', 'reveal'].map(using), quantile(hints.map(({ steps }) => steps.length), 1)];
    row(name, ...counts.map((count) => count.toLocaleString('en')), figure(mean(times)), figure(quantile(times, 1)));
  }
}
