// Being a guest in another page, such as a course's.

const isFramed = () => window !== parent;

/**
 * Leaves to the page around this one any wheel or swipe that would move nothing here.
 * @param {HTMLCanvasElement} canvas
 * @param {import('./types.js').Page} page
 */
export function shareScrolling(canvas, page) {
  if (!isFramed()) return;
  document.documentElement.dataset.framed = '';
  // SDL would cancel it.
  addEventListener('wheel', (event) => page.holdsScroll(event.clientX, event.clientY, event.deltaY > 0, false) || event.stopPropagation(), { capture: true });

  /** @type {Touch} */
  let start;
  /** @type {boolean | undefined} A swipe's first move decides for all of it. */
  let ours;
  canvas.addEventListener('touchstart', ({ touches }) => ([start, ours] = [touches[0], undefined]), { passive: true });
  canvas.addEventListener(
    'touchmove',
    (event) => {
      const [dx, dy] = [event.touches[0].clientX - start.clientX, event.touches[0].clientY - start.clientY];
      if (event.touches.length > 1 || (dx === 0 && dy === 0)) return;
      ours ??= Math.abs(dx) > Math.abs(dy) || page.holdsScroll(start.clientX, start.clientY, dy < 0, true);
      if (ours && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );
}

const NEEDS = { 'allow-downloads': 'downloads', 'allow-popups': 'new tabs', 'allow-modals': 'printing' };

/**
 * A sandbox blocks in silence, and from another origin its terms cannot be read.
 * @param {keyof typeof NEEDS} permission
 * @returns {string} Empty if nothing can be in the way.
 */
export function sandboxWarning(permission) {
  const sandbox = isFramed() ? window.frameElement?.getAttribute('sandbox') : null;
  if (sandbox === null || sandbox?.split(/\s+/).includes(permission)) return '';
  const cure = `Open Evodoku in a tab of its own, or have ${permission} added to the frame’s sandbox.`;
  return `${sandbox === undefined ? 'If nothing happened, the' : 'The'} page around this one forbids ${NEEDS[permission]}. ${cure}`;
}
