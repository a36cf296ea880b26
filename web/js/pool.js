// Keeps Web Workers busy with an experiment's trials or a class's hand-ins; see study.js and marker.js. It runs on their
// messages, never on animation frames, so it goes on in a hidden tab.
import { startWorker } from './engine.js';

/** A worker holds this many milliseconds of trials, so that it need not wait for a busy page. */
const STOCK = 250;
const MOST_HELD = 64;
/** Results are drawn this often. */
const REFRESH = 250;
/** A worker that the browser kills says nothing. Ticks are counted, as the clock runs on in sleep. */
const TICK = 1000;
const MOST_SILENT_TICKS = 20;
const MOST_TRIES = 3;

/** @typedef {{worker: Worker, held: number[], silence: number}} Hand */

/**
 * @param {WebAssembly.Module} module
 * @param {'TrialRunner' | 'Marker'} runner What a worker makes of the plan.
 * @param {() => void} onNews
 * @param {(trial: number, record: string) => void} onRecord
 */
export function createPool(module, runner, onNews, onRecord) {
  let plan = '';
  /** @type {Set<Hand>} */
  const hands = new Set();
  /** @type {number[]} The next is last. */
  let waiting = [];
  /** @type {Map<number, number>} How often each trial's worker has died. */
  const deaths = new Map();
  let [due, finished, started, ended, watchdog, refresh] = [0, 0, 0, 0, 0, 0];
  let failure = '';

  function tell() {
    refresh ||= window.setTimeout(() => {
      refresh = 0;
      onNews();
    }, REFRESH);
  }

  /** @param {Hand} hand */
  function dismiss(hand) {
    hand.worker.terminate();
    hands.delete(hand);
    if (hands.size > 0) return;
    ended = performance.now();
    clearInterval(watchdog);
    watchdog = 0;
    onNews();
  }

  const cancel = () => hands.forEach(dismiss);

  /** @type {(hand: Hand, wanted: number) => void} */
  function supply(hand, wanted) {
    // Near the end nobody gets more than a share, so that all finish together.
    const most = Math.max(1, Math.min(wanted, MOST_HELD, waiting.length / hands.size));
    while (hand.held.length < most && waiting.length > 0) {
      const trial = /** @type {number} */ (waiting.pop());
      hand.held.push(trial);
      hand.worker.postMessage(trial);
    }
    if (hand.held.length === 0) dismiss(hand);
  }

  /** @param {unknown} cause */
  function giveUp(cause) {
    const advice = runner === 'Marker' ? 'The marks so far are kept: try a reload, or “evodoku mark”' : 'The finished runs are kept: try Resume, or give this page’s address to “evodoku experiment”';
    failure = `The browser could not keep a worker running (${cause}). ${advice}.`;
    cancel();
    onNews();
  }

  /** @type {(hand: Hand, cause: string) => void} */
  function replace(hand, cause) {
    if (!hands.has(hand)) return;
    const tries = (deaths.get(hand.held[0]) ?? 0) + 1;
    deaths.set(hand.held[0], tries);
    if (tries >= MOST_TRIES) return giveUp(cause);
    waiting.push(...hand.held.reverse());
    dismiss(hand);
    hire();
  }

  function hire() {
    /** @type {Hand} */
    let hand;
    try {
      hand = { worker: startWorker(), held: [], silence: 0 };
      hand.worker.postMessage({ module, runner, plan });
    } catch (error) {
      return giveUp(error);
    }
    hand.worker.onerror = (event) => {
      event.preventDefault();
      replace(hand, event.message ?? 'it did not start');
    };
    hand.worker.onmessage = ({ data }) => {
      if (!hands.has(hand)) return;
      hand.silence = 0;
      if (data.failure) replace(hand, data.failure);
      if (!data.record) return;
      finished++;
      onRecord(/** @type {number} */ (hand.held.shift()), data.record);
      supply(hand, 1 + STOCK / data.milliseconds);
      tell();
    };
    hands.add(hand);
    watchdog ||= window.setInterval(() => [...hands].forEach((each) => ++each.silence > MOST_SILENT_TICKS && replace(each, 'it fell silent')), TICK);
    supply(hand, 1);
  }

  return {
    /** @type {(link: string, trials: number[]) => void} */
    start(link, trials) {
      cancel();
      [plan, waiting, due, finished, failure] = [link, trials.reverse(), trials.length, 0, ''];
      deaths.clear();
      started = ended = performance.now();
      for (let cores = navigator.hardwareConcurrency || 2; cores > 0 && waiting.length > 0 && !failure; cores--) hire();
      onNews();
    },

    cancel,

    progress: () => ({
      busy: hands.size,
      seconds: ((hands.size > 0 ? performance.now() : ended) - started) / 1000,
      due,
      finished,
      failure,
    }),
  };
}
