import { readFile } from "node:fs/promises";
import jsQR from "jsqr";
import {
  answer,
  button,
  click,
  expectRooms,
  follow,
  open,
  paste,
  press,
  ready,
  room,
  scrubber,
} from "./support/app.js";
import { classic, fragmentOf, grid, seeded } from "./support/dungeons.js";
import { expect, test } from "./support/test.js";

test("a paste is read, refused with its place, or offered both ways", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page);
  await page.evaluate(() => navigator.clipboard.writeText("int[][] cave = {{-4, 6}, {2, -12}};"));
  await room(page, 0, 0).click();
  await press(page, "Control+v");
  await expectRooms(page, "-4,6;2,-12");

  await paste(page, "[[1,2],[3,4,5]]");
  await expect(page.getByRole("alert")).toContainText("row 2 has 3 rooms, row 1 has 2");
  await expectRooms(page, "-4,6;2,-12");

  await paste(page, "2 2\n0 -6\n-3 0");
  await page.getByRole("group", { name: "Reading" }).getByRole("button").last().click();
  await click(page, "Use this dungeon");
  await expectRooms(page, "2,2;0,-6;-3,0");

  await click(page, "Paste");
  await page.getByLabel("Dungeon as text").fill("2\n1 3\n7 8 9\n3 1\n4\n5\n6");
  await page.getByRole("combobox", { name: "Dungeon" }).selectOption("2: 3 × 1");
  await expect(page.locator(".preview")).toContainText("3 × 1");
  await page.locator("input[type=file]").setInputFiles({
    name: "cave.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("\ufeff-1;2\r\n3;-4\r\n", "utf16le"),
  });
  await expect(page.locator(".preview")).toContainText("2 × 2");
  await click(page, "Use this dungeon");
  await expectRooms(page, "-1,2;3,-4");

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["[[8, -9]]"], "cave.json"));
    return transfer;
  });
  await page.dispatchEvent("#board", "drop", { dataTransfer });
  await expectRooms(page, "8,-9");
});

test("a shared link reopens the same moment, and its QR code is that link", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const title = '<img src=x> & "Week 3".';
  await open(page, `grid=${classic}&step=5`);
  await click(page, "Share");
  await click(page, "At this step");
  await page.getByLabel("Title").fill(title);
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/Week/);
  await click(page, "Copy link");
  await expect(page.getByText("Copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await click(page, "Enlarge");
  await button(page, "Shrink").waitFor();
  const png = await page.getByRole("img", { name: "QR code" }).screenshot();
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]), {
        resizeWidth: 300,
        resizeHeight: 300,
      });
      const pen = new OffscreenCanvas(300, 300).getContext("2d");
      pen.drawImage(picture, 0, 0);
      return { pixels: pen.getImageData(0, 0, 300, 300).data, width: 300, height: 300 };
    },
    [...png],
  );
  expect(jsQR(pixels, width, height).data).toBe(link);

  await click(page, "Shrink");
  await expect(page.getByText("others can’t reach it")).toBeVisible();
  await page.getByLabel("Hosted at").fill("https://example.edu/dp/");
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/^https:\/\/example\.edu\/dp\/#/);

  const other = await context.newPage();
  await other.goto(`${link}).`);
  await expect(other.getByRole("heading", { name: title })).toBeVisible();
  await expect(scrubber(other)).toHaveValue("5");
  await expect(other.getByRole("alert")).toHaveCount(0);
  await expectRooms(other, classic);
});

test("a denied clipboard selects the text and claims nothing", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("Denied", "NotAllowedError"));
  });
  await open(page);
  await click(page, "Share");
  await click(page, "Text");
  await click(page, "Its table");
  await page.getByLabel("Format").selectOption("CSV");
  await click(page, "Copy text");
  await expect(page.getByText("The clipboard is not available")).toBeVisible();
  await expect(page.getByText("Copied.")).toHaveCount(0);
  expect(await page.evaluate(() => String(getSelection()))).toMatch(/^7,5,2\s+6,11,5\s+1,1,6/);
  await press(page, "Escape");
  await click(page, "Copy code");
  await expect(page.getByLabel("Text to copy")).toHaveValue(/calculateMinimumHP/);

  // The refusal may come after the dialog has gone.
  await press(page, "Escape");
  await page.evaluate(() => {
    navigator.clipboard.writeText = () =>
      new Promise((_, reject) => {
        window.refuse = () => reject(new DOMException("Denied", "NotAllowedError"));
      });
  });
  await click(page, "Share");
  await click(page, "Copy link");
  await click(page, "Close");
  await page.evaluate(() => window.refuse());
  await click(page, "Share");
  await expect(button(page, "Copy link")).toBeVisible();
});

test("edits replace the history entry; links, Back and Forward move through it", async ({ page }) => {
  await open(page, "grid=1,2");
  const entries = await page.evaluate(() => history.length);
  await room(page, 0, 0).click();
  await page.keyboard.down("Alt");
  for (let i = 0; i < 60; i++) await page.keyboard.down("ArrowUp");
  await page.keyboard.up("Alt");
  await expect(page).toHaveURL(/grid=61,2$/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await follow(page, "grid=-9&step=end");
  await expect(answer(page)).toHaveText("10");
  await page.goBack();
  await expectRooms(page, "61,2");
  await page.goForward();
  await expectRooms(page, "-9");
});

test("a broken or cut link gives a message and a working page", async ({ page }) => {
  await open(page, "grid=50%");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(page).toHaveURL(/#grid=50%$/);
  await click(page, "Go to end");
  await expect(answer(page)).toHaveText("7");
  await follow(page, fragmentOf([[1], [2], [345]]).slice(0, -1));
  await expect(page.getByRole("alert")).toContainText(/cut/);
  await follow(page, "grid=4&colour=blue");
  await expectRooms(page, "4");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a dungeon too large for a link is offered as a file, and leaving warns", async ({ page }) => {
  const random = seeded(3);
  const rows = grid(600, 600, () => Math.floor(random() * 2001) - 1000);
  await open(page);
  await page.getByRole("grid").click();
  await paste(page, JSON.stringify(rows));
  await expect(page.getByText("too large for a link")).toBeVisible();
  const warning = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await warning).dismiss();

  const saving = page.waitForEvent("download");
  await click(page, "Save as a file");
  expect(await readFile(await (await saving).path(), "utf8").then((text) => JSON.stringify(JSON.parse(text)))).toBe(
    JSON.stringify(rows),
  );
  await expect(page.getByText("too large for a link")).toHaveCount(0);
  await page.reload();
  await ready(page);
});
