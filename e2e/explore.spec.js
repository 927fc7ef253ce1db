import {
  answer,
  button,
  click,
  expectRooms,
  follow,
  middle,
  note,
  open,
  press,
  ready,
  room,
  scrubber,
} from "./support/app.js";
import { fragmentOf, grid } from "./support/dungeons.js";
import { expect, test } from "./support/test.js";

/** Needs `page.clock.install()`. */
async function playToEnd(page) {
  await click(page, "Play");
  await expect(async () => {
    for (let i = 0; i < 20; i++) await page.clock.fastForward(250);
    await expect(note(page)).toContainText("Rescued", { timeout: 1 });
  }).toPass({ intervals: [0] });
  await expect(button(page, "Play")).toBeVisible();
}

test("the three examples open, take an edit and play to the right answer", async ({ page }) => {
  await page.clock.install();
  await open(page);
  await expect(note(page)).toContainText("what is the least he can start with?");
  await expect(button(page, "Play")).toBeInViewport();
  for (const [index, rooms, before, after] of [
    [0, "-2,-3,3;-5,-10,1;10,30,-5", "7", "17"],
    [1, "0", "1", "13"],
    [2, "100", "1", "13"],
  ]) {
    await click(page, "Examples");
    await page.locator(".examples button").nth(index).click();
    await expectRooms(page, rooms);
    await expect(answer(page)).toHaveText("?");
    await playToEnd(page);
    await expect(answer(page)).toHaveText(before);
    await click(page, "Go to start");
    await room(page, 0, 0).click();
    await page.keyboard.type("-12\n");
    await playToEnd(page);
    await expect(answer(page)).toHaveText(after);
  }
});

test("200×200 opens, plays, edits, pans and zooms with few rooms in the page", async ({ page }) => {
  await page.clock.install();
  await open(page, fragmentOf(grid(200, 200, () => -1000)));
  const board = page.getByRole("grid");
  await expect(board).toHaveAttribute("aria-rowcount", "200");
  await expect(board).toHaveAttribute("aria-colcount", "200");
  await playToEnd(page);
  await expect(answer(page)).toHaveText("399001");
  await room(page, 199, 199).click();
  await page.keyboard.type("-7\n");
  await expect(answer(page)).toHaveText("398008");
  expect(await page.getByRole("gridcell").count()).toBeLessThan(250);

  await page.locator("canvas").click();
  await expect(room(page, 100, 100)).toBeInViewport();
  const [x, y] = await middle(room(page, 100, 100));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 150, y - 100, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => Math.abs((await middle(room(page, 100, 100)))[0] - (x - 150))).toBeLessThan(2);
  const before = await page.getByRole("gridcell").count();
  await click(page, "Zoom in");
  await expect.poll(() => page.getByRole("gridcell").count()).toBeLessThan(before);

  await board.focus();
  await press(page, "Control+Home");
  await expect(room(page, 0, 0)).toBeInViewport();
  await expect(board).toBeFocused();
  await expect(board).toHaveAttribute("aria-activedescendant", await room(page, 0, 0).getAttribute("id"));
});

test("a step shows its working, and nothing else moves", async ({ page }) => {
  await open(page, "step=4");
  await click(page, "Next step");
  await expect(note(page)).toContainText("max(1, min(1, 5) − (−10)) = 11");
  await expect(room(page, 1, 1)).toHaveAccessibleName("−10 11: room (1, 1), monster 10, needs 11, arrow down");
  await expect(room(page, 2, 1)).toHaveCSS("outline-style", "solid");
  await expect(room(page, 1, 2)).toHaveCSS("outline-style", "dashed");
  await expect(page.getByRole("gridcell")).toHaveCount(9);
  await expect(page.locator(".code-line.active", { hasText: "right = " })).toContainText("5");

  await room(page, 2, 1).hover();
  await expect(note(page)).toContainText("he must be alive to drink it");
  await room(page, 2, 2).focus();
  await expect(note(page)).toContainText("Base case");

  const places = new Set();
  for (let step = 0; step <= 14; step++) {
    await scrubber(page).fill(String(step));
    await expect(page.locator(".count")).toHaveText(`${step} / 14`);
    await expect(answer(page)).toHaveText(step < 9 ? "?" : "7");
    const parts = page.locator("#board, .answer, .listing, input[type=range]");
    places.add(await parts.evaluateAll((all) => JSON.stringify(all.map((part) => part.getBoundingClientRect()))));
  }
  expect(places.size).toBe(1);
});

test("the keyboard drives the timeline, and an edit stops it", async ({ page }) => {
  await page.clock.install();
  await open(page);
  await press(page, "ArrowRight", "ArrowRight", "PageDown", "ArrowLeft");
  await expect(scrubber(page)).toHaveValue("2");
  await press(page, "End");
  await expect(scrubber(page)).toHaveValue("14");
  await press(page, "Home", "Shift+ArrowDown", "Shift+ArrowDown", "Space");
  await expect(button(page, "Pause")).toBeVisible();
  await expect(note(page)).toHaveAttribute("aria-live", "polite");
  await press(page, "Shift+ArrowUp", "Shift+ArrowUp");
  await expect(note(page)).toHaveAttribute("aria-live", "off");
  await page.getByRole("grid").focus();
  await page.keyboard.type("4\n");
  await expect(button(page, "Play")).toBeVisible();
  const step = await scrubber(page).inputValue();
  await page.clock.runFor(10_000);
  await expect(scrubber(page)).toHaveValue(step);

  // A presenter's keys still work after a click.
  await click(page, "Go to start");
  await room(page, 0, 0).click();
  await press(page, "PageDown", "PageDown", "PageUp");
  await expect(scrubber(page)).toHaveValue("1");
  await click(page, "Paint");
  await press(page, "Escape");
  await expect(button(page, "No brush")).toHaveAttribute("aria-pressed", "true");
  await press(page, "Space");
  await expect(button(page, "Pause")).toBeVisible();
  await expect(button(page, "Paint")).toHaveAttribute("aria-expanded", "true");
});

test("one row shows the real array, and columns when they are shorter", async ({ page }) => {
  await open(page, "step=5");
  await click(page, "One row");
  const slots = page.getByRole("list", { name: "The array" }).locator("li > :last-child");
  await expect(slots).toHaveText(["1", "11", "5", "∞"]);
  await expect(room(page, 2, 2)).toHaveAccessibleName(/not in the array/);
  await expect(button(page, "One column")).toHaveCount(0);
  await click(page, "Go to end");
  await expect(answer(page)).toHaveText("7");
  await expect(page.getByText("The route is lost")).toBeVisible();

  await follow(page, "grid=-1,-2,-3;4,5,-6&step=end");
  await click(page, "One column");
  await expect(slots).toHaveText(["2", "1", "∞"]);
  await page.getByLabel("Language").selectOption("Java");
  await page.reload();
  await ready(page);
  await expect(button(page, "One column")).toHaveAttribute("aria-pressed", "true");
});
