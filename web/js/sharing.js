// The ways in which something leaves the page.
import qrcode from 'qrcode-generator';

import { sandboxWarning } from './framing.js';

/**
 * For pages on plain HTTP and in frames, which get no clipboard interface.
 * @param {string} text
 */
function copyTheOldWay(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  // Before 18.4, Safari copies only if something is selected.
  const carrier = Object.assign(document.createElement('span'), { className: 'unseen', textContent: text });
  document.body.append(carrier);
  getSelection()?.selectAllChildren(carrier);
  addEventListener('copy', fill);
  const done = document.execCommand('copy');
  removeEventListener('copy', fill);
  carrier.remove();
  return done;
}

/**
 * At 300 dots an inch, for a picture that is 170 mm wide.
 * @param {string} svg
 * @returns {Promise<Blob>}
 */
async function toPng(svg) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = new OffscreenCanvas(2008, Math.round((2008 * image.height) / image.width));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/**
 * Call before the app has changed the document.
 * @param {(message: string) => void} complain Says nothing if the message is empty.
 * @param {() => void} wake
 */
export function createSharing(complain, wake) {
  let copied = false;
  /** @param {() => Promise<unknown>} write */
  async function copy(write) {
    copied = false;
    copied = await write().then(
      () => true,
      () => false,
    );
    if (copied) wake();
    else complain('The browser did not allow copying. Select the link and copy it yourself, or use Download.');
  }

  /** @type {(name: string, type: string, content: BlobPart) => void} */
  function download(name, type, content) {
    const href = URL.createObjectURL(new Blob([content], { type }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    complain(sandboxWarning('allow-downloads'));
  }

  const pristine = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
  for (const hosted of pristine.querySelectorAll('[data-hosted]')) hosted.remove();
  pristine.querySelector('#blocked')?.removeAttribute('hidden');
  return {
    pageAddress: () => (/^(https?|file):$/.test(location.protocol) ? location.href.split('#')[0] : ''),

    /** @param {string} text */
    copy: (text) => copy(() => (navigator.clipboard?.writeText(text) ?? Promise.reject()).catch((error) => copyTheOldWay(text) || Promise.reject(error))),

    /** @param {string} svg */
    copyPng: (svg) => copy(async () => navigator.clipboard.write([new ClipboardItem({ 'image/png': toPng(svg) })])),

    copied: () => copied,

    canShare: () => typeof navigator.share === 'function',

    /** @param {string} url */
    share(url) {
      navigator.share({ title: document.title, url }).catch((error) => error.name === 'AbortError' || complain('The browser could not share this link. Copy it instead.'));
    },

    download,

    /** @type {(name: string, svg: string) => void} */
    downloadPng: (name, svg) => toPng(svg).then((png) => download(name, png.type, png), () => complain('The browser could not make a PNG. Download the SVG instead.')),

    saveApp: () => download('evodoku.html', 'text/html', `<!doctype html>\n${pristine.outerHTML}`),

    /** @param {string} url */
    openTab(url) {
      open(url, '_blank', 'noopener,noreferrer');
      complain(sandboxWarning('allow-popups'));
    },

    /** @param {string} text */
    qrCode(text) {
      // The least error correction gives the largest modules, and a screen is never smudged.
      const code = qrcode(0, 'L');
      code.addData(text);
      code.make();
      const side = code.getModuleCount();
      return Array.from({ length: side * side }, (_, i) => Number(code.isDark(Math.floor(i / side), i % side))).join('');
    },
  };
}
