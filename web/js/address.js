// Browsers refuse a page that rewrites its address too often: Safari after 100 times in 30 seconds.
const BURST = 25;
const PERIOD = 10_000;

/** @type {number[]} */
let recent = [];
let timer = 0;
let entryOwed = false;

const homeOfEntry = () => (typeof history.state === 'string' ? history.state : '');

/**
 * @param {string} fragment
 * @param {boolean} newEntry Whether Back should return to the address before.
 * @param {string} home The link to the user's own run, if another view is on show. It lasts through a reload.
 */
export function setAddress(fragment, newEntry, home) {
  clearTimeout(timer);
  entryOwed ||= newEntry;
  recent = recent.filter((time) => time > performance.now() - PERIOD);
  const write = () => {
    recent.push(performance.now());
    try {
      const moves = fragment !== location.hash;
      if (moves || home !== homeOfEntry()) history[moves && entryOwed ? 'pushState' : 'replaceState'](home, '', location.href.split('#')[0] + fragment);
    } catch {
      // A sandboxed frame may not touch its address. Share still has the link.
    }
    entryOwed = false;
  };
  if (recent.length < BURST) write();
  else timer = window.setTimeout(write, PERIOD / BURST);
}

/**
 * Calls back now, and whenever the user edits the fragment or goes back or forward.
 * @param {(fragment: string, home: string) => void} onFragment
 */
export function watchAddress(onFragment) {
  const read = () => {
    clearTimeout(timer);
    onFragment(location.hash, homeOfEntry());
  };
  addEventListener('hashchange', read);
  read();
}
