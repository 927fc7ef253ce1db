// Explore's other solutions. Their steps are tested in Go; this is what only a browser shows.
import { readFileSync } from "node:fs";
import {
  answer,
  button,
  click,
  download,
  follow,
  note,
  open,
  openShare,
  ready,
  room,
  scrubber,
} from "./support/app.js";
import { fragmentOf, grid, repository, square } from "./support/dungeons.js";
import { expect, test } from "./support/test.js";

const tree = (page) => page.getByRole("figure", { name: "Call tree" });

test("recursion shows its tree, stack and counts, and the memo cuts off the repeats", async ({ page }) => {
  await open(page, "table=recursion&step=15");
  await expect(tree(page)).toContainText("19 calls for 9 rooms");
  await expect(tree(page).locator("g.call")).toHaveCount(19);
  await expect(room(page, 1, 0)).toHaveAccessibleName(/on the stack/);
  await expect(room(page, 2, 2)).toContainText("×3");
  await expect(page.locator(".code-line.active").last()).toHaveText(/return max\(1, hp\)\s*11/);

  await room(page, 1, 2).hover();
  await expect(tree(page).locator(".lit > text:first-of-type")).toHaveText(["1,2", "1,2", "1,2"]);
  await expect(note(page)).toContainText("solves this room 3 times");

  await click(page, "Memo");
  await expect(scrubber(page)).toHaveValue("13");
  await expect(tree(page)).toContainText("13 calls for 9 rooms");
  await expect(tree(page).locator("g.call")).toHaveCount(13);
  await expect(tree(page).locator(".hit")).toHaveCount(4);
  await click(page, "Go to end");
  await expect(page).toHaveURL(/table=memo/);
  await page.reload();
  await ready(page);
  await expect(button(page, "Memo")).toHaveAttribute("aria-pressed", "true");
  await expect(answer(page)).toHaveText("7");
});

test("binary search lists its guesses, and the chart grows", async ({ page }, info) => {
  await open(page, "table=search&step=12");
  await expect(page.getByRole("figure", { name: "Guesses" }).getByRole("listitem").last()).toHaveAccessibleName(
    "Guess 4: low 1, high 7, mid 4 dies",
  );
  await expect(room(page, 1, 0)).toHaveAccessibleName(/he dies here/);

  await click(page, "Compare");
  const recursion = page.getByRole("table", { name: "Work and memory" }).getByRole("row", { name: /^Recursion/ });
  await expect(recursion.locator("b")).toHaveText(["19", "5"]);
  await page.getByRole("slider", { name: "Grow" }).fill("1");
  await expect(recursion.locator("b")).toHaveText(["923", "11"]);

  await openShare(page, "Picture");
  const { bytes } = await download(page, "This step as SVG", info.outputPath("search.svg"));
  expect(bytes.toString()).toContain("Step 12 of 17");
  await expect(button(page, "Animation as GIF")).toBeVisible();
});

test("a large dungeon draws only what is in sight", async ({ page }) => {
  await open(page, `${fragmentOf(grid(1000, 1000, () => -1))}&table=recursion`);
  await expect(note(page)).toContainText("about 2.0 × 10⁶⁰⁰ calls");
  await click(page, "Go to end");
  await expect(scrubber(page)).toHaveValue("999999999");
  await expect(answer(page)).toHaveText("?");
  for (const name of ["Memo", "Binary search"]) {
    await click(page, name);
    await click(page, "Go to end");
    await expect(answer(page)).toHaveText("2000");
    expect(await page.locator("*").count()).toBeLessThan(1000);
  }
});

test("the code shows the room pointed at, and is copied without those values", async ({ page, context }) => {
  await open(page, "table=row&step=end");
  await room(page, 1, 1).hover();
  await expect(page.locator(".code-line.active").last()).toHaveText(/need\[j\] = max\(1, hp\)\s*11/);
  const slots = page.getByRole("list", { name: "The array" }).locator("li > :last-child");
  await expect(slots).toHaveText(["1", "11", "5", "∞"]);
  await expect(page.getByText("Slot 1 held 1")).toBeVisible();
  await page.mouse.move(0, 0);
  await expect(slots).toHaveText(["7", "5", "2", "∞"]);

  await context.grantPermissions(["clipboard-read"]);
  await follow(page, "table=memo&step=13");
  await page.locator("#listing").selectText();
  await page.keyboard.press("ControlOrMeta+C");
  const code = await page.evaluate(() => navigator.clipboard.readText());
  const lines = (text) => text.split(/\r?\n/).filter((line) => line.trim() !== "");
  expect(lines(code)).toEqual(lines(readFileSync(`${repository}internal/algorithm/listing/_source/memo.py`, "utf8")));
});

test("every solution fits an embed, and keeps its marked code in sight", async ({ page }) => {
  await open(page, "embed=1");
  const [board, figure] = [page.getByRole("grid"), page.getByRole("figure")];
  for (const width of [700, 360]) {
    await page.setViewportSize({ width, height: 420 });
    for (const solution of ["recursion", "memo", "search"]) {
      for (const dungeon of [square(3), square(20)]) {
        await follow(page, `embed=1&table=${solution}&step=9&grid=${dungeon}`);
        for (const part of [board, figure, scrubber(page)]) {
          await expect(part).toBeInViewport({ ratio: 0.99 });
        }
        const [rooms, aside] = await Promise.all([board, figure].map((part) => part.boundingBox()));
        expect(rooms.x + rooms.width <= aside.x || rooms.y + rooms.height <= aside.y, "they do not overlap").toBe(true);

        // In the narrow frame the code takes turns with the board.
        if (width === 360) await click(page, "Solutions");
        await expect(page.locator(".code-line.active").last()).toBeInViewport({ ratio: 0.9 });
        const cutOff = (buttons) => buttons.filter((one) => one.scrollWidth > one.clientWidth).length;
        expect(await page.locator(".switch button").evaluateAll(cutOff)).toBe(0);
        if (width === 360) await click(page, "Board");
      }
    }
  }
});
