/** Only tools/site's copy of the page has a manifest, and a service worker beside it. */
export function keepForOffline() {
  if (!document.querySelector('link[rel=manifest]') || window !== parent) return;
  // Where that is refused, the page still works online.
  navigator.serviceWorker?.register('service-worker.js').catch(() => {});
}
