/** Beyond this a canvas costs more to fill than its sharpness is worth. */
const MOST_PIXELS = 16e6;

/**
 * ImGui reads these in each frame and puts them back, so they never change. Each reading would wait for all drawing so far.
 * @param {WebGLRenderingContext} gl
 */
export function rememberRestoredState(gl) {
  const ask = gl.getParameter.bind(gl);
  /** @type {number[]} */
  const names = [gl.SCISSOR_BOX, gl.BLEND_SRC_RGB, gl.BLEND_DST_RGB, gl.BLEND_SRC_ALPHA, gl.BLEND_DST_ALPHA, gl.BLEND_EQUATION_RGB, gl.BLEND_EQUATION_ALPHA];
  const known = new Map(names.map((name) => [name, ask(name)]));
  gl.getParameter = (name) => known.get(name) ?? ask(name);
}

/**
 * Follows the canvas's size and the user's preferences.
 * @param {HTMLCanvasElement} canvas
 * @param {WebGLRenderingContext} gl
 * @param {() => void} onChange
 * @returns {() => import('./types.js').Display}
 */
export function watchDisplay(canvas, gl, onChange) {
  // Past this, which is 4,096 on many phones, the browser would crop the drawing in silence.
  const longestSide = Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE), ...gl.getParameter(gl.MAX_VIEWPORT_DIMS));
  const [dark, reducedMotion, coarsePointer] = ['(prefers-color-scheme: dark)', '(prefers-reduced-motion: reduce)', '(any-pointer: coarse)'].map((query) => {
    const media = matchMedia(query);
    media.addEventListener('change', onChange);
    return media;
  });

  /** @type {ResizeObserverSize | undefined} */
  let exact;
  const observer = new ResizeObserver(([entry]) => {
    exact = entry.devicePixelContentBoxSize?.[0];
    onChange();
  });
  try {
    observer.observe(canvas, { box: 'device-pixel-content-box' });
  } catch {
    observer.observe(canvas); // Safari has no such box.
  }
  visualViewport?.addEventListener('resize', onChange);
  const watchRatio = () => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchRatio, { once: true });
    onChange();
  };
  watchRatio();

  return () => {
    const { width, height } = canvas.getBoundingClientRect();
    // A pinch magnifies the canvas, so it is drawn with more pixels to stay sharp.
    const room = Math.floor(Math.sqrt(MOST_PIXELS / (width * height + 1)) / devicePixelRatio);
    const pinch = Math.max(1, Math.min(Math.round(visualViewport?.scale ?? 1), room, 3));
    /** The observer knows how the browser rounded, but reports late and ignores emulated ratios. */
    const pixels = (/** @type {number} */ css, /** @type {number} */ observed = NaN) =>
      Math.max(1, Math.abs(observed - css * devicePixelRatio) < 1 ? observed : Math.round(css * devicePixelRatio)) * pinch;
    const wanted = [pixels(width, exact?.inlineSize), pixels(height, exact?.blockSize)];
    const [pixelWidth, pixelHeight] = wanted.map((side) => Math.ceil((side * Math.min(longestSide, Math.max(...wanted))) / Math.max(...wanted)));
    return {
      pixelWidth,
      pixelHeight,
      cssWidth: Math.max(1, width),
      dark: dark.matches,
      reducedMotion: reducedMotion.matches,
      coarsePointer: coarsePointer.matches,
    };
  };
}
