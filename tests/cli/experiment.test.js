import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { CLI, DUPLICATE, EASY, HARD, IMPOSSIBLE, evodoku, solveNatively } from '../fixtures.js';

const folder = mkdtempSync(join(tmpdir(), 'evodoku-'));
after(() => rmSync(folder, { recursive: true }));
const inFolder = (name) => join(folder, name);
const linesOf = (path) => readFileSync(path, 'utf8').split('\n').filter(Boolean);

writeFileSync(inFolder('puzzles.txt'), `${EASY} # Easy\n${HARD} # Hard\n`);
const PLAN = ['--preset', 'geometric', '--population', '200', '--vary', 'crossover:none,pmx', '--vary', 'mutation-rate:0.5..1/0.5', '--puzzles', inFolder('puzzles.txt'), '--runs', '3', '--budget', '8000'];
const experiment = (...args) => evodoku(['experiment', ...args]);
const report = experiment(...PLAN);
const rows = experiment(...PLAN, '--csv').lines;

test('flags give a report, and their link gives the same one', () => {
  assert.deepEqual([report.status, report.stderr], [0, '']);
  assert.match(report.stdout, /4 configurations × 2 puzzles × 3 seeds = 24 runs/);
  assert.match(report.stdout, /\| pmx, mutation-rate 0.5 +\| +\d+% of 6 \|/);
  assert.match(report.stdout, /corrected for 6 pairs/);
  const link = experiment(...PLAN, '--dry-run').lines.at(-1);
  assert.equal(experiment(`https://example.org/${link}`).stdout, report.stdout);
  assert.match(experiment(link, '--runs', '1').stdout, /= 8 runs/);
});

test('results do not depend on the number of threads, and each row replays', () => {
  assert.equal(rows.length, 25);
  assert.deepEqual(experiment(...PLAN, '--csv', '--jobs', '3').lines, rows);
  const [digest, , link] = rows[7].split(',').slice(-3);
  assert.equal(solveNatively(link).digest, digest);
});

test('shards cover the plan once, and merge into its report', () => {
  const files = [1, 2, 3, 4].map((i) => inFolder(`shard${i}.csv`));
  files.forEach((file, i) => writeFileSync(file, experiment(...PLAN, '--shard', `${i + 1}/4`).stdout));
  assert.deepEqual(files.flatMap((file) => linesOf(file).slice(1)).sort(), rows.slice(1).sort());
  assert.equal(new Set(linesOf(files[0]).slice(1).map((row) => row.split('"')[1])).size, 4, 'a shard gets every configuration');

  const merged = experiment(...PLAN, '--out', inFolder('merged.csv'), '--merge', ...files);
  assert.equal(merged.stdout, report.stdout);
  assert.match(merged.stderr, /24 of 24 runs already done/);
  assert.deepEqual(linesOf(inFolder('merged.csv')), rows);
});

test('a file cut off in mid-row is taken up where it ends', () => {
  const file = inFolder('cut.csv');
  writeFileSync(file, `${rows.slice(0, 6).join('\n')}\n${rows[6].slice(0, 50)}`);
  const resumed = experiment(...PLAN, '--out', file);
  assert.match(resumed.stderr, /5 of 24 runs already done/);
  assert.equal(resumed.stdout, report.stdout);
  assert.deepEqual(linesOf(file), rows);
});

test('by default all spend the budget, and a link’s limit is owned up to', () => {
  const flags = ['--preset', 'textbook', '--vary', 'replacement:generational,steady-state', '--puzzles', HARD, '--runs', '2', '--budget', '3000'];
  assert.match(experiment(...flags).stdout, /Every run that did not solve spent the whole budget of 3,000 evaluations/);
  const link = `#view=lab&preset=textbook&vary=replacement:generational,steady-state&puzzle=${HARD}&runs=2&budget=3000`;
  const { stdout } = experiment(link, '--out', inFolder('limited.csv'));
  assert.match(stdout, /no fair comparison[^]*spent 500 in “replacement steady-state” and 3,000 in/);
  assert.equal(experiment(...flags, '--max-generations', '300').stdout, stdout);

  const resumed = experiment(...flags, '--out', inFolder('limited.csv'));
  assert.equal(resumed.stdout, stdout);
  assert.match(resumed.stderr, /start a new file[^]*4 of 4 runs already done/);
});

test('resumed, repeated and merged experiments give the charts of an uninterrupted one', () => {
  const exportsOf = (name, ...args) => {
    assert.equal(experiment(...PLAN, '--svg', inFolder(name), '--report', inFolder(`${name}/report.html`), ...args).status, 0);
    return readdirSync(inFolder(name)).map((file) => readFileSync(inFolder(`${name}/${file}`), 'utf8'));
  };
  const whole = exportsOf('whole');
  const file = inFolder('resumed.csv');
  writeFileSync(file, `${rows.slice(0, 20).join('\n')}\n`);
  for (const flag of ['--out', '--out', '--merge']) assert.deepEqual(exportsOf('again', flag, file), whole, flag);

  writeFileSync(file, `${rows.join('\n').replace(',8000,8000,', ',8000,7999,')}\n`);
  assert.match(experiment(...PLAN, '--svg', inFolder('again'), '--out', file).stderr, /The file was wrong about 1 run/);
  assert.deepEqual(linesOf(file), rows);
});

test('an unfinished file names its whole plan', () => {
  const file = inFolder('part.csv');
  experiment(...PLAN, '--title', 'Week 5', '--shard', '2/24', '--out', file);
  assert.equal(linesOf(file).length, 2);
  assert.equal(experiment('--out', file).stdout, experiment(...PLAN, '--title', 'Week 5').stdout);
  assert.deepEqual(linesOf(file), rows);
});

test('a file that a spreadsheet has saved again merges and resumes, and keeps what was added', () => {
  const fieldsOf = (row) => row.match(/"[^"]*"|[^,]+/g).map((field) => field.replace(/^0\.5$/, '0,5'));
  const [header, ...some] = rows.slice(0, 9).map(fieldsOf);
  some[1][some[1].length - 3] = '1,23E+15';
  const lines = [[...header, 'note'], ...some.map((row, i) => [...row, i === 1 ? 'odd, this' : '']).reverse(), ['', 'My total']];
  const text = `\uFEFF${lines.map((line) => line.join(';')).join('\r\n')}`;
  for (const encoding of ['utf8', 'utf16le']) {
    const file = inFolder(`${encoding}.csv`);
    writeFileSync(file, text, encoding);
    assert.equal(experiment(...PLAN, '--merge', file).stdout, report.stdout);
    const { stdout, stderr } = experiment(...PLAN, '--out', file);
    assert.equal(stdout, report.stdout);
    assert.match(stderr, /7 of 24 runs already done[^]*1 row is cut off or altered/);
    assert.deepEqual(linesOf(file), [...rows.map((row, i) => `${row},${{ 0: 'note', 2: '"odd, this"' }[i] ?? ''}`), ',My total']);
  }
});

test('commands that share a file write each row once', async () => {
  const file = inFolder('shared.csv');
  const children = [[], [], ['--shard', '1/2'], []].map((more) => spawn(CLI, ['experiment', ...PLAN, '--out', file, ...more], { stdio: 'ignore' }));
  for (const [status] of await Promise.all(children.map((child) => once(child, 'exit')))) assert.equal(status, 0);
  assert.deepEqual(linesOf(file), rows);
});

test('names stay text in the report', () => {
  const name = '<b>*a*_`b`_[c](d)|\\&amp;#';
  const { stdout } = experiment('--title', name, '--case', `${name}:`, '--case', 'B:repair=off', '--puzzles', inFolder('puzzles.txt'), '--runs', '1', '--budget', '50');
  const text = '&lt;b&gt;\\*a\\*\\_\\`b\\`\\_\\[c\\](d)\\|\\\\&amp;amp;\\#';
  assert.ok(stdout.startsWith(`## ${text}\n`) && stdout.includes(`| ${text} |`) && stdout.includes(`“${text}”`));
  assert.doesNotMatch(stdout.replaceAll(text, ''), /[<*`_]\S/);
});

test('a command that fails leaves every file as it was', () => {
  const names = ['was.csv', 'was.html', 'was/solved.svg', 'was/population.csv', 'was/smart-square.csv'].map(inFolder);
  mkdirSync(inFolder('was'));
  const before = [`${rows.slice(0, 3).join('\n')}\n3,cut`, 'report', 'chart', '', 'notes'];
  names.forEach((name, i) => writeFileSync(name, before[i]));
  const outputs = [...PLAN, '--report', names[1], '--svg', inFolder('was')];
  for (const args of [
    [...outputs, '--out', names[0], '--ioh', inFolder('missing/ioh.csv')],
    [...outputs, '--out', names[0], '--merge', names[4]],
    ...(existsSync('/dev/full') ? [[...outputs, '--ioh', '/dev/full']] : []),
    ['all', '--runs', '1', '--budget', '50', '--out', inFolder('was')],
  ]) {
    assert.equal(experiment(...args).status, 2);
    assert.deepEqual(names.map((name) => readFileSync(name, 'utf8')), before, args.join(' '));
  }
  assert.equal(readdirSync(inFolder('was')).length, 3);
});

test('a killed experiment keeps the rows that finished, even behind a run that had not', async () => {
  const file = inFolder('killed.csv');
  const plan = ['--preset', 'simple', '--case', 'Endless:mutation=none,stall=0', '--case', 'Short:stall=1,population=10', '--puzzles', HARD, '--runs', '1', '--budget', '1000000000'];
  const child = spawn(CLI, ['experiment', ...plan, '--jobs', '2', '--out', file]);
  const exited = once(child, 'exit');
  while (child.exitCode === null && !(existsSync(file) && linesOf(file).length === 2)) await sleep(10);
  child.kill('SIGKILL');
  await exited;
  assert.match(linesOf(file)[1], /^2,Short,/);
  assert.match(experiment(...plan, '--out', file, '--shard', '2/2').stderr, /1 of 2 runs already done/);
});

test('another plan’s file, or any other file, is refused and left alone', () => {
  for (const text of [`${rows.join('\n')}\n`, 'my notes']) {
    writeFileSync(inFolder('other.csv'), text);
    const { status, stderr } = experiment(...PLAN, '--seed', '2', '--out', inFolder('other.csv'));
    assert.equal(status, 2);
    assert.match(stderr, /other.csv:\d: .* is not a line of this experiment/);
    assert.equal(readFileSync(inFolder('other.csv'), 'utf8'), text);
  }
});

test('it exports for IOHanalyzer and as SVG, and compares a chosen pair', () => {
  const { stdout } = experiment(...PLAN, '--ioh', inFolder('ioh.csv'), '--svg', inFolder('charts'), '--compare', 'pmx, mutation-rate 1', 'pmx, mutation-rate 0.5');
  assert.equal(stdout.match(/^- /gm).length, 1);
  assert.match(linesOf(inFolder('ioh.csv'))[1], /^1,\d+,Easy,"no crossover, mutation-rate 0.5",81,1$/);
  assert.deepEqual(readdirSync(inFolder('charts')).sort(), ['by-generation.svg', 'diversity.svg', 'fitness.svg', 'heat-map.svg', 'mean-fitness.svg', 'solved.svg']);
  assert.match(readFileSync(inFolder('charts/solved.svg'), 'utf8'), /^<svg [^]*>pmx, mutation-rate 1<[^]*<\/svg>\n$/);
});

test('a link’s focus is the report’s, on the screen and as HTML', () => {
  const link = `${experiment(...PLAN, '--dry-run').lines.at(-1)}&only=2&compare=2,4`;
  const { stdout } = experiment(link, '--report', inFolder('report.html'), '--time');
  assert.match(stdout, /for Hard alone[^]*% of 3 \|[^]*\| +Time \|/);
  const comparison = /^- (.*)/m.exec(stdout)[1];
  assert.ok(comparison.includes('“no crossover, mutation-rate 1”') && comparison.includes('“pmx, mutation-rate 1”'));
  const html = readFileSync(inFolder('report.html'), 'utf8').replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  assert.ok(html.includes(comparison) && html.includes(link));
});

test('endless puzzles are refused at the first one too many', () => {
  const { status, stderr } = spawnSync('bash', ['-c', 'yes "$1" | "$0" experiment --puzzles -', CLI, EASY], { encoding: 'utf8', timeout: 60_000 });
  assert.equal(status, 2);
  assert.match(stderr, /:51: A plan may have 50 puzzles/);
});

test('it goes on with fewer threads where the system refuses more', { skip: process.platform !== 'linux' && 'only Linux limits the address space' }, () => {
  const { stdout, stderr } = spawnSync('bash', ['-c', 'ulimit -s 8192 -v 400000 && exec "$0" "$@"', CLI, 'experiment', ...PLAN, '--jobs', '256'], { encoding: 'utf8' });
  assert.match(stderr, /does not allow 256 threads/);
  assert.equal(stdout, report.stdout);
});

test('all runs every built-in experiment', () => {
  const { status, stdout } = experiment('all', '--runs', '1', '--budget', '50', '--out', inFolder('all'));
  assert.equal(status, 0);
  assert.equal(readdirSync(inFolder('all')).length, stdout.match(/^## /gm).length);
  assert.match(experiment('swap-space', '--dry-run').stdout, /30 seeds = 2,700 runs/);
  assert.match(experiment('swap-space', '--quick', '--dry-run').stdout, /4 seeds = 360 runs/);
});

test('the paper’s figures stand beside ours, with their caveat', () => {
  const { stdout } = experiment('swap-space', '--runs', '1', '--vary', 'crossover:pmx', '--vary', 'mutation:none');
  assert.match(stdout, /\| pmx, no mutation .*\| +26\/21\/29\/0\/9 \|/);
  assert.match(stdout, /grids were not published/);
});

test('bad input is refused with its cause', () => {
  for (const [args, cause] of [
    [[], /Give a link/],
    [['swap'], /built-in experiments are .*swap-space/],
    [['swap-space', '--runs', '1000'], /= 90,000 runs; the limit is 50,000 runs/],
    [['--vary', 'crossover:pmx'], /pmx does not fit encoding cells/],
    [['--vary', 'population'], /vary must look like/],
    [['--max-evaluations', '5'], /set budget/],
    [['--budget', '0'], /budget must be a whole number from 1/],
    [['--puzzles', DUPLICATE], /given twice/],
    [[`#v=1&p=${EASY}`], /not an experiment/],
    [[...PLAN, '--shard', '0/4'], /shard must be I\/N/],
    [[...PLAN, '--compare', 'a', 'b'], /no configuration called "a"/],
    [[...PLAN, '--merge', inFolder('absent.csv')], /Cannot read/],
    [[...PLAN, '--out', folder], /Cannot write/],
  ]) {
    const { status, stdout, stderr } = experiment(...args);
    assert.deepEqual([status, stdout], [2, ''], args.join(' '));
    assert.match(stderr, cause);
  }
});

test('exports are checked before anything runs, and never overwrite the rows', () => {
  assert.equal(experiment(...PLAN, '--out', inFolder('kept.csv')).status, 0);
  const kept = readFileSync(inFolder('kept.csv'), 'utf8');
  assert.match(experiment(...PLAN, '--out', inFolder('kept.csv'), '--ioh', inFolder('kept.csv')).stderr, /would overwrite/);
  assert.equal(readFileSync(inFolder('kept.csv'), 'utf8'), kept);
  const { status, stdout } = experiment(...PLAN, '--ioh', inFolder('missing/ioh.csv'));
  assert.deepEqual([status, stdout], [2, '']);

  writeFileSync(inFolder('kept.csv'), `${kept}\n`);
  assert.match(experiment(...PLAN, '--merge', inFolder('kept.csv')).stderr, /24 of 24 runs already done/);
});

test('a puzzle with no solution gets a warning, and the page’s keys get none', () => {
  assert.match(experiment('--puzzles', IMPOSSIBLE, '--dry-run').stderr, /has no solution/);
  assert.equal(experiment('#view=lab&experiment=hamming&lock=puzzle&projector=1', '--dry-run').stderr, '');
});
