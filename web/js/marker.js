// Has the pool mark hand-ins; see coursework/markers.hpp.
import { createPool } from './pool.js';

/**
 * @param {WebAssembly.Module} module
 * @param {() => void} onNews
 */
export function createMarker(module, onNews) {
  /** @type {[row: number, record: string][]} */
  let marks = [];
  const pool = createPool(module, 'Marker', onNews, (row, record) => marks.push([row, record]));
  return {
    /** @type {(folder: string, rows: number[]) => void} */
    start(folder, rows) {
      marks = [];
      pool.start(folder, rows);
    },
    collect: () => marks.splice(0),
    failure: () => pool.progress().failure,
  };
}
