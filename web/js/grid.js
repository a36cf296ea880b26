import { setAttribute, setText } from './dom.js';

/** @type {Record<string, string>} The letters of ui::Origin. */
const ORIGINS = { g: 'given', d: 'by propagation', e: '', r: 'revealed' };

/**
 * Fills an element with a grid's rows and cells.
 * @param {HTMLElement} element
 * @param {import('./types.js').UiNode} node
 */
export function updateGrid(element, node) {
  const size = Math.sqrt(node.value.length);
  const interactive = node.role === 'grid';
  /** @type {(role: string, ...children: HTMLElement[]) => HTMLElement} */
  const part = (role, ...children) => {
    const made = document.createElement('div');
    made.role = role;
    made.append(...children);
    return made;
  };
  if (element.childElementCount !== size) {
    const cells = () => Array.from({ length: size }, () => part(interactive ? 'gridcell' : 'cell'));
    element.replaceChildren(...Array.from({ length: size }, () => part('row', ...cells())));
  }

  const activeId = `cell-${node.position}`;
  element.querySelectorAll(':scope > * > *').forEach((cell, index) => {
    const [symbol, letter] = [node.value[index], node.help[index]];
    const words = symbol === '.' ? ['blank'] : [symbol, ORIGINS[letter.toLowerCase()], letter in ORIGINS ? '' : 'in conflict'];
    setText(cell, words.filter(Boolean).join(', '));
    if (interactive) setAttribute(cell, 'id', index === node.position ? activeId : null);
  });
  setAttribute(element, 'aria-activedescendant', interactive && node.position >= 0 ? activeId : null);
}
