// The first paint on a slow connection, and what moves when the app takes over.
import assert from "node:assert/strict";
import { desktop, newPage, pause, probe, visit } from "./pages.js";
import { number } from "./report.js";

const slow = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

const screens = [
  { name: "desktop", hash: "", options: { viewport: desktop } },
  { name: "phone", hash: "", options: { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true } },
  { name: "embed", hash: "#embed=1", options: { viewport: { width: 700, height: 420 } } },
];

function watchPaint() {
  const seen = { shift: 0, rooms: null };
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  observe("layout-shift", (entry) => {
    seen.shift += entry.value;
  });
  observe("element", (entry) => {
    if (entry.intersectionRect.height > 0) seen.rooms ??= entry.renderTime;
  });
  // The browser times the paint of an element that is marked before its first frame.
  const marker = new MutationObserver(() => {
    for (const room of document.querySelectorAll(".loading .room")) room.setAttribute("elementtiming", "room");
  });
  marker.observe(document, { subtree: true, childList: true });
  window.seenPaint = seen;
}

// The app replaces the loading page's elements, and layout shift overlooks a
// replaced element, so the same boxes are also measured before and after.
function edges() {
  const boxes = [...document.querySelectorAll(".stage, .viewer .room")].map((box) => box.getBoundingClientRect());
  const all = boxes.flatMap(({ left, top, right, bottom }) => [left, top, right, bottom]);
  return { state: document.documentElement.dataset.state, all };
}

async function arrive(rig, { name, hash, options }) {
  const page = await newPage(rig, options);
  await page.addInitScript(watchPaint);
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", slow);
  const loading = page.waitForSelector(".loading .room").then(() => page.evaluate(edges));
  const [usable, before] = await Promise.all([visit(page, (await rig.app()) + hash), loading]);
  assert.equal(before.state, "loading", `the state of the ${name} page before the wasm`);
  await probe(page, "rest", pause);
  const after = await page.evaluate(edges);
  const { shift, rooms } = await page.evaluate(() => window.seenPaint);
  const wasm = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .find((entry) => entry.name.endsWith(".wasm"))
      .toJSON(),
  );
  assert(wasm.duration > (900 * wasm.encodedBodySize) / slow.downloadThroughput, "the connection was not throttled");
  await page.context().close();
  const moved = Math.max(...after.all.map((edge, i) => Math.abs(edge - before.all[i])));
  return { name, rooms, arrived: wasm.responseEnd, usable, shift, moved };
}

export async function paint(rig, report) {
  // Each has a throttle of its own and mostly waits, so they load side by side.
  const arrivals = await Promise.all(screens.map((screen) => arrive(rig, screen)));
  const rows = [];
  for (const { name, rooms, arrived, usable, shift, moved } of arrivals) {
    const painted = rooms === null ? "never" : `${number(rooms)} ms`;
    const [score, distance, wasm] = [number(shift, 4), `${number(moved, 1)} px`, `${number(arrived)} ms`];
    rows.push([name, painted, wasm, `${number(usable)} ms`, score, distance]);
    report.target(`the rooms paint, throttled, ${name}`, "≤ 1,500 ms", painted, rooms !== null && rooms <= 1500);
    const still = shift < 0.001 && moved <= 1;
    report.target(`nothing jumps, ${name}`, "shift < 0.001, edges ≤ 1 px", `${score}, ${distance}`, still);
  }
  const head = ["screen", "rooms painted", "wasm arrived", "usable", "layout shift", "furthest edge moved"];
  report.table("On a slow connection", head, rows);
  report.method(
    "Slow connection",
    `1.6 Mbit/s with 150 ms of latency, one visit each at 1280×720, 390×844 and, with \`#embed=1\`, 700×420. The
    rooms count only if they are painted in sight. Layout shift overlooks replaced elements, so the edges of the
    stage and the rooms are also compared before and after the app takes over.`,
  );
}
