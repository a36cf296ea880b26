/** Stored values outlive releases: a new format takes a new prefix and reads the old one. */
const PREFIX = 'evodoku.v1.';

/**
 * @template T
 * @param {() => T} use
 * @returns {T | undefined} Nothing if storage is blocked or full. The page works without it.
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** The keys of what takes a moment to choose again. All else is someone's work. */
export const PREFERENCES = ['theme', 'single-keys', 'timer'];

let asked = false;

/** Otherwise a browser may clear the site's storage, as Safari does after a week without a visit. Firefox puts the question to the user. */
export function askToPersist() {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}

/** @param {() => void} onChange Called when another tab has stored something. */
export function createStorage(onChange) {
  /** @type {Map<string, string>} */
  const refused = new Map();
  addEventListener('storage', onChange);
  return {
    /** @param {string} key */
    recall: (key) => refused.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key)) ?? '',

    /**
     * @param {string} key
     * @param {string} value Empty to forget.
     */
    remember(key, value) {
      refused.set(key, value);
      attempt(() => {
        if (value) localStorage.setItem(PREFIX + key, value);
        else localStorage.removeItem(PREFIX + key);
        refused.delete(key);
        if (value && !PREFERENCES.includes(key)) askToPersist();
      });
    },

    /** @param {string} key */
    isRefused: (key) => Boolean(refused.get(key)),

    /** @param {string} start */
    keysFrom(start) {
      const stored = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
      return [...new Set([...stored, ...refused.keys()])].filter((key) => key.startsWith(start));
    },
  };
}
