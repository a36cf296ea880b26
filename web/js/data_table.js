import { setText } from './dom.js';

/**
 * Fills a table from tab-separated lines. The first line and the first column are headings.
 * @param {HTMLTableElement} table
 * @param {string} text
 */
export function updateDataTable(table, text) {
  const lines = text.split('\n').map((line) => line.split('\t'));
  if (table.rows.length !== lines.length || table.rows[0].cells.length !== lines[0].length) {
    table.replaceChildren();
    lines.forEach((line, r) => {
      const heading = () => Object.assign(document.createElement('th'), { scope: r === 0 ? 'col' : 'row' });
      table.insertRow().append(...line.map((_, c) => (r === 0 || c === 0 ? heading() : document.createElement('td'))));
    });
  }
  lines.forEach((line, r) => line.forEach((cell, c) => setText(table.rows[r].cells[c], cell)));
}
