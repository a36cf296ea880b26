// The experiment in hand: it takes the runs that the archive has, and has the pool do the others.
// See lab/study_host.hpp.
import { isChecked } from './archive.js';
import { createPool } from './pool.js';

/** @typedef {import('./archive.js').Entry} Entry */

/**
 * @param {WebAssembly.Module} module
 * @param {ReturnType<typeof import('./archive.js').createArchive>} archive
 * @param {() => void} onNews
 */
export function createStudy(module, archive, onNews) {
  /** @type {Entry | null} */
  let entry = null;
  /** @type {Set<number>} */
  let finished = new Set();
  /** @type {[trial: number, record: string][]} Not yet collected. The next is at `collected`. */
  let records = [];
  let collected = 0;
  let loading = false;

  const pool = createPool(module, 'TrialRunner', onNews, (trial, record) => {
    if (!entry) return;
    records.push([trial, record]);
    archive.keepRun(entry, trial, record);
    archive.keep(Object.assign(entry, { finished: finished.add(trial).size }));
  });

  /** @param {Partial<Entry>} changes */
  function amend(changes) {
    if (entry) archive.keep(Object.assign(entry, changes));
  }

  return {
    /**
     * @param {Entry} wanted
     * @param {'always' | 'unless paused' | 'never'} when Whether to run what is missing. Unchecked runs are always run.
     * @param {[number, string][]} given Runs from a file.
     */
    async open(wanted, when, given) {
      pool.start('', []);
      [entry, records, collected, loading] = [wanted, [], 0, true];
      wanted.paused = when === 'never';
      await archive.ready();
      const known = archive.entries().find(({ link }) => link === wanted.link);
      wanted.imported = given.length > 0 || (known !== undefined && known.imported !== false);
      const found = await archive.runsOf(wanted);
      for (const [trial, record] of given) {
        if (isChecked(found.get(trial) ?? ',')) continue;
        found.set(trial, record);
        archive.keepRun(wanted, trial, record);
      }
      archive.keep(Object.assign(wanted, { finished: found.size, paused: wanted.paused || (when === 'unless paused' && known?.paused === true) }));
      // It has all that the same plan with fewer seeds had.
      for (const { link, runs } of archive.entries()) {
        if (runs < wanted.runs && link !== entry?.link && link.replace(`&runs=${runs}&`, `&runs=${wanted.runs}&`) === wanted.link) archive.remove(link);
      }
      if (entry !== wanted) return;
      [records, finished, loading] = [[...found], new Set(found.keys()), false];
      const all = Array.from({ length: wanted.cells.length * wanted.runs }, (_, trial) => trial);
      /** @param {number} trial */
      const isDue = (trial) => (found.has(trial) ? !isChecked(found.get(trial) ?? '') : !wanted.paused);
      pool.start(wanted.link, all.filter(isDue));
    },

    /** @param {number[]} trials */
    resume(trials) {
      amend({ paused: false, time: Date.now() });
      if (entry) pool.start(entry.link, trials);
    },

    pause() {
      amend({ paused: true });
      pool.cancel();
    },

    close() {
      pool.cancel();
      [entry, records, collected] = [null, [], 0];
    },

    /** @param {string} extra */
    setFocus: (extra) => amend({ extra }),

    /** @param {number} most */
    collect(most) {
      const some = records.slice(collected, collected + most);
      collected += some.length;
      if (collected === records.length) [records, collected] = [[], 0];
      return { trials: some.map(([trial]) => trial), records: some.map(([, record]) => record), more: records.length > 0, loading, ...pool.progress() };
    },
  };
}
