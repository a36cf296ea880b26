import { watchAddress } from './address.js';
import { createArchive } from './archive.js';
import { backupName, restoreBackup, writeBackup } from './backup.js';
import { createClock } from './clock.js';
import { rememberRestoredState, watchDisplay } from './display.js';
import { byId } from './dom.js';
import { compileEngine, startEngine } from './engine.js';
import { CONTEXT_LOST, NO_WEBGL, crashed, explain, forbiddenByPolicy, whyNoEngine } from './failure.js';
import { shareScrolling } from './framing.js';
import { createHost } from './host.js';
import { keepForOffline } from './hosting.js';
import { watchImports } from './importing.js';
import { watchKeyboard } from './keyboard.js';
import { createLettering } from './lettering.js';
import { createLoop } from './loop.js';
import { createMarker } from './marker.js';
import { createMirror } from './mirror.js';
import { createPictureReader } from './pictures.js';
import { watchPointer } from './pointer.js';
import { watchPrinting } from './printing.js';
import { createRace } from './race.js';
import { createSharing } from './sharing.js';
import { createStorage } from './storage.js';
import { createStudy } from './study.js';

/** Starts the engine and connects it to the document. */
export async function startApp() {
  const canvas = /** @type {HTMLCanvasElement} */ (byId('canvas'));
  // SDL gets this same context, and its own request would ask for costly multisampling.
  const gl = canvas.getContext('webgl', { alpha: false, antialias: false, depth: false });
  if (!gl) return explain(NO_WEBGL);
  rememberRestoredState(gl);
  const module = await compileEngine(byId('engine').textContent).catch(() => null);
  if (!module) return explain(await whyNoEngine());

  const loop = createLoop(frame, () => page.settled());
  loop.pause(true); // Until there is a page.
  /** @param {string} message C++ may cause one in the middle of a frame. */
  const complain = (message) => message && queueMicrotask(() => loop.now(() => page.complain(message)));
  const storage = createStorage(loop.wake);
  const sharing = createSharing(complain, loop.wake);
  const archive = createArchive(loop.wake, (link) => engine.respellPlan(link));
  const host = {
    ...createHost(),
    ...createClock(loop.wake, loop.now),
    ...storage,
    ...sharing,
    saveBackup: async () => sharing.download(backupName(), 'application/json', await writeBackup(storage, archive)),
  };
  const engine = await startEngine(module, { canvas, host, createLettering, archive, study: createStudy(module, archive, loop.wake), race: createRace(module), marker: createMarker(module, loop.wake) });
  if (getComputedStyle(canvas).position !== 'fixed') return explain(forbiddenByPolicy("style-src 'unsafe-inline'"));
  const display = watchDisplay(canvas, gl, loop.wake);
  const page = new engine.Page(display());
  const updateMirror = createMirror(byId('mirror'), page, loop);
  if (!page.open()) return explain(NO_WEBGL);
  loop.pause(false);

  /** @param {boolean} work */
  function frame(work) {
    try {
      const more = page.frame(display(), work);
      updateMirror();
      return more;
    } catch (error) {
      explain(crashed(error));
      throw error;
    }
  }

  watchPointer(canvas, page, loop);
  shareScrolling(canvas, page);
  watchKeyboard(page, loop);
  const arrival = watchAddress(
    (fragment, place) => loop.now(() => page.navigate(fragment, place)),
    () => loop.now(() => page.pressKey('Escape')),
  );
  // Nobody would see a frame that was drawn before the browser asks for its first.
  page.navigate(arrival.fragment, arrival.place);
  const pictures = createPictureReader(module, engine, page, loop);
  /** @param {Blob} blob */
  const readBackup = (blob) =>
    restoreBackup(blob, storage, archive).then(
      (message) => loop.now(() => page.restored(message)),
      (error) => complain(error.message),
    );
  Object.assign(host, pictures, watchImports(page, loop, pictures.readPicture, readBackup), watchPrinting(page, complain));

  addEventListener('securitypolicyviolation', ({ blockedURI, effectiveDirective, disposition }) => {
    if (disposition === 'enforce' && blockedURI.startsWith('blob')) complain(forbiddenByPolicy(effectiveDirective === 'img-src' ? 'img-src blob: data:' : 'worker-src blob:'));
  });
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault(); // Asks for it back.
    loop.pause(true);
    explain(CONTEXT_LOST);
  });
  canvas.addEventListener('webglcontextrestored', () => {
    page.restoreContext();
    explain('');
    loop.pause(false);
  });

  Object.assign(window, {
    evodoku: { state: () => page.state(), controls: () => page.controls() },
    evodokuBenchmark: { solve: engine.solveNow }, // For tools/bench alone: it blocks the page.
  });
  keepForOffline();
}
