// The Lab's experiments, drafts and runs, in IndexedDB; docs/formats.md gives the layout. What the
// browser refuses stays in memory, and is offered again with the next write.
import { askToPersist } from './storage.js';

/**
 * An experiment or a draft. Its runs are kept apart from it, so that any plan can use them.
 * @typedef {object} Entry
 * @property {string} link The plan's, which identifies it.
 * @property {string} title
 * @property {string} size In words.
 * @property {string} extra More keys: an experiment's focus, or a draft's half-typed lists.
 * @property {number} time
 * @property {string[]} cells See lab::cell_names(). A draft has none.
 * @property {number} seed
 * @property {number} runs
 * @property {number} budget
 * @property {number} finished
 * @property {boolean} paused
 * @property {boolean} [imported] Unless false, it shows unchecked runs until they have been run here.
 */

/**
 * The budget is 0 if the run ended before it. A run from a file is marked, so that it never takes a computed one's place.
 * @typedef {[cell: string, seed: number, budget: number, ...mark: string[]]} RunKey
 */

/** Runs that end within this many milliseconds share a transaction. */
const BATCH = 100;
/** A browser may never answer a request to open. */
const PATIENCE = 5000;
const NAME = 'evodoku.v1.lab';

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const answerTo = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));

/** @type {(cell: string, first: number, end: number) => IDBKeyRange} */
const seedsOf = (cell, first, end) => IDBKeyRange.bound([cell, first], [cell, end], false, true);

/** @type {(record: string) => boolean} Only a run that was computed here has its time. */
export const isChecked = (record) => !record.endsWith(',');

/** @type {(key: RunKey) => RunKey} */
const marked = ([cell, seed, budget]) => [cell, seed, budget, 'unchecked'];

/** @type {(value: unknown) => boolean} */
const isText = (value) => typeof value === 'string';
/** @type {(value: any) => boolean} */
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;

/** @type {(entry: any) => boolean} */
const isEntry = (entry) =>
  Array.isArray(entry?.cells) &&
  [entry.link, entry.title, entry.size, entry.extra, ...entry.cells].every(isText) &&
  [Math.floor(entry.time), entry.seed, entry.runs, entry.budget, entry.finished].every(isCount) &&
  typeof entry.time === 'number' &&
  entry.runs * Math.max(1, entry.cells.length) < 2 ** 31 &&
  entry.finished <= entry.runs * entry.cells.length;

/** @type {(run: any) => boolean} */
const isRun = (run) => Array.isArray(run) && Array.isArray(run[0]) && isText(run[0][0]) && isCount(run[0][1]) && isCount(run[0][2]) && isText(run[1]);

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => ['entries', 'runs'].forEach((store) => request.result.createObjectStore(store));
    // A later release may need to upgrade it while this tab is open.
    answerTo(request).then((opened) => resolve(Object.assign(opened, { onversionchange: () => opened.close() })), reject);
    setTimeout(reject, PATIENCE);
  });
}

/**
 * The runs that `gone` has and none of `others`.
 * @type {(gone: Entry, others: Entry[]) => IDBKeyRange[]}
 */
function runsOnlyOf(gone, others) {
  const keepers = others.map((other) => ({ ...other, has: new Set(other.cells) })).sort((a, b) => a.seed - b.seed);
  const end = gone.seed + gone.runs;
  return gone.cells.flatMap((cell) => {
    const ranges = [];
    let next = gone.seed;
    for (const { seed, runs } of [...keepers.filter(({ has }) => has.has(cell)), { seed: end, runs: 0 }]) {
      if (next < Math.min(seed, end)) ranges.push(seedsOf(cell, next, Math.min(seed, end)));
      next = Math.max(next, seed + runs);
    }
    return ranges;
  });
}

/**
 * @param {() => void} onChange
 * @param {(link: string) => string} respell A plan's link as it is written today. An earlier release may have stored it in another form.
 */
export function createArchive(onChange, respell) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let database;
  /** @type {Map<string, Entry>} As last read. */
  let stored = new Map();
  /** @type {Map<string, Entry | null>} Not yet written; null is to be deleted. */
  const newEntries = new Map();
  /** @type {Map<string, {key: RunKey, record: string}>} */
  const newRuns = new Map();
  /** @type {IDBKeyRange[]} */
  let doomed = [];
  let [problem, version, timer, known] = ['', 0, 0, false];
  /** @type {BroadcastChannel | undefined} Where storage is blocked, even making one may throw. */
  let otherTabs;

  const entries = () => [...new Map([...stored, ...newEntries]).values()].filter((entry) => entry !== null).sort((a, b) => b.time - a.time);

  function changed() {
    version++;
    onChange();
  }

  /**
   * @param {IDBTransactionMode} mode
   * @param {(entries: IDBObjectStore, runs: IDBObjectStore) => unknown} use
   * @returns {Promise<boolean>} Whether it all worked.
   */
  async function transact(mode, use) {
    try {
      otherTabs ??= Object.assign(new BroadcastChannel(NAME), { onmessage: refresh });
      const transaction = (await (database ??= openDatabase())).transaction(['entries', 'runs'], mode);
      const ended = new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error) }));
      await Promise.all([ended, (async () => use(transaction.objectStore('entries'), transaction.objectStore('runs')))()]);
      return true;
    } catch (error) {
      problem = error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'unavailable';
      // It may only have been slow, and Safari drops the connection of a tab that was long hidden.
      if (problem === 'unavailable') database = undefined;
      return false;
    }
  }

  async function refresh() {
    await transact('readonly', async (store) => (stored = new Map((await answerTo(store.getAll())).map((entry) => [entry.link, entry]))));
        for (const entry of entries()) {
      const link = respell(entry.link);
      if (link === entry.link) continue;
      newEntries.set(entry.link, null);
      if (!entries().some((other) => other.link === link && other.time >= entry.time)) newEntries.set(link, { ...entry, link });
      flushSoon();
    }
    known = true;
    changed();
  }

  async function flush() {
    const [someEntries, someRuns, ranges] = [[...newEntries], [...newRuns], [...doomed]];
    // On their own, since a full disk must not refuse them.
    const deletions = someEntries.filter(([, entry]) => !entry);
    if (ranges.length > 0) {
      const deleted = await transact('readwrite', (store, runs) => {
        for (const [link] of deletions) store.delete(link);
        for (const range of ranges) runs.delete(range);
      });
      if (deleted) doomed = doomed.slice(ranges.length);
    }
    const written = await transact('readwrite', (store, runs) => {
      for (const [link, entry] of someEntries) entry ? store.put(entry, link) : store.delete(link);
      for (const [, { key, record }] of someRuns) {
        runs.delete(marked(key));
        runs.put(record, key);
      }
    });
    timer = 0;
    if (written) {
      if (problem) refresh();
      problem = '';
      for (const [link, entry] of someEntries) {
        if (entry) stored.set(link, entry);
        else stored.delete(link);
        if (newEntries.get(link) === entry) newEntries.delete(link);
      }
      for (const [name, run] of someRuns) if (newRuns.get(name) === run) newRuns.delete(name);
      otherTabs?.postMessage(null);
      if (newEntries.size + newRuns.size > 0) flushSoon();
    }
    changed();
  }

  function flushSoon() {
    // Each try that fails offers all that is waiting, so they are kept rare.
    timer ||= window.setTimeout(flush, problem ? 20 * BATCH : newRuns.size > 0 ? BATCH : 0);
  }

  /** @param {Entry} entry */
  function keep(entry) {
    askToPersist();
    newEntries.set(entry.link, { ...entry });
    flushSoon();
    version++;
  }

  /** @type {(key: RunKey, record: string) => void} */
  function keepRecord(key, record) {
    const place = isChecked(record) ? key : marked(key);
    newRuns.delete(String(marked(key)));
    newRuns.set(String(place), { key: place, record });
    flushSoon();
  }

  /** @type {(store: IDBObjectStore, range?: IDBKeyRange) => Promise<{key: RunKey, record: string}[]>} */
  async function storedRuns(store, range) {
    const [keys, records] = await Promise.all([answerTo(store.getAllKeys(range)), answerTo(store.getAll(range))]);
    return keys.map((key, i) => ({ key: /** @type {RunKey} */ (key), record: records[i] })).filter(({ key }) => !doomed.some((each) => each.includes(key)));
  }

  async function allRuns() {
    const runs = [...newRuns.values()];
    /** @type {typeof runs} */
    let written = [];
    await transact('readonly', async (_, store) => (written = await storedRuns(store)));
    return new Map([...written, ...runs].map((run) => [String(run.key), run]));
  }

  addEventListener('beforeunload', (event) => problem && (newRuns.size > 0 || [...newEntries.values()].some(Boolean)) && event.preventDefault());
  /** @type {Promise<void> | undefined} Nothing is opened for a visitor who never comes to the Lab. */
  let firstRead;
  const ready = () => (firstRead ??= refresh());

  return {
    ready,
    entries,
    /** 0 until the entries have been read. */
    version: () => (ready(), known ? version : 0),
    problem: () => problem,

    keep,

    /** All that it holds, for JSON. */
    async dump() {
      await ready();
      const runs = [...(await allRuns()).values()].map(({ key, record }) => [key, record]);
      return { entries: entries(), runs };
    },

    /**
     * Adds what a dump has and the archive lacks. Anyone can edit a file, so its runs are unchecked.
     * @param {any} dump
     * @returns {Promise<number>} How many experiments and drafts are new. It throws, and changes nothing, if the dump is damaged.
     */
    async restore(dump) {
      if (!Array.isArray(dump?.entries) || !Array.isArray(dump.runs) || !dump.entries.every(isEntry) || !dump.runs.every(isRun)) throw new Error('The Lab’s experiments in it are damaged.');
      await ready();
      const had = await allRuns();
      for (const [key, record] of dump.runs) {
        if (!had.has(String(key.slice(0, 3))) && !had.has(String(marked(key)))) keepRecord(key, `${record.split(',', 6)},,`);
      }
      const own = new Map(entries().map((entry) => [entry.link, entry]));
            for (const saved of dump.entries) {
        const entry = { ...saved, link: respell(saved.link) };
        const mine = own.get(entry.link);
        if (!mine || mine.finished < entry.finished) keep({ ...(mine ?? entry), finished: entry.finished, paused: true, imported: true });
      }
      changed();
      return entries().length - own.size;
    },

    /** @type {(link: string, newLink: string, title: string) => void} */
    rename(link, newLink, title) {
      const entry = entries().find((each) => each.link === link);
      if (!entry) return;
      newEntries.set(link, null);
      keep({ ...entry, link: newLink, title });
    },

    /** @param {string} link */
    remove(link) {
      const gone = entries().find((entry) => entry.link === link);
      if (!gone) return;
      newEntries.set(link, null);
      const ranges = runsOnlyOf(gone, entries());
      doomed.push(...ranges);
      const cells = new Set(gone.cells);
      for (const [name, { key }] of newRuns) if (cells.has(key[0]) && ranges.some((range) => range.includes(key))) newRuns.delete(name);
      flushSoon();
      changed();
    },

    /** @type {(entry: Entry, trial: number, record: string) => void} */
    keepRun({ cells, seed, budget }, trial, record) {
      keepRecord([cells[trial % cells.length], seed + Math.floor(trial / cells.length), parseInt(record) < budget ? 0 : budget], record);
    },

    /**
     * @param {Entry} entry
     * @returns {Promise<Map<number, string>>} The records of its trials, from whichever plan ran them.
     */
    async runsOf({ cells, seed, runs, budget, imported }) {
      const found = new Map();
      /** @type {(place: number, key: RunKey, record: string) => void} */
      const offer = (place, key, record) => {
        if (key[2] !== (parseInt(record) < budget ? 0 : budget) || key[1] < seed || key[1] >= seed + runs) return;
        const trial = (key[1] - seed) * cells.length + place;
        if (isChecked(record) || (imported && !found.has(trial))) found.set(trial, record);
      };
      /** @type {Map<string, {key: RunKey, record: string}[]>} */
      const unwritten = new Map(cells.map((cell) => [cell, []]));
      for (const run of newRuns.values()) unwritten.get(run.key[0])?.push(run);
      await transact('readonly', (_, store) =>
        Promise.all(cells.map(async (cell, place) => (await storedRuns(store, seedsOf(cell, seed, seed + runs))).forEach(({ key, record }) => offer(place, key, record)))),
      );
      cells.forEach((cell, place) => unwritten.get(cell)?.forEach(({ key, record }) => offer(place, key, record)));
      return found;
    },
  };
}
