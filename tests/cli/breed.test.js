import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { EASY, HARD, evodoku } from '../fixtures.js';

const folder = mkdtempSync(join(tmpdir(), 'evodoku-'));
after(() => rmSync(folder, { recursive: true }));

function file(text) {
  writeFileSync(join(folder, 'patterns.txt'), text);
  return join(folder, 'patterns.txt');
}

const shapeOf = (cells) => cells.replace(/[^.0]/g, 'x').replaceAll('0', '.');
const generate = (...args) => evodoku(['generate', '--json', ...args]);
const solutionsOf = ({ link }) => evodoku(['check', link, '--json']).records[0].solutions;

test('each pattern of a file gives its own puzzles, and a hopeless one spoils only its line', () => {
  const path = file(Buffer.from(`\uFEFF${EASY}\r\n${'x'.repeat(16).padEnd(81, '.')}\r\n${HARD}\r\n`, 'utf16le'));
  const { status, records, stderr } = generate('--pattern', path, '--difficulty', 'easy', '--count', '2');
  assert.equal(status, 2);
  assert.match(stderr, /patterns\.txt:2: It has 16 givens.*17/);
  assert.deepEqual(
    records.map(({ puzzle, seed }) => [puzzle && shapeOf(puzzle), seed]),
    [[shapeOf(EASY), 1], [shapeOf(EASY), 2], [null, 1], [shapeOf(HARD), 1], [shapeOf(HARD), 2]],
  );
  for (const record of records.filter(({ puzzle }) => puzzle)) assert.deepEqual([solutionsOf(record), record.difficulty], ['one', 'easy']);
  assert.notEqual(records[0].puzzle, records[1].puzzle);
});

test('givens, a technique, a size and diagonals can be asked for, and a seed gives one puzzle', () => {
  const args = ['--technique', 'xy-wing', '--givens', '30', '--seed', '4'];
  const [record] = generate(...args).records;
  assert.deepEqual([record.technique, record.givens, solutionsOf(record)], ['XY-wings', 30, 'one']);
  assert.deepEqual(generate(...args).records, [record]);
  assert.equal(evodoku(['evolve', 'setter', '--json', ...args]).records[0].puzzle, record.puzzle);

  const [small] = generate('--size', '6', '--variant', 'diagonal', '--givens', '7').records;
  assert.deepEqual([small.box, small.rules, small.givens, solutionsOf(small)], ['2x3', ['diagonal'], 7, 'one']);
});

test('a run that falls short names no puzzle', () => {
  const { status, records } = evodoku(['evolve', 'setter', '--givens', '17', '--max-evaluations', '2', '--json']);
  assert.deepEqual([status, records[0].status, records[0].puzzle], [1, 'gave-up', null]);
});

test('a bad request is refused with the cause', () => {
  for (const [args, words] of [
    [['--givens', 'many'], /givens must be a whole number/],
    [['--technique', 'guessing'], /technique must be/],
    [['--givens', '30', '--variant', 'killer'], /plain or diagonal/],
    [['--pattern', join(folder, 'absent.txt')], /Cannot read the patterns/],
    [['--pattern', file('.'.repeat(81))], /It has 0 givens/],
  ]) {
    const { status, stderr } = evodoku(['generate', ...args]);
    assert.equal(status, 2);
    assert.match(stderr, words);
  }
});
