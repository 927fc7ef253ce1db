import AxeBuilder from "@axe-core/playwright";
import { button, click, follow, open, paste, press, room } from "./support/app.js";
import { fragmentOf, grid, seeded } from "./support/dungeons.js";
import { expect, test } from "./support/test.js";

const random = seeded(7);
const large = () => fragmentOf(grid(30, 30, () => Math.floor(random() * 2001) - 1000));
const views = [
  "step=5",
  "table=memo&step=13",
  "table=search&step=12",
  "step=12",
  "step=5&table=row",
  ...[1, 2, 3, 4, 5, 7, 8, 11, 12].map((page) => `view=learn&page=${page}`),
  "view=why&step=end",
  "view=practice",
  "view=practice&task=recurrence",
  "view=puzzle&title=Crypt",
];

/** Checks every rule in the light theme. The dark one differs only in its colours. */
async function audit(page, where) {
  const checks = {
    dark: { runOnly: ["color-contrast", "link-in-text-block"] },
    light: { rules: { "target-size": { enabled: true } } },
  };
  for (const [colorScheme, options] of Object.entries(checks)) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page })
      .options({ iframes: false, resultTypes: ["violations"], ...options })
      .setLegacyMode()
      .analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
    );
    expect.soft(found, `${where}, ${colorScheme}`).toEqual([]);
  }
}

test.describe("in both themes", () => {
  test.use({ reducedMotion: "reduce" });
  test.slow();

  test("axe finds nothing in any view", async ({ page }) => {
    await open(page, "");
    await audit(page, "the first screen");
    for (const view of [
      ...views,
      `step=400&${large()}`,
      "present=1&step=5",
      "step=5&embed=1",
      "view=puzzle&embed=1",
      "grid=1,x",
    ]) {
      await follow(page, view);
      await audit(page, view.slice(0, 40));
    }
    await follow(page, "view=practice&task=recurrence");
    await page.getByLabel("Formula").fill("down / 2");
    await click(page, "Hint");
    await click(page, "Check");
    await expect(page.getByText("Column 6")).toBeVisible();
    await audit(page, "a fault in the formula");
  });

  test("axe finds nothing in any dialog or tray", async ({ page }) => {
    await open(page, "view=why");
    for (const name of ["More", "Examples", "Paste", "Random", "Keyboard shortcuts"]) {
      await click(page, name);
      await expect(page.getByRole("dialog")).toBeVisible();
      await audit(page, name);
      await press(page, "Escape");
      await expect(button(page, name)).toBeFocused();
    }
    await paste(page, "2 2\n0 -6\n-3 0");
    await expect(page.getByRole("dialog")).toBeVisible();
    await audit(page, "two readings");
    await press(page, "Escape");
    const dialogs = { Share: ["Link", "Text", "Picture"], Teach: ["Homework", "Embed", "Worksheet", "Present"] };
    for (const [dialog, tabs] of Object.entries(dialogs)) {
      await click(page, dialog);
      for (const name of tabs) {
        await click(page, name);
        await expect(button(page, name)).toHaveAttribute("aria-pressed", "true");
        await audit(page, `${dialog}: ${name}`);
      }
      await press(page, "Escape");
    }
    for (const name of ["Size", "Paint"]) {
      await page.getByRole("button", { name }).click();
      await expect(page.locator(".tray")).toBeVisible();
      await audit(page, name);
    }
  });
});

/** What scrolls, or sticks out of the page's sides. */
function overflow(page) {
  return page.evaluate(() => {
    const root = document.documentElement;
    const side = document.getElementById("side");
    const out = [...document.querySelectorAll("button, input, select, .card")].filter((element) => {
      const { left, right, width } = element.getBoundingClientRect();
      return width > 0 && (left < 0 || right > root.clientWidth + 0.5);
    });
    return {
      spills: [...document.querySelectorAll(".stage, .top")].some((part) => part.scrollHeight > part.clientHeight + 1),
      sideways: root.scrollWidth > root.clientWidth || out.length > 0,
      page: root.scrollHeight > root.clientHeight,
      side: side.scrollHeight > side.clientHeight + 1,
    };
  });
}

// 640×360 is a 1280×720 window at 200% zoom.
test("every view fits every size", async ({ page }) => {
  test.slow();
  await open(page);
  for (const [width, height, embed, scrolls] of [
    [1280, 720, "", false],
    [700, 420, "&embed=1", false],
    [320, 568, "", true],
    [390, 500, "", true],
    [360, 420, "&embed=1", false],
    [640, 360, "", true],
  ]) {
    await page.setViewportSize({ width, height });
    for (const view of views) {
      await follow(page, view + embed);
      await expect
        .configure({ soft: true, timeout: 2000 })
        .poll(() => overflow(page), `${view}${embed} at ${width}×${height}`)
        .toEqual({ spills: false, sideways: false, page: scrolls && !view.includes("puzzle"), side: false });
      await expect(page.locator("canvas"), "a small dungeon is whole").toHaveCount(0);
    }
  }
});

test("forced colours keep the step's marks and the cursor; reduced motion stills the knight", async ({ page }) => {
  await open(page, "step=5");
  await expect(page.locator(".knight")).not.toHaveCSS("transition-duration", "0s");
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  await expect(page.locator(".knight")).toHaveCSS("transition-duration", "0s");
  await page.getByRole("grid").focus();
  await expect(room(page, 0, 0)).toHaveCSS("border-top-width", "4px");
  await expect(room(page, 1, 1)).toHaveCSS("outline-style", "double");
  await expect(room(page, 1, 2)).toHaveCSS("outline-style", "dashed");
});
