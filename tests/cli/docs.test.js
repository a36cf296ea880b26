import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

import { pathTo, solveNatively } from '../fixtures.js';

const PAGES = ['README.md', ...readdirSync(pathTo('docs')).filter((name) => name.endsWith('.md')).map((name) => `docs/${name}`)].map(pathTo);
const LINKS = PAGES.flatMap((page) => [...readFileSync(page, 'utf8').matchAll(/\]\((?!http)([^)\s]+)\)|^\[[^\]]+\]: (\S+)$/gm)].map((match) => [page, ...(match[1] ?? match[2]).split('#')]));
const isApp = ([, path]) => path.endsWith('build/web/index.html');

const anchorsOf = (page) => [...readFileSync(page, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) => title.toLowerCase().replace(/[^\w -]/g, '').replaceAll(' ', '-'));

test('links between the docs lead somewhere', () => {
  const links = LINKS.filter((link) => !isApp(link));
  assert.ok(links.length > 50);
  for (const [page, path, anchor] of links) {
    const target = path ? join(dirname(page), path) : page;
    assert.ok(existsSync(target), `${page}: ${path}`);
    if (anchor) assert.ok(anchorsOf(target).includes(anchor), `${page}: ${path}#${anchor}`);
  }
});

test('the docs’ links to runs load whole', () => {
  const runs = LINKS.filter(isApp).map(([, , fragment]) => `#${fragment}`).filter((link) => !link.includes('view='));
  assert.ok(runs.length > 3);
  for (const link of runs) {
    const { status, warnings } = solveNatively(link, '--max-evaluations', '1');
    assert.deepEqual([status === 'invalid', warnings], [false, []], link);
  }
});
