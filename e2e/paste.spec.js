// The paste dialog's part in the browser. Which texts leave a doubt is tested in Go.
import { click, expectRooms, open, paste, press } from "./support/app.js";
import { expect, test } from "./support/test.js";

test("a paste in doubt waits in the dialog, a huge one is refused, and a long one is read", async ({
  page,
  context,
}) => {
  await open(page, "grid=7");
  await paste(page, "Week 3\n-5\t1\n2\t-9\n-3\t-8\n");
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("Line 4, “-3 -8”, is taken as rooms, but it holds the totals");
  await expect(dialog.locator("mark")).toHaveText(["-5", "1", "2", "-9", "-3", "-8"]);

  const totals = dialog.getByRole("checkbox", { name: "Line 4" });
  await totals.uncheck();
  await expect(dialog.locator("mark")).toHaveText(["-5", "1", "2", "-9"]);
  await expect(dialog).not.toContainText("totals");
  await expect(totals).toBeFocused();

  // Editing the text ticks every line again.
  await page.getByLabel("Dungeon as text").fill("Week 4\n-5,1\n2,-7\n4,4");
  await expect(totals).toBeChecked();
  await totals.uncheck();
  await click(page, "Use this dungeon");
  await expectRooms(page, "-5,1;2,-7");

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copy = (piece, times) =>
    page.evaluate(([text, n]) => navigator.clipboard.writeText(text.repeat(n)), [piece, times]);
  await copy("()", 9_000_000);
  await press(page, "Control+v");
  await expect(page.getByRole("alert")).toContainText("past the limit of 16 MiB");

  await click(page, "Paste");
  const field = page.getByLabel("Dungeon as text");
  await field.fill("1 -2");
  await press(page, "Control+v");
  await expect(dialog.getByRole("alert")).toContainText("past the limit of 16 MiB");
  await expect(field).toHaveValue("1 -2");

  await copy(`${"-10 ".repeat(300)}\n`, 300);
  await press(page, "Control+v");
  await expect(dialog.locator(".preview")).toContainText("300 × 300");
  await expect(field).toHaveValue("");
});
