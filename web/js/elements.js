// The DOM element for each role of ui::Node.
import { codeBox } from './code_box.js';
import { updateDataTable } from './data_table.js';
import { isTextField, setAttribute, setText } from './dom.js';
import { updateGrid } from './grid.js';

/** @typedef {import('./types.js').UiNode} UiNode */

/** Safari's Tab skips a button that lacks this. */
const BUTTON = { tabindex: '0' };
const FIELD = { spellcheck: 'false', autocomplete: 'off', autocapitalize: 'off', autocorrect: 'off' };

/** @type {Record<string, [tag: string, attributes?: Record<string, string>]>} */
const ROLES = {
  text: ['p'],
  heading: ['h2'],
  button: ['button', BUTTON],
  disclosure: ['button', BUTTON],
  select: ['button', { ...BUTTON, 'aria-haspopup': 'dialog' }],
  slider: ['div', { role: 'slider', tabindex: '0', 'aria-valuemin': '0', 'aria-valuemax': '100' }],
  progressbar: ['div', { role: 'progressbar' }],
  chart: ['div', { role: 'img', tabindex: '0' }],
  image: ['div', { role: 'img' }],
  table: ['div', { role: 'table' }],
  datatable: ['table'],
  grid: ['div', { role: 'grid', tabindex: '0' }],
  textbox: ['input', FIELD],
  numberbox: ['input', { ...FIELD, inputmode: 'decimal' }],
  readonlybox: ['input', { ...FIELD, readonly: '' }],
  textarea: ['textarea', FIELD],
  console: ['textarea', { ...FIELD, readonly: '' }],
};

/** @param {UiNode} node */
export function createElement(node) {
  if (node.role === 'codebox') return codeBox(node.id).element;
  const [tag, attributes = {}] = ROLES[node.role];
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.dataset.id = node.id;
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {UiNode} node
 */
export function updateElement(element, node) {
  const { rect, visible } = node;
  const labelled = node.value ? `${node.label}: ${node.value}` : node.label;
  let style = `left:${rect.x}px;top:${rect.y}px;width:${rect.width}px;height:${rect.height}px`;

  const [top, bottom] = [visible.y - rect.y, rect.y + rect.height - visible.y - visible.height];
  if (isTextField(element) || node.role === 'codebox') style += `;clip-path:inset(${top}px 0 ${bottom}px)`;

  if (node.role === 'codebox') {
    codeBox(node.id).update(node, element.dataset.sent !== node.value);
    element.dataset.sent = node.value;
  } else if (isTextField(element)) {
    if (element.value !== node.value && element.dataset.sent !== node.value) {
      element.value = node.value;
      if (node.role === 'console') requestAnimationFrame(() => (element.scrollTop = element.scrollHeight));
    }
    element.dataset.sent = node.value;
    setAttribute(element, 'aria-label', node.label);
    setAttribute(element, 'placeholder', node.help);
  } else if (element instanceof HTMLTableElement) {
    setAttribute(element, 'aria-label', node.label);
    updateDataTable(element, node.value);
  } else if (node.role === 'grid' || node.role === 'table') {
    setAttribute(element, 'aria-label', node.label);
    updateGrid(element, node);
  } else {
    const ranged = node.role === 'slider' || node.role === 'progressbar';
    if (element.role) setAttribute(element, 'aria-label', ranged ? node.label : labelled);
    else setText(element, labelled);
    setAttribute(element, 'aria-valuenow', ranged ? Math.round(node.position * 100) : null);
    setAttribute(element, 'aria-valuetext', ranged ? node.value : null);
    setAttribute(element, 'aria-description', node.help || null);
    setAttribute(element, node.role === 'disclosure' ? 'aria-expanded' : 'aria-pressed', node.on);
    // Not `disabled`: that would take the focus from a button that has just been used up.
    setAttribute(element, 'aria-disabled', node.disabled || null);
  }
  setAttribute(element, 'style', style);
}
