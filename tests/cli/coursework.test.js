import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { evodoku, packed, pathTo } from '../fixtures.js';

const folder = mkdtempSync(join(tmpdir(), 'evodoku-'));
after(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
  mkdirSync(join(folder, name, '..'), { recursive: true });
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const work = (name) => pathTo(`tests/data/coursework/${name}`);
const evolve = (...args) => evodoku(['evolve', ...args, '--json']).records[0];
const LOOP = pathTo('tests/data/answers/first-ga.py');
const ONES = 'GENOME = ("bits", 100)\nTARGET = 100\ndef fitness(genome):\n    return sum(genome)\n';

test('the kinds of assignment that courses set can be done, and their links replay', () => {
  for (const args of [
    ...['onemax_loop', 'de_jong', 'autocorrelation', 'light_up', 'weasel', 'bins', 'robot', 'benchmark'].map((name) => [work(`${name}.py`)]),
    [work('sumplete.py'), '--instance', work('sumplete.txt')],
    [work('cities.py'), '--instance', work('cities.csv')],
  ]) {
    const record = evolve(...args);
    assert.deepEqual([record.problem, record.status, record.warnings, record.output], ['own', 'solved', [], ''], args[0]);
    assert.equal(evolve(record.link).digest, record.digest, args[0]);
  }
  const exhaustive = evolve('knapsack', '--size', '12', '--script', work('knapsack_exhaustive.py'));
  assert.deepEqual([exhaustive['stop-reason'], exhaustive.objective], ['returned', exhaustive.optimum]);
  assert.ok(evolve('tsp', '--script', work('tsplib_loop.py')).objective < evolve('tsp', '--max-evaluations', '400').objective / 1.5);
});

test('a problem’s mistakes name its file, and a script’s name that', () => {
  const broken = saved('broken.py', '\nGENOME = ("bits", 9\n');
  for (const [args, words] of [
    [['evolve', broken], /broken\.py: Line \d: SyntaxError/],
    [['experiment', '--problem', broken], /broken\.py: Line \d: SyntaxError/],
    [['evolve', saved('ones.py', ONES), '--script', broken], /broken\.py: Line \d: SyntaxError/],
    [['evolve', LOOP], /has no GENOME.*--script/],
    [['evolve', join(folder, 'missing.py')], /Cannot read the script/],
    [['evolve', 'onemax', '--script', LOOP, '--script', LOOP], /takes one script/],
    [['evolve', saved('ones.py', ONES), '--trace', join(folder, 'ones.py')], /ones\.py/],
    [['experiment', '--problem', 'onemax', '--population', '5', '--elite', '9'], /elite 9 is more than the population of 5/],
  ]) {
    const { status, stderr } = evodoku(args);
    assert.equal(status, 2, args.join(' '));
    assert.match(stderr, words);
  }
  assert.match(evolve(saved('slip.py', `${ONES}def mutation(genome): pass`)).warnings[0], /Nothing calls your mutation/);
});

test('the Lab compares scripts with each other and with presets, at equal evaluations', () => {
  const guess = saved('guess.py', 'import random\ndef evolve(evaluate, report):\n    while True:\n        evaluate(random.choices((0, 1), k=100))\n');
  const plan = ['experiment', '--problem', saved('ones.py', ONES), '--runs', '2', '--budget', '600'];
  const rowsOf = (...more) => evodoku([...plan, ...more, '--csv', '--jobs', '2']).lines.slice(1);
  const names = (rows) => [...new Set(rows.map((row) => row.split(',')[2]))];

  const rows = rowsOf('--script', LOOP, '--script', guess, '--vary', 'preset:climber');
  assert.deepEqual(names(rows), ['climber', 'first-ga', 'guess']);
  for (const row of rows) {
    const { evaluations, digest, status } = evolve(/#v=.*/.exec(row)[0].replace(/"$/, ''));
    assert.ok(row.includes(digest) && (evaluations === 600 || status === 'solved'), row);
  }
  assert.deepEqual(names(rowsOf('--script', LOOP, '--vary', 'preset:textbook')), ['textbook', 'first-ga']);
  assert.equal(new Set(rowsOf('--script', LOOP, '--vary', 'loop:script,engine').map((row) => /,[0-9a-f]{16},/.exec(row)[0])).size, 4);

  const out = join(folder, 'runs.csv');
  evodoku([...plan, '--script', LOOP, '--script', guess, '--out', out]);
  assert.equal(evodoku(['experiment', '--merge', out, '--csv']).stdout, readFileSync(out, 'utf8'));
});

const ASSIGNMENT = `#problem=onemax&size=100&lock=settings&write=evolve&pass=2:3&within=10000&task=${packed('Write a GA.')}`;
const handIn = (code, more = '') => `https://example.org/${ASSIGNMENT}&script=${packed(code)}${more}`;

test('mark takes a CSV, files and folders, and a bad hand-in spoils only its own row', () => {
  const model = readFileSync(LOOP, 'utf8');
  const list = saved(
    'class.csv',
    [
      'Full name,Online text',
      `"Lee, Ann","${handIn(model, `&name=Ann&answers=${packed('Because.')}`)}"`,
      `=Bo,"${handIn('def evolve(evaluate, report):\n    while True: pass')}"`,
      `Cy,"${handIn(model).slice(0, -9)}"`,
      'Di,',
    ].join('\r\n'),
  );
  saved('files/Ed/ga.py', `# By Ed\n${model}`);
  saved('files/Flo/ga.py', model.replace('SIZE = 30', 'SIZE = 3').replace('1 / LENGTH', '0.4'));
  saved('files/photo.jpg', Buffer.from([0xff, 0xd8, 0xff, 0, 0, 0, 1]));
  const args = ['mark', saved('task.txt', `Here it is:\nhttps://example.org/${ASSIGNMENT}\n`), list, join(folder, 'files')];

  const { status, records } = evodoku([...args, '--json', '--seed', '5', '--out', join(folder, 'marks.csv')]);
  assert.equal(status, 0);
  assert.deepEqual(
    records.map(({ name, verdict }) => `${name}: ${verdict}`),
    ['Lee, Ann: passed', '=Bo: error', 'Cy: unreadable', 'Di: unreadable', 'Ed: passed', 'Flo: failed', 'photo.jpg: unreadable'],
  );
  assert.deepEqual([records[0].answers, records[0].signed, records[0]['same-code-as'], records[0].reached], ['Because.', 'Ann', ['Ed'], 3]);
  assert.match(records[1].remark, /^Line 2, in evolve: .*endless/);
  assert.match(readFileSync(join(folder, 'marks.csv'), 'utf8'), /^'=Bo,error,0,0,/m);

  const seedOf = () => /seeds start at (\d+)/.exec(evodoku(['mark', ASSIGNMENT, handIn('')]).stdout)[1];
  assert.notEqual(seedOf(), seedOf());
});

test('a reworded task still counts, a second hand-in is no copy, and a short cut is remarked on', () => {
  const model = handIn(readFileSync(LOOP, 'utf8'), '&name=Ann');
  const known = handIn('def evolve(evaluate, report):\n    evaluate([1] * 100)', '&name=Bo');
  const reworded = ASSIGNMENT.replace(/task=.*/, `task=${packed('Write a GA by Friday.')}`);
  const list = saved('twice.txt', `${model}\nAnn ${model}\n${model}&answers=${packed('More.')}\n${known}\n`);
  const { records } = evodoku(['mark', reworded, list, '--json', '--seed', '5']);
  assert.deepEqual(records.map(({ name, verdict }) => `${name}: ${verdict}`), ['Ann: passed', 'Ann: passed', 'Bo: passed']);
  assert.deepEqual([records[0].remark, records[0]['same-code-as']], ['Its task is worded otherwise. This name has 2 hand-ins.', []]);
  assert.match(records[2].remark, /as if it knew the answer/);
});

test('mark refuses what it cannot do, before any work', () => {
  const list = saved('list.txt', handIn(''));
  for (const [args, words] of [
    [['#problem=onemax', list], /no assignment: it has no task/],
    [[ASSIGNMENT.slice(0, -3), list], /task is damaged or cut short/],
    [[ASSIGNMENT, join(folder, 'missing.csv')], /Cannot read the file/],
    [[ASSIGNMENT, list, '--out', list], /list\.txt/],
  ]) {
    const { status, stderr } = evodoku(['mark', ...args]);
    assert.equal(status, 2);
    assert.match(stderr, words);
  }
});
