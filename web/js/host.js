// What C++ asks of the browser; see platform/host.hpp.
import { setAddress } from './address.js';
import { byId } from './dom.js';

/** Stored values outlive releases: a new format takes a new prefix and reads the old one. */
const STORAGE_PREFIX = 'evodoku.v1.';

export function createHost() {
  const plainTitle = document.title;
  return {
    setAddress,

    /** @param {string} title */
    setTitle(title) {
      document.title = title ? `${title} \u2013 Evodoku` : plainTitle;
    },

    /** @param {boolean} dark */
    setDark(dark) {
      document.documentElement.dataset.theme = document.documentElement.style.colorScheme = dark ? 'dark' : 'light';
    },

    /** @param {string} text */
    announce(text) {
      byId('announcer').replaceChildren(text); // A new node, so that the same words are said again.
    },

    /** @param {string} key */
    recall(key) {
      try {
        return localStorage.getItem(STORAGE_PREFIX + key) ?? '';
      } catch {
        return '';
      }
    },

    /**
     * @param {string} key
     * @param {string} value Empty to forget.
     */
    remember(key, value) {
      try {
        if (value) localStorage.setItem(STORAGE_PREFIX + key, value);
        else localStorage.removeItem(STORAGE_PREFIX + key);
      } catch {
        // Blocked or full: the page works without it.
      }
    },

    /** @param {string} id */
    pageText: (id) => byId(id).textContent,
  };
}
