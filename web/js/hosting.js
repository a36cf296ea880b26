/** Only tools/site's copy of the page has a manifest, and a service worker beside it. */
export async function keepForOffline() {
  if (!document.querySelector('link[rel=manifest]') || window !== parent) return;
  try {
    await navigator.serviceWorker.register('service-worker.js');
  } catch {
    // On plain HTTP, or with storage blocked, the page works online only.
  }
}
