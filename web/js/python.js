// Runs core/script/python, which is a WebAssembly module of its own. It is given nothing to call.

/** @typedef {{memory: WebAssembly.Memory, _initialize: () => void, desk: () => number, exchange: () => void}} Python */

/**
 * @param {Uint8Array} view The module.
 * @returns {(exchange: Uint8Array, payload: Uint8Array) => boolean} Makes one exchange, and says whether that worked.
 */
export function startPython(view) {
  const bytes = view.slice();
  /** @type {Python | null} */
  let python = null;
  return (exchange, payload) => {
    try {
      if (!python) {
        python = /** @type {Python} */ (new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports);
        python._initialize();
      }
      const desk = new Uint8Array(python.memory.buffer, python.desk());
      desk.set(exchange);
      desk.set(payload, exchange.length);
      python.exchange();
      exchange.set(desk.subarray(0, exchange.length));
      return true;
    } catch {
      python = null; // A trap leaves its memory in any state.
      return false;
    }
  };
}
