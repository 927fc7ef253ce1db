// The page keeps the learner's work, and survives what the browser and other scripts do to it.
import {
  answer,
  blockStorage,
  button,
  click,
  expectRooms,
  follow,
  middle,
  note,
  open,
  paste,
  press,
  ready,
  reply,
  room,
  score,
} from "./support/app.js";
import { framesOf, iframe, openCourse } from "./support/course.js";
import { expect, test } from "./support/test.js";

const uniform = (side, value) => JSON.stringify(Array(side).fill(Array(side).fill(value)));

/** Translates to capitals as Chrome translates: it replaces text nodes by nested <font> elements, new ones too. */
function startTranslator() {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest("font, [translate=no], textarea")) continue;
      const [outer, inner] = [document.createElement("font"), document.createElement("font")];
      inner.append(text.data.toUpperCase());
      outer.append(inner);
      text.replaceWith(outer);
    }
    // A translation may also change the order of the words.
    for (const p of document.querySelectorAll("#note .words p:not(:has(> font.moved))")) {
      p.append(Object.assign(document.createElement("font"), { className: "moved" }), p.firstChild);
    }
  };
  translate();
  new MutationObserver(translate).observe(document.body, { subtree: true, childList: true, characterData: true });
}

test("a translated page steps, changes view and translates its new text", async ({ page }) => {
  const words = async () => [...(await note(page).textContent()).toUpperCase()].sort().join("");
  await open(page);
  const plain = [];
  for (let step = 0; step < 11; step++) {
    await press(page, "PageDown");
    plain.push(await words());
  }
  await press(page, "Home");
  await page.evaluate(startTranslator);
  for (const wanted of plain) {
    await press(page, "PageDown");
    expect(await words()).toBe(wanted);
    expect(await note(page).locator(".words").textContent()).not.toMatch(/[a-z]/);
  }
  await expect(answer(page)).toHaveText("7");
  await expect(page.locator("#listing")).toContainText("return");
  for (const tab of await page.getByRole("navigation").getByRole("button").all()) {
    await tab.click();
    await press(page, "PageDown", "End");
  }
  await expect(page.locator("html")).toHaveAttribute("data-state", "ready");
});

test("a BigInt in a message or in the history does no harm", async ({ page, host, baseURL }) => {
  await open(page);
  await page.evaluate(() => history.replaceState(1n, ""));
  await page.reload();
  await ready(page);
  const respond = `<script>addEventListener("message", ({ source, data }) => {
    if (data.subject !== "SPLICE.getState") return;
    for (const sent of [1n, { subject: 1n }, { ...data, subject: "SPLICE.getState.response", state: 1n, error: 0n }]) source.postMessage(sent, "*");
  })</script>`;
  const [app] = await openCourse(page, host, respond + iframe(`${baseURL}#view=practice&embed=1&grid=-1`));
  await expect(app.getByRole("alert")).toContainText("damaged");
  await click(app, "Go on without earlier work");
  await reply(app, 2);
  await expect(score(app)).toContainText("100%");
});

test("an embedded exercise on a plain page survives a reload", async ({ page, host, baseURL }) => {
  const [app] = await openCourse(page, host, iframe(`${baseURL}#view=practice&embed=1&grid=-1,-1`));
  await reply(app, 2);
  await expect(score(app)).toContainText("50%");
  await page.reload();
  await expect(score((await framesOf(page))[0])).toContainText("50%");
});

test("without storage, progress survives a reload, as does that of the first release", async ({ page }) => {
  await blockStorage(page);
  await open(page, "view=practice&grid=-1,-1");
  await reply(page, 2);
  await page.reload();
  await expect(score(page)).toContainText("50%");
  // That release kept the text of the progress as the whole state.
  await page.evaluate(() => history.replaceState("1.table.ea8e442e.1.0.1.ru.2cbbb116", ""));
  await page.reload();
  await expect(score(page)).toContainText("50%");
});

test("Back returns to the previous page and view, with the dungeon as it is now", async ({ page }) => {
  await open(page, "grid=1,2");
  await click(page, "Learn");
  await click(page, "Next page");
  await click(page, "Explore");
  await room(page, 0, 0).click();
  await press(page, "7", "Enter");
  await page.goBack();
  await expect(page).toHaveURL(/view=learn&page=2.*grid=7,2/);
  await page.goBack();
  await page.goBack();
  await expect(button(page, "Explore")).toHaveAttribute("aria-current", "page");
  await expectRooms(page, "7,2");
});

test("a large dungeon survives a quick reload, and one too large for a link survives Back", async ({ page }) => {
  page.on("dialog", (dialog) => dialog.accept());
  await open(page);
  await paste(page, uniform(200, 0));
  await expect(page).toHaveURL(/pack1/);
  await room(page, 199, 199).click();
  await press(page, "-", "8", "Enter");
  await page.reload();
  await expect(answer(page)).toHaveText("9");

  const rooms = Array.from({ length: 420 }, (_, i) =>
    Array.from({ length: 420 }, (_, j) => ((i * 7919 + j * 104729) ** 2 % 999983) + 1),
  );
  await paste(page, JSON.stringify(rooms));
  await expect(page.getByText("too large for a link")).toBeVisible();
  await follow(page, "grid=5");
  await expectRooms(page, "5");
  await page.goBack();
  await expect(button(page, "Size: 420 × 420")).toBeVisible();
  await expect(page.getByText("too large for a link")).toBeVisible();
});

test("the size fields lose no room, and a click after them selects the room that was clicked", async ({ page }) => {
  await open(page, "grid=1,2,3;4,5,6;7,8,9");
  await click(page, "Size: 3 × 3");
  const rows = page.getByRole("spinbutton", { name: "Rows" });
  await rows.selectText();
  await press(page, "1", "Enter", "Control+z", "Tab");
  await expectRooms(page, "1,2,3;4,5,6;7,8,9");
  await rows.selectText();
  await press(page, "8");
  await page.mouse.click(...(await middle(room(page, 2, 2))));
  await paste(page, "-40\n");
  await expect(room(page, 2, 2)).toContainText("−40");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

  test("the entry's buttons are whole and cover no room", async ({ page }) => {
    await open(page);
    for (const fragment of ["grid=-2,1;1,1", "view=learn&page=2&lesson=-2", "embed=1&grid=-2,1;1,1"]) {
      await follow(page, fragment);
      await room(page, 0, 0).tap();
      const sign = page.getByRole("button", { name: "Change sign" });
      const [box, rooms] = [await sign.boundingBox(), await page.getByRole("grid").boundingBox()];
      expect(box.y).toBeGreaterThanOrEqual(0);
      expect(box.y + box.height).toBeLessThanOrEqual(rooms.y);
      await sign.tap({ position: { x: 20, y: 4 } });
      await press(page, "5");
      await button(page, "Keep").tap();
      await expect(room(page, 0, 0)).toContainText("−5");
    }
  });
});
