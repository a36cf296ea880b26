// Playwright cannot drive an unpatched WebKit, so this speaks WebDriver to it. It offers as much of
// Playwright's Page as App needs.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';

import { expect } from '@playwright/test';

const KEYS = { Tab: '\uE004', Enter: '\uE007', Backspace: '\uE003', Escape: '\uE00C', Control: '\uE009' };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** `home` is a folder for all that the browser stores. */
export async function launchWebKit(home) {
  const port = await freePort();
  const env = { PATH: '/usr/bin:/bin', HOME: home, NO_AT_BRIDGE: '1' };
  const driver = spawn('xvfb-run', ['--auto-servernum', '--server-args=-screen 0 1280x1024x24', process.env.WEBKIT_DRIVER, `--port=${port}`], { detached: true, stdio: 'ignore', env });
  let base = `http://127.0.0.1:${port}`;
  async function send(path, body) {
    const response = await fetch(base + path, body && { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  const close = () => process.kill(-driver.pid);
  try {
    await expect.poll(() => send('/status').catch(() => null), { intervals: [100] }).toBeTruthy();
    base += `/session/${(await send('/session', { capabilities: { alwaysMatch: { timeouts: { script: 150_000 } } } })).sessionId}`;
  } catch (error) {
    close();
    throw error;
  }

  const evaluate = (code, argument = null) => send('/execute/sync', { script: `return (${code})(arguments[0])`, args: [argument] });
  const [width, height] = await evaluate(() => [innerWidth, innerHeight]);
  const act = (type, actions) => send('/actions', { actions: [{ type, id: type, actions }] });
  let at = { x: 0, y: 0 };
  const moveTo = (x, y) => ({ type: 'pointerMove', ...(at = { x: Math.round(x), y: Math.round(y) }) });
  const strokes = (keys) => [...keys.map((value) => ({ type: 'keyDown', value })), ...keys.map((value) => ({ type: 'keyUp', value })).reverse()];
  return {
    close,
    evaluate,
    on() {},
    viewportSize: () => ({ width, height }),
    goto: (url) => send('/url', { url }),
    reload: () => send('/refresh', {}),
    goBack: () => evaluate(() => history.back()),
    waitForFunction: (code) => expect.poll(() => evaluate(code), { intervals: [50] }).toBeTruthy(),
    screenshot: async () => Buffer.from(await send('/screenshot'), 'base64'),
    mouse: {
      move: (x, y) => act('pointer', [moveTo(x, y)]),
      click: (x, y) => act('pointer', [moveTo(x, y), { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }]),
      wheel: (deltaX, deltaY) => act('wheel', [{ type: 'scroll', ...at, deltaX, deltaY: Math.round(deltaY) }]),
    },
    keyboard: {
      press: (chord) => act('key', strokes(chord.split('+').map((key) => KEYS[key] ?? key))),
      type: (text) => act('key', [...text].flatMap((key) => strokes([key]))),
    },
  };
}
