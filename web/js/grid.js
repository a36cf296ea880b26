import { setAttribute } from './dom.js';

/** @type {Record<string, string>} The letters of ui::Origin. */
const ORIGINS = { g: 'given', d: 'by logic', e: '', r: 'revealed', p: '' };

/** @typedef {{element: HTMLElement, text: Text, shown: string}} Cell */

/** @type {WeakMap<HTMLElement, Cell[]>} Reading 625 cells back from the DOM would take half a frame. */
const cellsOf = new WeakMap();

/** @type {(role: string, ...children: Node[]) => HTMLElement} */
function part(role, ...children) {
  const made = document.createElement('div');
  made.role = role;
  made.append(...children);
  return made;
}

/** @type {(element: HTMLElement, size: number, role: string) => Cell[]} */
function buildCells(element, size, role) {
  const cells = Array.from({ length: size * size }, () => new Text()).map((text) => ({ element: part(role, text), text, shown: '' }));
  const row = (/** @type {number} */ index) => part('row', ...cells.slice(index * size, (index + 1) * size).map((cell) => cell.element));
  element.replaceChildren(...Array.from({ length: size }, (_, index) => row(index)));
  cellsOf.set(element, cells);
  return cells;
}

/**
 * Fills an element with a grid's rows and cells.
 * @param {HTMLElement} element
 * @param {import('./types.js').UiNode} node
 */
export function updateGrid(element, node) {
  const interactive = node.role === 'grid';
  const known = cellsOf.get(element);
  const cells = known?.length === node.value.length ? known : buildCells(element, Math.sqrt(node.value.length), interactive ? 'gridcell' : 'cell');

  const spoken = node.spoken.split('\n');
  cells.forEach((cell, index) => {
    const [symbol, letter] = [spoken[index] || node.value[index], node.help[index]];
    if (cell.shown === symbol + letter) return;
    cell.shown = symbol + letter;
    const words = symbol === '.' ? ['blank'] : [symbol, ORIGINS[letter.toLowerCase()], letter in ORIGINS ? '' : 'in conflict'];
    cell.text.data = words.filter(Boolean).join(', ');
  });

  const active = interactive ? cells[node.position]?.element : undefined;
  if (active) active.id = `cell-${node.position}`;
  setAttribute(element, 'aria-activedescendant', active?.id ?? null);
}
