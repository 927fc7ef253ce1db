// Learn in the browser: its questions, a presenter's clicker, the history, the cap's slider, and pages that fit the window.
import { button, click, follow, note, open, press, room, scrubber } from "./support/app.js";
import { expect, test } from "./support/test.js";

const menu = (page) => page.getByRole("combobox", { name: "Page" });
const title = (page) => page.locator(".lesson h2");
const question = (page) => page.locator("#question");

test("a question is answered on the board, with a number, by choices or by editing, or is skipped", async ({
  page,
}) => {
  await open(page, "view=learn");
  await room(page, 1, 1).click();
  await click(page, "Check");
  await expect(question(page)).toContainText("counted 0 health as alive");
  await click(page, "Try again");
  await room(page, 1, 0).click();
  await click(page, "Check");
  await expect(question(page)).toHaveAttribute("data-result", "right");
  await click(page, "Continue");
  await page.locator("#reply").fill("7");
  await press(page, "Enter", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown");
  await expect(note(page)).toContainText(/perfect/i);

  await click(page, "Next page");
  await page.locator("#reply").fill("six");
  await press(page, "Enter");
  await expect(page.getByRole("alert")).toContainText("Starting health");
  await page.locator("#reply").fill("6");
  await press(page, "Enter", "Tab", "Enter");
  await expect(note(page)).toContainText("He walks in with 6");

  await follow(page, "view=learn&page=6");
  for (const part of ["min(down, right)", "− room", "max(0, …)", "Check"]) await click(page, part);
  await expect(question(page)).toContainText("your formula gives 0, but he needs 1");

  await follow(page, "view=learn&page=17");
  await click(page, "Skip");
  await expect(note(page)).toContainText("The proof");
  await button(page, "Next page").dblclick();
  await expect(title(page)).toHaveText("In an interview");
  await room(page, 0, 2).click();
  await press(page, "-", "9");
  await click(page, "Check");
  await expect(question(page)).toContainText("The method is now wrong");
});

test("PageDown and PageUp go through questions and pages wherever the focus is, and Back returns", async ({ page }) => {
  await open(page, "view=learn&page=16");
  await menu(page).focus();
  await press(page, "PageDown");
  await expect(question(page)).toHaveAttribute("data-result", "shown");
  await press(page, "PageDown");
  await expect(question(page)).toHaveCount(0);
  await scrubber(page).focus();
  await press(page, "End", "PageDown");
  await expect(title(page)).toHaveText("Plain recursion");
  await page.locator("#reply").focus();
  await press(page, "PageDown", "PageDown");
  await expect(page.getByRole("figure", { name: "Call tree" })).toBeVisible();
  await expect(page.locator("#listing .active")).toContainText("need(0, 0)");
  await expect(page).toHaveURL(/page=9/);
  await page.goBack();
  await expect(title(page)).toHaveText("The order");
  await page.goForward();
  await expect(title(page)).toHaveText("Plain recursion");

  // A narrow window scrolls, and the clicker still works.
  await page.setViewportSize({ width: 390, height: 600 });
  await press(page, "PageUp", "PageUp", "PageUp");
  await expect(note(page)).toContainText("is the answer");
});

test("a page's own controls work: the ways to Why backward and back, and the cap's slider", async ({ page }) => {
  await open(page, "view=learn&page=7&question=0");
  await page.getByRole("button", { name: "Compare minimum path sum" }).click();
  await expect(page).toHaveURL(/view=why.*method=pathsum/);
  await page.goBack();
  await expect(title(page)).toHaveText("The table and the route");
  await click(page, "Why backward?");
  await click(page, "What fails, exactly?");
  await expect(page.locator(".lesson")).toContainText("differ only in the last room");

  await follow(page, "view=learn&page=12&question=0");
  await expect(note(page)).toContainText("No room is impossible");
  await page.getByRole("slider", { name: "Cap on health" }).fill("10");
  await expect(room(page, 1, 1)).toHaveAccessibleName(/impossible/);
  await expect(note(page)).toContainText("from 2 to 8");
  await expect(page).toHaveURL(/cap=10/);
});

const numbers = Array.from({ length: 18 }, (_, i) => i + 1);

test("all cards of every page fit a laptop's window", async ({ page }) => {
  await open(page);
  for (const number of numbers) {
    for (const field of ["question=1", "question=0", "step=1"]) {
      await follow(page, `view=learn&page=${number}&${field}`);
      const hidden = await page.locator("#side").evaluate((e) => e.scrollHeight - e.clientHeight);
      expect.soft(hidden, `page ${number}, ${field}`).toBe(0);
    }
  }
});

test("on a phone every page's text fits its card, and Check is in sight or comes after the last choice", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await open(page);
  const tops = new Set();
  for (const number of numbers) {
    await follow(page, `view=learn&page=${number}&step=1`);
    tops.add(await page.locator(".stage").evaluate((e) => e.offsetTop));
  }
  expect([...tops]).toHaveLength(1);

  await page.setViewportSize({ width: 360, height: 640 });
  for (const number of numbers) {
    await follow(page, `view=learn&page=${number}`);
    const { asked, check, choices } = await question(page).evaluate((card) => ({
      asked: card.querySelector(".words").getBoundingClientRect().bottom,
      check: card.querySelector(".primary").getBoundingClientRect().toJSON(),
      choices: card.querySelector(".choice:last-child")?.getBoundingClientRect().bottom,
    }));
    expect.soft(asked, `the question of page ${number}`).toBeLessThanOrEqual(Math.min(640, check.top));
    if (choices) expect.soft(check.top, `Check on page ${number}`).toBeGreaterThanOrEqual(choices);
    else expect.soft(check.bottom, `Check on page ${number}`).toBeLessThanOrEqual(640);
  }
});
