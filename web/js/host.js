// What C++ asks of the browser; see platform/host.hpp.
import { setAddress, setCovered } from './address.js';
import { byId } from './dom.js';

export function createHost() {
  const plainTitle = document.title;
  return {
    setAddress,
    setCovered,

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

    /** @param {string} id */
    pageText: (id) => byId(id).textContent,
  };
}
