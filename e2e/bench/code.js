// My code: the time to a verdict and to a fix, against the time until the page is usable.
import assert from "node:assert/strict";
import { example } from "../support/dungeons.js";
import { inTurn, newPage, probe, visit } from "./pages.js";
import { median, milliseconds, spread } from "./report.js";

const frameTime = 1000 / 60;

export async function code(rig, report) {
  const rounds = rig.rounds(5);
  const url = `${await rig.app()}#view=code`;
  const subjects = ["py", "java", "cpp"].flatMap((ending) => [
    { file: `forward.${ending}`, verdict: "wrong", limit: 0.5, runs: [] },
    { file: `no-clamp.${ending}`, verdict: "wrong", fixLimit: 4, runs: [] },
    { file: `table.${ending}`, verdict: "right", limit: 2, runs: [] },
  ]);
  const page = await newPage(rig);
  await visit(page, url); // a browser's first page pays for starting it
  const table = example("table.py");
  const long = table.repeat(Math.floor((64 * 1024 - 100) / table.length));
  const keys = [await probe(page, "timeKeys", table, 20), await probe(page, "timeKeys", long, 20)];
  await page.context().close();

  const loads = [];
  for (let round = 0; round < rounds; round++) {
    for (const subject of inTurn(subjects, round)) {
      const page = await newPage(rig);
      loads.push(await visit(page, url));
      const run = await probe(page, "timeRun", example(subject.file));
      assert.equal(run.verdict, subject.verdict, subject.file);
      subject.runs.push(run);
      if (subject.fixLimit) {
        for (const hint of ["Hint 1", "Hint 2", "Hint 3"]) await page.getByRole("button", { name: hint }).click();
      }
      await page.context().close();
    }
  }

  const each = (runs, figure) => runs.map((run) => run[figure]);
  report.table(
    "My code",
    ["Run to verdict", "ms", "then until idle", "longest slice"],
    subjects.map(({ file, runs }) => [
      file,
      ...["time", "rest", "longest"].map((figure) => spread(each(runs, figure))),
    ]),
  );
  report.table(
    "My code's page",
    ["what", "ms"],
    [
      ["until the page is usable", spread(loads)],
      ["a key in 10 lines of code", spread(keys[0])],
      ["a key in 64 KiB of code", spread(keys[1])],
    ],
  );
  for (const { file, verdict, limit, fixLimit, runs } of subjects) {
    const againstUsable = (figure) => median(each(runs, figure)) / median(loads);
    if (limit) report.atMost(`${file} is judged ${verdict}, against usable`, limit, againstUsable("time"));
    else report.atMost(`the fix of ${file} follows its verdict, against usable`, fixLimit, againstUsable("rest"));
  }
  const longest = Math.max(...subjects.map(({ runs }) => median(each(runs, "longest"))));
  const goal = 2 * frameTime;
  report.target(
    "the longest slice of a verdict or a search for a fix",
    `≤ ${milliseconds(goal)} ms`,
    `${milliseconds(longest)} ms`,
    longest <= goal,
  );
  report.method(
    "My code",
    `Each of the app's own examples is the first thing run in a new profile, ${rounds} times, from the click on Run to the
    painted verdict. The click comes as soon as the page is usable. The page is idle once the run is recorded and drawn,
    and any search for a fix has ended. A slice is the click's handler or one animation frame's until then; the target is
    for the example whose longest slice has the highest median.`,
  );
}
