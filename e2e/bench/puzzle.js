// A move while a route is drawn, on a phone's screen and with a phone's processor.
import { newPage, pause, probe, visit } from "./pages.js";
import { median, spread } from "./report.js";

const frame = 1000 / 60;
const slowdown = 4;

export async function puzzle(rig, report) {
  const page = await newPage(rig, { viewport: { width: 360, height: 640 } });
  await visit(page, `${await rig.app()}#view=puzzle&level=12`);
  await probe(page, "rest", pause);
  await probe(page, "timeDrawing"); // the first use of any code compiles it
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const times = [];
  for (let round = 0; round < rig.rounds(5); round++) times.push(...(await probe(page, "timeDrawing")));
  await page.context().close();

  report.table("The puzzle", ["what", "ms"], [[`a move while drawing, slowed ${slowdown}×`, spread(times)]]);
  report.atMost(`a move while drawing, slowed ${slowdown}×, against one frame`, 2, median(times) / frame);
  report.method(
    "The puzzle",
    `The pointer is dragged to and fro on level 12, which has 7×7 rooms, at 360×640. Each of ${times.length} moves is
    timed as a step is, until the frame in which the route has changed. Chromium slows the processor.`,
  );
}
