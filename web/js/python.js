// Runs core/script/python. Each machine is a WebAssembly instance of its own, which can call nothing but `answer`.
// Its exchange has a twin in the engine's memory, and what is in use is copied between the two.

/** @typedef {{memory: WebAssembly.Memory, _initialize: () => void, address: () => number, exchange: () => void}} Python */

/**
 * @param {Uint8Array} view The module.
 * @param {number} header The bytes of an exchange before its numbers.
 * @returns {(viewOf: (twin: number) => Uint8Array, ask: (twin: number) => void, twin: number) => () => boolean} Makes a machine: a function that makes one exchange, and says whether that worked.
 */
export function startPython(view, header) {
  const bytes = view.slice();
  /** @type {WebAssembly.Module} */
  let module;

  /** @type {(from: Uint8Array, to: Uint8Array) => void} */
  const copy = (from, to) => to.set(from.subarray(0, header + 8 * (from[0] | (from[1] << 8) | (from[2] << 16))));

  return (viewOf, ask, twin) => {
    /** @type {Python | undefined} */
    let python;
    /** @type {Uint8Array} */
    let own;
    let theirs = viewOf(twin);
    // A view is emptied when the engine's memory grows.
    const engines = () => (theirs.length > 0 ? theirs : (theirs = viewOf(twin)));

    function answer() {
      copy(own, engines());
      ask(twin);
      copy(engines(), own);
    }

    return () => {
      try {
        if (!python) {
          module ??= new WebAssembly.Module(bytes);
          python = /** @type {Python} */ (new WebAssembly.Instance(module, { engine: { answer } }).exports);
          python._initialize();
          own = new Uint8Array(python.memory.buffer, python.address(), engines().length);
        }
        copy(engines(), own);
        python.exchange();
        copy(own, engines());
        return true;
      } catch {
        return false;
      }
    };
  };
}
