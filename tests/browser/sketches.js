// Screenshots of made-up apps, drawn on a canvas.

/**
 * A PNG of 9x9 grids side by side, with cells of 60 pixels. Each has `givens`, and may have `entries` in
 * `entryFont`, shaded givens, `marks` as [cell, text], `lines` and `dots` as pairs of cells, and `clues` above it.
 */
export async function sketched(page, ...grids) {
  const url = await page.evaluate((all) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 640 * all.length + 40, height: 700 });
    const pen = Object.assign(canvas.getContext('2d'), { textAlign: 'center', textBaseline: 'middle', fillStyle: 'white' });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.translate(70, 90);
    const middle = (cell) => [30 + 60 * (cell % 9), 30 + 60 * Math.floor(cell / 9)];
    const write = (digits, font) => [...digits].forEach((digit, cell) => digit === '.' || Object.assign(pen, { font, fillStyle: '#222' }).fillText(digit, ...middle(cell)));
    const line = (from, to, lineWidth, strokeStyle) => Object.assign(pen, { lineWidth, strokeStyle }).stroke(new Path2D(`M${from}L${to}`));
    for (const { givens, font = '38px sans-serif', entries = '', entryFont = font, shaded, marks = [], lines = [], dots = [], clues = '' } of all) {
      pen.fillStyle = '#ddd';
      [...givens].forEach((digit, cell) => shaded && digit !== '.' && pen.fillRect(...middle(cell).map((at) => at - 30), 60, 60));
      for (const [from, to] of lines) line(middle(from), middle(to), 14, '#bbb');
      for (let at = 0; at <= 540; at += 60) {
        for (const ends of [[[at, 0], [at, 540]], [[0, at], [540, at]]]) line(...ends, at % 180 ? 1 : 3, '#333');
      }
      write(givens, font);
      write(entries, entryFont);
      for (const [cell, text] of marks) Object.assign(pen, { font: '20px sans-serif', fillStyle: '#26c' }).fillText(text, ...middle(cell));
      pen.fillStyle = '#222';
      for (const pair of dots) pen.fill(new Path2D(`M${[0, 1].map((axis) => (middle(pair[0])[axis] + middle(pair[1])[axis]) / 2 - 7 * axis)}a7,7 0 1 0 0.01,0`));
      [...clues].forEach((clue, column) => Object.assign(pen, { font }).fillText(clue, 30 + 60 * column, -30));
      pen.translate(640, 0);
    }
    return canvas.toDataURL();
  }, grids);
  return Buffer.from(url.split(',')[1], 'base64');
}
