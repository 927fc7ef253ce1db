import { answer, button, click, expectRooms, middle, open, press, ready, room } from "./support/app.js";
import { expect, test } from "./support/test.js";

test("rooms are typed as in a spreadsheet", async ({ page }) => {
  await open(page, "grid=1,1;1,1&step=end");
  await room(page, 0, 0).click();
  await page.keyboard.type("-25");
  await expect(answer(page)).toHaveText("26");
  await press(page, "Escape");
  await expect(answer(page)).toHaveText("1");

  await press(page, "5", "Tab", "-", "6", "Tab", "7", "ArrowRight", "Delete", "Alt+ArrowDown");
  await expectRooms(page, "5,-6;7,-1");
  await page.keyboard.type("1.5\n");
  await expect(page.getByRole("alert")).toContainText("Room (1, 1) keeps its");
  await room(page, 1, 0).dblclick();
  await press(page, "End", "0", "Enter");
  await expectRooms(page, "5,-6;70,-1");
  await expect(page.getByRole("alert"), "it stays until it can have been read").toBeVisible();
  await press(page, "Escape");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await press(page, "Control+z", "Control+z", "Control+Shift+z");
  await expectRooms(page, "5,-6;7,-1");
  await expect(page.getByRole("grid")).toBeFocused();
  await press(page, "Tab");
  await expect(button(page, "Go to start")).toBeFocused();

  await page.reload();
  await ready(page);
  await expectRooms(page, "5,-6;7,-1");
  await expect(answer(page)).toHaveText("1");
});

test("a brush paints a stroke that one undo takes back, the shape changes, and Random makes a dungeon", async ({
  page,
}) => {
  await open(page, "grid=0,0,0;1,2,3");
  await click(page, "Paint");
  await expect(button(page, "Monsters")).toHaveAttribute("aria-pressed", "true");
  await page.getByLabel("Strength").fill("9");
  await page.mouse.move(...(await middle(room(page, 0, 0))));
  await page.mouse.down();
  await page.mouse.move(...(await middle(room(page, 0, 2))));
  await page.mouse.up();
  await expectRooms(page, "-9,-9,-9;1,2,3");
  await click(page, "Undo");
  await expectRooms(page, "0,0,0;1,2,3");

  await page.getByRole("button", { name: "Size" }).click();
  await room(page, 1, 1).click();
  await click(page, "Insert column");
  await expectRooms(page, "0,0,0,0;1,0,2,3");
  await click(page, "Delete row");
  await expectRooms(page, "0,0,0,0");
  await click(page, "Delete row");
  await expect(page.getByRole("alert")).toContainText("at least one row");
  await click(page, "Undo");
  await page.getByRole("spinbutton", { name: "Columns" }).fill("1001");
  await press(page, "Enter");
  await expect(page.getByRole("alert")).toContainText("1 to 1,000");
  await page.getByRole("spinbutton", { name: "Columns" }).fill("3");
  await press(page, "Enter");
  await expectRooms(page, "0,0,0;1,0,2");

  await click(page, "Random");
  const rows = page.getByRole("dialog").getByRole("spinbutton", { name: "Rows" });
  await rows.fill("1");
  await page.getByRole("combobox", { name: "Lesson" }).selectOption({ index: 2 });
  await click(page, "Make dungeon");
  await expect(page.getByRole("alert")).toContainText(/greedy/i);
  await rows.fill("4");
  await click(page, "Make dungeon");
  await expect(page.getByRole("gridcell")).toHaveCount(12);
  await click(page, "Why backward?");
  await page.getByLabel("Method").selectOption({ index: 0 });
  await expect(button(page, "Show the fault")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

  test("a tap opens a room, and a minus can be entered", async ({ page }) => {
    await open(page, "grid=3,0&step=end");
    await room(page, 0, 0).tap();
    await expect(page.getByLabel("Value of room (0, 0)")).toBeFocused();
    await page.keyboard.insertText("12");
    await page.getByRole("button", { name: "Change sign" }).tap();
    await button(page, "Keep and go to the next room").tap();
    await expect(page.getByLabel("Value of room (0, 1)")).toBeFocused();
    await page.keyboard.insertText("4");
    await button(page, "Keep").tap();
    await expectRooms(page, "-12,4");
    await expect(answer(page)).toHaveText("13");
  });
});
