// Takes each view through its main job in Firefox and WebKit. `make test-browsers` runs it.
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { dungeon, repository } from "../support/dungeons.js";
import { staticHost } from "../support/static-host.js";
import { firefox, webkit } from "./drivers.js";
import { userOf } from "./user.js";

// Each job is a link, then steps. A step is a method of user.js and its arguments.
const jobs = {
  Explore: [
    "grid=-2,-3;1,-4",
    ["seesColour", "[role=gridcell]"],
    ["click", "Next step"],
    ["click", "Play"],
    ["sees", "#answer", /^6$/],
    ["editFirstRoom", "-12\n"],
    ["click", "Go to end"],
    ["sees", "#answer", /^16$/],
    ["click", "Share"],
    ["seesColour", "dialog"],
  ],
  Learn: [
    "view=learn&grid=-1,4;-6,-2",
    ["fill", "Starting health", "2\n"],
    ["click", "Go right"],
    ["click", "Go down"],
    ["sees", "#note", /perfect/i],
    ["click", "Next page"],
    ["fill", "Starting health", "6\n"],
    ["sees", "#question", /Correct/],
    ["click", "Continue"],
    ["sees", "#note", /walks in with 6/],
  ],
  "Why backward": ["view=why", ["click", "Show the fault"], ["sees", "#note", /\(1, 2\)/]],
  "My code": [
    "view=code&lang=python",
    ["fill", "Your code", "def calculateMinimumHP(dungeon): return 1"],
    ["click", "Run"],
    ["sees", "#verdict[data-verdict=wrong]", /./],
  ],
  "Fill the table": [
    "view=practice&grid=-1,1;-2,-3",
    ["fill", "Need of room", "4\n6\n3\n4\n"],
    ["sees", "#score", /100%/],
  ],
  "Write the recurrence": [
    "view=practice&task=recurrence",
    ["fill", "Beyond the walls", "inf"],
    ["fill", "Past the princess", "1"],
    ["fill", "Formula", "max(1, min(down, right) - room)"],
    ["fill", "Answer", "start"],
    ["click", "Check"],
    ["sees", "#score", /100%/],
  ],
  Puzzle: ["view=puzzle&level=1", ["click", "Hint"], ["sees", "#note .sentence", /here he needs 4/]],
  "Puzzle as an exercise": [
    "view=puzzle&student=ann&grid=-1,1;-2,-3",
    ["fill", "Starting health", "4\n"],
    ["click", "Go right"],
    ["click", "Go down"],
    ["sees", "#score", /100%/],
  ],
};

const screenshots = `${repository}e2e/test-results/other-browsers`;

for (const start of [firefox, webkit]) {
  test(start.name, async (t) => {
    const home = await mkdtemp(`${tmpdir()}/dungeon-${start.name}-`);
    const send = await start(home, (end) => t.after(end));
    t.after(() => rm(home, { recursive: true, maxRetries: 5 }));
    await send("SetWindowRect", { width: 1280, height: 820 });
    await mkdir(screenshots, { recursive: true });
    const user = userOf(send);

    const run = (name, address, steps) =>
      t.test(name, async () => {
        try {
          await user.open(address);
          for (const [method, ...args] of steps) await user[method](...args);
          await user.sees("html[data-state=ready]", /./);
        } finally {
          await writeFile(`${screenshots}/${start.name} ${name}.png`, await send("TakeScreenshot"), "base64");
        }
      });

    dungeon(["export", "site", "-o", `${home}/site`]);
    const host = await staticHost({ folder: `${home}/site` });
    t.after(host.close);
    for (const [name, [link, ...steps]] of Object.entries(jobs)) await run(name, `${host.url}#${link}`, steps);

    dungeon(["export", "html", "-o", `${home}/single.html`, "--step", "end"], "[[-41]]");
    await run("A single file", pathToFileURL(`${home}/single.html`).href, [["sees", "#answer", /^42$/]]);
  });
}
