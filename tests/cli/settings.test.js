// Settings do what they say, or the user is told.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { EASY, HARD, evodoku, pathTo, solveNatively } from '../fixtures.js';

const folder = mkdtempSync(join(tmpdir(), 'settings-'));
after(() => rmSync(folder, { recursive: true }));

test('a script’s fitness gives the same run at any scale', () => {
  const script = join(folder, 'ga.py');
  for (const flags of ['--selection roulette', '--selection sharing', '--replacement annealing']) {
    const digests = ['n', 'n / 81', 'n * 1000', '(n - 81) * 0.001'].map((fitness) => {
      writeFileSync(script, `def fitness(grid):\n    n = sum(len({row[c] for row in grid}) for c in range(9))\n    return ${fitness}\n`);
      return solveNatively(HARD, '--script', script, ...`--preset textbook --population 30 --max-generations 8 ${flags}`.split(' ')).digest;
    });
    assert.match(digests[0], /^\w{16}$/);
    assert.equal(new Set(digests).size, 1, flags);
  }
});

test('more elite than grids is an error as a flag, and a remark in a link, which must replay', () => {
  const flags = ['--preset', 'textbook', '--population', '10', '--elite', '50', '--max-generations', '1'];
  assert.match(solveNatively(HARD, ...flags).error, /elite 50 is more than the population of 10/);

  const record = solveNatively(`#p=${HARD}&preset=textbook&population=10&elite=50&max-generations=1`);
  assert.deepEqual(record.warnings, ['elite 50 is too many for a population of 10: a child needs a place, so the elite is 9.']);
  assert.equal(record.evaluations, 10 + 1);
  assert.deepEqual(solveNatively(record.link).warnings, record.warnings);
  assert.deepEqual(solveNatively(record.link, '--elite', '9').warnings, []);
});

test('asking the climber for no logic is told that its mutation brings some', () => {
  assert.match(solveNatively(EASY, '--preset', 'climber', '--propagation', 'none').warnings[0], /naked-singles/);
  assert.deepEqual(solveNatively(EASY, '--preset', 'climber').warnings, []);
});

test('a large grid’s record, line and trace count its unfilled cells, which are no clashes', () => {
  const link = `${/#p=36x36[^&]*/.exec(readFileSync(pathTo('assets/lessons.txt'), 'utf8'))[0]}&local-search=100&max-generations=2`;
  const trace = join(folder, 'trace.csv');
  const { grid, unfilled } = solveNatively(link, '--trace', trace);
  assert.equal(unfilled, grid.split(' ').filter((cell) => cell === '0').length);
  assert.match(readFileSync(trace, 'utf8'), new RegExp(`,clashes,unfilled,puzzle\\n[^]*,0,${unfilled},1\\n`));
  assert.match(evodoku(['solve', link]).stdout, new RegExp(`Not solved \\(${unfilled} unfilled cells`));
});
