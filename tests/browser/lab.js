// What the Lab's tests share.
import { readFileSync } from 'node:fs';

import { EASY, HARD, evodoku } from '../fixtures.js';

export const PUZZLES = `puzzle=${EASY}::Easy&puzzle=${HARD}::Hard`;
export const SMALL = `#v=1&view=lab&preset=geometric&population=200&case=GA:&case=Memetic:preset=memetic&vary=mutation-rate:0.5,1&${PUZZLES}&runs=3&budget=8000&run=1`;

export const rowsNatively = (link) => evodoku(['experiment', link, '--csv']).stdout;

/** Pretends to have this many cores, and lists the page's workers in `window.workers`. */
export const watchWorkers = (page, cores) =>
  page.addInitScript((count) => {
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: count });
    window.workers = [];
    window.rows = 0;
    window.Worker = class extends Worker {
      constructor(url) {
        super(window.sabotage?.(url) ?? url);
        window.workers.push(this);
        this.addEventListener('message', ({ data }) => data.record && window.rows++);
      }

      postMessage(message) {
        // The trial numbered `window.withheld` never starts, nor do those behind it.
        this.stuck ||= message === window.withheld;
        if (!this.stuck) super.postMessage(message);
      }
    };
  }, cores);

export async function exported(app, label) {
  await app.click('Export');
  if (label.endsWith('SVG')) await app.click('Single charts');
  const download = app.page.waitForEvent('download');
  await app.click(label);
  const text = readFileSync(await (await download).path(), 'utf8');
  await app.click('Close');
  return text;
}
