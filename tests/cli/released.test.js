import assert from 'node:assert/strict';

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { RELEASES, evodoku, withoutLinks } from '../fixtures.js';

const folder = mkdtempSync(join(tmpdir(), 'evodoku-'));
after(() => rmSync(folder, { recursive: true }));

for (const release of RELEASES) {
  test(`the Lab’s file from ${release.name} opens, resumes and merges`, () => {
    const link = release.read('lab-link.txt').trim();
    const csv = release.read('lab-runs.csv');
    const rows = csv.trim().split('\n');
    const plan = evodoku(['experiment', link, '--dry-run']);
    const today = plan.lines.at(-1);
    assert.equal(evodoku(['experiment', today, '--dry-run']).stdout, plan.stdout);
    const fresh = evodoku(['experiment', today, '--csv']).stdout;
    assert.equal(withoutLinks(fresh), withoutLinks(csv));
    for (const row of fresh.trim().split('\n').slice(1)) {
      const [digest, , replay] = row.split(',').slice(-3);
      assert.equal(evodoku(['evolve', replay, '--json']).records[0].digest, digest);
    }

    const file = join(folder, 'rows.csv');
    writeFileSync(file, `${rows.slice(0, 6).join('\n')}\n`);
    assert.match(evodoku(['experiment', link, '--out', file]).stderr, /^evodoku: 5 of \d+ runs already done.\n$/);
    assert.equal(withoutLinks(readFileSync(file, 'utf8')), withoutLinks(csv));
    assert.equal(evodoku(['experiment', '--csv', '--merge', file]).stdout, fresh);

    const merged = evodoku(['experiment', link, '--csv', '--merge', release.path('lab-runs.csv')]);
    assert.equal(merged.stderr, `evodoku: ${rows.length - 1} of ${rows.length - 1} runs already done.\n`);
    assert.equal(merged.stdout, fresh);
  });
}


