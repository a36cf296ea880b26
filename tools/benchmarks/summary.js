import { isSolution } from './puzzles.js';

/** @param {number[]} values */
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * The smallest value that this share of them does not exceed.
 * @type {(values: number[], share: number) => number}
 */
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)];

/** @param {number} value */
export const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/**
 * Checks every answer and gives times in milliseconds. An unsolved puzzle counts at the limit.
 * @param {import('./puzzles.js').Puzzle[]} puzzles
 * @param {import('./solvers.js').Answer[]} answers
 * @param {number} limit
 */
export function summarise(puzzles, answers, limit) {
  const times = answers.map(({ grid, seconds }, i) => {
    if (grid && !isSolution(puzzles[i], grid)) throw new Error(`Wrong answer ${grid} to ${puzzles[i].cells}`);
    return 1000 * (grid ? Math.min(seconds, limit) : limit);
  });
  return { solved: answers.filter(({ grid }) => grid).length, count: answers.length, times };
}

/**
 * Prints a Markdown table, a row at a time as they are measured.
 * @param {string} title
 * @param {string[]} heads
 * @returns {(...cells: string[]) => void}
 */
export function table(title, heads) {
  const row = (/** @type {string[]} */ ...cells) => console.log(`| ${cells.join(' | ')} |`);
  console.log(`\n${title}\n`);
  row(...heads);
  row(...heads.map(() => '---'));
  return row;
}
