// Paste, drop and the file chooser all hand bytes to the one reader in C++.
import { isTextField } from './dom.js';

/** Read in a few milliseconds, so frames go on between slices. */
const SLICE = 32 * 1024;

/**
 * @param {import('./types.js').Page} page
 * @param {import('./loop.js').Loop} loop
 */
export function watchImports(page, loop) {
  let latest = 0;

  /**
   * @param {string} name
   * @param {number} size
   * @param {(start: number) => Uint8Array | Promise<Uint8Array>} sliceAt
   */
  async function read(name, size, sliceAt) {
    const mine = ++latest;
    let wanted = page.beginImport(name, size);
    for (let start = 0; wanted && start < size; start += SLICE) {
      let bytes = sliceAt(start);
      if (bytes instanceof Promise) bytes = await bytes;
      if (mine !== latest) return;
      wanted = page.feedImport(bytes);
      loop.wake();
    }
    if (wanted) page.finishImport();
    loop.wake();
  }

  /** @param {Blob} blob */
  function importBlob(blob) {
    const name = blob instanceof File ? blob.name : '';
    read(name, blob.size, async (start) => new Uint8Array(await blob.slice(start, start + SLICE).arrayBuffer())).catch((error) => {
      if (!(error instanceof DOMException)) throw error;
      page.abandonImport(`${name} could not be read. If it is a folder, choose a file in it.`);
      loop.wake();
    });
  }

  /** @param {string} text */
  function importText(text) {
    const bytes = new TextEncoder().encode(text);
    if (bytes.length > SLICE) importBlob(new Blob([bytes]));
    else read('', bytes.length, () => bytes);
  }

  /** @param {DataTransfer | null} data */
  function importTransfer(data) {
    // A spreadsheet puts a picture of the cells beside their text, so on a paste the text wins.
    const text = data?.getData('text/plain') ?? '';
    const file = data?.files[0];
    if (file && (!text || text === file.name || text.startsWith('file:') || text.endsWith(`/${file.name}`))) importBlob(file);
    else importText(text);
  }

  addEventListener('paste', (event) => isTextField(event.target) || importTransfer(event.clipboardData));
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    if (isTextField(event.target) && !event.dataTransfer?.files.length) return;
    event.preventDefault();
    importTransfer(event.dataTransfer);
  });

  const chooser = Object.assign(document.createElement('input'), { type: 'file' });
  chooser.addEventListener('change', () => {
    if (chooser.files?.[0]) importBlob(chooser.files[0]);
    chooser.value = '';
  });

  return {
    chooseFile: () => chooser.click(),
    // C++ asks in the middle of a frame, and must not be called back until that is over.
    importText: (/** @type {string} */ text) => queueMicrotask(() => importText(text)),
  };
}
