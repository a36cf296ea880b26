// @ts-expect-error tools/bundle.js points this name at Emscripten's output.
import createEngine from 'emscripten-output';
import { XzReadableStream } from 'xz-decompress';

import { byId } from './dom.js';
import { startPython } from './python.js';

let script = '';

/** Runs the page's own script again; see main.js. */
export function startWorker() {
  // A page opened from a file may not load a worker from one, but may from a blob.
  script ||= URL.createObjectURL(new Blob([byId('script').textContent], { type: 'text/javascript' }));
  return new Worker(script);
}

/** @param {string} packed */
export function fromBase64(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/**
 * @param {string} packed The WebAssembly, as xz and then in base 64.
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compileEngine(packed) {
  const stream = new XzReadableStream(/** @type {ReadableStream<Uint8Array>} */ (new Response(fromBase64(packed)).body));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

/**
 * @param {WebAssembly.Module} module
 * @param {object} properties What the C++ side finds on its Module object.
 * @returns {Promise<import('./types.js').Engine>}
 */
export function startEngine(module, properties) {
  return new Promise((resolve, reject) => {
    createEngine({
      ...properties,
      startPython,
      /** @type {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => object} */
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(module, imports).then(done, reject);
        return {};
      },
    }).then(resolve, reject);
  });
}
