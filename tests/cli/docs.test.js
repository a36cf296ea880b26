import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

import { DOC_LINKS, EXERCISE_LINKS, LESSON_NAMES, PAGES } from '../docs.js';
import { evodoku, pathTo, solveNatively } from '../fixtures.js';

const WRITTEN = PAGES.filter(({ name }) => name !== 'docs/settings.md');

const anchorsOf = (page) => [...readFileSync(page, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) => title.toLowerCase().replace(/[^\w -]/g, '').replaceAll(' ', '-'));

test('links between the docs lead somewhere', () => {
  assert.ok(DOC_LINKS.length > 50);
  for (const [page, path, anchor] of DOC_LINKS) {
    const target = path ? join(dirname(page), path) : page;
    assert.ok(existsSync(target) && !target.startsWith(pathTo('build')), `${page}: ${path}`);
    if (anchor) assert.ok(anchorsOf(target).includes(anchor), `${page}: ${path}#${anchor}`);
  }
});

test('the manual stays short', () => {
  const words = WRITTEN.flatMap(({ text }) => text.trim().split(/\s+/)).length;
  assert.ok(words <= 18000, `${words} words`);
});

test('a control that the manual names in italics has that name in the page', () => {
  const source = ['web', 'core']
    .flatMap((folder) => readdirSync(pathTo(folder), { recursive: true }).map((name) => pathTo(`${folder}/${name}`)))
    .filter((path) => /\.[ch]pp$/.test(path))
    .map((path) => readFileSync(path, 'utf8'))
    .join('');
  const named = WRITTEN.flatMap(({ text }) => [...text.replace(/```.*?```|`.*?`|\*\*/gs, '').matchAll(/\*([^*]+)\*/g)].map(([, name]) => name.replace(/\s+/g, ' ')));
  assert.ok(named.length > 50);
  assert.deepEqual(named.filter((name) => !source.includes(`"${name}"`)), []);
});

test('the teaching guide lists the lessons in their order', () => {
  const lessons = [...readFileSync(pathTo('assets/lessons.txt'), 'utf8').matchAll(/^lesson: (\S+)/gm)].map(([, name]) => name);
  assert.deepEqual(LESSON_NAMES, lessons);
});

// browser/docs.spec.js opens them all in the page.
test('the docs’ links to runs and experiments load whole', () => {
  const runs = EXERCISE_LINKS.filter((link) => link.startsWith('#p='));
  const plans = EXERCISE_LINKS.filter((link) => link.includes('view=lab'));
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
