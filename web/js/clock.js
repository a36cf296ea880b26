/**
 * @param {() => void} wake Asks for a frame.
 * @param {() => void} drawNow A hidden page gets no frames, and may get no other chance to save.
 */
export function createClock(wake, drawNow) {
  let timer = 0;
  let before = 0;
  let shownAt = document.hidden ? null : 0;
  const timeOnShow = () => before + (shownAt === null ? 0 : performance.now() - shownAt);
  document.addEventListener('visibilitychange', () => {
    before = timeOnShow();
    shownAt = document.hidden ? null : performance.now();
    drawNow();
  });
  return {
    timeOnShow,
    isHidden: () => document.hidden,
    date: () => Date.now(),

    /** @param {number} milliseconds */
    wakeIn(milliseconds) {
      clearTimeout(timer);
      timer = window.setTimeout(wake, milliseconds);
    },
  };
}
