// Time to usable, on a first visit.
import { roomsOf, uniformRooms } from "./dungeons.js";
import { addressOf, apps, button, checkSize, find, inTurn, newPage, open, rowName, tables, visit } from "./pages.js";
import { median, spread } from "./report.js";

async function firstVisit(rig, { url, side }) {
  const page = await newPage(rig);
  const time = await visit(page, url);
  if (side) await checkSize(page, side);
  await page.context().close();
  return time;
}

export async function load(rig, report) {
  const rounds = rig.rounds(9);
  const subjects = [];
  for (const subject of [...apps, ...tables, button]) {
    const rooms = subject.side === 1000 ? uniformRooms(1000) : subject.side && roomsOf(subject.side);
    subjects.push({ ...subject, url: await addressOf(rig, subject, rooms), times: [] });
  }
  await firstVisit(rig, find(subjects, "button")); // a browser's first page pays for starting it
  const pastes = [];
  for (let round = 0; round < rounds; round++) {
    // No target rests on the paste or the table, so they sit out two rounds in three.
    const everyone = round % 3 === 0;
    for (const subject of inTurn(subjects, round)) {
      if (everyone || subject.kind !== "table") subject.times.push(await firstVisit(rig, subject));
    }
    if (everyone) {
      const { page, pasteTime } = await open(rig, find(apps, "app", 1000));
      pastes.push(pasteTime);
      await page.context().close();
    }
  }

  for (const subject of subjects) report.figure(rowName("usable, ms", subject), subject.side, spread(subject.times));
  report.figure("paste a random dungeon, ms", 1000, spread(pastes));
  const typical = (kind, side) => median(find(subjects, kind, side).times);
  report.atMost("usable at 3×3, against the one-button page", 1.8, typical("app", 3) / typical("button"));
  report.atMost("usable on a random 200×200 link, against 3×3", 1.25, typical("app", 200) / typical("app", 3));
  report.method(
    "Usable",
    `From the start of navigation to the painted board, in a new profile each time, on loopback. The pages take turns:
    ${rounds} visits each (${pastes.length} for the plain table and the paste), so the 95th percentile is the slowest.
    At 1000×1000 the link is of a uniform dungeon, because no link holds a random one; everywhere else the random one
    is pasted. The one-button page has the app's build flags, server and streaming compile. The plain table comes from disk.`,
  );
}
