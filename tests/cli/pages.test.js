import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';

import { pathTo } from '../fixtures.js';

const run = (program, args, cwd) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
const pages = (args, cwd) => run(pathTo('tools/pages'), args, cwd);

test('a repository’s site is in a folder of its name, unless it is named after the host', () => {
  assert.equal(pages(['address', 'Ada/Evodoku']), 'https://ada.github.io/Evodoku/');
  assert.equal(pages(['address', 'Ada/ada.GitHub.io']), 'https://ada.github.io/');
  assert.equal(pages(['address', 'ada/bob.github.io']), 'https://ada.github.io/bob.github.io/');
});

test('only the newest push is published', (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'pages-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const git = (...args) => run('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.org', '-c', 'commit.gpgsign=false', ...args], folder);
  git('init', '--initial-branch=main');
  git('remote', 'add', 'origin', folder);
  const [older, newer] = ['Older', 'Newer'].map((subject) => {
    git('commit', '--allow-empty', '-m', subject);
    return git('rev-parse', 'HEAD');
  });
  assert.equal(pages(['newest', 'refs/heads/main', older], folder), 'newest=false');
  assert.equal(pages(['newest', 'refs/heads/main', newer], folder), 'newest=true');
  assert.throws(() => pages(['newest', 'refs/heads/gone', newer], folder));
});
