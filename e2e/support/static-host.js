// A static host with no compression or other features, on a loopback origin of its own.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";

const types = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
};

/**
 * Starts a host. It reads `options` at each request, so a test may change them.
 *
 * - `folder`: the files to serve
 * - `base`: the sub-path they are under, such as "/~ada/course/"
 * - `pages`: more files, as text by their path from the origin
 * - `encodesGz`: whether .gz files are sent with Content-Encoding, as some Apache settings do
 * - `cors`: whether other origins may read the files
 * - `cacheControl`: such as "max-age=31536000"
 * - `refuse`: a pattern of paths to answer with 404
 *
 * The host has the `url` of its folder, its `origin`, its `options`, the paths of
 * its `requests` so far, and `close`, which takes it off the network.
 */
export async function staticHost(given = {}) {
  const options = { base: "/", pages: {}, cors: false, cacheControl: "no-store", ...given };
  const requests = [];

  async function read(name) {
    if (options.refuse?.test(name)) return null;
    if (Object.hasOwn(options.pages, name)) return options.pages[name];
    if (!options.folder || !name.startsWith(options.base)) return null;
    return readFile(path.join(options.folder, name.slice(options.base.length))).catch(() => null);
  }

  const server = createServer(async (request, response) => {
    const name = new URL(request.url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    requests.push(name);
    const body = await read(name);
    if (body === null) {
      // Browsers ask for an icon on their own, and log an error for a 404.
      response.writeHead(name === "/favicon.ico" ? 204 : 404).end();
      return;
    }
    const extension = path.extname(name);
    response.setHeader("Content-Type", types[extension] ?? "text/plain");
    if (options.encodesGz && extension === ".gz") response.setHeader("Content-Encoding", "gzip");
    response.setHeader("Cache-Control", options.cacheControl);
    if (options.cors) response.setHeader("Access-Control-Allow-Origin", "*");
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));

  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () =>
    new Promise((resolve) => {
      server.close(resolve);
      server.closeAllConnections();
    });
  return { url: origin + options.base, origin, options, requests, close };
}
