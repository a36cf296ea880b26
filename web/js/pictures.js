// Has a worker read a photo or a screenshot, so that the page goes on drawing.
import { byId } from './dom.js';
import { startWorker } from './engine.js';

const IHDR = 0x49484452;
const UNREADABLE = 'The picture is damaged, or of a kind that this browser cannot open. A JPEG or a PNG will do.';

/**
 * By its first bytes if it has no telling name.
 * @param {Blob} blob
 */
export async function isPicture(blob) {
  const start = String.fromCharCode(...new Uint8Array(await blob.slice(0, 3).arrayBuffer()));
  return ['\xFF\xD8\xFF', '\x89PN'].includes(start) || /^image\/(?!svg)/.test(blob.type);
}

/**
 * A browser learns this from the file's header, without decoding it.
 * @param {Blob} blob
 * @returns {Promise<[number, number]>}
 */
async function sizeOf(blob) {
  // It does not tell a huge PNG from a damaged one.
  const header = new DataView(await blob.slice(12, 24).arrayBuffer());
  if (header.byteLength === 12 && header.getUint32(0) === IHDR) return [header.getUint32(4) & 0x7fffffff, header.getUint32(8) & 0x7fffffff];
  const src = URL.createObjectURL(blob);
  return new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { onload: () => resolve([image.naturalWidth, image.naturalHeight]), onerror: reject, src });
  }).finally(() => URL.revokeObjectURL(src));
}

/**
 * @param {WebAssembly.Module} module
 * @param {import('./types.js').Engine} engine
 * @param {import('./types.js').Page} page
 * @param {import('./loop.js').Loop} loop
 */
export function createPictureReader(module, engine, page, loop) {
  /** @type {Worker | undefined} */
  let worker;
  /** @type {Blob} The one that the page shows. */
  let shown;
  let latest = 0;

  function cancel() {
    latest++;
    worker?.terminate();
  }

  /** @type {(blob: Blob, corners: number[]) => Promise<import('./types.js').Scan>} */
  const scan = (picture, corners) =>
    new Promise((resolve, reject) => {
      worker = startWorker();
      worker.onmessage = ({ data }) => (data.whole ? resolve(data) : reject(data.undecodable ? UNREADABLE : `The browser could not read the picture (${data.failure}).`));
      worker.onerror = (event) => {
        event.preventDefault();
        reject('The browser could not start the worker that reads pictures.');
      };
      worker.postMessage({ module, picture, corners, weights: byId('weights').textContent });
    });

  /** @type {(blob: Blob, corners: number[]) => Promise<void>} */
  async function read(blob, corners) {
    cancel();
    const mine = latest;
    try {
      const refusal = await sizeOf(blob).then(([width, height]) => engine.refusalOfSize(width, height), () => UNREADABLE);
      if (mine !== latest) return;
      const result = await (refusal ? Promise.reject(refusal) : scan(blob, corners));
      shown = blob;
      loop.now(() => page.finishPhoto(result));
    } catch (message) {
      loop.now(() => page.refusePhoto(String(message)));
    }
    cancel();
  }

  return {
    /** @type {(blob: Blob, name: string) => void} */
    readPicture(blob, name) {
      if (page.beginPhoto(name, blob.size)) read(blob, []);
      loop.wake();
    },
    /** @param {number[]} corners */
    rereadPicture: (corners) => void read(shown, corners),
    cancelPicture: cancel,
  };
}
