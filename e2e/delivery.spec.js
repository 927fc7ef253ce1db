// The page starts on every kind of host, and says so when it can't.
import { readFile, stat, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { blockStorage, open, ready } from "./support/app.js";
import { iframe, openCourse } from "./support/course.js";
import { dungeon, repository } from "./support/dungeons.js";
import { expect, test } from "./support/test.js";

const programs = (host) => host.requests.filter((name) => name.includes("/app."));
const gzipped = expect.stringMatching(/app\.wasm.*\.gz$/);
const packed = expect.stringMatching(/app\.wasm.*\.js$/);

/** Opens a course page on another origin, and returns its frame. */
async function framed(page, host, address, attributes = "") {
  return (await openCourse(page, host, iframe(address, attributes)))[0];
}

/** Notes in `window.askedForWorker` whether a page began to store itself, which it does before it is ready. */
const watchWorker = (page) =>
  page.addInitScript(() => {
    window.askedForWorker = false;
    const { get } = Object.getOwnPropertyDescriptor(Navigator.prototype, "serviceWorker");
    Object.defineProperty(navigator, "serviceWorker", {
      get() {
        window.askedForWorker = true;
        return get.call(navigator);
      },
    });
  });

async function fails(page, words) {
  await expect(page.locator("#failure-text")).toContainText(words);
  await expect(page.locator("#failure")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-state", "failed");
}

test.describe("it starts", () => {
  test("under a sub-path with an unknown type for the program, from one download", async ({ page, host }) => {
    const { url, ...university } = await host({ base: "/~ada/cs2/" });
    await page.goto(url);
    await ready(page);
    await page.evaluate(() => navigator.serviceWorker.ready);
    expect(programs(university)).toEqual([gzipped]);
  });

  test("within the size budget, on a host that compresses nothing", async ({ page, host, site }) => {
    const plain = await host();
    await page.goto(plain.url);
    await ready(page);
    const sizes = await Promise.all(programs(plain).map(async (name) => (await stat(site + name)).size));
    expect(sizes).toHaveLength(1);
    expect(sizes[0], "bytes of gzipped wasm; docs/architecture.md says what makes it large").toBeLessThanOrEqual(
      3_300_000,
    );
  });

  test("on a host that has the browser unzip .gz files", async ({ page, host }) => {
    await page.goto((await host({ encodesGz: true })).url);
    await ready(page);
  });

  test("from the repository's root", async ({ page, host }) => {
    const root = await host({ folder: repository, base: "/dungeon/" });
    await page.goto(root.url);
    await ready(page);
    await ready(await framed(page, host, root.url, 'sandbox="allow-scripts"'));
  });

  test("anywhere, but stores itself only as the full page of a release", async ({ page, host }) => {
    await watchWorker(page);
    const stores = async (where) => {
      await ready(where);
      return where.locator("html").evaluate(() => window.askedForWorker);
    };
    const { url } = await host();
    await page.goto(`${url}#embed=1`);
    expect(await stores(page)).toBe(false);
    expect(await stores(await framed(page, host, url))).toBe(false);
    await page.goto((await host({ folder: repository })).url);
    expect(await stores(page)).toBe(false);
    await page.goto(url);
    expect(await stores(page)).toBe(true);
  });

  test("in a sandbox, on a host with no CORS", async ({ page, host }) => {
    const plain = await host({ base: "/course/" });
    await ready(await framed(page, host, `${plain.url}#embed=1`, 'sandbox="allow-scripts"'));
    expect(programs(plain)).toEqual([packed]);
  });

  test("in a sandbox, from dungeon serve", async ({ page, host, baseURL }) => {
    await ready(await framed(page, host, `${baseURL}#embed=1`, 'sandbox="allow-scripts"'));
  });

  test("with storage blocked", async ({ page }) => {
    await blockStorage(page);
    await open(page);
  });

  test("from a folder on a disk", async ({ page, site }) => {
    await page.goto(pathToFileURL(`${site}/index.html`).href);
    await ready(page);
  });
});

test.describe("before the wasm arrives", () => {
  test("the problem shows, in the link's look", async ({ page }) => {
    await page.route("**/*.wasm", () => {});
    const looks = {
      "#grid=1&embed=1&theme=dark": { embed: "1", theme: "dark" },
      "#theme%3DLight%26embed%3D1.": { embed: "1", theme: "light" },
      "#view=learn&amp;embed=1": { embed: "1" },
      "#embed=1&embed=0&theme=1&title=a%26theme%3Ddark": {},
      "#50%": {},
    };
    for (const [fragment, look] of Object.entries(looks)) {
      await page.goto("about:blank");
      await page.goto(`./${fragment}`);
      expect(await page.evaluate(() => ({ ...document.documentElement.dataset }))).toEqual({
        state: "loading",
        ...look,
      });
    }
    await expect(page.getByText("what is the least he can start with")).toBeVisible();
    await expect(page.locator("#progress")).toBeVisible();
  });

  test("the bar follows a compressed download to its end", async ({ page }) => {
    await page.route("**/wasm_exec.*", () => {});
    await page.route("**/*.wasm", async (route) => {
      await page.locator("#progress").waitFor();
      await route.continue();
    });
    await page.goto("./", { waitUntil: "commit" });
    await expect(page.locator("#progress")).toHaveAttribute("value", "1");
  });
});

test.describe("with scripts off", () => {
  test.use({ expectedErrors: /Blocked script execution/ });

  test("the page shows the problem and what is wrong", async ({ page, host }) => {
    const frame = await framed(page, host, `${(await host()).url}#embed=1`, 'sandbox=""');
    await expect(frame.getByText("what is the least he can start with")).toBeVisible();
    await expect(frame.locator("noscript p")).toBeVisible();
    await expect(frame.locator("#progress")).toBeHidden();
  });
});

test.describe("on a host that lacks a file", () => {
  test.use({ expectedErrors: /404/ });

  test("the packed script stands in for the wasm", async ({ page, host }) => {
    await page.goto((await host({ refuse: /\.gz$/ })).url);
    await ready(page);
  });

  for (const [name, refuse] of Object.entries({ program: /\/app\./, loader: /wasm_exec/, "start script": /start\./ })) {
    test(`a missing ${name} is reported, and Reload keeps the link`, async ({ page, host }) => {
      const broken = await host({ refuse });
      await page.goto(`${broken.url}#grid=-41`);
      await fails(page, "could not load");
      broken.options.refuse = null;
      await page.getByRole("button", { name: "Reload" }).click();
      await ready(page);
      expect(page.url()).toContain("grid=-41");
    });
  }

  test("a page that is not wasm is reported", async ({ page }) => {
    await page.route("**/*.wasm", (route) => route.fulfill({ contentType: "text/html", body: "<h1>Log in</h1>" }));
    await page.goto("./");
    await fails(page, "could not load");
  });
});

test.describe("when the program dies", () => {
  test("the page gives the panic as text, and keeps the link", async ({ page }) => {
    // syscall/js panics when a call throws, and go-app makes this one as it first draws.
    await page.addInitScript(() => {
      const { createElement } = document;
      document.createElement = (name) => {
        if (name === "script") return createElement.call(document, name);
        throw new Error("<b>no elements</b>");
      };
    });
    await page.goto("./#grid=-41");
    await fails(page, /has stopped.*panic: .*<b>no elements<\/b>/);
    expect(page.url()).toContain("#grid=-41");
  });
});

test.describe("a single file", () => {
  const title = `</title><script>alert(1)</script> & "Week" 3`;
  function exported(...flags) {
    const file = test.info().outputPath("week3.html");
    dungeon(["export", "html", "-o", file, "--title", title, ...flags], "[[-41]]");
    return file;
  }

  test("runs from a disk with no network, under its policy", async ({ page }) => {
    const address = pathToFileURL(exported("--theme", "dark")).href;
    const requests = [];
    page.on("request", (request) => /^(data|blob):/.test(request.url()) || requests.push(request.url()));
    await page.goto(address);
    await ready(page);
    expect(await page.title()).toContain(title);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    expect(requests).toEqual([address]);

    // The embed's preview is the file itself. Browsers refuse to frame the very same address.
    await page.evaluate((src) => {
      document.body.append(Object.assign(document.createElement("iframe"), { id: "own", src }));
    }, `${address}?preview#embed=1`);
    await ready(page.frameLocator("#own"));
  });

  test("runs as an upload in a sandbox", async ({ page, host }) => {
    const uploads = await host({ pages: { "/files/7.html": await readFile(exported("--embed")) } });
    const frame = await framed(page, host, `${uploads.url}files/7.html`, 'sandbox="allow-scripts"');
    await ready(frame);
    await expect(frame.locator("html")).toHaveAttribute("data-embed");
    expect(uploads.requests).toEqual(["/files/7.html"]);
  });

  test("remembers itself as it was, for the copies it makes", async ({ page }) => {
    await page.goto(pathToFileURL(exported("--embed")).href);
    await ready(page);
    const text = await page.evaluate(() => dungeonSingleFile());
    expect(text).toMatch(/^<!doctype html>\n<html lang="en">.*<progress id="progress"/s);
    const copy = test.info().outputPath("copy.html");
    await writeFile(copy, text);
    await page.goto(pathToFileURL(copy).href);
    await ready(page);
  });

  test("says so when it was cut short", async ({ page }) => {
    const file = exported();
    await writeFile(file, (await readFile(file)).subarray(0, 1_000_000));
    await page.goto(pathToFileURL(file).href);
    await fails(page, "cut short");
  });

  test.describe("and an exported site", () => {
    test.use({ expectedErrors: /Content Security Policy/ });

    test("run no script but their own", async ({ page, host }) => {
      for (const address of [pathToFileURL(exported()).href, (await host()).url]) {
        await page.goto(address);
        const ran = await page.evaluate(() => {
          document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
          return "ran" in window;
        });
        expect(ran).toBe(false);
      }
    });
  });
});
