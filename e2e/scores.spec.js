// What a course is told about an exercise, through SPLICE and through SCORM.
import { readFile } from "node:fs/promises";
import { button, click, download, open, openShare, ready, reply, score, walk, writeRecurrence } from "./support/app.js";
import { iframe, messages, openCourse, runTimers } from "./support/course.js";
import { dungeon } from "./support/dungeons.js";
import { unzip, upload } from "./support/scorm.js";
import { expect, test } from "./support/test.js";

// Its needs, in the order asked, are 4, 6, 3 and 4; the best route is RD.
const rooms = "grid=-1,1;-2,-3";

test.describe("SPLICE", () => {
  const reports = (page) => messages(page, "SPLICE.reportScoreAndState");
  const lastScore = async (page) => (await reports(page)).at(-1)?.score;

  /**
   * Opens an exercise, and returns the reply that its question is waiting for. `again` begins another visit
   * without loading the page: with another title, the browser has no work for it.
   */
  async function openExercise(page, host, link, more = "") {
    const address = `${(await host()).url}#embed=1&${link}&${rooms}`;
    const [app] = await openCourse(page, host, iframe(address) + more);
    await ready(app);
    const response = { subject: "SPLICE.getState.response" };
    const awaitQuestion = async () => {
      await expect.poll(() => messages(page, "SPLICE.getState")).toHaveLength(1);
      [{ message_id: response.message_id }] = await messages(page, "SPLICE.getState");
    };
    await awaitQuestion();
    const respond = (fields) => page.evaluate((data) => frames[0].postMessage(data, "*"), { ...response, ...fields });
    const again = async () => {
      await runTimers(app);
      await page.evaluate((to) => {
        window.messages = [];
        document.activeElement.blur();
        frames[0].location.replace(to);
      }, `${address}&title=${response.message_id}`);
      await awaitQuestion();
    };
    return { app, response, respond, again };
  }

  /** The state that a host keeps after the table's first three rooms. */
  async function threeQuarters(page, { app, respond }) {
    await respond({ state: null });
    await reply(app, 4, 6, 3);
    await expect.poll(() => lastScore(page)).toBe(0.75);
    return (await reports(page)).at(-1).state;
  }

  const exercises = {
    "view=practice&task=table": { well: (app) => reply(app, 4, 6, 3, 4), badly: (app) => reply(app, 9, 4, 6, 3, 4) },
    "view=practice&task=recurrence": {
      well: (app) => writeRecurrence(app, "max(1, min(down, right) - room)"),
      badly: (app) => writeRecurrence(app, "min(down, right) - room"),
    },
    "view=puzzle": { well: (app) => walk(app, 4, "RD"), badly: (app) => walk(app, 9, "DR") },
  };
  for (const [link, { well, badly }] of Object.entries(exercises)) {
    test(`${link} reports its best, and nothing on loading or restoring`, async ({ page, host }) => {
      const { app, respond, again } = await openExercise(page, host, link);
      await respond({ state: null });
      await runTimers(app);
      expect(await reports(page)).toEqual([]);
      await well(app);
      await expect.poll(() => lastScore(page)).toBe(1);
      const { state } = (await reports(page)).at(-1);

      await again();
      await expect(score(app)).toHaveText("Score 0%");
      await respond({ state });
      await expect(score(app)).toHaveText("Score 100%", { timeout: 60_000 });
      await runTimers(app);
      expect(await reports(page)).toEqual([]);
      await expect(button(app, "Pause")).toHaveCount(0);
      expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BODY");

      await click(app, "Start again");
      await badly(app);
      await expect(score(app)).toHaveText(/^Score (0|75)%, best 100%$/);
      await runTimers(app);
      expect(new Set((await reports(page)).map((report) => report.score))).toEqual(new Set([1]));
    });
  }

  test("a restored solution waits to be played", async ({ page, host }) => {
    const { app, respond, again } = await openExercise(page, host, "view=puzzle");
    await respond({});
    await click(app, "Show me");
    await expect.poll(() => lastScore(page)).toBe(0);
    const { state } = (await reports(page)).at(-1);

    await again();
    await respond({ state });
    await expect(button(app, "Play")).toBeVisible();
    await runTimers(app);
    await expect(app.getByRole("slider", { name: "Step" })).toHaveValue("0");
    expect(await reports(page)).toEqual([]);
  });

  test("a late reply puts the better score back, and only the parent's counts", async ({ page, host }) => {
    const exercise = await openExercise(page, host, "view=practice", '<iframe name="other"></iframe>');
    const { app, response, respond, again } = exercise;
    const state = await threeQuarters(page, exercise);
    await again();
    const relay = (data) => parent.frames[0].postMessage(data, "*");
    await page.frame("other").evaluate(relay, { ...response, state });
    await respond({ state, message_id: "another question" });
    await page.evaluate(() => {
      for (const noise of [null, 5, "text", []]) frames[0].postMessage(noise, "*");
    });
    await reply(app, 4);
    await expect.poll(() => lastScore(page)).toBe(0.25);

    await respond({ state });
    await expect.poll(() => lastScore(page)).toBe(0.75);
    await reply(app, 4);
    await expect.poll(() => lastScore(page)).toBe(1);
  });

  test("after an error or a damaged state the student is asked, and can still score", async ({ page, host }) => {
    const { app, respond, again } = await openExercise(page, host, "view=practice");
    const { progress } = await threeQuarters(page, { app, respond });
    const faults = [
      [{ error: { code: 500, message: "no database" } }, "could not send your earlier progress"],
      [{ state: { progress: progress.replace("rrru", "rrrr") } }, "damaged"],
      [{ state: { progress: 7 } }, "damaged"],
    ];
    for (const [fields, words] of faults) {
      await again();
      await respond(fields);
      await expect(app.getByRole("alert")).toContainText(words);
      await click(app, "Go on without earlier work");
      await reply(app, 4);
      await expect.poll(async () => (await reports(page)).map((report) => report.score)).toEqual([0.25]);
    }
  });
});

test.describe("SCORM", () => {
  async function exported(info, ...flags) {
    const path = info.outputPath("exercise.zip");
    dungeon(["export", "scorm", "-o", path, ...flags], "[[-1,1],[-2,-3]]");
    return readFile(path);
  }

  test("the command's package records, resumes, and keeps the best of two tries", async ({ page, host }, info) => {
    test.slow();
    const course = await upload(page, host, await exported(info, "--pass-mark", "75", "--title", "Week <3> & on"));
    const { app } = course;
    const leave = async () => {
      await course.leave();
      expect(await course.refusals()).toEqual([]);
      return course.grade();
    };
    expect(await course.launch()).toEqual({ title: "Week <3> & on" });
    await reply(app, 4, 6);
    await expect.poll(course.grade).toEqual(["50", "incomplete"]);
    const before = await course.progress();
    await reply(app, 9);
    await expect.poll(course.progress).not.toBe(before);
    await click(app, "Hint");
    await leave();

    await course.launch();
    await expect(score(app)).toHaveText("Score 50%");
    await expect(app.getByText("princess’s end")).toBeVisible();
    await reply(app, 3, 4);
    await expect.poll(course.grade).toEqual(["75", "passed"]);
    await click(app, "Start again");
    for (let i = 0; i < 4; i++) await click(app, "Show me");
    await expect(score(app)).toHaveText("Score 0%, best 75%");
    expect(await leave()).toEqual(["75", "passed"]);
  });

  test("the Share dialog's package fails a try below its pass mark, then passes one", async ({ page, host }, info) => {
    test.slow();
    await open(page, rooms);
    await openShare(page, "Embed");
    await expect(button(page, "SCORM zip")).toBeDisabled();
    await click(page, "As a puzzle");
    await page.getByLabel("Pass mark").fill("180");
    await click(page, "SCORM zip");
    await expect(page.getByRole("alert")).toContainText("from 0 to 100");
    await page.getByLabel("Pass mark").fill("80");
    const { bytes } = await download(page, "SCORM zip", info.outputPath("exercise.zip"));

    const course = await upload(page, host, bytes);
    await course.launch();
    await expect(course.app.getByRole("link")).toHaveCount(0);
    await click(course.app, "Show me");
    await expect.poll(course.grade).toEqual(["0", "failed"]);
    await click(course.app, "Start again");
    await walk(course.app, 4, "RD");
    await expect.poll(course.grade).toEqual(["100", "passed"]);
    expect(await course.refusals()).toEqual([]);
  });

  test("only the package's own dungeon is marked, whatever else the student opens", async ({ page, host }, info) => {
    const course = await upload(page, host, await exported(info, "--embed=false"));
    const { app } = course;
    await course.launch("#view=explore&grid=5");
    await reply(app, 4);
    await expect.poll(course.grade).toEqual(["25", "incomplete"]);

    await click(app, "Explore");
    await app.getByRole("gridcell").last().click();
    await page.keyboard.type("0\n");
    await click(app, "Practice");
    await reply(app, 1, 3, 1);
    await expect(score(app)).toHaveText("Score 75%");
    for (const name of ["Explore", "Undo", "Practice"]) await click(app, name);
    await expect(score(app)).toHaveText("Score 25%");
    await reply(app, 6);
    await expect.poll(course.grade).toEqual(["50", "incomplete"]);
  });

  test("a package that no gradebook opened says so", async ({ page, host }, info) => {
    const { "index.html": html } = unzip(await exported(info));
    const { url } = await host({ folder: null, pages: { "/index.html": html } });
    const [app] = await openCourse(page, host, iframe(url));
    await ready(app);
    await reply(app, 4, 6, 3, 4);
    await expect(score(app)).toHaveText("Score 100%");
    await expect(app.getByRole("alert")).toContainText("will not be recorded");
  });
});
