// The benchmark of the page and the command. It prints Markdown, and its progress
// on standard error. A missed target is only reported; a measurement that did
// not happen fails the run.
import { execFileSync } from "node:child_process";
import os from "node:os";
import { bytes } from "./bytes.js";
import { code } from "./code.js";
import { command } from "./command.js";
import { frames } from "./frames.js";
import { idle } from "./idle.js";
import { load } from "./load.js";
import { memory } from "./memory.js";
import { desktop } from "./pages.js";
import { paint } from "./paint.js";
import { puzzle } from "./puzzle.js";
import { pyodide } from "./pyodide.js";
import { number, Report } from "./report.js";
import { Rig, repository } from "./rig.js";
import { serve } from "./serve.js";
import { shares } from "./shares.js";
import { solutions } from "./solutions.js";
import { steps } from "./steps.js";

const parts = {
  load,
  steps,
  solutions,
  code,
  pyodide,
  puzzle,
  frames,
  memory,
  idle,
  bytes,
  shares,
  paint,
  command,
  serve,
};

const usage = `usage: node e2e/bench/run.js [--quick] [PART...]

Run "make build" first. CHROMIUM is the path of the browser.
  PART     ${Object.keys(parts).join(", ")}; all of them if none is named
  --quick  take too few samples to quote, to see that the benchmark works`;

async function setting(rig, busy) {
  const cpus = os.cpus();
  const go = execFileSync("go", ["env", "GOVERSION"], { cwd: repository, encoding: "utf8" }).trim();
  return [
    `- Hardware: ${cpus[0]?.model ?? os.arch()}, ${os.availableParallelism()} cores, ${number(os.totalmem() / 2 ** 30)} GiB; load average ${number(busy, 1)} at the start`,
    `- Software: ${os.type()} ${os.arch()}, ${go}, headless Chromium ${(await rig.browser()).version()} at ${desktop.width}×${desktop.height}`,
    "- Dungeons: the classic at 3×3; otherwise random rooms in ±1,000, the same in every run",
    ...(rig.quick ? ["- **A quick run: too few samples to quote.**"] : []),
  ].join("\n");
}

const args = process.argv.slice(2);
const named = args.filter((arg) => arg !== "--quick");
if (args.includes("--help")) {
  console.log(usage);
  process.exit(0);
}
const unknown = named.find((name) => !Object.hasOwn(parts, name));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}".\n${usage}`);
  process.exit(2);
}

const rig = new Rig(args.includes("--quick"));
const report = new Report();
const heading = await setting(rig, os.loadavg()[0]);
const failed = [];
for (const name of named.length > 0 ? new Set(named) : Object.keys(parts)) {
  const began = performance.now();
  try {
    await parts[name](rig, report);
    console.error(`${name}: ${number((performance.now() - began) / 1000)} s`);
  } catch (error) {
    console.error(`${name} failed:`, error);
    failed.push(name);
    for (const context of (await rig.browser()).contexts()) await context.close();
  }
}
await rig.close();

const warning = failed.length > 0 ? `\n- **Failed, and so missing below: ${failed.join(", ")}.**` : "";
// A part that failed may have left a listener open, so the process is ended by hand.
process.stdout.write(`# Benchmark\n\n${heading}${warning}\n\n${report.markdown()}\n`, () =>
  process.exit(failed.length > 0 ? 1 : 0),
);
