// The ways in which something leaves the page.
import qrcode from 'qrcode-generator';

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
  addEventListener('copy', fill);
  const done = document.execCommand('copy');
  removeEventListener('copy', fill);
  return done;
}

/** @param {(message: string) => void} complain */
export function createSharing(complain) {
  return {
    pageAddress: () => location.href.split('#')[0],

    /** @param {string} text */
    copy(text) {
      (navigator.clipboard?.writeText(text) ?? Promise.reject()).catch(
        () => copyTheOldWay(text) || complain('The browser did not allow copying. Select the link and copy it yourself, or use Download.'),
      );
    },

    canShare: () => typeof navigator.share === 'function',

    /** @param {string} url */
    share(url) {
      navigator.share({ title: document.title, url }).catch((error) => error.name === 'AbortError' || complain('The browser could not share this link. Copy it instead.'));
    },

    /** @type {(name: string, type: string, text: string) => void} */
    download(name, type, text) {
      const href = URL.createObjectURL(new Blob([text], { type }));
      Object.assign(document.createElement('a'), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },

    /** @param {string} url */
    openTab(url) {
      open(url, '_blank', 'noopener,noreferrer');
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
