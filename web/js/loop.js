/**
 * @typedef {object} Loop
 * @property {() => void} wake Asks for a frame.
 * @property {(give?: () => void) => void} now Gives input and draws its result at once. Browsers
 *   allow copying, sharing and choosing a file only while the user's event is being handled.
 * @property {(paused: boolean) => void} pause
 */

/**
 * Runs frames while there is something to do, and none when there is not.
 * @param {(work: boolean) => boolean} frame Returns whether another is wanted.
 * @param {() => boolean} settled Whether the last frame shows the result of all input.
 * @returns {Loop}
 */
export function createLoop(frame, settled) {
  const MOST_FRAMES_AT_ONCE = 4;
  let requested = false;
  let drawing = false;
  let paused = false;
  /** The first frame is shown before any work is done. */
  let begun = false;

  /** @param {boolean} work */
  function draw(work) {
    drawing = true;
    const more = frame(work);
    drawing = false; // A frame that threw stays "drawing", which stops the loop.
    if (more) wake();
  }

  function wake() {
    if (requested) return;
    requested = true;
    requestAnimationFrame(() => {
      requested = false;
      if (paused || drawing) return;
      draw(begun);
      begun = true;
    });
  }

  return {
    wake,
    now(give) {
      if (paused || drawing) return;
      give?.();
      let frames = 0;
      do draw(false);
      while (!settled() && ++frames < MOST_FRAMES_AT_ONCE);
    },
    pause(value) {
      paused = value;
      wake();
    },
  };
}
