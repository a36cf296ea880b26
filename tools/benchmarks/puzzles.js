// Puzzles for the benchmarks, and a check of answers that shares no code with any solver.
import { evodoku, linkFor } from './solvers.js';

/** @typedef {{cells: string, box: string}} Puzzle */
/** @typedef {{name: string, puzzles: Puzzle[]}} PuzzleSet */

const SYMBOLS = '123456789ABCDEFGHIJKLMNOP';

/** @param {number} count */
const upTo = (count) => Array.from({ length: count }, (_, i) => i);

/**
 * With 0 for a blank. A large grid is written as numbers.
 * @param {string} grid
 */
const digitsOf = (grid) => (grid.includes(' ') ? grid.split(' ').map(Number) : [...grid].map((symbol) => SYMBOLS.indexOf(symbol) + 1));

/** @param {number[]} digits */
const textOf = (digits) => (digits.length > SYMBOLS.length ** 2 ? digits.join(' ') : digits.map((digit) => SYMBOLS[digit - 1] ?? '.').join(''));

/**
 * @param {Puzzle} puzzle
 * @param {string} grid
 */
export function isSolution({ cells, box }, grid) {
  const [rows, columns] = box.split('x').map(Number);
  const size = rows * columns;
  const seen = new Set();
  const [givens, digits] = [digitsOf(cells), digitsOf(grid)];
  for (const [cell, given] of givens.entries()) {
    const [digit, row, column] = [digits[cell], Math.floor(cell / size), cell % size];
    if (!(digit >= 1 && digit <= size) || (given !== 0 && given !== digit)) return false;
    for (const unit of [`r${row}`, `c${column}`, `b${Math.floor(row / rows)},${Math.floor(column / columns)}`]) seen.add(`${unit}=${digit}`);
  }
  return digits.length === givens.length && seen.size === 3 * givens.length;
}

/**
 * Whole numbers below a bound, from a linear congruential generator.
 * @param {number} seed
 * @returns {(bound: number) => number}
 */
function randomFrom(seed) {
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}

/**
 * The same puzzles with digits relabelled, and bands, stacks and their lines in another order.
 * @param {Puzzle[]} puzzles
 * @param {number} seed
 * @returns {Puzzle[]}
 */
export function shuffled(puzzles, seed) {
  const below = randomFrom(seed);
  /** @param {number} count */
  const order = (count) => upTo(count).reduce((list, item) => list.toSpliced(below(item + 1), 0, item), upTo(0));
  /** @type {(groups: number, each: number) => number[]} */
  const lines = (groups, each) => order(groups).flatMap((group) => order(each).map((line) => group * each + line));
  return puzzles.map(({ cells, box }) => {
    const [rows, columns] = box.split('x').map(Number);
    const size = rows * columns;
    const [digits, down, across] = [order(size), lines(columns, rows), lines(rows, columns)];
    const givens = digitsOf(cells);
    const moved = down.flatMap((row) => across.map((column) => givens[row * size + column]));
    return { cells: textOf(moved.map((digit) => digit && digits[digit - 1] + 1)), box };
  });
}

/**
 * @param {string} path Any file that the command line reads.
 * @returns {Puzzle[]}
 */
export function readPuzzles(path) {
  return evodoku(['solve', path, '--preset', 'climber', '--max-evaluations', '1', '--time-limit', '1e-9']).map(({ puzzle, box }) => ({ cells: puzzle, box }));
}

/**
 * Random full grids with cells blanked at random. Such a puzzle may have several solutions.
 * @param {number} side Of a box.
 * @param {number[]} percents The share of givens in each puzzle.
 * @returns {Puzzle[]}
 */
function blanked(side, percents) {
  const below = randomFrom(side);
  const links = percents.map((_, seed) => linkFor({ cells: textOf(Array(side ** 4).fill(0)), box: `${side}x${side}` }, { seed, limit: 0, settings: {} }));
  return evodoku(['solve', '-'], links.join('\n')).map(({ grid, box }, i) => ({ cells: textOf(digitsOf(grid).map((digit) => (below(100) < percents[i] ? digit : 0))), box }));
}

/** @returns {PuzzleSet[]} */
export function generatedSets() {
  /** @type {(size: number, count: number) => Puzzle[]} */
  const extreme = (size, count) =>
    evodoku(['generate', '--size', `${size}`, '--difficulty', 'extreme', '--count', `${count}`]).map(({ puzzle }) => ({ cells: puzzle, box: `${size ** 0.5}x${size ** 0.5}` }));
  return [
    { name: '9x9 extreme', puzzles: extreme(9, 200) },
    { name: '16x16 extreme', puzzles: extreme(16, 30) },
    { name: '25x25, 45% givens', puzzles: blanked(5, Array(50).fill(45)) },
    { name: '25x25, 0 to 95% givens', puzzles: blanked(5, upTo(192).map((i) => i % 96)) },
    { name: '49x49, 40% givens', puzzles: blanked(7, Array(10).fill(40)) },
  ];
}
