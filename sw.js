// Dungeon Game's service worker: it serves the release that start.js stored.
// It only reads, and only its own cache. A piece's name holds its hash, so a
// stored piece is never stale and releases cannot mix.
(() => {
  /** @type {ServiceWorkerGlobalScope} */
  const worker = /** @type {never} */ (self);
  const home = worker.registration.scope;
  const piece = /^web\/[\w.-]+\.[0-9a-f]{16}\.\w+$/;
  const networkTimeout = 3000; // milliseconds to wait for the network when there is a stored page

  /** @param {string} url */
  const stored = (url) =>
    caches.match(url, { cacheName: `dungeon-game ${home}`, ignoreVary: true }).catch(() => undefined);

  /**
   * The host's page comes first, so a new release shows at the next visit.
   * @param {Request} request
   */
  async function page(request) {
    const fresh = fetch(request, { cache: "no-cache" });
    const arrived = fresh.catch(() => null);
    const storedPage = await stored(home);
    if (!storedPage) return fresh;
    /** @type {Response | null} */
    const answer = await Promise.race([arrived, new Promise((resolve) => setTimeout(resolve, networkTimeout, null))]);
    return answer && answer.status < 500 ? answer : storedPage;
  }

  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    if (request.method !== "GET" || !request.url.startsWith(home)) return;
    const [path] = request.url.slice(home.length).split(/[?#]/);
    if (path === "" || path === "index.html") event.respondWith(page(request));
    else if (piece.test(path)) event.respondWith(stored(request.url).then((found) => found ?? fetch(request)));
  });
})();
