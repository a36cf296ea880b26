// What the page's own script does when pictures.js starts it as a Web Worker.
import { startEngine, unpack } from './engine.js';

/**
 * On white, the way up that its EXIF says, and no larger than this.
 * @param {ImageBitmap} bitmap
 * @param {number} longest
 */
function pixelsOf(bitmap, longest) {
  const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.round(side * scale));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true }));
  Object.assign(context, { fillStyle: 'white', imageSmoothingQuality: scale < 0.5 ? 'medium' : 'low' }).fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

/** @param {{module: WebAssembly.Module, picture: Blob, corners: number[], weights: string}} request */
export async function scanPicture({ module, picture, corners, weights }) {
  try {
    const [bitmap, engine, networks] = await Promise.all([createImageBitmap(picture).catch(() => null), startEngine(module, {}), unpack(weights).arrayBuffer()]);
    postMessage(bitmap ? engine.scan(pixelsOf(bitmap, engine.LONGEST_SIDE), new Uint8Array(networks), corners) : { undecodable: true });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
}
