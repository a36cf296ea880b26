import { isTextField, setAttribute, takesText } from './dom.js';
import { createElement, updateElement } from './elements.js';

/** @typedef {import('./types.js').UiNode} UiNode */

/** @param {EventTarget | null} target */
const idOf = (target) => (target instanceof HTMLElement && (target.dataset.id ?? target.closest('.code')?.getAttribute('data-id'))) || '';

/**
 * Keeps an unseen DOM element for everything drawn. The elements hold the keyboard's focus and
 * speak to screen readers; the canvas draws the focus ring.
 * @param {HTMLElement} root
 * @param {import('./types.js').Page} page
 * @param {import('./loop.js').Loop} loop
 * @returns {() => void} To be called after each frame.
 */
export function createMirror(root, page, loop) {
  /** @type {Map<string, {role: string, element: HTMLElement}>} */
  let mirrored = new Map();
  /** @type {string[]} What had the focus when each open layer appeared. */
  const openers = [];

  root.addEventListener('click', ({ target }) => {
    if (target instanceof HTMLButtonElement) loop.now(() => page.activate(idOf(target)));
  });
  root.addEventListener('input', ({ target }) => {
    if (isTextField(target)) loop.now(() => page.edit(idOf(target), target.value));
  });
  root.addEventListener('edit', (event) => loop.now(() => page.edit(idOf(event.target), /** @type {CustomEvent<string>} */ (event).detail)));
  // :focus-visible takes focus that we moved after a touch for the keyboard's.
  let byKeyboard = true;
  /** @param {EventTarget | null} target */
  const reportFocus = (target) => {
    page.focus(idOf(target), byKeyboard || takesText(target));
    loop.wake();
  };
  for (const type of ['keydown', 'pointerdown']) addEventListener(type, () => (byKeyboard = type === 'keydown'), { capture: true });
  root.addEventListener('focusin', ({ target }) => reportFocus(target));
  root.addEventListener('focusout', () => reportFocus(null));

  /** @param {UiNode[]} nodes */
  function update(nodes) {
    const before = mirrored;
    mirrored = new Map();
    for (const node of nodes) {
      const old = before.get(node.id);
      const element = old?.role === node.role ? old.element : createElement(node);
      updateElement(element, node);
      mirrored.set(node.id, { role: node.role, element });
    }
    for (const [id, { element }] of before) if (mirrored.get(id)?.element !== element) element.remove();
    // An element that is moved loses the focus, so those already in place are left alone.
    let next = root.firstElementChild;
    for (const { element } of mirrored.values()) {
      if (element === next) next = next.nextElementSibling;
      else root.insertBefore(element, next);
    }
  }

  return () => {
    const nodes = page.changedNodes();
    let wanted = page.takeFocusRequest();
    if (nodes) {
      const layers = page.layers();
      const focused = idOf(document.activeElement);
      const opened = layers.length > openers.length;
      while (layers.length > openers.length) openers.push(focused);
      wanted ||= openers.splice(layers.length)[0] ?? '';
      update(nodes);
      root.style.setProperty('--zoom', `${page.zoom()}`);
      setAttribute(root, 'role', layers.length > 0 ? 'dialog' : null);
      setAttribute(root, 'aria-label', layers.at(-1) ?? null);
      // The focus must not fall out of the app when its holder goes away.
      if (opened || (focused && !mirrored.has(focused))) root.focus({ preventScroll: true });
    }
    const element = mirrored.get(wanted)?.element;
    element?.focus({ preventScroll: true });
    if (element instanceof HTMLInputElement) element.select();
  };
}
