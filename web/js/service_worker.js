// Keeps the hosted page for when there is no network. It asks the network first, so that a new
// release is taken up at once and a link is never opened by an older page than its sender's.

/** @typedef {Event & {request: Request, waitUntil: (work: Promise<unknown>) => void, respondWith: (response: Promise<Response>) => void}} WorkerEvent */

/** Milliseconds after which a slow network gives way to the copy. */
const PATIENCE = 3000;
const PAGE = new URL('./', location.href).href;
const CACHE = `evodoku ${PAGE}`;

async function renew() {
  const response = await fetch(PAGE, { cache: 'no-cache' });
  if (!response.ok || response.redirected) throw new Error(`The host answered ${response.status}.`);
  await (await caches.open(CACHE)).put(PAGE, response.clone());
  return response;
}

/** @param {WorkerEvent} event */
async function freshOrKept(event) {
  const fresh = renew();
  event.waitUntil(fresh.catch(() => {}));
  const kept = await caches.match(PAGE, { cacheName: CACHE });
  if (!kept) return fresh.catch(() => fetch(event.request));
  return Promise.race([fresh.catch(() => kept), new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))]);
}

addEventListener('install', (event) => /** @type {WorkerEvent} */ (event).waitUntil(renew()));
addEventListener('fetch', (plain) => {
  const event = /** @type {WorkerEvent} */ (plain);
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.mode === 'navigate' && [PAGE, `${PAGE}index.html`].includes(origin + pathname)) event.respondWith(freshOrKept(event));
});
