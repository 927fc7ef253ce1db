// Starts the Go program, and says so when it can't. The script's own tag names
// the other pieces, so that a release can rename them; in a single file there
// is no src, and the pieces are inline.
(() => {
  const root = document.documentElement;
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const { loader = "", wasm = "", packed = "", size, release } = script.dataset;
  // A sandboxed frame or a file has no origin, so few hosts let it fetch.
  const canFetch = self.origin !== "null" && location.protocol !== "file:";
  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

  /**
   * What this script shares with wasm_exec.js, the packed script and the program.
   * @typedef {{importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void>, _resume(): void}} Go
   * @typedef {{Go: new () => Go, fs: {writeSync(fd: number, bytes: Uint8Array): number}}} Loader
   * @type {Loader & {dungeonWasm?: string, dungeonSingleFile?: () => string}}
   */
  const shared = /** @type {never} */ (window);

  /** @param {string} src */
  function loadScript(src) {
    return new Promise((onload, reject) => {
      const onerror = () => reject(new Error(`${src} did not load`));
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    });
  }

  /** @param {Response} response */
  async function showProgress(response) {
    // Content-Length counts compressed bytes, and the body yields plain ones.
    const total = Number(size ?? (response.headers.has("Content-Encoding") || response.headers.get("Content-Length")));
    const reader = response.body?.getReader();
    await new Promise((resolve) => setTimeout(resolve, 500)); // a quick start need not pay for a bar
    for (let received = 0; reader && total > 1 && root.dataset.state === "loading"; ) {
      const { value } = await reader.read();
      if (!value) return;
      received += value.length;
      document.getElementById("progress")?.setAttribute("value", String(received / total));
    }
    await reader?.cancel();
  }

  /** @param {Response} response */
  const gunzip = (response) => response.body?.pipeThrough(new DecompressionStream("gzip"));

  /** @returns {Promise<{module: WebAssembly.Module, copy?: Response}>} the program, and its download to keep */
  async function compile() {
    const response = script.src && canFetch ? await fetch(wasm).catch(() => null) : null;
    if (!response?.ok) {
      // Some hosts refuse the wasm's file, but every host serves a script.
      // A script's progress is unknown. The bar that says so is animated, which would slow a quick start.
      setTimeout(() => document.getElementById("progress")?.removeAttribute("value"), 500);
      await (script.src ? loadScript(packed) : parsed);
      return { module: await WebAssembly.compile(await unpack()) };
    }
    const copy = response.clone();
    showProgress(response.clone()).catch(() => {}); // a broken download fails the compile too
    return { module: await WebAssembly.compileStreaming(await asWasm(response)), copy };
  }

  /**
   * The download as plain wasm, with the type that a streaming compile needs.
   * @param {Response} response
   */
  async function asWasm(response) {
    if (wasm.endsWith(".wasm") && response.headers.get("Content-Type") === "application/wasm") return response;
    // Some hosts have the browser unzip a .gz file, so only its first byte tells whether it is still gzipped.
    const reader = response.clone().body?.getReader();
    const gzipped = (await reader?.read())?.value?.[0] === 0x1f;
    reader?.cancel().catch(() => {});
    return new Response(gzipped ? gunzip(response) : response.body, {
      headers: { "Content-Type": "application/wasm" },
    });
  }

  /** Undoes the packed script's base64 and gzip. */
  function unpack() {
    if (!shared.dungeonWasm) throw new Error("the program is missing, or the file was cut short");
    const text = atob(shared.dungeonWasm);
    delete shared.dungeonWasm;
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return new Response(gunzip(new Response(bytes))).arrayBuffer();
  }

  /** Lets a single file make copies of itself as it was before the program changed it. */
  function rememberSingleFile() {
    const page = /** @type {HTMLElement} */ (root.cloneNode(true));
    for (const key of ["state", "embed", "theme"]) delete page.dataset[key];
    page.querySelector(".page")?.setAttribute("class", "page loading");
    page.querySelector("waiting-board")?.replaceChildren();
    shared.dungeonSingleFile = () => `<!doctype html>\n${page.outerHTML}\n`;
  }

  /**
   * Runs the program, which ends only if it crashes.
   * @param {Go} go
   * @param {WebAssembly.Instance} instance
   */
  function run(go, instance) {
    let panicLine = "";
    /** @param {unknown} [error] */
    const stopped = (error) => fail("The dungeon has stopped. Reload to carry on.", panicLine || error);
    const { writeSync } = shared.fs;
    let line = "";
    shared.fs.writeSync = (fd, bytes) => {
      const lines = (line + new TextDecoder().decode(bytes)).split("\n");
      line = lines.pop() ?? "";
      panicLine ||= lines.find((text) => /^(panic|fatal error): /.test(text)) ?? "";
      return writeSync(fd, bytes);
    };
    // A trap or a stack overflow is thrown at whichever event woke the program.
    const resume = go._resume.bind(go);
    go._resume = () => {
      try {
        resume();
      } catch (error) {
        stopped(error);
        throw error;
      }
    };
    go.run(instance).then(stopped, stopped);
  }

  /**
   * @param {string} advice
   * @param {unknown} cause
   */
  async function fail(advice, cause) {
    if (root.dataset.state === "failed") return;
    root.dataset.state = "failed";
    await parsed;
    document.getElementById("failure")?.removeAttribute("hidden");
    const reason = cause instanceof Error ? cause.message : cause;
    document.getElementById("failure-text")?.append(reason ? `${advice} (${reason})` : advice);
    document.getElementById("reload")?.addEventListener("click", () => location.reload());
  }

  /**
   * Stores this release for sw.js to serve offline. The page does the storing
   * because it already holds the wasm and knows that it compiles, and because
   * each visit then refills a cache that another app on the origin has emptied.
   * @param {Response} [download] the wasm, unless the packed script was loaded in its place
   */
  async function keepOffline(download) {
    const home = new URL("./", location.href).href;
    const worker = `${home}sw.js`;
    if (![home, `${home}index.html`].includes(location.origin + location.pathname)) return;
    const current = await navigator.serviceWorker.getRegistration(home);
    const owner = current?.scope === home && (current.active ?? current.waiting ?? current.installing);
    if (owner && owner.scriptURL !== worker) return;

    const name = `dungeon-game ${home}`;
    const tags = document.head.querySelectorAll('script[src^="./web/"], link[href^="./web/"]');
    const paths = [...tags].map((tag) => tag.getAttribute("src") ?? tag.getAttribute("href"));
    if (download) paths.unshift(wasm);
    const pieces = paths.map((path) => new URL(path ?? "", home).href);
    await navigator.locks.request(name, async () => {
      const page = await fetch(location.pathname);
      const text = await page.text();
      if (!text.includes(`data-release="${release}"`)) return;
      const cache = await caches.open(name);
      for (const piece of pieces) {
        if (await cache.match(piece, { ignoreVary: true })) continue;
        await (download && piece === pieces[0] ? cache.put(piece, download) : cache.add(piece));
      }
      // The page goes in last and the old pieces go after it, so what is stored always runs.
      await cache.put(home, new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
      for (const { url } of await cache.keys()) {
        if (url !== home && !pieces.includes(url)) await cache.delete(url, { ignoreVary: true });
      }
      await navigator.serviceWorker.register(worker);
    });
  }

  async function start() {
    if (!self.WebAssembly) throw new Error("this browser has WebAssembly turned off");
    const [{ module, copy }] = await Promise.all([compile(), script.src && loadScript(loader), parsed]);
    if (!script.src) rememberSingleFile();
    const go = new shared.Go();
    run(go, await WebAssembly.instantiate(module, go.importObject));
    if (release && script.src && window === top && !root.dataset.embed) {
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))); // the board comes first
      keepOffline(copy).catch(() => {}); // private windows, full disks and plain http get no offline copy
    }
  }

  root.dataset.state = "loading";
  if (!canFetch) document.querySelector('link[rel="manifest"]')?.remove();
  start().catch((error) => fail("The dungeon could not load. Check your connection, then reload.", error));
})();
