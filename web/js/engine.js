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

/** @param {string} packed As xz and then in base 64. */
export function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new XzReadableStream(/** @type {ReadableStream<Uint8Array>} */ (new Response(bytes).body)), { headers: { 'content-type': 'application/wasm' } });
}

/** @param {string} packed The WebAssembly. It is compiled as it is unpacked. */
export const compileEngine = async (packed) => WebAssembly.compileStreaming(unpack(packed));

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
