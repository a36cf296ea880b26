// The address bar and the browser's history.
//
// Back can close a dialog only if there is an entry to go back to. So the first dialog opened on an
// entry pushes a copy of it, the spare, and marks the original as its twin. The page stays on the
// spare when the dialog is closed some other way, and Back then passes over the twin.

// Browsers refuse a page that rewrites its address too often: Safari after 100 times in 30 seconds.
const BURST = 25;
const PERIOD = 10_000;

/** @typedef {import('./types.js').Place} Place */
/** @typedef {Partial<Place> & {spare?: number, twin?: number}} Entry */

/** @returns {Entry} Entries of release 1.0.0 hold `home` alone. */
const readEntry = () => (typeof history.state === 'string' ? { home: history.state } : (history.state ?? {}));

/** @type {number[]} */
let recent = [];
let timer = 0;
let fragment = '';
/** @type {Entry} As it is, or is about to be written. */
let entry = {};
let covered = false;
/** The fragment as it was last read or written. */
let seen = '';

/**
 * @param {'pushState' | 'replaceState'} how
 * @param {Entry} state
 */
function write(how, state = entry) {
  clearTimeout(timer);
  timer = 0;
  recent.push(performance.now());
  try {
    history[how](state, '', location.href.split('#')[0] + fragment);
  } catch {
    // A sandboxed frame may not touch its address. Share still has the link.
  }
  seen = location.hash;
}

/** @type {(wanted: string, newEntry: boolean, place: Place) => void} */
export function setAddress(wanted, newEntry, place) {
  const pushes = newEntry && wanted !== fragment;
  if (pushes && timer) write('replaceState');
  fragment = wanted;
  entry = { ...place, spare: pushes ? undefined : entry.spare };
  recent = recent.filter((time) => time > performance.now() - PERIOD);
  clearTimeout(timer);
  if (pushes || recent.length < BURST) write(pushes ? 'pushState' : 'replaceState');
  else timer = window.setTimeout(() => write('replaceState'), PERIOD / BURST);
}

/** @param {boolean} now */
export function setCovered(now) {
  covered = now;
  if (!covered || entry.spare) return;
  write('replaceState', { ...entry, twin: Date.now() });
  entry = { ...entry, spare: readEntry().twin };
  write('pushState');
}

/**
 * @param {(fragment: string, place: Place) => void} onAddress Called whenever the user edits the fragment or goes back or forward.
 * @param {() => void} closeDialog
 * @returns {{fragment: string, place: Place}} Where the page is now.
 */
export function watchAddress(onAddress, closeDialog) {
  const arrive = () => {
    clearTimeout(timer);
    timer = 0;
    [fragment, seen, entry] = [location.hash, location.hash, { ...readEntry(), twin: undefined }];
    return { fragment, place: { home: String(entry.home ?? ''), key: String(entry.key ?? ''), code: String(entry.code ?? ''), demo: entry.demo === true } };
  };
  const read = () => {
    const { twin } = readEntry();
    if (twin && twin === entry.spare) {
      entry = { ...entry, spare: undefined };
      write('replaceState');
      if (!covered) return history.back();
      closeDialog();
      return setCovered(covered);
    }
    const { place } = arrive();
    onAddress(fragment, place);
  };
  addEventListener('popstate', read);
  // A page around this one may rewrite the address itself, and then say so.
  addEventListener('hashchange', () => location.hash === seen || read());
  return arrive();
}
