// The puzzle as a game. Its rules are tested in internal/view/puzzle.
import { button, click, expectRooms, follow, middle, open, press, ready, room, rooms } from "./support/app.js";
import { expect, test } from "./support/test.js";

const result = (page) => page.locator("#result");
const keys = (route) => [...route].map((move) => (move === "R" ? "ArrowRight" : "ArrowDown"));

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, serviceWorkers: "block" });

  /** Drags one finger through the rooms. */
  async function drag(page, ...places) {
    const touch = await page.context().newCDPSession(page);
    for (const [i, place] of places.entries()) {
      const [x, y] = await middle(room(page, ...place));
      await touch.send("Input.dispatchTouchEvent", { type: i ? "touchMove" : "touchStart", touchPoints: [{ x, y }] });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  test("a level is missed, pencilled, won and shared, and the board never moves", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.share = async ({ text }) => Object.assign(window, { shared: text });
    });
    await open(page, "view=puzzle&level=4");
    const place = await page.getByRole("grid").boundingBox();
    // A move that the page leaves to the browser can start a fling, and the next tap then only stops that.
    await page.evaluate(() =>
      addEventListener("touchmove", (e) => Object.assign(window, { flings: !e.defaultPrevented })),
    );
    await drag(page, [0, 0], [0, 1], [0, 0], [2, 0], [2, 2]);
    expect(await page.evaluate(() => window.flings)).toBe(false);
    await expect(result(page)).toHaveAttribute("data-result", "more");
    await expect(result(page)).toContainText("This route needs 9");
    await expect(room(page, 1, 0)).toHaveAccessibleName(/this room decides/);
    await expect(room(page, 2, 2)).toHaveAccessibleName(/the knight is here, the princess is here/);

    for (const name of ["Pencil", "8", "Hint"]) await button(page, name).tap();
    await expect(room(page, 2, 2)).toHaveAccessibleName(/noted to need 8/);
    await expect(room(page, 2, 1)).toHaveAccessibleName(/noted to need 1/);
    expect(await page.getByRole("grid").boundingBox()).toEqual(place);
    await button(page, "Done").tap();
    for (const to of ["01", "21", "22"]) await room(page, ...to).tap();
    await expect(result(page)).toHaveAttribute("data-result", "best");
    await button(page, "Share result").tap();
    expect(await page.evaluate(() => window.shared)).toMatch(/try 2, with 1 hint\n.*#view=puzzle&level=4$/);

    await follow(page, "view=puzzle&level=12");
    for (const size of [page.viewportSize(), { width: 844, height: 390 }]) {
      await page.setViewportSize(size);
      for (const part of [room(page, 0, 0), room(page, 6, 6), button(page, "Hint")]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(size.height);
    }
  });

  test("every kind of puzzle shows its rooms while the program loads", async ({ page }) => {
    await open(page, "view=puzzle");
    await press(page, ...keys("DR"));
    await expect(result(page)).toBeVisible();
    const links = [
      ...Array.from({ length: 12 }, (_, i) => ({ level: i + 1 })),
      ...Array.from({ length: 7 }, (_, i) => ({ daily1: `2027-01-0${i + 1}` })),
      ...["easy-0", "medium-42", "hard-4294967295"].map((random1) => ({ random1 })),
    ];
    for (const link of links) {
      await follow(page, `view=puzzle&${new URLSearchParams(link)}`);
      expect(await page.evaluate((link) => window.dungeonPuzzle(link), link)).toBe(await rooms(page));
    }

    await page.route("**/*.wasm", () => {});
    await page.goto("./?again#view=puzzle");
    await expect(page.locator(".pictures .room")).toHaveText("−1 +2 −8 −2 −7 −6 +5 −1 −1".split(" "));
  });
});

test("a puzzle is made, sent, solved by key, and answered with another", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "view=puzzle");
  await click(page, "Levels");
  await click(page, "Make one");
  await click(page, "Make it harder");
  await expect(page.getByRole("list", { name: "Simple ideas" })).toContainText("fails");
  const first = await rooms(page);
  await page.getByRole("combobox", { name: "Puzzle" }).selectOption("Add a puzzle");
  await page.getByRole("combobox", { name: "Rows" }).selectOption("1 row");
  await click(page, "Send");
  await page.getByLabel("Title").fill("For <Sam>");

  await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await ready(page);
  await expectRooms(page, first);
  await expect(page.getByRole("heading", { name: "For <Sam> 1 of 2" })).toBeVisible();
  await click(page, "Levels");
  await click(page, "Puzzle 2");
  await press(page, "p");
  await button(page, "Done").press("Enter");
  await press(page, ...keys("RR"));
  await click(page, "Share result");
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("For <Sam>, 2 of 2\n");
  await click(page, "Make one back");
  await expect(button(page, "Make it harder")).toBeVisible();
});
