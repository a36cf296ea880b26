import assert from 'node:assert/strict';
import { test } from 'node:test';

import { isSolution } from '../../tools/benchmarks/puzzles.js';
import { evodoku } from '../fixtures.js';

const SIZE = 49;
const givens = Array.from({ length: SIZE ** 2 }, (_, cell) => (cell % (SIZE + 1) === 0 ? 1 + cell / (SIZE + 1) : 0));
const instance = `7\n1\n${givens.map((digit, cell) => (digit || -1) + (cell % SIZE === SIZE - 1 ? '\n' : '\t')).join('')}`;

test('an instance file is solved, in numbers, and every output reads back', () => {
  const { records, stdout } = evodoku(['solve', '-', '--json'], instance);
  const [record] = records;
  assert.partialDeepStrictEqual(record, { status: 'solved', puzzle: givens.join(' '), box: '7x7', solutions: 'several' });
  assert.match(record.note, /as is usual at this size/);
  assert.ok(isSolution({ cells: record.puzzle, box: record.box }, record.grid));
  assert.equal(evodoku(['solve', record.link, '--json']).records[0].digest, record.digest);
  const puzzleIn = (text) => evodoku(['check', '-', '--json'], text).records.map(({ puzzle }) => puzzle);
  assert.deepEqual(puzzleIn(stdout), [record.puzzle]);
  assert.deepEqual(puzzleIn(evodoku(['solve', '-'], instance).stdout), [record.grid]);
});

for (const [args, message] of [
  [['hint', '-'], /up to 25x25/],
  [['solve', '-', '--repair', 'on'], /repair on works on grids up to 25x25/],
  [['solve', '-', '--population', '5000'], /the most at this size is 3,331/],
  [['generate', '--box', '7x7'], /up to 25x25/],
]) {
  test(`on a large grid, ${args.join(' ')} is refused`, () => {
    const { status, stderr } = evodoku(args, args[1] === '-' ? instance : '');
    assert.match(stderr, message);
    assert.equal(status, 2);
  });
}
