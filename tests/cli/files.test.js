import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, linkSync, mkdirSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { after, test } from 'node:test';

import { CLI, EASY, HARD } from '../fixtures.js';

const folder = mkdtempSync(join(tmpdir(), 'evodoku-'));
after(() => rmSync(folder, { recursive: true }));
const inFolder = (name) => join(folder, name);

/** A command that would not stop by itself is killed, and then has no status. */
const shell = (command) => spawnSync('bash', ['-c', command], { cwd: folder, encoding: 'utf8', env: { PATH: process.env.PATH, E: CLI }, stdio: ['ignore', 'pipe', 'pipe'], timeout: 60_000 });
const QUICK = '"$E" experiment --runs 1 --budget 10';

test('no output overwrites an input, under any name', () => {
  writeFileSync(inFolder('puzzles.txt'), `${EASY}\n`);
  symlinkSync('puzzles.txt', inFolder('soft.txt'));
  linkSync(inFolder('puzzles.txt'), inFolder('hard.txt'));
  mkdirSync(inFolder('charts'));
  linkSync(inFolder('puzzles.txt'), inFolder('charts/solved.svg'));
  linkSync(inFolder('puzzles.txt'), inFolder('charts/swap-space.csv'));
  for (const command of [
    ...['puzzles.txt', './charts/../puzzles.txt', 'soft.txt', 'hard.txt'].map((name) => `${QUICK} --puzzles puzzles.txt --ioh ${name}`),
    `${QUICK} --puzzles soft.txt --out puzzles.txt`,
    `${QUICK} --puzzles puzzles.txt --svg charts`,
    `${QUICK} --puzzles - --ioh puzzles.txt < puzzles.txt`,
    `${QUICK} all --puzzles puzzles.txt --out charts`,
    `${QUICK} --merge hard.txt --ioh puzzles.txt`,
    `${QUICK} --merge puzzles.txt --svg charts`,
    `${QUICK} --puzzles puzzles.txt >> hard.txt`,
    '"$E" solve puzzles.txt >> puzzles.txt',
    '"$E" check - < puzzles.txt >> soft.txt',
  ]) {
    const { status, stderr } = shell(command);
    assert.equal(status, 2, command);
    assert.match(stderr, /would overwrite/, command);
    assert.equal(readFileSync(inFolder('puzzles.txt'), 'utf8'), `${EASY}\n`, command);
  }
});

test('no two outputs share a file, but the rows may be merged into themselves', () => {
  for (const flags of ['--out new.csv --ioh ./new.csv', '--svg new --ioh new/fitness.svg', '--svg new --out new/heat-map.svg', '--out both.csv >> both.csv'])
    assert.match(shell(`${QUICK} ${flags}`).stderr, /would overwrite/, flags);
  assert.ok(!existsSync(inFolder('new.csv')) && !existsSync(inFolder('new')));
  assert.equal(shell(`${QUICK} --out rows.csv && ${QUICK} --out rows.csv --merge rows.csv --ioh /dev/null > /dev/null`).status, 0);
});

test('a solve that fails leaves its trace file as it was, and one that runs replaces it', () => {
  mkdirSync(inFolder('traces'));
  writeFileSync(inFolder('traces/mine.txt'), 'mine', { mode: 0o600 });
  symlinkSync('mine.txt', inFolder('traces/link.txt'));
  const trace = '--trace traces/link.txt';
  for (const command of [
    `"$E" solve missing.txt ${trace}`,
    `"$E" solve missing.txt --trace traces/new.txt`,
    `"$E" solve ${EASY} --box 7 ${trace}`,
    `printf '%s\\n' ${EASY} ${EASY}1 | "$E" solve - ${trace}`,
    `"$E" solve ${EASY} ${trace} 1< /dev/null`,
    `trap '' XFSZ; ulimit -f 1; "$E" solve ${HARD} --preset simple --max-generations 99 ${trace}`,
  ]) {
    assert.equal(shell(command).status, 2, command);
    assert.equal(readFileSync(inFolder('traces/mine.txt'), 'utf8'), 'mine', command);
  }
  assert.equal(shell(`"$E" solve ${HARD} --preset simple --max-generations 2 ${trace}`).status, 1);
  assert.match(readFileSync(inFolder('traces/mine.txt'), 'utf8'), /^generation,.*\n0,.*\n1,.*\n2,.*\n$/);
  assert.equal(statSync(inFolder('traces/mine.txt')).mode & 0o777, 0o600);
  assert.deepEqual(readdirSync(inFolder('traces')).sort(), ['link.txt', 'mine.txt']);
});

const FULL = { skip: !existsSync('/dev/full') };
const ENDLESS = '--preset simple --mutation none --stall 0';

for (const command of [
  `yes ${EASY} | "$E" solve -`,
  `yes ${EASY} | "$E" check - --json --jobs 3`,
  `printf '%s\\n' '#p=${EASY}' '#p=${HARD}&preset=simple&mutation=none&stall=0&max-evaluations=0' | "$E" solve - --jobs 2`,
  `"$E" experiment ${ENDLESS} --budget 1000000000 --shard 1/2`,
  `"$E" experiment ${ENDLESS} --budget 1000000000 --csv --jobs 2`,
  '"$E" generate --count 1000000000',
  '"$E" settings',
  '"$E" --help',
]) {
  test(`a failed write stops ${command.replace(/[\d.]{81}/g, 'PUZZLE')}`, FULL, () => {
    const { status, stderr } = shell(`${command} > /dev/full`);
    assert.deepEqual([status, stderr], [2, 'evodoku: Cannot write the output: No space left on device.\n']);
  });
}

test('a failed write does not wait for more input', FULL, async () => {
  const child = spawn(CLI, ['check', '-', '--jobs', '2'], { stdio: ['pipe', openSync('/dev/full', 'w'), 'pipe'] });
  const message = text(child.stderr);
  child.stdin.write(`${EASY}\n`);
  assert.deepEqual(await once(child, 'exit'), [2, null]);
  assert.match(await message, /No space left/);
});

test('a file that fills up stops the experiment with the cause, and can be resumed', FULL, () => {
  const plan = '"$E" experiment --runs 20 --budget 10 --out limited.csv';
  const { status, stderr } = shell(`trap '' XFSZ; ulimit -f 2; ${plan}`);
  assert.deepEqual([status, stderr], [2, 'evodoku: Cannot write the file limited.csv: File too large.\n']);
  assert.match(shell(plan).stderr, /^evodoku: [1-9] of 100 runs already done/);
  assert.match(shell(`${QUICK} --ioh /dev/full`).stderr, /Cannot write the file \/dev\/full: No space left/);
  assert.match(shell(`${QUICK} --out closed.csv >&-`).stderr, /Cannot write the output/);
});
