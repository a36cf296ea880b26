// Browsers refuse a page that rewrites its address too often: Safari after 100 times in 30 seconds.
const BURST = 25;
const PERIOD = 10_000;

/** @type {number[]} */
let recent = [];
let timer = 0;
let entryOwed = false;

/**
 * @param {string} fragment
 * @param {boolean} newEntry Whether Back should return to the address before.
 */
export function setAddress(fragment, newEntry) {
  clearTimeout(timer);
  entryOwed ||= newEntry;
  recent = recent.filter((time) => time > performance.now() - PERIOD);
  const write = () => {
    recent.push(performance.now());
    try {
      if (fragment !== location.hash) history[entryOwed ? 'pushState' : 'replaceState'](null, '', location.href.split('#')[0] + fragment);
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
 * @param {(fragment: string) => void} onFragment
 */
export function watchAddress(onFragment) {
  const read = () => {
    clearTimeout(timer);
    onFragment(location.hash);
  };
  addEventListener('hashchange', read);
  read();
}
