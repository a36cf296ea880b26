// What the page's own script does when pool.js starts it as a Web Worker.
import { startEngine } from './engine.js';

/** How often a long trial shows that its worker is alive, in milliseconds. */
const HEARTBEAT = 1000;

/** Returns what takes the messages. The first holds the engine and the plan; each of the others is a trial's number. */
export function serveTrials() {
  /** @type {Promise<import('./types.js').TrialRunner>} */
  let ready;

  /** @type {(runner: import('./types.js').TrialRunner, trial: number) => void} */
  function run(runner, trial) {
    const start = performance.now();
    let beat = start;
    let record;
    while (!(record = runner.advance(trial))) {
      if (performance.now() < beat + HEARTBEAT) continue;
      beat = performance.now();
      postMessage({});
    }
    postMessage({ record, milliseconds: performance.now() - start });
  }

  /** @param {unknown} error */
  function fail(error) {
    ready = new Promise(() => {});
    postMessage({ failure: String(error) });
  }

  return (/** @type {number | {module: WebAssembly.Module, runner: 'TrialRunner' | 'Marker', plan: string}} */ data) => {
    if (typeof data !== 'number') ready = startEngine(data.module, {}).then((engine) => new engine[data.runner](data.plan));
    else ready.then((runner) => run(runner, data)).catch(fail);
  };
}
