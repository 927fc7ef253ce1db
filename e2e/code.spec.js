// My code: the editor in a real browser, and the ways that code reaches it.
import { readFileSync } from "node:fs";
import {
  blockStorage,
  button,
  click,
  expectRooms,
  follow,
  note,
  open,
  paste,
  press,
  ready,
  room,
  score,
  scrubber,
} from "./support/app.js";
import { iframe, openCourse } from "./support/course.js";
import { dungeon, example, examplePath, grid } from "./support/dungeons.js";
import { upload } from "./support/scorm.js";
import { expect, test } from "./support/test.js";

const editor = (app) => app.getByRole("textbox", { name: "Your code" });
const verdict = (app) => app.locator("#verdict");
const judged = (app, kind) => expect(verdict(app)).toHaveAttribute("data-verdict", kind, { timeout: 60_000 });

test("the editor indents, undoes a run of keys at once and lets the keyboard leave", async ({ page }) => {
  await open(page, "view=code");
  await editor(page).fill("");
  await page.keyboard.type("if é:\nx = '<b>😀'\n");
  await press(page, "Tab");
  await expect(editor(page)).toHaveValue("if é:\n    x = '<b>😀'\n        ");
  await expect(page.locator(".code-colours .string")).toHaveText("'<b>😀'");
  await expect(page.locator(".line-numbers")).toHaveText("1 2 3");
  await press(page, "Shift+Tab", "Shift+Tab");
  await expect(editor(page)).toHaveValue("if é:\n    x = '<b>😀'\n");
  await press(page, "Control+z");
  await expect(editor(page)).toHaveValue("if é:\n    x = '<b>😀'\n    ");
  await page.keyboard.type("y = max(1, x)");
  await press(page, "Control+z");
  await expect(editor(page)).toHaveValue("if é:\n    x = '<b>😀'\n    ");
  // A phone's keyboard sends the line break as part of the word.
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send("Input.imeSetComposition", { text: "z", selectionStart: 1, selectionEnd: 1 });
  await keyboard.send("Input.insertText", { text: "z\n" });
  await expect(editor(page)).toHaveValue("if é:\n    x = '<b>😀'\n    z\n    ");

  await press(page, "Escape", "Tab");
  await expect(editor(page)).not.toBeFocused();
  await press(page, "Shift+Tab");
  await expect(editor(page)).toBeFocused();
  await press(page, "Shift+Tab");
  await expect(button(page, "Run")).toBeFocused();

  await editor(page).fill("def f(grid):\n    return (1\n");
  await press(page, "Control+Enter");
  await judged(page, "invalid");
  await expect(page.locator(".code-colours .failed")).toHaveText("return (1");
});

test("a solution pasted anywhere is judged, shown and kept, even with no storage", async ({ page }) => {
  await blockStorage(page);
  await open(page);
  await paste(page, example("no-clamp.java"));
  await judged(page, "wrong");
  await expect(verdict(page)).toHaveText("On this 2 × 2 dungeon your code returns 4. The answer is 5.");
  await expect(page.getByRole("combobox", { name: "Language" })).toHaveValue("Java");
  await click(page, "Show the fault");
  await expect(room(page, 1, 0)).toHaveAccessibleName(/dp has 0, and should have 1/);
  await expect(page.locator("#beside .ring")).toHaveText("1");
  await expect(page.locator(".code-colours .active")).toHaveText("dp[i][j] = best - dungeon[i][j];");

  await editor(page).focus();
  await paste(page, "Wrong Answer\nInput\ndungeon =\n[[-3,5]]\nOutput\n1\nExpected\n4");
  await expectRooms(page, "-3,5");
  await expect(page.getByText("The Output that you pasted is 1 too.")).toBeVisible();

  await expect(page).toHaveURL(/grid=-3,5/);
  await page.reload();
  await ready(page);
  await expect(editor(page)).toHaveValue(example("no-clamp.java"));
});

test("hints lead to the line and the change, which can be applied and undone", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await open(page, "view=code");
  const slip = "# A comment.\n".repeat(30) + example("table.py").replace("reversed(range(n))", "range(n - 1, 0, -1)");
  await paste(page, slip);
  await click(page, "Hint 1: what happens");
  await expect(page.locator("#code-hints")).toContainText("never fills column 0");
  await click(page, "Hint 2: where");
  await expect(page.locator(".hinted")).toHaveText("for j in range(n - 1, 0, -1):");
  await click(page, "Hint 3: the change");
  await expect(page.locator(".diff ins")).toBeInViewport();
  await expect(page.locator(".hinted .number").last()).toBeInViewport();
  await click(page, "Apply the change");
  await judged(page, "right");
  await click(page, "Undo the change");
  await expect(editor(page)).toHaveValue(slip);
  await click(page, "Show the fault");
  await expect(room(page, 1, 0)).toContainText("∞ ≠ 1");
});

test("a listing, a dropped file and a link open in the editor, and a long run can be stopped", async ({ page }) => {
  await open(page);
  await click(page, "Edit this code");
  await expect(editor(page)).toHaveValue(/need\[i\]\[j\]/);
  await page.evaluate((source) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([source], "slow.cpp"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, example("recursion.cpp"));
  await expect(editor(page)).toHaveValue(example("recursion.cpp"));
  await click(page, "Stop");
  await judged(page, "stopped");

  await editor(page).fill("# mine");
  const link = dungeon(["link", "--source", examplePath("no-clamp.cpp"), "-"], "[[-3, 9, -1]]");
  await follow(page, link.split("#")[1]);
  await expect(verdict(page)).toHaveText("On this 1 × 3 dungeon your code returns 1. The answer is 4.");
  await expect(editor(page)).toHaveValue(example("no-clamp.cpp"));
  await page.getByRole("combobox", { name: "Drafts" }).selectOption("1. C++, 1 line: # mine");
  await expect(editor(page)).toHaveValue("# mine");
});

test("a large case shrinks, and the menus choose the function, the array and the steps", async ({ page }) => {
  const menu = (name) => page.getByRole("combobox", { name, exact: true });
  const second = "class Other { int calculateMinimumHP(int[][] dungeon) { return 0; } }";
  const rooms = grid(30, 30, (i, j) => (i > 1 || j > 3 ? 0 : [0, -1, 2, -1, 0, 0, 0, -2][4 * i + j]));
  for (const row of rooms.slice(2)) row.fill(-9, 0, 3);
  rooms[0].fill(-9, 4);
  await open(page, "view=code");
  await paste(page, example("forward.java") + second);
  await page.getByRole("link", { name: "See why" }).click();
  await expect(button(page, "Why backward?")).toHaveAttribute("aria-current", "page");
  await click(page, "My code");
  await paste(page, `Input\n${JSON.stringify(rooms)}\nOutput\n3`);
  await expect(verdict(page)).toContainText("On this 30 × 30 dungeon your code returns 3.");
  await click(page, "Shrink this case");
  await expect(verdict(page)).toContainText(/On this \d × \d dungeon/);

  await menu("Array on the rooms").selectOption("sum");
  await expect(page.locator(".legend")).toContainText("What your sum holds");
  const steps = async () => Number(await scrubber(page).getAttribute("max"));
  const writes = await steps();
  await click(page, "Line by line");
  await expect.poll(steps).toBeGreaterThan(2 * writes);
  await menu("Function").selectOption({ index: 1 });
  await expect(verdict(page)).toContainText("your code returns 0.");
});

test("a sandboxed embed judges code, and its address for the full page carries that code", async ({ page, host }) => {
  const { url } = await host();
  const [app] = await openCourse(page, host, iframe(`${url}#view=code&embed=1`, 'sandbox="allow-scripts"'));
  await ready(app);
  await editor(app).fill(example("no-clamp.py"));
  await click(app, "Run");
  await judged(app, "wrong");
  await app.getByRole("link", { name: "Open in full page" }).click();
  await page.goto(await app.getByRole("textbox", { name: "Address" }).inputValue());
  await ready(page);
  await expect(editor(page)).toHaveValue(example("no-clamp.py"));
  await expect(page.locator("#origin")).toHaveText("Your code");
  await expectRooms(page, "-4,4;7,-6");
});

test("in a small embed it is a scored exercise whose parts take turns", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 420 });
  await open(page, "view=code&embed=1");
  await editor(page).fill(example("forward.py"));
  await click(page, "Run");
  await expect(page.locator("#mistake")).toBeInViewport({ ratio: 0.5 });
  await click(page, "Show the fault");
  await expect(note(page)).toContainText("but should be 5");
  await expect(editor(page)).toBeHidden();
  await click(page, "Code");
  for (const number of [1, 2, 3]) {
    await click(page, "Hint");
    await expect(page.locator(`.hints li[value="${number}"]`)).toBeInViewport({ ratio: 0.9 });
  }
  await editor(page).fill(example("row.py"));
  await click(page, "Run");
  await judged(page, "right");
  await expect(score(page)).toHaveText("Score 100%");
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(420);
});

test("a gradebook keeps the student's code with the score", async ({ page, host }, info) => {
  const zip = info.outputPath("code.zip");
  dungeon(["export", "scorm", "--starter", examplePath("no-clamp.cpp"), "-o", zip]);
  const course = await upload(page, host, readFileSync(zip));
  await course.launch();
  await expect(editor(course.app)).toHaveValue(example("no-clamp.cpp"));
  await editor(course.app).fill(example("row.cpp"));
  await click(course.app, "Run");
  await judged(course.app, "right");
  await course.leave();
  expect(await course.grade()).toEqual(["100", "passed"]);

  await page.evaluate(() => [localStorage, sessionStorage].map((storage) => storage.clear()));
  await course.launch();
  await expect(editor(course.app)).toHaveValue(example("row.cpp"));
});
