import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';

import { CLI } from '../fixtures.js';

const SOLUTION = '1234341221434321';
const OTHER = '2134341212434321';
const ONE = '.2343.1221.3432.';
/** Both of those solve it. */
const TWO = '..343412..434321';
const SENTENCE = 'Auch Primzahlen meiden einander.';

function run(command, input, ...flags) {
  const { status, stdout, stderr } = spawnSync(CLI, [command, '-', '--json', ...flags], { input, encoding: 'utf8' });
  return { exit: status, stderr, record: JSON.parse(stdout) };
}

function puzzle(cells, more) {
  const row = (text) => [...text].map((cell) => (cell === '.' ? {} : { value: Number(cell), given: true }));
  return JSON.stringify({ size: 4, grid: cells.match(/..../g).map(row), ...more });
}

test('with one solution, text and drawings bring no word', () => {
  for (const command of ['solve', 'check', 'hint']) {
    const { exit, stderr, record } = run(command, puzzle(ONE, { ruleset: SENTENCE, circle: [{}] }));
    assert.deepEqual([exit, stderr, record.warnings, record.error], [0, '', [], undefined], command);
  }
});

test('with several, what nothing explains is quoted, and nothing is called solved', () => {
  const input = puzzle(TWO, { ruleset: `Normal rules apply. ${SENTENCE}` });
  const { record: first } = run('solve', input);
  for (const { exit, stderr, record } of [run('solve', input), run('solve', input, '--assume-unique'), run('solve', first.link)]) {
    assert.deepEqual([exit, record.status, record['stop-reason'], record.solutions], [2, 'invalid', 'unread-rule', 'several']);
    assert.ok(record.error.includes(`"${SENTENCE}"`) && stderr.includes(record.error));
  }
  assert.equal(first.digest, run('solve', puzzle(TWO)).record.digest);
  assert.equal(run('solve', puzzle(TWO)).record.status, 'solved');
  assert.match(run('solve', puzzle(TWO, { line: [{}] })).record.error, /drawn lines/);
  assert.match(run('check', input).record.warnings[0], /several solutions.*Primzahlen/);
  assert.match(run('hint', input).record.error, /Primzahlen/);
  assert.match(run('hint', input, '--entries', SOLUTION).record.error, /Primzahlen/);
  const forced = run('hint', input, '--entries', '1...............').record;
  assert.deepEqual([forced.status, forced.warnings.length], ['hint', 1]);
});

test("only the setter's answer is called solved, and the link does not give it away", () => {
  const found = run('solve', puzzle(TWO)).record.grid;
  const missed = found === SOLUTION ? OTHER : SOLUTION;
  const right = run('solve', puzzle(TWO, { ruleset: SENTENCE, solution: found }));
  assert.deepEqual([right.exit, right.stderr, right.record.status, right.record.note], [0, '', 'solved', null]);
  for (const input of [puzzle(TWO, { solution: missed }), puzzle(ONE, { solution: OTHER })]) {
    const { exit, record } = run('solve', input, '--assume-unique');
    assert.deepEqual([exit, record.status], [2, 'invalid']);
    assert.match(record.error, /not the setter's/);
    assert.equal(run('solve', record.link).record.error, record.error);
    assert.ok(!record.link.includes(missed));
  }
  assert.equal(run('hint', puzzle(TWO, { solution: missed }), '--entries', missed).record.status, 'solved');
  assert.equal(run('hint', puzzle(TWO, { solution: missed }), '--entries', found).record.status, 'invalid');
  // With other givens it is another puzzle.
  const edited = run('solve', puzzle(TWO, { solution: missed })).record.link.replace('p=0', `p=${found[0]}`);
  assert.equal(run('solve', edited).record.status, 'solved');
});

test('with no solution, the text that may have been misread is quoted', () => {
  const { exit, record } = run('solve', puzzle('1...............', { ruleset: SENTENCE, antiking: true }));
  assert.deepEqual([exit, record.status], [1, 'no-solution']);
  assert.match(record.error, /misread.*Primzahlen/);
});
