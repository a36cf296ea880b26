import { byId } from './dom.js';
import { unpack } from './engine.js';

/** @typedef {typeof import('./code_mirror.js')} Bundle */
/** @typedef {ReturnType<Bundle['mountEditor']>} Update */

/** @type {Map<string, {element: HTMLElement, update: Update}>} A dialog takes an editor off the page, but not its undo steps. */
const editors = new Map();
/** @type {Promise<Bundle> | undefined} */
let bundle;

async function loadBundle() {
  document.head.append(Object.assign(document.createElement('script'), { textContent: await unpack(byId('editor').textContent).text() }));
  return /** @type {Window & {evodokuEditor: Bundle}} */ (/** @type {Window} */ (window)).evodokuEditor;
}

/** @param {string} id */
function createCodeBox(id) {
  const element = Object.assign(document.createElement('div'), { className: 'code' });
  element.dataset.id = id;
  /** @type {Parameters<Update>[0] | undefined} What to show once the editor has been unpacked. */
  let waiting;
  const editor = { element, update: /** @type {Update} */ ((node) => void (waiting = node)) };
  (bundle ??= loadBundle()).then(({ mountEditor }) => {
    editor.update = mountEditor(element, (detail) => element.dispatchEvent(new CustomEvent('edit', { detail, bubbles: true })));
    if (waiting) editor.update(waiting, true);
  });
  editors.set(id, editor);
  return editor;
}

/**
 * It reports typing with an `edit` event.
 * @param {string} id
 */
export const codeBox = (id) => editors.get(id) ?? createCodeBox(id);
