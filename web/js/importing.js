// Paste, drop and the file chooser all hand text to the one reader in C++, pictures to pictures.js, and saved work to backup.js.
import { isBackup } from './backup.js';
import { takesText } from './dom.js';
import { isPicture } from './pictures.js';

const CHUNK = 2 * 1024 * 1024;
/** Small enough that even the most awkward text is read in a frame or two. */
const SLICE = 16 * 1024;
const MILLISECONDS_AT_A_TIME = 8;

/** Lets the browser draw and take input. Unlike a timer, a message is not slowed in a hidden tab. */
const breathe = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

/**
 * @param {import('./types.js').Page} page
 * @param {import('./loop.js').Loop} loop
 * @param {(blob: Blob, name: string) => void} readPicture
 * @param {(blob: Blob) => void} readBackup
 */
export function watchImports(page, loop, readPicture, readBackup) {
  let latest = 0;

  /**
   * @param {string} name
   * @param {number} size
   * @param {(start: number) => Uint8Array | Promise<Uint8Array>} chunkAt
   */
  async function read(name, size, chunkAt) {
    const mine = ++latest;
    let wanted = page.beginImport(name, size);
    for (let start = 0; wanted && start < size; start += CHUNK) {
      let bytes = chunkAt(start);
      if (bytes instanceof Promise) bytes = await bytes;
      let pauseAt = performance.now() + MILLISECONDS_AT_A_TIME;
      for (let at = 0; wanted && at < bytes.length; at += SLICE) {
        if (performance.now() > pauseAt) {
          await breathe();
          pauseAt = performance.now() + MILLISECONDS_AT_A_TIME;
        }
        if (mine !== latest) return;
        wanted = page.feedImport(bytes.subarray(at, at + SLICE));
      }
      loop.wake();
    }
    if (wanted) page.finishImport();
    loop.wake();
  }

  /** @param {File[]} files Code and hand-ins are read whole, and there may be many. */
  async function importFiles(files) {
    if (files.length > 0 && page.longestWhole(files[0].name) === 0) return importBlob(files[0]);
    for (const file of files) {
      const start = file.slice(0, page.longestWhole(file.name) + 1);
      const bytes = await start.arrayBuffer().catch(() => page.abandonImport(`${file.name} could not be read. If it is a folder, choose the files in it.`));
      if (bytes) page.importWhole(file.name, new Uint8Array(bytes));
      loop.wake();
    }
  }

  /** @param {Blob} blob */
  function importBlob(blob) {
    const name = blob instanceof File ? blob.name : '';
    const chunkAt = async (/** @type {number} */ start) => new Uint8Array(await blob.slice(start, start + CHUNK).arrayBuffer());
    const reading = Promise.all([isPicture(blob), isBackup(blob)]).then(([picture, backup]) =>
      picture ? readPicture(blob, name) : backup ? readBackup(blob) : read(name, blob.size, chunkAt),
    );
    reading.catch((error) => {
      if (!(error instanceof DOMException)) throw error;
      page.abandonImport(`${name} could not be read. If it is a folder, choose a file in it.`);
      loop.wake();
    });
  }

  /** @param {string} text */
  function importText(text) {
    const bytes = new TextEncoder().encode(text);
    if (page.longestWhole('') > 0) loop.now(() => page.importWhole('', bytes));
    else read('', bytes.length, (start) => bytes.subarray(start, start + CHUNK));
  }

  /** @param {DataTransfer | null} data */
  function importTransfer(data) {
    // A spreadsheet puts a picture of the cells beside their text, so on a paste the text wins.
    const text = data?.getData('text/plain') ?? '';
    const file = data?.files[0];
    if (file && (!text || text === file.name || text.startsWith('file:') || text.endsWith(`/${file.name}`))) importFiles([...data.files]);
    else importText(text);
  }

  addEventListener('paste', ({ target, clipboardData: data }) => {
    if (!takesText(target) || (data?.files.length && !data.getData('text/plain'))) importTransfer(data);
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    if (event.defaultPrevented || (takesText(event.target) && !event.dataTransfer?.files.length)) return;
    event.preventDefault();
    importTransfer(event.dataTransfer);
  });

  /**
   * @param {Record<string, string>} attributes
   * @param {(files: File[]) => void} take
   */
  function chooser(attributes, take = importFiles) {
    const input = Object.assign(document.createElement('input'), { type: 'file' });
    for (const [name, value] of Object.entries(attributes)) input.setAttribute(name, value);
    input.addEventListener('change', () => {
      if (input.files?.[0]) take([...input.files]);
      input.value = '';
    });
    return () => input.click();
  }

  return {
    chooseFile: chooser({}),
    choosePicture: chooser({ accept: 'image/*', capture: 'environment' }),
    chooseFiles: chooser({ multiple: '' }),
    chooseBackup: chooser({}, ([file]) => readBackup(file)),
    // C++ asks in the middle of a frame, and must not be called back until that is over.
    importText: (/** @type {string} */ text) => queueMicrotask(() => importText(text)),
  };
}
