// The service worker keeps one whole release, and touches no other files.
import { cp, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { expectRooms, ready } from "./support/app.js";
import { expect, test } from "./support/test.js";

const forAYear = "max-age=31536000";
const release = (page) => page.locator("script[data-release]").getAttribute("data-release");
const wasms = (host) => host.requests.filter((name) => name.includes("/app."));

/** Opens the page, and waits until it has been stored. */
async function visit(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
  await ready(page);
  await page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    await navigator.locks.request(`dungeon-game ${new URL("./", location.href)}`, () => {});
  });
}

/** The paths in each of the origin's caches. */
const stored = (page) =>
  page.evaluate(async () => {
    const paths = async (name) => (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
    return Object.fromEntries(await Promise.all((await caches.keys()).map(async (name) => [name, await paths(name)])));
  });

/** A later release of a site: the same program under another release's names. */
async function nextRelease(site) {
  const folder = test.info().outputPath("next");
  await cp(site, folder, { recursive: true });
  const hash = "0123456789abcdef";
  let page = await readFile(`${folder}/index.html`, "utf8");
  for (const name of await readdir(`${folder}/web`)) {
    if (!/^(app|start)\./.test(name)) continue;
    const renamed = name.replace(/[0-9a-f]{16}/, hash);
    await rename(`${folder}/web/${name}`, `${folder}/web/${renamed}`);
    page = page.replace(name, renamed);
  }
  await writeFile(`${folder}/index.html`, page.replace(/data-release="\w+"/, `data-release="${hash}"`));
  return { folder, hash };
}

test("after one visit, any link opens with the host gone", async ({ page, host }) => {
  const gone = await host({ base: "/course/" });
  await visit(page, gone.url);
  await gone.close();
  await visit(page, `${gone.url}index.html?from=mail#grid=-41`);
  expect(page.url()).toContain("grid=-41");
});

test.describe("where the host refuses the wasm's file", () => {
  test.use({ expectedErrors: /404|ERR_FAILED/ });

  test("the packed script is stored in its place", async ({ page, host }) => {
    const gone = await host({ refuse: /\.gz$/ });
    await visit(page, gone.url);
    await gone.close();
    await visit(page, `${gone.url}#grid=-41`);
    await expectRooms(page, "-41");
  });
});

test("two visits download the wasm once, even from a host that forbids caching", async ({ page, host }) => {
  const strict = await host({ cacheControl: "no-store" });
  await visit(page, strict.url);
  await visit(page, strict.url);
  expect(wasms(strict)).toEqual([expect.stringMatching(/\.gz$/)]);
});

test("the page can be installed", async ({ page, context, host }) => {
  const { url } = await host({ base: "/course/" });
  await visit(page, url);
  const browser = await context.newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: url, scope: url, display: "kStandalone" });
  const widths = await page.evaluate(
    (icons) =>
      Promise.all(icons.map(async ({ url }) => (await createImageBitmap(await (await fetch(url)).blob())).width)),
    manifest.icons,
  );
  expect(widths).toEqual([192, 512, 512]);
});

test("a new release shows at the next visit, and replaces the stored one", async ({ page, host, site }) => {
  const lazy = await host({ cacheControl: forAYear });
  await visit(page, lazy.url);
  const { folder, hash } = await nextRelease(site);
  lazy.options.folder = folder;
  await visit(page, lazy.url);
  expect(await release(page)).toBe(hash);
  const [paths] = Object.values(await stored(page));
  expect(paths.filter((path) => /\/(app|start)\./.test(path))).toEqual([
    `/web/app.wasm.${hash}.gz`,
    `/web/start.${hash}.js`,
  ]);
  await lazy.close();
  await visit(page, lazy.url);
  expect(await release(page)).toBe(hash);
});

test.describe("a release that is half uploaded", () => {
  test.use({ expectedErrors: /404/ });

  test("fails cleanly, and leaves the stored one whole", async ({ page, host, site }) => {
    const uploading = await host();
    await visit(page, uploading.url);
    const before = await release(page);
    Object.assign(uploading.options, { folder: (await nextRelease(site)).folder, refuse: /\/app\./ });
    await page.reload();
    await expect(page.locator("#failure")).toBeVisible();
    await uploading.close();
    await visit(page, uploading.url);
    expect(await release(page)).toBe(before);
  });
});

test("two copies and another app share an origin without harming each other", async ({ page, host }) => {
  const shared = await host({ pages: { "/notes/index.html": "<!doctype html><title>Notes</title>" } });
  await page.goto(`${shared.origin}/notes/`);
  await page.evaluate(async () => (await caches.open("notes")).add("/notes/"));
  await visit(page, shared.url);
  const first = (await stored(page))[`dungeon-game ${shared.url}`];
  expect(first).toContain("/");

  shared.options.base = "/copy/";
  await visit(page, `${shared.origin}/copy/`);
  await expect
    .poll(() => stored(page))
    .toEqual({
      notes: ["/notes/"],
      [`dungeon-game ${shared.url}`]: first,
      [`dungeon-game ${shared.origin}/copy/`]: first.map((path) => `/copy${path}`),
    });
  expect((await page.goto(`${shared.origin}/notes/`)).fromServiceWorker()).toBe(false);
});

test("a cache that another app emptied is filled again", async ({ page, host }) => {
  const { url } = await host();
  await visit(page, url);
  const before = await stored(page);
  expect(await page.evaluate((name) => caches.delete(name), `dungeon-game ${url}`)).toBe(true);
  await visit(page, url);
  await expect.poll(() => stored(page)).toEqual(before);
});
