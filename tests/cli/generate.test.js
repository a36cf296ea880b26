import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';

import { CLI, evodoku } from '../fixtures.js';

test('generate makes different puzzles of the grade, each from its own seed', () => {
  const generate = (...args) => evodoku(['generate', '--difficulty', 'hard', '--json', ...args]).records;
  const records = generate('--count', '3', '--seed', '5');
  assert.deepEqual(records.map(({ difficulty, seed }) => [difficulty, seed]), [['hard', 5], ['hard', 6], ['hard', 7]]);
  assert.equal(new Set(records.map((record) => record.puzzle)).size, 3);
  assert.deepEqual(generate('--seed', '7'), records.slice(2));
});

for (const [args, box] of [[[], '3x3'], [['--size', '4'], '2x2'], [['--box', '3x2'], '3x2'], [['--size', '25'], '5x5']]) {
  test(`check reads what generate writes for ${box} and finds one solution`, () => {
    const { records } = evodoku(['check', '-', '--json'], evodoku(['generate', '--count', '2', ...args]).stdout);
    assert.deepEqual(records.map((record) => [record.solutions, record.box]), [['one', box], ['one', box]]);
  });
}

for (const variant of ['killer', 'jigsaw', 'diagonal']) {
  test(`check reads the ${variant} puzzles that generate writes`, () => {
    const { stdout } = evodoku(['generate', '--variant', variant, '--size', '6', '--difficulty', 'easy', '--count', '2']);
    const { records } = evodoku(['check', '-', '--json'], stdout);
    assert.partialDeepStrictEqual(records, Array(2).fill({ solutions: 'one', rules: [variant] }));
  });
}

for (const [args, message] of [
  [['--size', '11'], /size must be a number from 4 to 25 that is no prime.*not "11"/],
  [['--size', '7'], /jigsaw/],
  [['--variant', 'samurai'], /variant must be killer, jigsaw or diagonal/],
  [['--size', '4', '--difficulty', 'hard'], /no hard puzzles of size 4/],
  [['--size', '9', '--box', '2x3'], /size 6, not 9/],
  [['--difficulty', 'evil'], /difficulty must be/],
  [['--count', '0'], /count must be/],
  [['--seed', 'x'], /seed must be/],
]) {
  test(`generate ${args.join(' ')} is refused`, () => {
    const { status, stdout, stderr } = evodoku(['generate', ...args]);
    assert.match(stderr, message);
    assert.equal(stdout, '');
    assert.equal(status, 2);
  });
}

test('generate shows progress on a terminal', { skip: process.platform !== 'linux' }, () => {
  const command = `timeout --foreground 1 '${CLI}' generate --size 25 --difficulty extreme --count 9999`;
  assert.match(spawnSync('script', ['-qec', command, '/dev/null'], { encoding: 'utf8' }).stdout, /Puzzle \d+ of 9,999: \d+%/);
});
