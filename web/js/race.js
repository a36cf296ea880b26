// Solve's race of seeds on a large grid; see app/seed_race.hpp. The page's own run goes on meanwhile, so a worker that fails costs only time.
import { startEngine, startWorker } from './engine.js';

const MOST_WORKERS = 16;

/** @param {WebAssembly.Module} module */
export function createRace(module) {
  /** @type {Worker[]} */
  let workers = [];
  /** @type {{place: number, ending: string} | null} */
  let winner = null;

  function cancel() {
    for (const worker of workers) worker.terminate();
    [workers, winner] = [[], null];
  }

  /** @type {(racer: string, place: number) => void} */
  function enter(racer, place) {
    const worker = startWorker();
    workers.push(worker);
    worker.onerror = (event) => event.preventDefault();
    worker.onmessage = ({ data: ending }) => {
      if (!ending || !workers.includes(worker)) return;
      cancel();
      winner = { place, ending };
    };
    worker.postMessage({ module, racer, place });
  }

  return {
    cancel,
    /** @param {string} link */
    start(link) {
      try {
        for (let place = 0; place < Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS); place++) enter(link, place);
      } catch {
        cancel(); // The page that embeds this one forbids workers.
      }
    },
    takeWinner() {
      const taken = winner;
      winner = null;
      return taken;
    },
  };
}

/**
 * In a worker.
 * @param {{module: WebAssembly.Module, racer: string, place: number}} message
 */
export async function runRacer({ module, racer, place }) {
  postMessage((await startEngine(module, {})).runRacer(racer, place));
}
