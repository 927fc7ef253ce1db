// Every control can be seen and reached, in every view and dialog, at every size of window.
import { button, click, follow, open, reply } from "./support/app.js";
import { expect, test } from "./support/test.js";

const pages = [
  [320, 568],
  [412, 915],
  [720, 360],
  [768, 1024],
  [860, 900],
  [1366, 650],
];
const embeds = [
  [360, 420],
  [360, 700],
  [700, 420],
];
const views = [
  "present=1&step=5",
  "step=5",
  "table=row&step=5",
  "table=memo&step=9",
  "table=search&step=4",
  "view=learn",
  "view=learn&page=7&step=2",
  "view=learn&page=8",
  "view=learn&page=9&step=4",
  "view=learn&page=12",
  "view=why&step=end",
  "view=why&method=pathsum&verdict=0",
  "view=code",
  "view=practice",
  "view=practice&task=recurrence",
  "view=puzzle",
  "view=practice&deal1=4x5&seed=a&student=b&tries=3",
];

/** Scrolls to each control as a user can, and lists those that are then clipped or covered. */
function unreachable() {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector(".page");
  const root = document.documentElement;
  const faults = [];
  if (root.scrollWidth > root.clientWidth) faults.push("the page scrolls sideways");
  if (root.dataset.embed && root.scrollHeight > root.clientHeight) faults.push("the embed's page scrolls");
  for (const control of scope.querySelectorAll("button, input, select, textarea, a")) {
    if (!control.checkVisibility({ visibilityProperty: true })) continue;
    control.scrollIntoView({ block: "nearest", inline: "nearest" });
    const name = control.ariaLabel || control.textContent.slice(0, 30) || control.id || control.type;
    for (let box = control.parentElement; box; box = box.parentElement) {
      if (getComputedStyle(box).overflow === "hidden" && box.scrollTop + box.scrollLeft > 0)
        faults.push(`${name} is clipped`);
    }
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const points =
      bottom - top > 100
        ? [[Math.min(x, innerWidth / 2 + left / 2), Math.max(top, 0) + 20]]
        : [
            [x, top + 2],
            [x, bottom - 2],
            [left + 2, y],
            [right - 2, y],
          ];
    if (!points.every(([x, y]) => control.contains(document.elementFromPoint(x, y))))
      faults.push(`${name} is cut off or covered`);
  }
  scrollTo(0, 0);
  return faults;
}

async function sweep(page, sizes, name) {
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    expect.soft(await page.evaluate(unreachable), `${name} at ${width}×${height}`).toEqual([]);
  }
}

test("no control of any view is clipped or covered", async ({ page }) => {
  test.slow();
  await open(page);
  for (const view of views) {
    await follow(page, view);
    await sweep(page, pages, view);
    await follow(page, `embed=1&${view}`);
    await sweep(page, embeds, `embedded ${view}`);
    await page.setViewportSize({ width: 360, height: 420 });
    if (view === "view=code" || view.startsWith("present")) continue; // they have no such turns
    await page.locator(".turn").click();
    await sweep(page, [[360, 420]], `the cards of embedded ${view}`);
    await page.locator(".turn").click();
  }
});

test("no control of any dialog is clipped or covered", async ({ page }) => {
  test.slow();
  await open(page, "view=why");
  for (const name of ["Examples", "Paste", "Random", "Keyboard shortcuts", "More", "Share"]) {
    await page.setViewportSize({ width: 1280, height: 720 });
    await click(page, name);
    await sweep(page, pages, name);
    for (const tab of await page.getByRole("group", { name: "Share as" }).getByRole("button").all()) {
      await tab.click();
      await sweep(page, pages, `Share, ${await tab.textContent()}`);
    }
    await click(page, "Close");
  }
});

test("an alert covers no control, and a new hint and the answer are in sight", async ({ page }) => {
  await open(page, "embed=1&view=puzzle");
  await reply(page, "x");
  await expect(page.getByRole("alert")).toBeVisible();
  await sweep(page, embeds, "an alert");

  await page.setViewportSize({ width: 1366, height: 650 });
  for (const task of ["table", "recurrence"]) {
    await follow(page, `view=practice&task=${task}`);
    for (let hint = 0; hint < 3; hint++) {
      await button(page, "Hint").dispatchEvent("click");
      await expect(page.locator(".hints li").nth(hint)).toBeInViewport({ ratio: 0.99 });
    }
  }

  await page.setViewportSize({ width: 390, height: 664 });
  await follow(page, "step=end");
  await expect(page.locator("#answer")).toBeInViewport({ ratio: 1 });
});
