// Pictures saved from the Share dialog, and what a printer is given.
import { button, click, download, open, openShare, ready, walk } from "./support/app.js";
import { iframe, openCourse } from "./support/course.js";
import { classic, square } from "./support/dungeons.js";
import { expect, test } from "./support/test.js";

/** Has the browser decode a PNG or a GIF: each frame's size, a sum of its pixels and its first pixel. */
const decode = (page, { bytes }, type) =>
  page.evaluate(
    async ([base64, type]) => {
      const decoder = new ImageDecoder({ type, data: Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)) });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const frames = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const [width, height] = [image.displayWidth, image.displayHeight];
        const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
        context.drawImage(image, 0, 0);
        image.close();
        const { data } = context.getImageData(0, 0, width, height);
        let sum = 0;
        for (const pixel of new Uint32Array(data.buffer)) sum += pixel;
        frames.push({ width, height, sum, corner: [...data.slice(0, 4)] });
      }
      return frames;
    },
    [bytes.toString("base64"), type],
  );

test("a step saves as SVG and PNG, and the run as a GIF", async ({ page }, info) => {
  const title = "Week <3> & on";
  await open(page, `theme=dark&step=5&grid=${classic}`);
  await openShare(page, "Picture");
  await page.getByLabel("Title").fill(title);

  const svg = await download(page, "This step as SVG", info.outputPath("step.svg"));
  const { width, height, words } = await page.evaluate((text) => {
    const root = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    const words = [...root.querySelectorAll("text")].map((element) => element.textContent);
    return { width: root.width.baseVal.value, height: root.height.baseVal.value, words };
  }, svg.bytes.toString());
  expect(words).toEqual(expect.arrayContaining([title, "Step 5 of 14", "−10"]));
  const proof = page.getByRole("img", { name: "The picture of this step" });
  await expect(proof).toHaveAttribute("src", `data:image/svg+xml;base64,${svg.bytes.toString("base64")}`);

  const corner = [0x14, 0x17, 0x1f, 0xff];
  const png = await download(page, "This step as PNG", info.outputPath("step.png"));
  expect(await decode(page, png, "image/png")).toMatchObject([{ width: 2 * width, height: 2 * height, corner }]);

  const gif = await download(page, "Animation as GIF", info.outputPath("run.gif"));
  const frames = await decode(page, gif, "image/gif");
  expect(frames).toMatchObject(Array(15).fill({ width, height, corner }));
  expect(new Set(frames.map(({ sum }) => sum)).size).toBe(15);
  expect([svg.name, png.name, gif.name]).toEqual(["dungeon.svg", "dungeon.png", "dungeon.gif"]);
});

test("a large dungeon's GIF shows its progress, can be cancelled, and samples the steps", async ({ page }, info) => {
  test.slow();
  // Each picture that the page draws waits until the test lets it, so no machine is too quick to cancel.
  await page.addInitScript(() => {
    const { set } = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, "src");
    window.allowed = 3;
    Object.defineProperty(HTMLImageElement.prototype, "src", {
      set(address) {
        window.held = () => set.call(this, address);
        if (window.allowed-- > 0) window.held();
      },
    });
  });
  let downloads = 0;
  page.on("download", () => downloads++);
  await open(page, `grid=${square(20)}`);
  await openShare(page, "Picture");
  await click(page, "Animation as GIF");
  const progress = page.getByRole("progressbar", { name: "Making dungeon.gif" });
  await expect(progress).toHaveAttribute("value", (3 / 36).toFixed(4));
  await click(page, "Stop");
  await expect(progress).toHaveCount(0);
  await page.evaluate(() => {
    window.allowed = 1000;
    window.held();
  });

  const frames = await decode(page, await download(page, "Animation as GIF", info.outputPath("run.gif")), "image/gif");
  expect(new Set(frames.map(({ sum }) => sum)).size).toBe(36);
  expect(frames[0].width).toBe(1440);
  expect([downloads, await page.evaluate(() => 1000 - window.allowed)]).toEqual([1, 36]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test.describe("printing", () => {
  /** Prints to a PDF, and returns its number of pages and the words of each drawing on them. */
  async function print(page, options, app = page) {
    await app.locator("html").evaluate(() => {
      const words = (sheet) => [...sheet.querySelectorAll("text")].map((element) => element.textContent);
      addEventListener("beforeprint", () => {
        window.printed = [...document.querySelectorAll("#paper svg")].map(words);
      });
    });
    const pdf = await page.pdf(options);
    const sheets = await app.locator("html").evaluate(() => window.printed);
    return { pages: pdf.toString("latin1").match(/\/Type \/Page\b/g).length, sheets };
  }

  test("gives an empty worksheet, and the key on a page of its own", async ({ page }, info) => {
    await open(page, "theme=dark&step=end&grid=-20,-31,3;-5,-100,14;10,30,-50");
    await openShare(page, "Worksheet");
    await page.getByLabel("Title").fill("Week 3");
    await page.evaluate(() => {
      window.print = () => document.body.setAttribute("data-asked", "to print");
    });
    await click(page, "Print a worksheet");
    await expect(page.locator("body")).toHaveAttribute("data-asked", "to print");

    const needs = ["36", "65", "34", "16", "121", "37", "11", "21", "51"];
    for (const format of ["A4", "Letter"]) {
      const { pages, sheets } = await print(page, { format, path: info.outputPath(`${format}.pdf`) });
      expect(pages, format).toBe(2);
      expect(sheets[0]).toEqual(expect.arrayContaining(["Week 3", "Worksheet", "−100"]));
      expect(sheets[0].filter((word) => needs.includes(word))).toEqual([]);
      expect(sheets[1]).toEqual(expect.arrayContaining(["Key", ...needs]));
    }
    await expect(page.locator("#paper")).toHaveCount(0);
  });

  test("keeps back the key and the animation until an exercise is solved", async ({ page }) => {
    await open(page, `view=puzzle&student=ann&grid=${classic}`);
    expect(await print(page)).toEqual({ pages: 1, sheets: [expect.arrayContaining(["Worksheet"])] });
    await openShare(page, "Picture");
    await expect(button(page, "This step as SVG")).toBeVisible();
    await expect(button(page, "Animation as GIF")).toHaveCount(0);
    await click(page, "Close");
    await walk(page, 7, "RRDD");
    await expect(page.locator("#answer")).toHaveText("7");
    expect((await print(page)).pages).toBe(2);
  });

  test("says when a dungeon is too large for paper", async ({ page }) => {
    await open(page, `grid=${square(20)}`);
    await openShare(page, "Worksheet");
    await click(page, "Print a worksheet");
    await expect(page.getByRole("alert")).toContainText("too large for paper");
  });

  test("a course page leaves its embed as it stands", async ({ page, host }) => {
    const { url } = await host();
    const [app] = await openCourse(page, host, iframe(`${url}#embed=1`));
    await ready(app);
    expect((await print(page, {}, app)).sheets).toEqual([]);
  });
});
