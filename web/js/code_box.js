import { byId } from './dom.js';

/** @typedef {typeof import('./code_mirror.js')} Bundle */

/** @type {Map<string, {element: HTMLElement, update: ReturnType<Bundle['mountEditor']>}>} A dialog takes an editor off the page, but not its undo steps. */
const editors = new Map();

function bundle() {
  const holder = /** @type {{evodokuEditor?: Bundle}} */ (window);
  if (!holder.evodokuEditor) document.head.append(Object.assign(document.createElement('script'), { textContent: byId('editor').textContent }));
  return /** @type {Bundle} */ (holder.evodokuEditor);
}

/**
 * It reports typing with an `edit` event.
 * @param {string} id
 */
export function codeBox(id) {
  let editor = editors.get(id);
  if (!editor) {
    const element = Object.assign(document.createElement('div'), { className: 'code' });
    element.dataset.id = id;
    editor = { element, update: bundle().mountEditor(element, (detail) => element.dispatchEvent(new CustomEvent('edit', { detail, bubbles: true }))) };
    editors.set(id, editor);
  }
  return editor;
}
