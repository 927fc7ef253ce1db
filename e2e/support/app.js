// The page's handles, and what a user does with them. `app` is a page or a frame.
import { readFile } from "node:fs/promises";
import { expect } from "./test.js";

export const ready = (app) => expect(app.locator("html")).toHaveAttribute("data-state", "ready", { timeout: 60_000 });
export const button = (app, name) => app.getByRole("button", { name, exact: true });
export const room = (app, row, col) => app.getByRole("gridcell", { name: `room (${row}, ${col}),` });
export const answer = (app) => app.locator("#answer");
export const score = (app) => app.locator("#score");
export const note = (app) => app.locator("#note");
export const scrubber = (app) => app.getByRole("slider", { name: "Step" });

/** An empty fragment opens the first screen. */
export async function open(page, fragment = "view=explore") {
  await page.goto(fragment ? `./#${fragment}` : "./");
  await ready(page);
}

/** Follows a link in the open tab, which is quicker than loading the page again. The second frame has its layout. */
export function follow(page, fragment) {
  return page.evaluate(
    (hash) =>
      new Promise((done) => {
        addEventListener("hashchange", () => requestAnimationFrame(() => requestAnimationFrame(done)), { once: true });
        location.hash = hash;
      }),
    fragment,
  );
}

export const click = (app, name) => button(app, name).click();

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Presses Tab, or Shift+Tab if that is the way, until the control has the focus, as someone without a mouse must. */
export async function tabTo(page, control) {
  const target = await control.elementHandle();
  for (let i = 0; i < 90; i++) {
    const key = await target.evaluate((element) => {
      const position = document.activeElement.compareDocumentPosition(element);
      return position && (position & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab");
    });
    if (!key) return;
    await page.keyboard.press(key);
  }
  throw new Error("Tab never reached the control");
}

/** The values of the rooms in sight, spelled as in a link. */
export function rooms(page) {
  return page.getByRole("row").evaluateAll((rows) =>
    rows
      .map((row) => [...row.querySelectorAll("[role=gridcell]")].map((cell) => cell.firstChild.data).join(","))
      .join(";")
      .replaceAll("−", "-")
      .replaceAll("+", ""),
  );
}

export const expectRooms = (page, spelled) => expect.poll(() => rooms(page)).toBe(spelled);

export function paste(page, text) {
  return page.evaluate((data) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", data);
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

export async function middle(element) {
  const { x, y, width, height } = await element.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Types a room's need or a starting health, and presses Enter. */
export async function reply(app, ...numbers) {
  for (const number of numbers) {
    await app.locator("#reply").fill(String(number));
    await app.locator("#reply").press("Enter");
  }
}

/** Walks the knight along a route such as "RRDD". */
export async function walk(app, health, route) {
  await reply(app, health);
  for (const move of route) await click(app, move === "R" ? "Go right" : "Go down");
}

export async function writeRecurrence(app, formula) {
  const fields = { "Beyond the walls": "inf", "Past the princess": "1", Formula: formula, Answer: "start" };
  for (const [name, text] of Object.entries(fields)) await app.getByRole("textbox", { name, exact: true }).fill(text);
  await click(app, "Check");
  await expect(app.getByText("Yours says")).toBeVisible({ timeout: 60_000 });
}

export async function openShare(app, tab) {
  const name = ["Link", "Text", "Picture"].includes(tab) ? "Share" : "Teach";
  await click(app, name);
  await app.getByRole("group", { name, exact: true }).getByRole("button", { name: tab }).click();
}

/** Presses a button of the page that saves a file, and returns the file once it is at `path`. */
export async function download(page, name, path) {
  const [saved] = await Promise.all([page.waitForEvent("download", { timeout: 120_000 }), click(page, name)]);
  await saved.saveAs(path);
  return { name: saved.suggestedFilename(), path, bytes: await readFile(path) };
}

/** Makes every use of the browser's storage throw, as it does where third-party cookies are blocked. */
export const blockStorage = (page) =>
  page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
      Object.defineProperty(window, name, { get, configurable: true });
    }
  });
