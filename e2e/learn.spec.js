// Learn in the browser: a presenter's clicker, the history, the cap's slider, and pages that fit the window.
import { button, follow, note, open, press, room, scrubber } from "./support/app.js";
import { expect, test } from "./support/test.js";

const menu = (page) => page.getByRole("combobox", { name: "Page" });
const title = (page) => page.locator(".lesson h2");

test("PageDown and PageUp turn the page wherever the focus is, and Back returns", async ({ page }) => {
  await open(page, "view=learn");
  await page.locator("#reply").focus();
  await press(page, "PageDown");
  await expect(title(page)).toHaveText("One room");
  await button(page, "Next page").focus();
  await press(page, "PageDown");
  await expect(title(page)).toHaveText("One corridor");
  await menu(page).focus();
  await press(page, "PageDown", "PageDown");
  await expect(page).toHaveURL(/page=6/);
  await scrubber(page).focus();
  await press(page, "PageDown");
  await expect(note(page)).toContainText("Base case");
  await press(page, "End", "PageDown");
  await expect(title(page)).toHaveText("Plain recursion");
  await expect(page.getByRole("figure", { name: "Call tree" })).toBeVisible();
  await expect(page.locator("#listing .active")).toContainText("need(0, 0)");
  await expect(page).toHaveURL(/page=9/);
  await page.goBack();
  await expect(title(page)).toHaveText("The recurrence");
  await page.goForward();
  await expect(title(page)).toHaveText("Plain recursion");
  await press(page, "PageUp");
  await expect(note(page)).toContainText("Rescued");

  // A narrow window scrolls, and the clicker still works.
  await page.setViewportSize({ width: 390, height: 600 });
  await press(page, "PageDown");
  await expect(title(page)).toHaveText("Plain recursion");
});

test("the table's page leads to minimum path sum, and Back returns to it", async ({ page }) => {
  await open(page, "view=learn&page=7");
  await page.getByRole("button", { name: "Compare minimum path sum" }).click();
  await expect(page).toHaveURL(/view=why.*method=pathsum/);
  await page.goBack();
  await expect(title(page)).toHaveText("The table and the route");
});

test("the cap's slider makes rooms impossible, and the address keeps it", async ({ page }) => {
  await open(page, "view=learn&page=12");
  await expect(note(page)).toContainText("No room is impossible");
  await page.getByRole("slider", { name: "Cap on health" }).fill("10");
  await expect(room(page, 1, 1)).toHaveAccessibleName(/impossible/);
  await expect(note(page)).toContainText("from 2 to 8");
  await expect(page).toHaveURL(/cap=10/);
});

test("every page's text fits its card on a phone, and all cards fit a laptop's window", async ({ page }) => {
  await open(page);
  const tops = new Set();
  for (let number = 1; number <= 12; number++) {
    await page.setViewportSize({ width: 1280, height: 720 });
    await follow(page, `view=learn&page=${number}&step=1`);
    expect.soft(await page.locator("#side").evaluate((e) => e.scrollHeight - e.clientHeight), `page ${number}`).toBe(0);
    await page.setViewportSize({ width: 390, height: 800 });
    tops.add(await page.locator(".stage").evaluate((e) => e.offsetTop));
  }
  expect([...tops]).toHaveLength(1);
});
