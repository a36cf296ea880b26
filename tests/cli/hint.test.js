import assert from 'node:assert/strict';
import { test } from 'node:test';

import { HARD, HARD_SOLUTION, IMPOSSIBLE, evodoku } from '../fixtures.js';

const hint = (...args) => evodoku(['hint', ...args, '--json']).records[0];
const entries = (start) => start.padEnd(81, '.');

test('following hints alone finishes a puzzle', () => {
  const grid = [...HARD];
  while (grid.includes('.')) {
    const { mistakes, steps, place } = hint(HARD, '--entries', grid.join(''));
    assert.deepEqual(mistakes, []);
    assert.ok(steps.length > 0 && steps.every(({ technique, text }) => technique && text.endsWith('.')));
    const cell = 9 * (place.cell[1] - 1) + (place.cell[3] - 1);
    assert.equal(grid[cell], '.');
    grid[cell] = place.digit;
  }
  assert.equal(grid.join(''), HARD_SOLUTION);
  assert.equal(hint(HARD, '--entries', HARD_SOLUTION).status, 'solved');
});

test('a wrong guess is named, and no step is given from it', () => {
  const { status, mistakes, steps, place } = hint(HARD, '--entries', entries('92'));
  assert.deepEqual({ status, mistakes, steps, place }, { status: 'mistakes', mistakes: ['r1c2'], steps: [], place: null });
  assert.match(evodoku(['hint', HARD, '--entries', entries('92')]).stdout, /1 mistake\. Look at r1c2\./);
});

test('progress in a link or a file is the position', () => {
  assert.deepEqual(hint(`#view=play&p=${HARD}&entries=${entries('92').replaceAll('.', '0')}`).mistakes, ['r1c2']);
  assert.deepEqual(hint(`+9+2${HARD.slice(2)}`).mistakes, ['r1c2']);
});

test('entries that do not fit, and a puzzle with no solution, are told apart from mistakes', () => {
  assert.match(hint(HARD, '--entries', '92'.padEnd(80, '.')).error, /--entries: .*80 cells/);
  assert.match(hint(HARD, '--entries', entries('...2')).error, /2 at r1c4, where 1 is given/);
  const { status, records } = evodoku(['hint', IMPOSSIBLE, '--json']);
  assert.deepEqual([status, records[0].status], [1, 'no-solution']);
});

test('text is in the puzzle’s own symbols, and JSON is canonical', () => {
  const puzzle = 'A.C..D.B.A..DC.A';
  assert.match(evodoku(['solve', puzzle]).stdout, /ABCDCDABBADCDCBA|A B \| C D/);
  const { grid, symbols } = evodoku(['solve', puzzle, '--json']).records[0];
  assert.deepEqual({ grid, symbols }, { grid: '1234341221434321', symbols: 'ABCD' });
});
