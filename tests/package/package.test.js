import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';

import { GOLDEN, HARD, HARD_SOLUTION, evodoku, pathTo, solveNatively } from '../fixtures.js';

const scratch = mkdtempSync(join(tmpdir(), 'evodoku-'));
after(() => rmSync(scratch, { recursive: true }));

const run = (program, args, options = {}) => execFileSync(program, args, { encoding: 'utf8', cwd: scratch, ...options });

function assertConsumerWorks(folder, ...options) {
  run('cmake', ['-G', 'Ninja', '-S', pathTo('tests/package/consumer'), '-B', folder, ...options]);
  run('cmake', ['--build', folder, '--parallel', `${availableParallelism()}`]);
  assert.equal(run(join(folder, 'consumer'), [HARD, '7']), `${HARD_SOLUTION} ${solveNatively(HARD, '--seed', '7').digest} one`);

  const words = run(join(folder, 'own_problem'), []).split(' ');
  assert.equal(words.pop(), evodoku(['evolve', 'rastrigin', '--preset', 'memetic', '--json']).records[0].digest);
  // No two of its queens share a column or a diagonal.
  for (const slope of [-1, 0, 1]) assert.equal(new Set(words.map((column, row) => Number(column) + slope * row)).size, 12);
}

function assertDelivered(prefix) {
  assert.ok(readFileSync(join(prefix, 'share/evodoku/index.html')).equals(readFileSync(pathTo('build/web/index.html'))));
  assert.deepEqual(readdirSync(join(prefix, 'include')), ['evodoku.hpp']);

  const cli = join(prefix, 'bin/evodoku');
  assert.equal(JSON.parse(run(cli, ['solve', HARD, '--json'], { env: {} })).grid, HARD_SOLUTION);
  if (process.platform === 'linux') assert.doesNotMatch(run('ldd', [cli]), /build\/env|not found/);
}

test('an installed package can be moved, and find_package finds its library', () => {
  run('cmake', ['--install', pathTo('build/native'), '--prefix', join(scratch, 'installed')]);
  renameSync(join(scratch, 'installed'), join(scratch, 'moved'));
  assertDelivered(join(scratch, 'moved'));
  assertConsumerWorks(join(scratch, 'found'), `-DCMAKE_PREFIX_PATH=${join(scratch, 'moved')}`);
});

test('the single file is under 1,400 KB gzipped', () => {
  assert.ok(gzipSync(readFileSync(pathTo('build/web/index.html'))).length < 1_400_000);
});

test('CPack’s archive holds the same', () => {
  run('cpack', ['--config', pathTo('build/native/CPackConfig.cmake'), '-B', scratch]);
  const archive = readdirSync(scratch).find((name) => name.endsWith('.tar.gz'));
  run('cmake', ['-E', 'tar', 'xf', archive]);
  assertDelivered(join(scratch, archive.replace('.tar.gz', '')));
});

test('FetchContent builds the library from a git URL, and without SIMD it makes the same runs', () => {
  // A repository of the files as they are now, which need not be committed yet. It and the build are kept, so that only what changes is compiled again.
  const [repository, fetched] = ['repository', 'fetched'].map((name) => pathTo(`build/package/${name}`));
  for (const part of ['CMakeLists.txt', 'cmake', 'core']) {
    rmSync(join(repository, part), { recursive: true, force: true });
    cpSync(pathTo(part), join(repository, part), { recursive: true });
  }
  const git = (...args) => run('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false', ...args], { cwd: repository });
  git('init', '--quiet', '--initial-branch=main');
  git('add', '.');
  git('commit', '--allow-empty', '--message=Snapshot');
  assertConsumerWorks(fetched, `-DEVODOKU_URL=${pathToFileURL(repository)}`, '-DEVODOKU_SIMD=OFF');
  assert.ok(!readdirSync(fetched, { recursive: true }).some((path) => /micropython.*\.o$/.test(path)), 'Python is left out');
  assert.equal(git('-C', join(fetched, '_deps/evodoku-src'), 'rev-parse', 'HEAD'), git('rev-parse', 'HEAD'), 'it is of these files');
  const [digest, link] = GOLDEN.find(([, each]) => /box=3x3.*encoding=rows.*crossover=multicycle/.test(each));
  assert.equal(spawnSync(join(fetched, 'consumer'), [link], { encoding: 'utf8' }).stdout.split(' ')[1], digest);
});
