import { answer, click, open, paste, press, ready, room, rooms } from "./support/app.js";
import { dungeon, seeded } from "./support/dungeons.js";
import { expect, test } from "./support/test.js";

const keys = "- 3 8 x Enter Escape Delete Tab Space End ArrowDown ArrowRight Alt+ArrowUp Control+z Control+y".split(
  " ",
);
// Files and the print dialog leave the page, and the Embed tab loads a second one.
const controls = "button:visible:not(.share *), .share .tabs button:visible:not(:nth-child(2)), [role=gridcell]";

for (const seed of [174, 2026]) {
  test(`random clicks and keys leave a page that agrees with the solver (seed ${seed})`, async ({ page }) => {
    test.slow();
    const random = seeded(seed);
    const pick = (count) => Math.floor(random() * count);
    page.on("filechooser", () => {});
    await open(page);
    for (let round = 0; round < 4; round++) {
      for (let i = 0; i < 40; i++) {
        if (random() < 0.5) {
          await press(page, keys[pick(keys.length)]);
          continue;
        }
        const share = random();
        const [x, y] = await ((await page.getByRole("dialog").isVisible()) ? page.getByRole("dialog") : page)
          .locator(controls)
          .evaluateAll((all, at) => {
            const box = all[Math.floor(at * all.length)]?.getBoundingClientRect();
            return box ? [box.x + box.width / 2, box.y + box.height / 2] : [1, 1];
          }, share);
        await page.mouse.click(x, y);
      }
      await press(page, "Escape", "Escape");
      await click(page, "Explore");
      await click(page, "Table"); // plain recursion never reaches the answer of a large dungeon
      await click(page, "Go to end");
      await expect(answer(page)).toHaveText(/^\d+$/);
      await expect.poll(() => page.url()).toContain("step=end");
      // A large dungeon reaches the address only after a pause, so the link may still be an earlier one.
      const link = async () => (page.url().includes("check=") ? page.url() : `#grid=${await rooms(page)}`);
      await expect.poll(async () => dungeon(["solve"], await link())).toBe(await answer(page).textContent());
    }
    await ready(page);
    await paste(page, "[[-41]]");
    await expect(room(page, 0, 0)).toHaveAccessibleName(/needs 42/);
  });
}
