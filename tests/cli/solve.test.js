import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { CLI, DUPLICATE, EASY, EASY_SOLUTION, HARD, IMPOSSIBLE, evodoku, pathTo, solveNatively } from '../fixtures.js';

test('solve prints the grid, and the contract’s fields as JSON', () => {
  const plain = evodoku(['solve', EASY, '--on-stall', 'restart']);
  assert.equal(plain.status, 0);
  assert.match(plain.stdout, new RegExp(`^${EASY_SOLUTION} # Solved`));
  assert.equal(plain.stderr, '');

  const record = solveNatively(EASY, '--preset', 'blocks', '--on-stall=restart');
  assert.partialDeepStrictEqual(record, { puzzle: EASY, status: 'solved', grid: EASY_SOLUTION, box: '3x3', 'stop-reason': 'solved', warnings: [], cost: 0 });
  for (const field of ['generations', 'evaluations', 'seconds']) assert.ok(record[field] > 0, field);
  assert.match(record.digest, /^[0-9a-f]{16}$/);
  assert.equal(solveNatively(record.link).digest, record.digest);
});

test('a collection keeps its order, and a bad line does not stop the others', () => {
  const input = `# heading\n${EASY} # comment\n\n${DUPLICATE}\r\n${IMPOSSIBLE}\n`;
  const { status, records, stderr } = evodoku(['solve', '-', '--on-stall', 'restart', '--json'], input);
  assert.deepEqual(records.map((record) => record.status), ['solved', 'invalid', 'no-solution']);
  assert.match(records[1].error, /1 is given twice in row 1, at r1c1 and r1c2/);
  assert.match(stderr, /standard input:4: /);
  assert.equal(status, 2);
});

test('exit status 1 means unsolved or no solution', () => {
  assert.equal(evodoku(['solve', IMPOSSIBLE]).status, 1);
  assert.equal(evodoku(['check', IMPOSSIBLE]).status, 1);
  const { status, stdout } = evodoku(['solve', HARD, '--preset', 'simple', '--max-evaluations', '50']);
  assert.equal(status, 1);
  assert.match(stdout, /Not solved .*budget is spent/);
});

test('solve says when its grid is one of several', () => {
  const loose = `.....${HARD.slice(5, 9)}`.padEnd(18, '.') + HARD.slice(18);
  assert.match(evodoku(['solve', loose]).stdout, /# Solved \(.*\)\. This is one of several solutions, so a given or a rule may be missing\./);
  const { status, records } = evodoku(['solve', '-', '--json'], [loose, '.'.repeat(625), HARD, EASY, IMPOSSIBLE].join('\n'));
  assert.deepEqual(records.map(({ solutions }) => solutions), ['several', 'several', 'one', 'one', null]);
  assert.deepEqual(records.map(({ note }) => note !== null), [true, true, false, false, false]);
  assert.equal(status, 1);
  assert.doesNotMatch(evodoku(['solve', HARD]).stdout, /several|only solution/);
  assert.equal(solveNatively(loose, '--assume-unique').solutions, null);
});

test('check tells one from several', () => {
  const { status, records } = evodoku(['check', '-', '--json'], `${HARD}\n${'.'.repeat(81)}\n`);
  assert.deepEqual(records.map((record) => record.solutions), ['one', 'several']);
  assert.equal(status, 0);
  assert.equal(evodoku(['check', '.'.repeat(36), '--box', '3x2', '--json']).records[0].box, '3x2');
});

for (const [args, message] of [
  [['solve', EASY.slice(1)], /80 cells.*81/],
  [['check', `$${EASY.slice(1)}`], /"\$"/],
  [['solve', EASY, '--population', '0'], /population must be .* 1 to 50,000, not "0"/],
  [['solve', EASY, '--populaton', '5'], /no setting called "populaton". Did you mean population/],
  [['solve', EASY, '--preset', 'simple', '--crossover', 'pmx'], /pmx does not fit encoding cells/],
  [['solve', EASY, '--preset', 'quick'], /preset must be/],
  [['solve', EASY, '--seed', '-1'], /seed must be/],
  [['solve', EASY, '--time-limit', '0'], /time-limit must be/],
  [['solve', EASY, EASY], /one INPUT/],
  [['solve', 'missing.txt'], /no file called "missing.txt"/],
  [['solve', '-'], /no puzzle/],
  [['solve'], /INPUT is required/],
  [[], /SUBCOMMAND/],
]) {
  test(`bad usage exits with 2 and says ${message}`, () => {
    const { status, stdout, stderr } = evodoku(args);
    assert.match(stderr, message);
    assert.equal(stdout, '');
    assert.equal(status, 2);
  });
}

const ENDLESS = [HARD, '--preset', 'simple', '--mutation', 'none', '--stall', '0', '--max-evaluations', '0'];

test('a run cut short by the clock replays exactly', () => {
  const cut = solveNatively(...ENDLESS, '--time-limit', '0.05');
  assert.equal(cut['stop-reason'], 'time-limit');
  assert.equal(solveNatively(cut.link).digest, cut.digest);
});

test('progress shows on a terminal', { skip: process.platform !== 'linux' }, () => {
  const command = `'${CLI}' solve ${ENDLESS.join(' ')} --time-limit 1`;
  const { stdout } = spawnSync('script', ['-qec', command, '/dev/null'], { encoding: 'utf8' });
  assert.match(stdout, /Puzzle 1: generation [\d,]+/);
});

test('--jobs changes nothing but the times', () => {
  const input = `${EASY}\n${HARD}\n${DUPLICATE}\n`.repeat(40);
  const records = (jobs) =>
    evodoku(['solve', '-', '--preset', 'blocks', '--max-evaluations', '3000', '--json', '--jobs', jobs], input).records.map((record) => ({ ...record, seconds: 0 }));
  assert.equal(records('1').length, 120);
  assert.deepEqual(records('4'), records('1'));
});

test('an answer is printed before the input ends', async () => {
  const child = spawn(CLI, ['check', '-']);
  child.stdin.write(`${EASY}\n`);
  const [answer] = await once(child.stdout, 'data');
  child.stdin.end();
  assert.match(String(answer), /One solution/);
});

test('--help and --version', () => {
  assert.match(evodoku(['--version']).stdout, /^evodoku \d+\.\d+\.\d+/);
  assert.match(evodoku(['solve', '--help']).stdout, /--mutation-rate/);
});

test('docs/settings.md is what `evodoku settings` prints', () => {
  assert.equal(readFileSync(pathTo('docs/settings.md'), 'utf8'), evodoku(['settings']).stdout);
});

test('output with other boxes reads back', () => {
  const puzzles = evodoku(['generate', '--box', '3x2', '--count', '3']).stdout;
  for (const command of ['solve', 'check']) {
    const { records } = evodoku(['check', '-', '--json'], evodoku([command, '-'], puzzles).stdout);
    assert.deepEqual(records.map(({ box, solutions }) => [box, solutions]), Array(3).fill(['3x2', 'one']));
  }
});

test('an empty value and a missing file with a numeric name are named', () => {
  assert.match(evodoku(['solve', EASY, '--seed', '']).stderr, /--seed was given an empty value/);
  assert.match(evodoku(['solve', '2024.txt']).stderr, /file.*2024\.txt|2024\.txt.*file/);
});
