/** Shows a page of our own when the server cannot be reached. The server puts `offlinePage` before this. */

{
  // The types of a worker and of a page cannot be checked in one run.
  const worker = /** @type {any} */ (self);
  // What a proxy answers while Ludoteca is down behind it.
  const NOBODY_THERE = [502, 504];

  const offline = () =>
    new Response(worker.offlinePage, {
      status: 503,
      headers: {
        "Content-Type": "text/html; charset=utf-8",
        "Content-Security-Policy": "default-src 'none'; style-src data:; img-src data:; frame-ancestors 'none'",
      },
    });

  /** @param {{request: Request, preloadResponse?: Promise<Response | undefined>}} event */
  const fromTheServer = async ({ request, preloadResponse }) => {
    const response = (await preloadResponse) ?? (await fetch(request));
    return NOBODY_THERE.includes(response.status) ? offline() : response;
  };

  worker.addEventListener("install", (/** @type {any} */ event) => {
    // Scripts, pictures and moves then never wait for this worker to wake.
    event.addRoutes?.(["cors", "no-cors"].map((requestMode) => ({ condition: { requestMode }, source: "network" })));
    worker.skipWaiting();
  });
  worker.addEventListener("activate", (/** @type {any} */ event) => {
    event.waitUntil(worker.registration.navigationPreload?.enable());
  });
  worker.addEventListener("fetch", (/** @type {any} */ event) => {
    const { mode, method } = event.request;
    if (mode === "navigate" && method === "GET") event.respondWith(fromTheServer(event).catch(offline));
  });
}
