/**
 * SDL reads the pointer. This wakes the loop for it, and keeps the browser's own gestures.
 * @param {HTMLCanvasElement} canvas
 * @param {import('./types.js').Page} page
 * @param {import('./loop.js').Loop} loop
 */
export function watchPointer(canvas, page, loop) {
  for (const type of ['mousemove', 'mousedown', 'mouseleave', 'wheel', 'touchstart', 'touchmove', 'touchcancel']) {
    canvas.addEventListener(type, loop.wake, { passive: true });
  }
  // On the window, so that SDL has seen the event first.
  for (const type of ['mouseup', 'touchend']) addEventListener(type, () => loop.now());
  canvas.addEventListener('pointercancel', () => page.cancelPress());

  // SDL cancels the end of every touch, and the browser logs an error where that is not allowed.
  addEventListener('touchend', (event) => event.cancelable || (event.preventDefault = () => {}), { capture: true });
  // SDL would cancel Ctrl+wheel, which zooms.
  addEventListener('wheel', (event) => event.ctrlKey && event.stopPropagation(), { capture: true });
}
