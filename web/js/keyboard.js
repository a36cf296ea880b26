import { takesText } from './dom.js';

const SHORTCUTS_WITH_CONTROL = ['z', 'y', 'Enter'];

/**
 * The key as ui::DomInput names it, or null if it belongs to the browser or a text field.
 * @param {KeyboardEvent} event
 */
function keyFor(event) {
  const key = event.key?.length === 1 ? event.key.toLowerCase() : event.key;
  const control = event.ctrlKey || event.metaKey;
  if (!key || event.altKey || event.isComposing || key === 'Tab') return null;
  if (control && !SHORTCUTS_WITH_CONTROL.includes(key)) return null;
  if (takesText(event.target)) {
    const submits = key === 'Enter' && (control || event.target instanceof HTMLInputElement);
    if (!submits && key !== 'Escape') return null;
  }
  if (event.target instanceof HTMLButtonElement && !control && (key === ' ' || key === 'Enter')) return null;
  return control ? `Ctrl+${event.shiftKey ? 'Shift+' : ''}${key}` : key;
}

/**
 * In a menu or dialog, up and down move between buttons.
 * @param {KeyboardEvent} event
 */
function moveInDialog({ key, target }) {
  const step = key === 'ArrowDown' ? 1 : key === 'ArrowUp' ? -1 : 0;
  const dialog = target instanceof HTMLElement && target.matches('button, [role=dialog]') && target.closest('[role=dialog]');
  if (!step || !dialog) return false;
  const buttons = [...dialog.querySelectorAll('button')];
  const next = buttons[buttons.indexOf(/** @type {HTMLButtonElement} */ (target)) + step];
  next?.focus({ preventScroll: true });
  return Boolean(next);
}

/**
 * Offers keys to the app. One that it does not use goes on to the browser.
 * @param {import('./types.js').Page} page
 * @param {import('./loop.js').Loop} loop
 */
export function watchKeyboard(page, loop) {
  addEventListener('keydown', (event) => {
    const key = keyFor(event);
    if (key === null) return;
    if (!moveInDialog(event)) {
      const offer = (/** @type {string} */ name) => {
        loop.now(() => page.pressKey(name));
        return page.keyTaken();
      };
      // Shift and a digit's key give a sign that depends on the layout. On a French one they give the digit.
      const shifted = event.shiftKey && !/\d/.test(key) && /^Digit(\d)$/.exec(event.code);
      if (!(shifted && offer(`Shift+${shifted[1]}`)) && !offer(key)) return;
    }
    event.preventDefault();
  });
}
