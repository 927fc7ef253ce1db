// A dealt homework, from Teach to the class report.
import { readFile } from "node:fs/promises";
import { button, click, download, expectRooms, open, openShare, ready, reply, score } from "./support/app.js";
import { iframe, messages, openCourse, runTimers, splice } from "./support/course.js";
import { dungeon } from "./support/dungeons.js";
import { upload } from "./support/scorm.js";
import { expect, test } from "./support/test.js";

const deal = ["--size", "2x3", "--seed", "w3"];

/** A student's rooms as a link spells them, and the needs in the order in which they are asked. */
function dealt(student, number = 1) {
  const { grid, need } = JSON.parse(dungeon(["deal", ...deal, "--try", String(number), student]));
  return { rooms: grid.join(";"), needs: need.flat().reverse() };
}

async function giveName(app, name) {
  await app.getByLabel("Your name or student ID").fill(name);
  await click(app, "Start");
}

test("a homework from Teach is answered, handed in and reported", async ({ page, context }, info) => {
  await open(page);
  await openShare(page, "Homework");
  await page.getByLabel("Exercise").selectOption("Fill the table");
  await page.getByLabel("Size").last().selectOption("2 × 3");
  await page.getByLabel("Tries").selectOption("2");
  await page.getByLabel("Seed").fill("w3");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();

  const [student, secondTab] = [await context.newPage(), await context.newPage()];
  await student.goto(link);
  await ready(student);
  await student.evaluate(() => {
    navigator.storage.persist = async () => Object.assign(window, { askedToKeep: true });
  });
  await giveName(student, "=Ann");
  await expectRooms(student, dealt("=Ann").rooms);
  for (const name of ["Explore", "Share", "Paste"]) await expect(button(student, name)).toHaveCount(0);
  await secondTab.goto(link);
  await ready(secondTab);
  await click(secondTab, "Continue as =Ann");
  await click(secondTab, "Show me");
  await expect(student.getByText("1 / 6")).toBeVisible();

  await button(student, "Start again").focus();
  for (let i = 0; i < 3; i++) await student.keyboard.down("Enter");
  await student.keyboard.up("Enter");
  await button(student, "Start the next try").dblclick();
  await expectRooms(secondTab, dealt("=Ann", 2).rooms);
  await reply(student, 99, ...dealt("=Ann", 2).needs);
  await expect(score(student)).toHaveText("Score 83%");
  await expect(button(student, "Start again")).toBeDisabled();
  expect(await student.evaluate(() => window.askedToKeep)).toBe(true);
  await expect(student.getByText("press Hand in")).toBeVisible();
  await click(student, "Hand in");
  await expect(student.getByText("press Hand in")).toHaveCount(0);
  const code = await student.getByRole("textbox", { name: "Hand-in code" }).inputValue();

  await click(page, "Class report");
  await page.getByRole("textbox", { name: "Hand-in codes" }).fill(`bob,${code.slice(0, 30)}`);
  await page
    .locator("#report-file")
    .setInputFiles({ name: "form.csv", mimeType: "text/csv", buffer: Buffer.from(code) });
  await expect(page.getByText("1 student. Median 83%")).toBeVisible();
  await expect(page.getByText("Line 1 (bob): The code is damaged")).toBeVisible();
  const { bytes } = await download(page, "Save as CSV", info.outputPath("report.csv"));
  expect(bytes.toString()).toContain("'=Ann,83,0,2,yes");
  await click(page, "Put on the board");
  await expectRooms(page, dealt("=Ann", 2).rooms);
});

test("a SPLICE host keeps the student, and its extra 32 px do not add up", async ({ page, host }) => {
  const { url } = await host();
  const frame = iframe(`${url}#embed=1&deal1=2x3&seed=w3`, 'sandbox="allow-scripts"');
  const [app] = await openCourse(page, host, splice + frame);
  await ready(app);
  await giveName(app, "ann");
  await reply(app, ...dealt("ann").needs.slice(0, 3));
  await runTimers(app);
  const sizes = await messages(page, "lti.frameResize");
  expect(sizes.map(({ width, height }) => [width, height])).toEqual([[700, 420]]);
  const report = (await messages(page, "SPLICE.reportScoreAndState")).at(-1);
  expect(report).toMatchObject({ score: 0.5, activity_id: expect.stringMatching(/^[\w-]{8,32}$/) });

  await page.goto(page.url());
  await expect(score(app)).toHaveText("Score 50%", { timeout: 60_000 });
  await expect(button(app, "Not you?")).toHaveCount(0);
  const fullPage = await app.getByRole("link", { name: "Open in full page" }).getAttribute("href");
  await open(page, fullPage.split("#")[1]);
  await click(page, "Show me");
  await expect(page.getByText("will not be recorded")).toBeVisible();
  await expect(page.getByText("practice")).toBeVisible();
});

test("a score reaches Moodle after a failed commit, and after a closed page", async ({ page, host }, info) => {
  test.slow();
  const path = info.outputPath("homework.zip");
  dungeon(["export", "scorm", "-o", path, "--deal", "2x3", "--seed", "w3"]);
  await page.clock.install();
  const course = await upload(page, host, await readFile(path), "ann");
  const { app } = course;
  const { needs } = dealt("ann");
  await course.launch();
  await course.setOffline(true);
  await reply(app, 99, ...needs.slice(0, 4));
  await expect(app.getByRole("alert")).toContainText("has not reached the gradebook");
  await course.setOffline(false);
  await page.clock.runFor(6000);
  await expect.poll(course.grade).toEqual(["50", "incomplete"]);
  await expect(app.getByRole("alert")).toHaveCount(0);
  expect(await course.book()).toMatchObject({
    "cmi.interactions.1.id": "try-1_room-1-2_other",
    "cmi.interactions.1.student_response": "99",
    "cmi.interactions.1.result": "wrong",
  });

  await course.leave();
  await course.launch();
  await course.setOffline("lying");
  await click(app, "Start again");
  await click(app, "Start the next try");
  await reply(app, ...dealt("ann", 2).needs);
  await course.leave();
  await course.setOffline(false);
  await course.launch();
  await expect.poll(course.grade).toEqual(["100", "passed"]);
  expect(await course.refusals()).toEqual([]);

  await course.leave();
  await course.launch();
  await expect(app.getByRole("alert")).toContainText("will not be recorded");

  await course.leave();
  await course.deleteAttempt();
  await course.launch();
  await expect(score(app)).toHaveText("Score 0%");
  await course.leave();
  expect(await course.grade()).toEqual(["", "incomplete"]);
});

test("a shared browser asks before it shows or sends earlier work", async ({ page, host }) => {
  const { url } = await host();
  const [app] = await openCourse(page, host, splice + iframe(`${url}#embed=1&view=practice&grid=-1,1;-2,-3`));
  await ready(app);
  await reply(app, 4, 6);
  await runTimers(app);
  await page.evaluate(() => localStorage.clear()); // the course has nothing for the next student
  await page.reload();
  await expect(app.getByText("the course does not have")).toBeVisible({ timeout: 60_000 });
  await runTimers(app);
  expect(await messages(page, "SPLICE.reportScoreAndState")).toEqual([]);
  await click(app, "Continue my work");
  await expect.poll(() => messages(page, "SPLICE.reportScoreAndState")).toMatchObject([{ score: 0.5 }]);
});

test("with no course, a reload continues and a new visit asks", async ({ page, host }) => {
  const { url } = await host();
  const pages = { "/index.html": iframe(`${url}#embed=1&view=practice&grid=-1,1;-2,-3`) };
  const course = (await host({ folder: null, pages })).url;
  const app = page.frameLocator("iframe");
  await page.goto(course);
  await ready(app);
  await reply(app, 4, 6);
  await page.reload();
  await expect(score(app)).toHaveText("Score 50%", { timeout: 60_000 });
  const nextStudent = await page.context().newPage();
  await nextStudent.goto(course);
  await ready(nextStudent.frameLocator("iframe"));
  await click(nextStudent.frameLocator("iframe"), "Do not use it");
  await expect(score(nextStudent.frameLocator("iframe"))).toHaveText("Score 0%");
});

test("a frame that can keep nothing says so before the student starts", async ({ page, host }) => {
  const { url } = await host();
  const [app] = await openCourse(page, host, iframe(`${url}#embed=1&deal1=2x3&seed=w3`, 'sandbox="allow-scripts"'));
  await ready(app);
  await expect(app.getByText("This browser cannot keep your work")).toBeVisible();
  await expect(button(app, "Start")).toBeVisible();
});

test("the default homework is questions, which the report sorts by kind", async ({ page, context }) => {
  await open(page);
  await openShare(page, "Homework");
  await page.getByLabel("Write the code").check();
  await page.getByLabel("Title").fill("Week 3");
  await click(page, "Copy link");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();

  const student = await context.newPage();
  await student.goto(link);
  await ready(student);
  await giveName(student, "Ann");
  await student.locator("#reply").fill("999");
  await click(student, "Check");
  await expect(student.locator("#question")).toHaveAttribute("data-result", "wrong");
  await student.getByLabel("Part of the homework").selectOption({ index: 8 });
  await expect(student.getByRole("textbox", { name: "Your code" })).toBeVisible();
  await click(student, "Hand in");
  const code = await student.getByRole("textbox", { name: "Hand-in code" }).inputValue();

  await click(page, "Class report");
  await page.getByRole("textbox", { name: "Hand-in codes" }).fill(code);
  await page.getByText("Roster: who").click();
  await page.getByRole("textbox", { name: "Roster" }).fill("ann\nBob");
  await expect(page.getByText("Not handed in (1): Bob.")).toBeVisible();
  await click(page, "Put on the board");
  await expect(page.locator("#question")).toContainText("route");
  await openShare(page, "Homework");
  await page.getByLabel("Earlier homework").selectOption({ index: 1 });
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(link);
  await click(page, "Present");
  await click(page, "Present Why backward");
  await expect(page).toHaveURL(/view=why.*present=1/);
});

test("a cut link's exercise is not scored, before or after a reload", async ({ page, host }) => {
  const { url } = await host();
  const cut = "check=4a2e68b6&view=practice&embed=1&grid=-2,-3,3;-5,-10,1";
  const [app] = await openCourse(page, host, splice + iframe(`${url}#${cut}`));
  await ready(app);
  await reply(app, 1);
  await runTimers(app);
  await expect(score(app)).toHaveText("Not scored");
  expect(await messages(page, "SPLICE.reportScoreAndState")).toEqual([]);
  const address = await app.locator("html").evaluate(() => location.hash);
  await open(page, address.slice(1));
  await expect(page.getByRole("alert")).toContainText("cut short or changed");
});

test("a frame that may not save or print says where to go instead", async ({ page, host }) => {
  const { url } = await host();
  const frame = `<iframe width="1100" height="700" sandbox="allow-scripts allow-same-origin" src="${url}"></iframe>`;
  const [app] = await openCourse(page, host, frame);
  await ready(app);
  await openShare(app, "Text");
  await click(app, "Save as a file");
  await expect(app.getByRole("textbox", { name: "Address" })).toHaveValue(new RegExp(`^${url}`));
});
