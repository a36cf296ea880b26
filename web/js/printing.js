import { byId } from './dom.js';
import { sandboxWarning } from './framing.js';

/**
 * Puts a picture of the grid, or a booklet's pages, on paper, in place of the canvas.
 * @param {import('./types.js').Page} page
 * @param {(message: string) => void} complain
 */
export function watchPrinting(page, complain) {
  /** What Export asked for. Some browsers print well after they are asked. */
  let chosen = '';
  addEventListener('beforeprint', () => {
    const svg = chosen || page.printable();
    byId('paper').replaceChildren(...new DOMParser().parseFromString(`<pages>${svg}</pages>`, 'image/svg+xml').documentElement.children);
  });
  addEventListener('afterprint', () => (chosen = ''));
  return {
    /** @param {string} svg One for each page, with nothing between. */
    print(svg) {
      chosen = svg;
      complain(sandboxWarning('allow-modals'));
      queueMicrotask(() => print()); // It blocks, and C++ asks in the middle of a frame.
    },
  };
}
