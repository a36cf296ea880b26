import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { EASY, EASY_SOLUTION, evodoku, solveNatively } from '../fixtures.js';

const folder = mkdtempSync(join(tmpdir(), 'evodoku-'));
after(() => rmSync(folder, { recursive: true }));

function file(name, text = '') {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function evolve(...args) {
  const { status, records } = evodoku(['evolve', ...args, '--json']);
  return { ...records[0], exit: status };
}

const linesOf = (path) => readFileSync(path, 'utf8').trim().split('\n');
const PROBLEMS = /must be sudoku, (.*), not/.exec(evodoku(['evolve', 'none']).stderr)[1].split(/, | or /);
const HEAD = 'NAME: square\r\nTYPE: TSP\r\nDIMENSION: 4\r\nEDGE_WEIGHT_TYPE: EUC_2D\r\nNODE_COORD_SECTION\r\n';
const SQUARE = file('square.tsp', `${HEAD}1\t0\t0\r\n2\t5\t5\r\n3\t0\t5\r\n4\t5\t0`);

test('every problem gives a whole record, whose link replays it', () => {
  assert.ok(PROBLEMS.length >= 9);
  for (const problem of PROBLEMS.filter((name) => !['own', 'setter'].includes(name))) {
    const record = evolve(problem, '--size', '20', '--seed', '3', '--population', '10', '--max-generations', '2');
    assert.deepEqual([record.problem, record.evaluations, record.generations, record.warnings], [problem, 26, 2, []]);
    assert.equal(record.genome.filter(Number.isFinite).length, 20, problem);
    assert.ok(Number.isFinite(record.objective) && record.seconds >= 0, problem);
    assert.match(record.digest, /^[0-9a-f]{16}$/);
    assert.deepEqual({ ...evolve(record.link), seconds: 0 }, { ...record, seconds: 0 });
  }
});

test('it exits with 0 if solved or finished, and with 1 if the target is missed', () => {
  for (const [target, ...expected] of [['20', 'solved', 0], ['21', 'gave-up', 1], ['none', 'finished', 0]]) {
    const { status, exit, objective, genome } = evolve('onemax', '--size', '20', '--target', target);
    assert.deepEqual([status, exit, objective, genome], [...expected, 20, Array(20).fill(1)]);
  }
  assert.match(evodoku(['evolve', 'phrase', '--text', 'Héllo']).stdout, /^Héllo # Solved \(/);
});

test('a tour from a file, or from standard input, counts cities from 0', () => {
  const { status, objective, genome, link, digest } = evolve('tsp', '--instance', SQUARE, '--target', '20');
  assert.deepEqual([status, objective, genome.toSorted()], ['solved', 20, [0, 1, 2, 3]]);
  assert.equal(Math.abs(genome.indexOf(0) - genome.indexOf(1)), 2);
  assert.equal(evolve(link).digest, digest);
  assert.equal(evodoku(['evolve', 'tsp', '--instance', '-', '--target', '20', '--json'], readFileSync(SQUARE, 'utf8')).records[0].link, link);
});

test('a knapsack’s record has the exact optimum', () => {
  const { objective, optimum, genome } = evolve('knapsack', '--instance', file('three.txt', '3 10\n6 5\n5 5\n9 6\n'));
  assert.deepEqual([objective, optimum, genome], [11, 11, [1, 1, 0]]);
});

test('an encoding brings operators that fit it, unless they are named', () => {
  const { link, warnings, genome, variables } = evolve('sphere', '--size', '2', '--encoding', 'gray', '--bits', '8', '--max-generations', '1');
  assert.match(link, /&crossover=uniform&.*&mutation=flip&/);
  assert.deepEqual([warnings.length, genome.length, variables.length], [2, 16, 2]);
  assert.match(evolve('sphere', '--encoding', 'gray', '--crossover', 'blend').error, /does not fit/);
});

test('a trace has every generation, with lengths as they are', () => {
  const trace = file('trace.csv');
  const { objective, generations } = evolve('tsp', '--size', '15', '--max-generations', '20', '--trace', trace);
  const [header, ...lines] = linesOf(trace);
  assert.equal(header, 'generation,evaluations,best,mean,worst,sd,diversity');
  const rows = lines.map((line) => line.split(',').map(Number));
  assert.deepEqual(rows.map(([generation]) => generation), [...Array(generations + 1).keys()]);
  assert.ok(rows.every(([, , best, mean, worst]) => best > 0 && best <= mean && mean <= worst));
  assert.equal(rows.at(-1)[2], objective);
});

test('a run that the time limit ends replays from its link', () => {
  const cut = evolve('rastrigin', '--target', '-1', '--stall', '0', '--max-evaluations', '0', '--time-limit', '0.02');
  assert.deepEqual([cut.status, cut['stop-reason'], cut.exit], ['gave-up', 'time-limit', 1]);
  assert.equal(evolve(cut.link).digest, cut.digest);
});

test('a link with no problem is a Sudoku, and solve takes no other', () => {
  const record = evolve(`#p=${EASY}&preset=cellular`);
  assert.deepEqual([record.problem, record.genome.join('')], ['sudoku', EASY_SOLUTION]);
  assert.equal(record.digest, solveNatively(EASY, '--preset', 'cellular').digest);
  assert.match(solveNatively('#problem=onemax').error, /evodoku evolve runs any problem/);
});

for (const [args, message] of [
  [['onemx'], /problem must be .*onemax.*"onemx"/],
  [['sudoku'], /needs its puzzle/],
  [['onemax', '--size', '10001'], /size must be a whole number from 2 to 10,000/],
  [['onemax', '--target', 'high'], /target must be a number or none/],
  [['onemax', '--linkage', 'tight'], /onemax has no linkage. That is for trap/],
  [['onemax', '--propagation', 'none'], /That is for sudoku/],
  [['onemax', '--crossover', 'pmx'], /crossover must be none, one-point/],
  [['onemax', '--preset', 'blocks'], /preset must be textbook/],
  [['tsp', '--instance', file('bad.tsp', `${HEAD}1 0 0\n2 0 5\n3 5 x\n4 5 0\n`)], /bad.tsp: Line 8: .*"x"/],
  [['knapsack', '--instance', file('bad.txt', '3 10\n6 5\n5 5\n9 six\n')], /bad.txt: Line 4: .*"six"/],
  [['tsp', '--instance', file('huge.tsp', HEAD.replace('4', '2000000000'))], /huge.tsp: Line 3: .*1,000/],
  [['tsp', '--instance', join(folder, 'absent.tsp')], /Cannot read the file/],
  [['tsp', '--instance', SQUARE, '--size', '9'], /not both/],
  [['tsp', '--instance', SQUARE, '--trace', SQUARE], /would overwrite/],
]) {
  test(`evolve ${args.join(' ').replaceAll(folder, '.')} is refused`, () => {
    const { status, stdout, stderr } = evodoku(['evolve', ...args]);
    assert.match(stderr, message);
    assert.deepEqual([status, stdout], [2, '']);
  });
}

test('an experiment on a tour prefers the shorter, and its rows resume, merge and replay', () => {
  const plan = ['experiment', '--problem', 'tsp', '--size', '20', '--population', '20', '--vary', 'mutation:none,inversion', '--runs', '6', '--budget', '3000'];
  const report = evodoku(plan);
  assert.deepEqual([report.status, report.stderr], [0, '']);
  assert.match(report.stdout, /“inversion” did best: it reached a mean best length of [^]*less is better[^]*Mean best ± SD at generation/);
  assert.equal(evodoku(['experiment', evodoku([...plan, '--dry-run']).lines.at(-1)]).stdout, report.stdout);

  const rows = evodoku([...plan, '--csv', '--jobs', '2']).lines;
  const out = file('rows.csv', `${rows.slice(0, 4).join('\n')}\n`);
  assert.match(evodoku([...plan, '--out', out]).stderr, /3 of 12 runs already done/);
  assert.deepEqual(linesOf(out), rows);
  assert.deepEqual(evodoku(['experiment', '--merge', out, '--csv']).lines, rows);
  const [objective, digest, , link] = rows[2].split(',').slice(-4);
  const replay = evolve(link);
  assert.deepEqual([replay.objective, replay.digest], [Number(objective), digest]);
});

test('an experiment takes an instance’s file and a target, and no other problem’s flags', () => {
  const plan = ['experiment', '--problem', 'tsp', '--instance', SQUARE, '--target', '20', '--runs', '2'];
  assert.match(evodoku(plan).stdout, /solved 100% of 2 runs/);
  assert.match(evodoku([...plan, '--propagation', 'none']).stderr, /That is for sudoku/);
  assert.match(evodoku([...plan, '--puzzles', file('puzzles.txt', EASY)]).stderr, /not both/);
});

test('all experiments with one’s own puzzles are those on Sudoku', () => {
  const plans = (...flags) => evodoku(['experiment', 'all', '--dry-run', ...flags]).lines.filter((line) => line.startsWith('#v='));
  const all = plans();
  const onSudoku = all.filter((link) => !link.includes('&problem='));
  assert.ok(onSudoku.length < all.length);
  assert.equal(plans('--puzzles', file('puzzles.txt', EASY)).length, onSudoku.length);
});
