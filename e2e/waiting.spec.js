// The page while the program downloads: a picture of the rooms, and what the user asks for meanwhile.
import { readFile } from "node:fs/promises";
import { button, click, expectRooms, follow, open, paste, ready } from "./support/app.js";
import { dungeon, grid, square } from "./support/dungeons.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "block" });

/** Opens a link with the program held back, and returns a function that lets it arrive. */
async function openWaiting(page, fragment) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  await page.goto("about:blank");
  await page.goto(`./#${fragment}`);
  return release;
}

/** The value and the box on the page of each room that is wholly in sight. */
const places = (page) =>
  page.evaluate(async () => {
    for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame); // the viewer may resize twice
    const board = document.querySelector(".viewer .board");
    if (!board?.checkVisibility({ visibilityProperty: true })) return [];
    const edge = board.getBoundingClientRect();
    return [...board.querySelectorAll(".room")].flatMap((room) => {
      const { left, top, right, bottom } = room.getBoundingClientRect();
      if (left < edge.left || top < edge.top || right > edge.right || bottom > edge.bottom) return [];
      return { value: room.firstChild.data, box: [left, top + scrollY, right, bottom + scrollY] };
    });
  });

const own = "grid=-1,40,0,-7;-600,-2,3,5";
const links = [
  ...[
    ...["title=Week%203", "view=learn&page=1", "lock=1&step=3", "view=learn&page=4", "table=row", "view=learn&page=5"],
    ...["table=column", "view=learn&page=6", "table=recursion", "view=learn&page=8", "table=search", "view=why"],
    ...["view=learn&page=9", "view=code", "view=learn&page=10", "view=practice", "view=learn&page=11"],
    ...["view=practice&task=recurrence", "view=learn&page=12&lesson=1,-2;3,-4", "view=puzzle"],
    ...["view=learn&page=2", "table=memo", "view=learn&page=3", "view=why&method=tables", "view=learn&page=12"],
    ...["view=learn&page=13", "view=learn&page=14", "view=learn&page=17"],
  ].map((fields) => `${own}&${fields}`),
  "view=explore",
  "present=1",
  "view=why",
  "view=practice&credit=0",
  `grid=${square(12)}`,
];

for (const [kind, embed, ...sizes] of [
  ["a full page", "", [1280, 720], [390, 800]],
  ["an embed", "&embed=1", [700, 420], [360, 420]],
]) {
  test(`in ${kind}, the picture is where the board will be in every view`, async ({ page, browser }) => {
    test.slow();
    await open(page, own);
    const live = new Map();
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      for (const link of links) {
        // A small embed shows the lesson, not the board, when it goes from one page of Learn to another.
        if (embed && link.includes("learn")) await follow(page, `${own}${embed}`);
        await follow(page, `${link}${embed}`);
        live.set(`${link} ${width}`, await places(page));
      }
    }

    // A window of its own, because a tab in the background gets few animation frames.
    const waiting = await browser.newPage();
    await waiting.route("**/*.wasm", () => {});
    for (const [visit, link] of links.entries()) {
      await waiting.goto(`./?${visit}#${link}${embed}`);
      // Each link begins at the size that the one before it ended at, because resizing is slow.
      for (const [width, height] of visit % 2 ? [...sizes].reverse() : sizes) {
        if (width !== waiting.viewportSize().width) await waiting.setViewportSize({ width, height });
        const [before, after] = [await places(waiting), live.get(`${link} ${width}`)];
        const values = (rooms) => rooms.map(({ value }) => value).join();
        const moves = after.flatMap(({ box }, i) => box.map((edge, k) => Math.abs(edge - before[i]?.box[k])));
        const where = `at ${width}×${height}, ${link.slice(-30)}`;
        const editorInFront = link.endsWith("view=code") && width < 400;
        expect.soft(after.length > 0, `rooms are in sight ${where}`).toBe(!editorInFront);
        expect.soft(values(before), where).toBe(values(after));
        expect.soft(Math.max(0, ...moves), `pixels moved ${where}`).toBeLessThanOrEqual(1);
      }
    }
    await waiting.close();
  });
}

test("the first screen is in place before the program", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  const release = await openWaiting(page, "");
  const [words, before] = [await page.locator(".welcome").innerText(), await places(page)];
  release();
  await ready(page);
  expect(await page.locator(".welcome").innerText()).toBe(words);
  expect(await places(page)).toEqual(before);
});

test("the first screen shows only with its card, and waits for no deferred script", async ({ page }) => {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      const shown = document.querySelector(".stage")?.checkVisibility({ visibilityProperty: true });
      window.shownEarly ||= Boolean(shown) && !document.querySelector(".welcome");
    }).observe(document, { subtree: true, childList: true });
  });
  await page.route("**/rescue*.js", () => {});
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.locator(".loading .welcome")).toBeVisible();
  expect(await page.evaluate(() => window.shownEarly)).toBe(false);
});

test("no rooms are drawn where only the program can tell them", async ({ page }) => {
  await page.route("**/*.wasm", () => {});
  const links = ["view=why&pack1=AAAA", "view=learn", "deal1=3x3&seed=a", "pack1=AAAA", "grid=1,2;3", "grid=<b>1"];
  for (const [visit, link] of links.entries()) {
    await page.goto(`./?${visit}#${link}`);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await expect(page.locator(".viewer"), link).toBeEmpty();
  }
});

test("a paste and a press of Play take effect when the program arrives", async ({ page }) => {
  const release = await openWaiting(page, "");
  await paste(page, "[[-4, 6, 1], [2, -12, 0]]");
  await expect(page.getByRole("status")).toContainText("Your paste");
  await click(page, "Play");
  release();
  await ready(page);
  await expectRooms(page, "-4,6,1;2,-12,0");
  await expect(page.locator("#answer")).toHaveText("5");
  await expect(button(page, "Play")).toBeVisible({ timeout: 60_000 });
});

test("a single file shows its rooms, packed ones too, before its program has been read", async ({ page, host }) => {
  const file = test.info().outputPath("large.html");
  dungeon(["export", "html", "-o", file], JSON.stringify(grid(20, 20, (i, j) => -20 * i - j)));
  const start = (await readFile(file)).subarray(0, 200_000); // what 1.6 Mbit/s brings in a second
  await page.goto((await host({ folder: null, pages: { "/index.html": start } })).url);
  await expect(page.locator(".room").last()).toHaveText("−399");
});
