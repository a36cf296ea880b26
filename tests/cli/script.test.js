import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { EASY, HARD, evodoku, solveNatively } from '../fixtures.js';

const folder = mkdtempSync(join(tmpdir(), 'evodoku-'));
after(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const SMALL = ['--preset', 'textbook', '--population', '20', '--max-generations', '5'];
const COLUMNS = 'def fitness(grid):\n    return sum(len(set(column)) for column in zip(*grid)) / 81\n';

test('a script’s run replays from its link', () => {
  const record = solveNatively(HARD, ...SMALL, '--script', saved('ga.py', `print("Hello")\n${COLUMNS}`));
  assert.deepEqual([record['stop-reason'], record.output], ['max-generations', 'Hello\n']);
  assert.ok(record.fitness > 0.5 && record.fitness < 1);
  assert.equal(solveNatively(record.link).digest, record.digest);
  assert.notEqual(solveNatively(HARD, ...SMALL).digest, record.digest);
});

test('a script reads the same however it was saved', () => {
  const digestOf = (content) => solveNatively(HARD, ...SMALL, '--script', saved('saved.py', content)).digest;
  const clean = digestOf(COLUMNS);
  for (const content of [`\uFEFF${COLUMNS}`, COLUMNS.replaceAll('\n', '\r\n'), COLUMNS.replace('    ', '\t').trim(), Buffer.from(`# Caf\xE9\n${COLUMNS}`, 'latin1'), Buffer.from(`\uFEFF${COLUMNS}`, 'utf16le')])
    assert.equal(digestOf(content), clean, JSON.stringify(`${content}`));
});

test('a script that cannot run is refused with the cause', () => {
  for (const [path, words] of [
    [join(folder, 'missing.py'), /Cannot read the script .*No such file/],
    [saved('binary.py', Buffer.from([0x50, 0x4b, 3, 4, 0, 0, 0, 0, 0, 1, 2])), /not text in UTF-8/],
    [saved('slip.py', '\ndef fitness(grid)\n    return 1'), /Line 2: SyntaxError/],
    [saved('idle.py', 'def fitnes(grid): return 1'), /defines none of/],
    [saved('long.py', '#'.repeat(30_001)), /longer than 30,000 bytes/],
    [saved('huge.py', '#'.repeat(1e6)), /longer than 30,000 bytes/],
  ]) {
    for (const command of [['solve', HARD], ['experiment']]) {
      const { status, stderr } = evodoku([...command, '--script', path]);
      assert.equal(status, 2);
      assert.match(stderr, words);
    }
  }
});

test('an error in a run is given with its line, alone and in an experiment', () => {
  const script = saved('loop.py', 'def mutate(grid, free):\n    while True:\n        pass\n');
  const record = solveNatively(HARD, ...SMALL, '--script', script);
  assert.deepEqual([record.status, record['stop-reason']], ['gave-up', 'failed']);
  assert.match(record.error, /^Line [23], in mutate: It took more than/);
  assert.match(evodoku(['experiment', ...SMALL, '--script', script, '--runs', '1']).stdout, /5 runs/);
  assert.match(evodoku(['experiment', ...SMALL, '--script', script, '--runs', '1', '--csv']).lines[1], /,0,failed,/);
});

test('an experiment with a script is the same on any number of threads, and each row replays', () => {
  const plan = ['experiment', ...SMALL, '--script', saved('ga.py', COLUMNS), '--vary', 'fitness:script,distinct', '--runs', '2', '--csv'];
  const { lines } = evodoku(plan);
  assert.deepEqual(evodoku([...plan, '--jobs', '3']).lines, lines);
  for (const row of [lines[1], lines.at(-1)]) {
    const fields = row.split(',');
    assert.equal(solveNatively(fields.at(-1)).digest, fields.at(-3));
  }
});

test('a trace has a row for every generation of every puzzle', () => {
  const path = join(folder, 'trace.csv');
  const { records } = evodoku(['solve', '-', '--preset', 'textbook', '--population', '10', '--max-generations', '700', '--trace', path, '--json'], `${HARD}\n${EASY}`);
  const [header, ...rows] = readFileSync(path, 'utf8').trim().split('\n').map((line) => line.split(','));
  assert.deepEqual(header.slice(0, 7), ['generation', 'evaluations', 'best', 'mean', 'worst', 'sd', 'diversity']);
  for (const [index, { generations, evaluations, score }] of records.entries()) {
    const own = rows.map((row) => row.map(Number)).filter((row) => row.at(-1) === index + 1);
    assert.deepEqual(own.map(([generation]) => generation), [...Array(generations + 1).keys()]);
    assert.deepEqual(own.at(-1).slice(1, 3), [evaluations, score]);
    assert.ok(own.every(([, , best, mean, worst, sd]) => best >= mean && mean >= worst && sd <= best - worst));
  }
});

test('a trace overwrites neither the puzzle nor the script', () => {
  const [puzzle, script] = [saved('puzzle.txt', HARD), saved('ga.py', COLUMNS)];
  for (const path of [puzzle, script]) assert.equal(evodoku(['solve', puzzle, '--script', script, '--trace', path]).status, 2);
  assert.deepEqual([readFileSync(puzzle, 'utf8'), readFileSync(script, 'utf8')], [HARD, COLUMNS]);
});
