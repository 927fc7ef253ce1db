// Step, back and seek in recursion, memo and binary search, and the time to switch to each.
import assert from "node:assert/strict";
import { need, sizeName } from "./dungeons.js";
import { apps, closeAll, find, inTurn, openAll, probe } from "./pages.js";
import { median, spread } from "./report.js";

const actions = ["step", "back", "seek"];

/** One subject's turn: `count` samples of each action, from the middle of the timeline. */
async function turn({ page }, count) {
  const times = { step: [], back: [], seek: [] };
  const { steps } = await probe(page, "timeline");
  // A step that checks a guess in binary search, so that a seek draws a full board.
  const middle = 3 * Math.floor(steps / 6);
  for (let i = 0; i < count; i++) {
    await probe(page, "seek", i % 2 ? 0 : steps);
    times.seek.push((await probe(page, "timeSeek", middle)).time);
  }
  for (let i = 0; i < count; i++) times.step.push((await probe(page, "timeStep", 1)).time);
  for (let i = 0; i < count; i++) times.back.push((await probe(page, "timeStep", -1)).time);
  return times;
}

export async function solutions(rig, report) {
  const [rounds, count] = [rig.rounds(5), rig.quick ? 3 : 9];
  const subjects = await openAll(
    rig,
    apps.filter(({ side }) => side >= 20),
  );
  for (const name of ["Recursion", "Memo", "Binary search"]) {
    const what = name.toLowerCase();
    for (const subject of subjects) {
      const { page, side, rooms } = subject;
      await probe(page, "seek", 0);
      report.figure(`${what}: switch to it, once, ms`, side, (await probe(page, "timeSwitch", name)).toFixed(0));
      await turn(subject, 3); // the first use of any code compiles it
      subject.turns = [];
      if (name !== "Recursion") {
        await probe(page, "seek", (await probe(page, "timeline")).steps);
        assert.equal(await probe(page, "answer"), need(rooms), `the answer of ${what} at ${sizeName(side)}`);
      }
    }
    for (let round = 0; round < rounds; round++) {
      for (const subject of inTurn(subjects, round)) subject.turns.push(await turn(subject, count));
    }
    for (const action of actions) {
      const times = (side) => find(subjects, "app", side).turns.flatMap((one) => one[action]);
      for (const { side } of subjects) report.figure(`${what}: ${action}, ms`, side, spread(times(side)));
      for (const side of [200, 1000]) {
        const ratio = median(times(side)) / median(times(20));
        report.atMost(`${what}: ${action} at ${sizeName(side)}, against 20×20`, 1.25, ratio);
      }
    }
  }
  await closeAll(subjects);
  report.method(
    "Recursion, memo and binary search",
    `They are timed as the table's steps are: ${rounds * count} steps each way from the middle of the timeline, and as
    many seeks to there from either end. The switch is from the table's first step, and is timed once.`,
  );
}
