import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

import { APP_LINKS, DOC_LINKS } from '../docs.js';
import { evodoku, solveNatively } from '../fixtures.js';

const anchorsOf = (page) => [...readFileSync(page, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) => title.toLowerCase().replace(/[^\w -]/g, '').replaceAll(' ', '-'));

test('links between the docs lead somewhere', () => {
  assert.ok(DOC_LINKS.length > 50);
  for (const [page, path, anchor] of DOC_LINKS) {
    const target = path ? join(dirname(page), path) : page;
    assert.ok(existsSync(target), `${page}: ${path}`);
    if (anchor) assert.ok(anchorsOf(target).includes(anchor), `${page}: ${path}#${anchor}`);
  }
});

// browser/docs.spec.js opens them all in the page.
test('the docs’ links to runs and experiments load whole', () => {
  const runs = APP_LINKS.filter((link) => link.startsWith('#p='));
  const plans = APP_LINKS.filter((link) => link.includes('view=lab'));
  assert.ok(runs.length > 3 && plans.length > 2);
  for (const link of runs) {
    const { status, warnings } = solveNatively(link, '--max-evaluations', '1');
    assert.deepEqual([status === 'invalid', warnings], [false, []], link);
  }
  for (const link of plans) {
    const { status, stderr } = evodoku(['experiment', link, '--dry-run']);
    assert.deepEqual([status, stderr], [0, ''], link);
  }
});
