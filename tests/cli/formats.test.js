import assert from 'node:assert/strict';
import { test } from 'node:test';

import { EASY, EASY_SOLUTION, HARD, evodoku, pathTo } from '../fixtures.js';

const rows = (puzzle) => puzzle.replace(/.{9}/g, '$&\n');
const puzzles = ({ records }) => records.map((record) => record.puzzle);

test('a UTF-16 file of grids gives puzzles with their titles', () => {
  const input = Buffer.from(`\uFEFFDay 1\n${rows(EASY)}\nDay 2\n${rows(HARD)}`, 'utf16le');
  const { records, status } = evodoku(['check', '-', '--json'], input);
  assert.deepEqual(records.map(({ puzzle, title }) => [puzzle, title]), [[EASY, 'Day 1'], [HARD, 'Day 2']]);
  assert.equal(status, 0);
});

test('an argument may be a grid or another site’s link', () => {
  for (const input of [rows(EASY), `https://sudoku.coach/en/solver/${EASY.replaceAll('.', '0')}`])
    assert.deepEqual(puzzles(evodoku(['check', input, '--json'])), [EASY]);
  assert.match(evodoku(['check', 'https://sudokupad.app/abcdef']).stderr, /SudokuPad link does not contain the puzzle/);
});

test('a damaged grid is reported with its line, and the next is read', () => {
  const { records, stderr, status } = evodoku(['check', '-', '--json'], `\n${rows(EASY).slice(1)}\n${rows(HARD)}`);
  assert.deepEqual(records.map((record) => record.status ?? record.puzzle), ['invalid', HARD]);
  assert.match(stderr, /standard input:2: .*row 1 has 8 cells/);
  assert.equal(status, 2);
});

test('--alphabet settles a sparse 16x16', () => {
  const sparse = '12'.padEnd(256, '.');
  assert.match(evodoku(['check', sparse]).stderr, /warning: .*--alphabet 0-F/);
  const [record] = evodoku(['check', sparse, '--alphabet', '0-F', '--json']).records;
  assert.partialDeepStrictEqual(record, { puzzle: '23'.padEnd(256, '.') });
  assert.deepEqual(record.warnings, []);
  assert.match(evodoku(['check', sparse, '--alphabet', 'greek']).stderr, /alphabet must be/);
});

test('the commands read their own output', () => {
  const solve = ['solve', EASY, '--on-stall', 'restart'];
  assert.deepEqual(puzzles(evodoku(['check', '-', '--json'], evodoku(solve).stdout)), [EASY_SOLUTION]);
  assert.deepEqual(puzzles(evodoku(['check', '-', '--json'], evodoku([...solve, '--json']).stdout)), [EASY]);
  assert.ok(evodoku(['check', pathTo('assets/puzzles.txt')]).lines.length >= 30);
});

test('a variant is solved under the rules that its format states', () => {
  // Plain, these givens have several solutions.
  const grid = [...'12..34..........'.matchAll(/.{4}/g)].map(([row]) => [...row].map((c) => (c === '.' ? {} : { value: Number(c), given: true })));
  const thermometer = [{ lines: [['R1C3', 'R1C4']] }, { lines: [['R2C3', 'R2C4']] }, { lines: [['R3C1', 'R4C1']] }, { lines: [['R3C2', 'R4C2']] }];
  const file = (more) => JSON.stringify({ size: 4, title: 'Dusk', grid, thermometer, ...more }, null, 2);
  assert.partialDeepStrictEqual(evodoku(['solve', '-', '--json'], file()).records, [{ title: 'Dusk', grid: '1234341221434321' }]);
  const refused = evodoku(['solve', '-'], file({ xsum: [{ cell: 'R0C1' }] }));
  assert.match(refused.stderr, /not supported: "xsum"/);
  assert.equal(refused.status, 2);
});
