// The app in a course page on another origin, as students and instructors use it.
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import {
  answer,
  blockStorage,
  button,
  click,
  download,
  openShare,
  ready,
  reply,
  score,
  scrubber,
  walk,
} from "./support/app.js";
import { framesOf, iframe, messages, openCourse, runTimers } from "./support/course.js";
import { classic, repository, square } from "./support/dungeons.js";
import { expect, test } from "./support/test.js";

const sandbox = 'sandbox="allow-scripts"';
const fullPage = (app) => app.getByRole("link", { name: "Open in full page" });
const code = (app) => app.getByRole("group", { name: "Code" });
const scheme = (app) => app.locator("html").evaluate((root) => getComputedStyle(root).colorScheme);

async function edit(app, index, value) {
  await app.getByRole("gridcell").nth(index).click();
  await app.owner().page().keyboard.type(`${value}\n`);
}

test.describe("the example course page", () => {
  const conditions = {
    "under a sub-path of another origin": {},
    "in sandboxes, with no CORS": { attributes: sandbox },
    "with storage blocked": { blocked: true },
  };
  for (const [condition, { attributes = "", blocked }] of Object.entries(conditions)) {
    test(`works ${condition}, and its embeds leave each other alone`, async ({ page, host }) => {
      test.slow();
      if (blocked) await blockStorage(page);
      const site = await host({ base: "/~ada/cs2/" });
      const example = await readFile(`${repository}examples/index.html`, "utf8");
      const html = example.replaceAll("../index.html", site.url).replaceAll("<iframe", `<iframe ${attributes}`);
      const course = await host({ folder: null, pages: { "/index.html": html } });
      // Another name as well as another port, so that the frames are third parties.
      const address = course.url.replace("127.0.0.1", "localhost");
      await page.goto(address);
      const entries = await page.evaluate(() => history.length);
      const [animation, table, puzzle] = await framesOf(page);
      const reach = async (app) => {
        await app.owner().scrollIntoViewIfNeeded();
        await ready(app);
      };

      await reach(animation);
      await scrubber(animation).press("End");
      await expect(answer(animation)).toHaveText("7");
      await edit(animation, 0, -12);
      await expect(answer(animation)).toHaveText("17");
      await click(animation, "Previous step");

      await reach(table);
      await reply(table, 3, 9, 10, 7, 2, 5);
      await reach(puzzle);
      await walk(puzzle, 7, "DRDR");

      await expect(score(puzzle)).toHaveText("Score 100%");
      await expect(score(table)).toHaveText("Score 100%");
      await expect(answer(table)).toHaveText("5");
      await expect(answer(animation)).toHaveText("17");
      await expect(scrubber(animation)).toHaveValue("13");
      expect(await page.evaluate(() => [history.length, location.href])).toEqual([entries, address]);
    });
  }

  test("opens from a built clone on a disk", async ({ page }) => {
    await page.goto(pathToFileURL(`${repository}examples/index.html`).href);
    const [animation] = await framesOf(page);
    await ready(animation);
    await click(animation, "Next step");
    await expect(scrubber(animation)).toHaveValue("1");
  });
});

test("a link locks editing, hides the code and fixes the theme", async ({ page, host }) => {
  const { url } = await host();
  const body = iframe(`${url}#embed=1`) + iframe(`${url}#embed=1&lock=1&code=0&theme=dark`);
  const [free, fixed] = await openCourse(page, host, body);
  await ready(free);
  await expect(code(free)).toBeVisible();
  expect(await scheme(free)).toBe("light dark");
  await free.getByRole("combobox", { name: "View" }).selectOption("Puzzle");
  await expect(free.getByLabel("Starting health", { exact: true })).toBeVisible();

  await ready(fixed);
  await edit(fixed, 0, -12);
  await scrubber(fixed).press("End");
  await expect(answer(fixed)).toHaveText("7");
  await expect(code(fixed)).toHaveCount(0);
  expect(await scheme(fixed)).toBe("dark");
});

test("an embedded exercise offers no other view, and opens in a full page that does", async ({ page, host }) => {
  const { url } = await host();
  const [app] = await openCourse(page, host, iframe(`${url}#embed=1&view=practice&grid=-4,1`));
  await ready(app);
  await expect(app.getByLabel("Need of room (0, 1)")).toBeVisible();
  await expect(app.getByRole("combobox", { name: "View" })).toHaveCount(0);
  await expect(app.getByRole("button", { name: /Explore|Learn|recurrence|Share/ })).toHaveCount(0);

  const [tab] = await Promise.all([page.context().waitForEvent("page"), fullPage(app).click()]);
  await ready(tab);
  await expect(button(tab, "Practice")).toHaveAttribute("aria-current", "page");
  await expect(tab.getByRole("gridcell")).toHaveCount(2);
});

test("in a sandbox, the full page and every save and print give an address to copy", async ({ page, host }) => {
  await page.setViewportSize({ width: 1280, height: 1300 }); // both frames are in sight
  const { url } = await host();
  const body = iframe(`${url}#embed=1`, sandbox) + iframe(url, `${sandbox} style="width: 1200px; height: 700px"`);
  const [embed, whole] = await openCourse(page, host, body);
  const address = (app) => app.getByRole("textbox", { name: "Address" });
  await ready(embed);
  await edit(embed, 0, -12);
  await fullPage(embed).hover();
  await expect(fullPage(embed)).toHaveAttribute("href", /grid=-12,/);
  await fullPage(embed).click();
  await expect(address(embed)).toHaveValue(new RegExp(`^${url}#(?!.*embed).*grid=-12,-3,3;`));
  await click(embed, "Copy address");
  await expect(embed.getByText("The text is selected")).toBeVisible();

  await ready(whole);
  const actions = {
    Embed: ["Single HTML file"],
    Text: ["Save as a file"],
    Picture: ["This step as SVG", "This step as PNG", "Animation as GIF"],
    Worksheet: ["Print a worksheet"],
  };
  for (const [tab, names] of Object.entries(actions)) {
    for (const name of names) {
      await openShare(whole, tab);
      await click(whole, name);
      await expect(address(whole), name).toHaveValue(new RegExp(`^${url}#`));
      await expect(button(whole, "Copy address")).toBeFocused();
      await click(whole, "Close");
    }
  }
});

test("it takes no focus, scroll, history or wheel from the host, and does not play", async ({ page, host }) => {
  const { url } = await host();
  const links = [`grid=${square(40)}&step=700`, "view=practice"];
  const frames = links.map((link) => iframe(`${url}#embed=1&${link}`)).join("");
  const [large, exercise] = await openCourse(page, host, `<input autofocus style="margin-bottom: 400px">${frames}`);
  const state = () => page.evaluate(() => [document.activeElement.tagName, scrollY, history.length]);
  const before = ["INPUT", 0, await page.evaluate(() => history.length)];
  await ready(large);
  await ready(exercise);
  await runTimers(large);
  expect(await state()).toEqual(before);
  await expect(button(large, "Play")).toBeVisible();
  await expect(scrubber(large)).toHaveValue("700");

  // Only the top of the board is in sight, so a browser might scroll to show the rest.
  const board = await large.getByRole("grid").boundingBox();
  await page.mouse.click(board.x + 60, board.y + 30);
  await page.keyboard.type("-12\n");
  await expect(button(large, "Undo")).toBeVisible();
  expect(await state()).toEqual(["IFRAME", 0, before[2]]);

  const corner = () => large.getByRole("gridcell").first().getAttribute("aria-label");
  const shown = await corner();
  await page.mouse.wheel(0, 120);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(120);
  expect(await corner()).toBe(shown);
});

test("it asks for the height it needs, and then stops asking", async ({ page, host }) => {
  const { url } = await host();
  const body = iframe(`${url}#embed=1&view=practice&task=recurrence`, 'style="width: 100%"');
  await page.setViewportSize({ width: 700, height: 900 });
  const [app] = await openCourse(page, host, body, { resizes: true });
  const requests = () => messages(page, "lti.frameResize");
  const overflow = () =>
    app.locator("html").evaluate((root) => {
      return Math.max(...[root, document.getElementById("side")].map((box) => box.scrollHeight - box.clientHeight));
    });
  const settledHeight = async () => {
    await expect(async () => {
      const before = await requests();
      await runTimers(app);
      expect([await requests(), await overflow()]).toEqual([before, 0]);
    }).toPass({ timeout: 30_000 });
    return (await requests()).at(-1).height;
  };
  await ready(app);
  await settledHeight();
  // A reader's own style sheet can make the text larger than any design allows for.
  await app.locator("#side").evaluate((side) => side.style.setProperty("font-size", "1.75rem"));
  await click(app, "Hint");
  await expect.poll(settledHeight).toBeGreaterThan(420);
  const wide = await settledHeight();

  await page.setViewportSize({ width: 320, height: 900 });
  await expect.poll(settledHeight).toBeGreaterThan(wide);
  await page.setViewportSize({ width: 700, height: 900 });
  await expect.poll(settledHeight).toBe(wide);
  expect((await requests()).length).toBeLessThan(12);
});

test("a host that does not resize is asked once", async ({ page, host }) => {
  const { url } = await host();
  const [app] = await openCourse(page, host, iframe(`${url}#embed=1&view=practice`, 'style="width: 320px"'));
  await ready(app);
  await runTimers(app);
  const requests = await messages(page, "lti.frameResize");
  expect(requests.at(-1).height).toBeGreaterThan(420);
  for (const digits of ["1", "12", "123"]) await app.locator("#reply").fill(digits);
  await runTimers(app);
  expect(await messages(page, "lti.frameResize")).toEqual(requests);
});

test.describe("the Share dialog", () => {
  const title = `</iframe><img src=x onerror="alert(1)"> & 'Week 3'`;

  test("previews an embed as its options change, and its snippet works", async ({ page, host }) => {
    const { url } = await host();
    await page.goto(`${url}#grid=${classic}`);
    await ready(page);
    const entries = await page.evaluate(() => history.length);
    await openShare(page, "Embed");
    const preview = page.frameLocator("#preview");
    await ready(preview);
    await expect(code(preview)).toBeVisible();
    await page.getByLabel("Hide the code").check();
    await expect(code(preview)).toHaveCount(0);
    await page.getByLabel("Lock editing").check();
    await expect(preview.getByRole("grid")).toHaveAttribute("aria-readonly", "true");
    await page.getByRole("combobox", { name: "Theme" }).selectOption("Dark");
    await expect.poll(() => scheme(preview)).toBe("dark");
    await click(page, "As a puzzle");
    await page.getByLabel("Title").pressSequentially(title);
    await expect(preview.locator(".title")).toHaveText(title);
    await expect(page.getByLabel("Title")).toBeFocused();
    await expect(button(preview, "Go right")).toBeVisible();
    expect(await page.evaluate(() => history.length)).toBe(entries);

    const snippet = await page.getByRole("textbox", { name: "Snippet" }).inputValue();
    const [app] = await openCourse(page, host, snippet);
    const tags = await page.locator("body *").evaluateAll((all) => all.map((element) => element.localName));
    expect(tags).toEqual(["iframe", "p", "a"]);
    await expect(app.owner()).toHaveAttribute("title", title);
    await expect(page.getByRole("link")).toContainText(title);
    await ready(app);
    await walk(app, 7, "RRDD");
    await expect(score(app)).toHaveText("Score 100%");
  });

  test("saves a single file that opens with no network, and can save another", async ({ page, host }, info) => {
    test.slow();
    const site = await host();
    await page.goto(`${site.url}#grid=-4,1;2,-9`);
    await ready(page);
    await openShare(page, "Embed");
    await page.getByLabel("Title").fill(title);
    const first = await download(page, "Single HTML file", info.outputPath("first.html"));

    await page.evaluate(() => navigator.serviceWorker.ready); // or going offline cuts its download short
    await page.context().setOffline(true);
    await page.goto(pathToFileURL(first.path).href);
    await ready(page);
    await expect(page.getByRole("heading", { name: title })).toBeVisible();
    await click(page, "Go to end");
    await expect(answer(page)).toHaveText("12");
    await openShare(page, "Embed");
    await click(page, "As a puzzle");
    await expect(button(page.frameLocator("#preview"), "Go right")).toBeVisible({ timeout: 60_000 });
    const second = await download(page, "Single HTML file", info.outputPath("second.html"));

    await page.goto(pathToFileURL(second.path).href);
    await ready(page);
    await walk(page, 12, "DR");
    await expect(score(page)).toHaveText("Score 100%");
  });
});
