// A script gives what CPython gives, or an error that says what it lacks.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { EASY, evodoku, packed, pathTo, solveNatively } from '../fixtures.js';
import { randomExpressions } from './random_python.js';

const folder = mkdtempSync(join(tmpdir(), 'evodoku-'));
after(() => rmSync(folder, { recursive: true }));

const FITNESS = '\ndef fitness(grid): return 0\n';
const IMPORTS = 'import bisect, collections, copy, functools, heapq, itertools, math, operator, random, statistics, string, sys\n';
const dataIn = (name) => readFileSync(pathTo(`tests/data/python/${name}`), 'utf8');

/** It prints the kind of an error, since the words differ. */
const guarded = (code) => `try:\n${code.replace(/^/gm, ' ')}\nexcept Exception as error:\n print(type(error).__name__)\n`;

function run(source) {
  writeFileSync(join(folder, 'script.py'), source + FITNESS);
  return evodoku(['solve', EASY, '--preset', 'textbook', '--script', join(folder, 'script.py'), '--max-evaluations', '1', '--json']);
}

/** What each program prints. */
function byCPython(programs) {
  const driver = `
import contextlib, io, json, sys
def printed(program):
    with contextlib.redirect_stdout(io.StringIO()) as out:
        exec(program, {"__name__": "__main__"})
    return out.getvalue()
print(json.dumps([printed(each) for each in json.load(sys.stdin)]))`;
  return JSON.parse(execFileSync('python3', ['-I', '-W', 'ignore', '-c', driver], { input: JSON.stringify(programs), maxBuffer: 1 << 26 }));
}

function assertLikeCPython(programs) {
  byCPython(programs).forEach((printed, i) => {
    const { records, stderr } = run(programs[i]);
    assert.notEqual(printed, '', programs[i]);
    assert.equal(records[0]?.output ?? stderr, printed, programs[i]);
  });
}

for (const name of ['numbers', 'text', 'containers', 'modules']) {
  test(`expressions on ${name} have CPython’s values`, () => {
    const lines = dataIn(`${name}.txt`).trim().split('\n').slice(1);
    assertLikeCPython(lines.map((line) => `${IMPORTS}from collections import *\nfrom itertools import *\n${guarded(`for each in (${line},): print(repr(each))`)}`));
  });
}

test('programs print what they do under CPython', () => {
  assertLikeCPython(dataIn('programs.py').split(/^# -- .*/m).slice(1).map(guarded));
});

test('random expressions have CPython’s values', () => {
  const each = randomExpressions(1, 3000).map((expression) => guarded(`print(repr(${expression})[:80])`));
  assertLikeCPython(Array.from({ length: each.length / 20 }, (_, i) => IMPORTS + each.slice(20 * i, 20 * i + 20).join('')));
});

test('what is not supported is an error that says so', () => {
  for (const [source, words] of [
    ['match 1:\n  case 1: pass', /Line 1: .*match statement is not supported/],
    ['\nimport numpy', /Line 2: .*no 'numpy' here, only abc, bisect, .* typing\./],
    ['open("cities.txt")', /open\(\) is not supported/],
    ['x = 2j', /complex values not supported/],
    ['"ω".upper()', /the case of 'ω' is not known/],
    ['pow(3, -1, 7)', /negative exponent is not supported/],
    ['x = (1,\n f"{1 +}")', /Line 2: SyntaxError/],
    ['x = f"{1"', /SyntaxError/],
  ]) {
    assert.match(run(source).stderr, words);
  }
});

test('a link that does not name the second dialect keeps the first, in which wrong results are put right too', () => {
  const source = `${guarded('for i in range(3 / 2): print(i)')}a = b = [0]\na *= 2\nprint(sum([0.1] * 10), b)${FITNESS}`;
  const link = `#p=${EASY}&preset=textbook&max-evaluations=1&script=${packed(source)}`;
  for (const [keys, printed] of [['', '0\n1\n0.9999999999999998 [0, 0]\n'], ['&python=2', 'TypeError\n1.0 [0, 0]\n']]) {
    const record = solveNatively(link + keys);
    assert.equal(record.output, printed);
    assert.equal(solveNatively(record.link).output, printed);
  }
  assert.match(solveNatively(`${link}&python=3`).error, /python must be 1 or 2/);
});

test('a plan keeps the dialect of each script', () => {
  const script = packed('def fitness(grid):\n    for i in range(1 / 2): return 1\n');
  const plan = `#view=lab&preset=textbook&runs=1&budget=300&puzzle=${EASY}&python=2&script=${script}&case=A:&case=B:script=${script}&case=C:python=2,script=${script}`;
  const written = evodoku(['experiment', plan, '--dry-run']).lines.at(-1);
  assert.deepEqual(evodoku(['experiment', written, '--csv']).stdout.match(/,(failed|budget),/g), [',failed,', ',budget,', ',failed,']);
});
