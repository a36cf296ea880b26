// Drives the page as a person does: it finds what is drawn by its label, and then uses the real
// pointer and keys on the canvas.
import { setTimeout as sleep } from 'node:timers/promises';

import { test as base, expect } from '@playwright/test';

import { pageUrl } from '../../tools/chromium.js';

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

const OPERABLE = new Set(['button', 'select', 'disclosure', 'slider', 'chart', 'grid', 'textbox', 'textarea', 'codebox', 'numberbox', 'readonlybox']);
export const isOperable = (node) => OPERABLE.has(node.role);

const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
const matches = (label, text) => (label instanceof RegExp ? label.test(text) : label === text);

/** Runs in the page. Filling triangles in software takes most of a test's time, so it waits until someone looks. */
function paintOnRequest() {
  for (const name of ['clear', 'drawElements']) {
    const real = WebGLRenderingContext.prototype[name];
    WebGLRenderingContext.prototype[name] = function (...args) {
      window.indicesInFrame = name === 'clear' ? 0 : window.indicesInFrame + args[1];
      if (window.painting) real.apply(this, args);
    };
  }
}

/** Runs in the page. Frames then follow one another at once, for runs that nobody watches. */
export function hurryFrames() {
  const waiting = [];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => waiting.shift()(performance.now());
  window.requestAnimationFrame = (callback) => port2.postMessage(waiting.push(callback));
}

/** Runs in the page, or beside a frame that holds it: opens each link in turn, and waits for its run to end. */
export async function digestsOf(links, view = window) {
  // Browsers refuse a page that rewrites its address this often.
  view.history.replaceState = view.history.pushState = () => {};
  const digests = [];
  for (const link of links) {
    const opened = new Promise((resolve) => view.addEventListener('hashchange', resolve, { once: true }));
    view.location.hash = link === view.location.hash ? `${link}&` : link;
    await opened;
    while (['ready', 'running'].includes(view.evodoku.state().status)) await new Promise((resolve) => setTimeout(resolve, 10));
    digests.push(view.evodoku.state().digest);
  }
  return digests;
}

/** Asks until the answer is truthy, or for long enough. It costs far less than expect.poll. */
async function until(ask, milliseconds = 30_000) {
  for (let pause = 5, end = Date.now() + milliseconds; ; pause = Math.min(2 * pause, 100)) {
    const answer = await ask();
    if (answer || Date.now() > end) return answer;
    await sleep(pause);
  }
}

export class App {
  constructor(page, touch = false) {
    this.page = page;
    this.touch = touch;
    this.problems = [];
    page.on('pageerror', (error) => this.problems.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && this.problems.push(message.text()));
    page.on('request', (request) => {
      if (!request.isNavigationRequest() && !/^(data|blob):/.test(request.url())) this.problems.push(`Requested ${request.url()}`);
    });
  }

  async open(fragment = '', url = pageUrl) {
    // Or else a change of fragment alone would not load the page afresh.
    if (this.page.url?.() !== 'about:blank') await this.page.goto('about:blank');
    await this.page.goto(url + fragment);
    await this.ready();
  }

  /** In this context it shares this one's storage. */
  async anotherTab(context = this.page.context()) {
    const page = await context.newPage();
    await page.addInitScript(paintOnRequest);
    return new App(page, this.touch);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await this.page.waitForFunction(() => window.evodoku?.controls().length > 0);
    await this.frames();
  }

  frames(count = 2) {
    return this.page.evaluate(async (n) => {
      for (let i = 0; i < n; i++) await new Promise(requestAnimationFrame);
    }, count);
  }

  state() {
    return this.page.evaluate(() => window.evodoku.state());
  }

  async reaches(status) {
    let state;
    await until(async () => (state = await this.state()).status === status, 90_000);
    expect(state.status).toBe(status);
    await this.frames(1);
    return state;
  }

  // Playwright is slow to carry objects.
  async controls() {
    return JSON.parse(await this.page.evaluate(() => JSON.stringify(window.evodoku.controls())));
  }

  async text() {
    return (await this.controls()).map(({ label, value }) => (value ? `${label}: ${value}` : label)).join('\n');
  }

  async shows(pattern) {
    let text;
    const holds = () => (pattern instanceof RegExp ? pattern.test(text) : text.includes(pattern));
    if (!(await until(async () => ((text = await this.text()), holds())))) expect(text).toMatch(pattern);
    await this.frames(1); // A new layout takes one more to settle.
  }

  async find(label, accept = isOperable) {
    const found = await until(async () => (await this.controls()).find((node) => accept(node) && matches(label, node.label)));
    if (!found) throw new Error(`There is no control called ${label} among:\n${await this.text()}`);
    return found;
  }

  /** Scrolls until the control is in view. */
  async reveal(label, accept) {
    for (let tries = 0; tries < 20; tries++) {
      const node = await this.find(label, accept);
      const { height } = this.page.viewportSize();
      if (node.visible.height >= Math.min(node.rect.height, height / 2) - 1) return node;
      const [x, y] = centre(node.rect);
      // A text box is real HTML, and keeps the wheel for itself.
      const shown = (await this.controls()).filter(({ role, visible: v }) => !['textarea', 'codebox', 'console'].includes(role) && v.height > 0 && v.x <= x && x <= v.x + v.width);
      const nearest = shown.sort((a, b) => Math.abs(a.visible.y - height / 2) - Math.abs(b.visible.y - height / 2))[0];
      await this.page.mouse.move(x, nearest ? centre(nearest.visible)[1] : height / 2);
      await this.page.mouse.wheel(0, (y - height / 2) * (tries % 2 ? 0.7 : 1));
      await this.frames(3);
    }
    throw new Error(`${label} cannot be scrolled into view`);
  }

  async clickAt(x, y) {
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.frames();
  }

  async click(label, accept) {
    const node = await this.reveal(label, accept);
    if (node.disabled) throw new Error(`${label} is disabled`);
    await this.clickAt(...centre(node.visible));
  }

  async clickCell(label, index) {
    const { rect, value } = await this.reveal(label);
    const size = Math.sqrt(value.length);
    await this.clickAt(rect.x + (((index % size) + 0.5) * rect.width) / size, rect.y + ((Math.floor(index / size) + 0.5) * rect.height) / size);
  }

  async choose(label, option) {
    await this.click(label);
    await this.click(option);
  }

  inspect(name) {
    return this.choose('Look at', name);
  }

  async type(label, value) {
    await this.click(`Type ${label}`);
    await this.page.keyboard.type(value);
    await this.page.keyboard.press('Enter');
  }

  async drag([fromX, fromY], [toX, toY]) {
    const points = Array.from({ length: 7 }, (_, i) => ({ x: fromX + ((toX - fromX) * i) / 6, y: fromY + ((toY - fromY) * i) / 6 }));
    const session = this.touch && (await this.page.context().newCDPSession(this.page));
    for (const [i, point] of points.entries()) {
      if (session) await session.send('Input.dispatchTouchEvent', { type: i ? 'touchMove' : 'touchStart', touchPoints: [point] });
      else await this.page.mouse.move(point.x, point.y).then(() => i || this.page.mouse.down());
      await this.frames();
    }
    await (session ? session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }) : this.page.mouse.up());
    await this.frames();
  }

  /** Drags along a control, between two shares of its width. */
  async slide(label, to, from = 0.5) {
    const { rect } = await this.reveal(label);
    const y = rect.y + rect.height / 2;
    await this.drag([rect.x + rect.width * from, y], [rect.x + rect.width * to, y]);
  }

  /** Through the system clipboard and Ctrl+V. */
  async paste(text) {
    await this.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await this.page.evaluate((value) => navigator.clipboard.writeText(value), text);
    await this.page.keyboard.press('ControlOrMeta+V');
    await this.frames();
  }

  /** From now on frames reach the screen, after a reload too. */
  async paint() {
    if (this.painting) return;
    this.painting = true;
    await this.page.addInitScript('window.painting = true');
    await this.page.evaluate(() => {
      window.painting = true;
      visualViewport.dispatchEvent(new Event('resize'));
    });
  }

  /** A screenshot as RGBA bytes in base 64. */
  async pixels() {
    await this.paint();
    const png = (await this.page.screenshot({ scale: 'css' })).toString('base64');
    return this.page.evaluate(async (data) => {
      const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(data)]));
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.drawImage(image, 0, 0);
      return { width, height, data: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer).toBase64() };
    }, png);
  }

  /** A blank canvas has one. */
  async colours() {
    return new Set(new Uint32Array(Uint8Array.from(Buffer.from((await this.pixels()).data, 'base64')).buffer)).size;
  }
}

/** Every test that uses `app` fails on a console error, a network request or an empty last frame. */
export const test = base.extend({
  app: async ({ page, hasTouch }, use, info) => {
    await page.addInitScript(paintOnRequest);
    const app = new App(page, hasTouch);
    await use(app);
    if (info.status !== info.expectedStatus) await app.paint(); // For the screenshot.
    expect(app.problems).toEqual([]);
    expect(await page.evaluate(() => window.indicesInFrame)).toBeGreaterThan(1000);
  },
});

export { expect };
