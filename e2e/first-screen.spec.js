import { button, click, expectRooms, open, press, room } from "./support/app.js";
import { expect, test } from "./support/test.js";

const controls = (page) => page.locator("button, select, input, a, [role=grid]").filter({ visible: true });

test("a visitor with no link is told what this is, and sees the code after a step", async ({ page }) => {
  await open(page, "");
  await expect(page.getByRole("heading", { name: /dynamic programming.*LeetCode 174/ })).toBeInViewport();
  await expect(page.locator("#note")).toContainText("what is the least he can start with?");
  expect(await controls(page).count()).toBeLessThanOrEqual(20);
  await expect(page.locator("#listing")).toHaveCount(0);

  await click(page, "Tools");
  await click(page, "Random");
  await press(page, "Escape");
  await expect(button(page, "Tools")).toBeFocused();
  await expect(button(page, "Random")).toBeHidden();

  await page.getByRole("button", { name: "Play today’s puzzle" }).click();
  await expect(button(page, "Puzzle")).toHaveAttribute("aria-current", "page");
  await page.goBack();
  await room(page, 0, 0).click();
  await page.keyboard.type("4\n");
  await expectRooms(page, "4,-3,3;-5,-10,1;10,30,-5");
  await click(page, "Next step");
  await expect(page.locator("#listing")).toBeVisible();
  await expect(page.locator(".welcome")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

  test("the problem comes first, a step moves nothing, and the sign button covers nothing", async ({ page }) => {
    await open(page, "");
    const top = (selector) => page.locator(selector).evaluate((part) => part.getBoundingClientRect().top + scrollY);
    const board = await top("#board");
    expect(await top("#note")).toBeLessThan(board);
    await click(page, "Next step");
    expect(await top("#board")).toBe(board);

    await room(page, 0, 0).tap();
    await page.keyboard.type("9\n");
    await room(page, 0, 1).tap();
    await expect(button(page, "± Change sign")).toBeVisible();
    await button(page, "Undo").tap({ position: { x: 18, y: 32 } });
    await expectRooms(page, "-2,-3,3;-5,-10,1;10,30,-5");
  });
});

test("a presentation is the board and one large sentence, and follows a clicker", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await open(page, "present=1");
  await press(page, "PageDown", "ArrowRight", "ArrowDown");
  const sentence = page.locator("#note .words p");
  await expect(sentence).toHaveText(["Going down hits a wall, so he must go right, which needs 1."]);
  expect(await sentence.evaluate((p) => Number.parseFloat(getComputedStyle(p).fontSize))).toBeGreaterThanOrEqual(28);
  await expect(controls(page)).toHaveCount(1); // the board
  await press(page, "Escape");
  await expect(button(page, "Play")).toBeVisible();
});
