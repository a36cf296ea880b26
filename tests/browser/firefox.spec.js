// Playwright cannot drive an unpatched Firefox, so a page of the test's own opens the app in a frame
// and posts back what it finds.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

import { GOLDEN, HARD, HARD_SOLUTION, pathTo } from '../fixtures.js';
import { digestsOf, expect, hurryFrames, test } from './app.js';

const LINK = `#p=${HARD}&seed=3&run=1`;

/** Runs in Firefox. */
async function openEach([first, ...links], hurry, runAll) {
  const frame = Object.assign(document.createElement('iframe'), { src: `/app${first}`, width: 300, height: 200 });
  document.body.replaceChildren(frame);
  let solved;
  while (!solved) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    const state = frame.contentWindow.evodoku?.state();
    solved = frame.contentDocument.getElementById('failure')?.textContent || (state?.status === 'solved' && state);
  }
  frame.contentWindow.eval(`(${hurry})()`);
  await fetch('/results', { method: 'POST', body: JSON.stringify([solved, ...(solved.digest ? await runAll(links, frame.contentWindow) : [])]) });
}

test('Firefox solves a linked puzzle with Chromium’s digest, and makes every golden run', async ({ app }, info) => {
  await app.open(LINK);
  const { digest } = await app.reaches('solved');

  const server = createServer(async (request, response) => {
    if (request.url === '/results') server.emit('results', JSON.parse(await text(request)));
    const harness = `<!doctype html><body><script>(${openEach})(${JSON.stringify([LINK, ...GOLDEN.map(([, link]) => link)])}, ${hurryFrames}, ${digestsOf})</script>`;
    response.setHeader('content-type', 'text/html').end(request.url === '/app' ? readFileSync(pathTo('build/web/index.html')) : request.url === '/' ? harness : '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();

  // Firefox's own calls home go to this server as their proxy, and so nowhere.
  const preferences = {
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': port,
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    'network.dns.disabled': true,
    'network.connectivity-service.enabled': false,
    'network.captive-portal-service.enabled': false,
    'datareporting.policy.dataSubmissionEnabled': false,
    'browser.aboutwelcome.enabled': false,
    'webgl.force-enabled': true,
  };
  const profile = info.outputPath('profile');
  mkdirSync(profile);
  writeFileSync(`${profile}/user.js`, Object.entries(preferences).map(([key, value]) => `user_pref("${key}", ${JSON.stringify(value)});\n`).join(''));
  const command = [...(process.platform === 'linux' ? ['xvfb-run', '--auto-servernum'] : []), process.env.FIREFOX, '--no-remote', '--profile', profile, `http://127.0.0.1:${port}/`];
  const firefox = spawn(command[0], command.slice(1), { detached: true, stdio: 'ignore', env: { ...process.env, HOME: profile } });
  try {
    const [[solved, ...golden]] = await once(server, 'results', { signal: AbortSignal.timeout(150_000) });
    expect(solved).toMatchObject({ status: 'solved', grid: HARD_SOLUTION, digest });
    expect(golden).toEqual(GOLDEN.map(([wanted]) => wanted));
  } finally {
    process.kill(-firefox.pid);
    server.close();
  }
});
