import { byId } from './dom.js';

/** @param {string} text Replaces the app; empty to bring it back. */
export function explain(text) {
  byId('failure').textContent = text;
  byId('failure').hidden = !text;
  byId('mirror').hidden = Boolean(text);
}

const NO_WEBASSEMBLY =
  'Evodoku runs its evolution in WebAssembly, which this browser lacks, has switched off, or has in too old a form. ' +
  'It works in current Chrome, Edge, Firefox and Safari (16.4 or later).';

export const NO_WEBGL =
  'Evodoku draws with WebGL, which this browser lacks or has switched off. ' +
  'Turn on graphics acceleration in the browser\u2019s settings, or try another browser.';

/** @param {string} permission */
export const forbiddenByPolicy = (permission) =>
  `This site\u2019s content security policy forbids something that Evodoku needs. Its owner can add ${permission} to the policy, or host the page elsewhere.`;

/** A policy refuses even an empty module, which every browser with WebAssembly takes. */
export async function whyNoEngine() {
  if (typeof WebAssembly === 'undefined') return NO_WEBASSEMBLY;
  const empty = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);
  return WebAssembly.compile(empty).then(
    () => NO_WEBASSEMBLY,
    () => forbiddenByPolicy("script-src 'wasm-unsafe-eval'"),
  );
}

export const CONTEXT_LOST = 'The browser took away this page\u2019s graphics. Your run is safe and will be back when they return.';

/** @param {unknown} error */
export const crashed = (error) => `Evodoku has stopped because of a fault (${error}). Reload the page: its address holds your puzzle and run.`;
