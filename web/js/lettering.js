// Draws the lines that have a character which the canvas's font lacks; see ui/lettering.hpp.

/**
 * @param {ArrayBufferView<ArrayBuffer>} regular
 * @param {ArrayBufferView<ArrayBuffer>} bold
 */
export function createLettering(regular, bold) {
  for (const [weight, file] of Object.entries({ 400: regular, 600: bold })) document.fonts.add(new FontFace('Evodoku', file, { weight }));
  const canvas = document.createElement('canvas');
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));

  /** @type {(text: string, size: number, strong: boolean) => number} */
  function width(text, size, strong) {
    context.font = `${strong ? 600 : 400} ${size}px Evodoku, system-ui, sans-serif`;
    return context.measureText(text).width;
  }

  return {
    width,
    /** @type {(text: string, size: number, strong: boolean, colour: string) => import('./types.js').Bitmap} */
    draw(text, size, strong, colour) {
      canvas.width = Math.ceil(width(text, size, strong)) + 1;
      canvas.height = 2 * Math.ceil(size);
      width('H', size, strong); // Resizing has reset the font.
      context.fillStyle = colour;
      context.fillText(text, 0, Math.round((canvas.height + context.measureText('H').actualBoundingBoxAscent) / 2));
      return { width: canvas.width, height: canvas.height, data: new Uint8Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer) };
    },
  };
}
