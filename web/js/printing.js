import { byId } from './dom.js';
import { sandboxWarning } from './framing.js';

/**
 * Puts a picture of the grid on paper, in place of the canvas.
 * @param {import('./types.js').Page} page
 * @param {(message: string) => void} complain
 */
export function watchPrinting(page, complain) {
  /** What Export asked for. Some browsers print well after they are asked. */
  let chosen = '';
  addEventListener('beforeprint', () => {
    const svg = chosen || page.printable();
    byId('paper').replaceChildren(...(svg ? [new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement] : []));
  });
  addEventListener('afterprint', () => (chosen = ''));
  return {
    /** @param {string} svg */
    print(svg) {
      chosen = svg;
      complain(sandboxWarning('allow-modals'));
      queueMicrotask(() => print()); // It blocks, and C++ asks in the middle of a frame.
    },
  };
}
