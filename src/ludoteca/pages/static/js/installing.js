/** Starts the service worker, which gives an installed Ludoteca a page to show without a connection. */

// On localhost it would be allowed too, but would stay on in front of whatever uses that port next.
if (location.protocol === "https:") {
  const address = new URL(`../../service-worker.js?lang=${document.documentElement.lang}`, import.meta.url);
  // A browser that refuses, as in a private window, loses only that page.
  addEventListener("load", () => navigator.serviceWorker?.register(address).catch(() => {}));
}

export {};
