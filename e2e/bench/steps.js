// Step, back, seek and edit, each from the event to the painted frame.
import assert from "node:assert/strict";
import { checkEdits, lastStep, need, sizeName } from "./dungeons.js";
import { apps, button, closeAll, find, inTurn, openAll, pause, probe, rowName, tables } from "./pages.js";
import { median, spread } from "./report.js";

const rowNames = {
  step: "step forward, ms",
  back: "step back, ms",
  seek: "seek to the middle, ms",
  edit: "edit a room, ms",
  keep: "Enter after an edit, ms",
  stall: "longest stall in the pause after, ms",
};

/** The time of a move, if its frame had the ring on the room that the step fills. */
function checked({ time, step, row, col }, side) {
  assert.equal(row * side + col, side * side - step, `the ringed room at step ${step} of ${sizeName(side)}`);
  return time;
}

/** One subject's turn: `count` samples of each action. */
async function turn({ kind, side, page, rooms }, count) {
  const times = { step: [], back: [], seek: [], edit: [], keep: [], stall: [] };
  if (kind === "button") {
    for (let i = 0; i < count; i++) times.step.push((await probe(page, "timePress")).time);
    return times;
  }
  // The middle of the middle row, so that steps read both neighbours.
  const middle = Math.floor(side / 2) * side + Math.ceil(side / 2);
  // A seek in the plain table can take a second, so it makes only one from each end.
  const seeks = kind === "table" ? Math.min(count, 2) : count;
  for (let i = 0; i < seeks; i++) {
    await probe(page, "seek", i % 2 ? 0 : lastStep(side));
    times.seek.push(checked(await probe(page, "timeSeek", middle), side));
  }
  const stride = Math.min(count, side * side - middle);
  while (times.step.length < count) {
    for (let i = 0; i < stride; i++) times.step.push(checked(await probe(page, "timeStep", 1), side));
    for (let i = 0; i < stride; i++) times.back.push(checked(await probe(page, "timeStep", -1), side));
  }
  await probe(page, "seek", lastStep(side));
  for (let i = 0; i < count / 2; i++) {
    const edit = await probe(page, "timeEdit");
    checkEdits(rooms, [edit]);
    times.edit.push(edit.time);
    if (kind === "app") times.keep.push(edit.keepTime);
  }
  assert.equal(await probe(page, "answer"), need(rooms), `the answer after edits at ${sizeName(side)}`);
  if (kind === "app") times.stall.push(await probe(page, "rest", pause));
  return times;
}

export async function steps(rig, report) {
  const [rounds, count] = [rig.rounds(5), rig.quick ? 2 : 8];
  const subjects = await openAll(rig, [...apps, ...tables, button]);
  for (const subject of subjects) {
    await turn(subject, 2); // the first use of any code compiles it
    subject.turns = [];
  }
  for (let round = 0; round < rounds; round++) {
    for (const subject of inTurn(subjects, round)) subject.turns.push(await turn(subject, count));
  }
  await closeAll(subjects);

  const times = (subject, action) => subject.turns.flatMap((one) => one[action]);
  for (const [action, name] of Object.entries(rowNames)) {
    for (const subject of subjects.filter((s) => times(s, action).length > 0)) {
      report.figure(rowName(name, subject), subject.side, spread(times(subject, action)));
    }
  }
  const typical = (action, side, kind = "app") => median(times(find(subjects, kind, side), action));
  for (const action of ["step", "back", "seek"]) {
    for (const side of [200, 1000]) {
      report.atMost(`${action} at ${sizeName(side)}, against 20×20`, 1.25, typical(action, side) / typical(action, 20));
    }
  }
  report.atMost("seek at 200×200, against a step", 1.3, typical("seek", 200) / typical("step", 200));
  report.atMost("edit at 200×200, against 20×20", 1.5, typical("edit", 200) / typical("edit", 20));
  for (const [action, least] of Object.entries({ step: 3, seek: 20 })) {
    const ratio = typical(action, 200, "table") / typical(action, 200);
    report.atLeast(`${action} at 200×200, quicker than the plain table`, least, ratio);
  }

  const taken = (kind, action) => times(find(subjects, kind, 200), action).length;
  report.method(
    "Step, seek and edit",
    `A script in the page fires the event at phases spread over the frame. The clock stops when the main thread has
    painted the first frame with the change, so it counts the wait for that frame, but not raster or the screen.
    The pages take turns, after a warm-up: ${taken("app", "step")} steps each way at mid-table,
    ${taken("app", "seek")} seeks from either end (${taken("table", "seek")} in the plain table) and
    ${taken("app", "edit")} edits. An edit is a digit typed over a room in sight at the last step, checked against
    another solver; Enter is timed until the field is gone. Above 2,500 rooms the app writes its address only in a pause; that shows as the stall.`,
  );
  report.method(
    "The plain table",
    `It is one \`<table>\` with a cell per room in a fixed layout. It draws in the event's own task, writes only to cells that change and
    scrolls to the room being filled. Its time is the browser's layout and paint, which windowing or
    containing its rows would cut. It has no explanation or code to draw. It is not run at 1000×1000.`,
  );
}
