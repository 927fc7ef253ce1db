// From opening a link with a wrong solution to its counterexample, against Pyodide running that code once.
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { inTurn, newPage, probe } from "./pages.js";
import { median, spread } from "./report.js";
import { command, repository } from "./rig.js";

const version = "314.0.8";
const file = path.join(repository, "internal/view/code/_examples/forward.py");

/** A page that gives Pyodide's answer on one dungeon, in the same element as the app's verdict. */
function pyodidePage(source) {
  const program = `from typing import *\nfrom math import inf\n${source}\nSolution().calculateMinimumHP([[0,-1,2,-1],[0,0,0,-2]])`;
  return `<!doctype html><p id="verdict"></p><script type="module">
    import { loadPyodide } from "./pyodide.mjs";
    verdict.textContent = "It returns " + (await loadPyodide()).runPython(${JSON.stringify(program)});
  </script>`;
}

/** Installs Pyodide in the rig's folder, and serves it with no compression, which on loopback is the quickest. */
async function servePyodide(rig) {
  execFileSync("npm", ["install", "--prefix", rig.folder, "--no-audit", "--no-fund", `pyodide@${version}`]);
  const types = { "": "text/html", ".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm" };
  const page = pyodidePage(readFileSync(file, "utf8"));
  const server = createServer(async ({ url }, response) => {
    const name = path.join(rig.folder, "node_modules/pyodide", path.basename(url));
    const body = url === "/" ? page : await readFile(name).catch(() => null);
    response.writeHead(body ? 200 : 404, { "Content-Type": types[path.extname(url)] ?? "text/plain" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

export async function pyodide(rig, report) {
  const rounds = rig.rounds(7);
  const server = await servePyodide(rig);
  const check = ["check", "--json", "--no-fix", "--base", await rig.app(), file];
  const link = new URL(JSON.parse(spawnSync(command, check).stdout).link);
  link.hash = link.hash.replace(/check=\w+&|&grid=.*/g, ""); // the page must find the dungeon itself
  const subjects = [
    { name: "the app, to its counterexample", url: link.href, times: [] },
    { name: "Pyodide, to one answer", url: `http://127.0.0.1:${server.address().port}/`, times: [] },
  ];
  for (let round = -1; round < rounds; round++) {
    for (const subject of inTurn(subjects, round + 1)) {
      const page = await newPage(rig);
      await page.goto(subject.url, { waitUntil: "commit" });
      const time = await probe(page, "untilVerdictSays", " returns ");
      if (round >= 0) subject.times.push(time); // a browser's first pages pay for starting it
      await page.context().close();
    }
  }
  server.close().closeAllConnections();

  const rows = subjects.map(({ name, times }) => [name, spread(times)]);
  report.table("A link with a forward solution", ["from opening it", "ms"], rows);
  const [app, other] = subjects.map(({ times }) => median(times));
  report.atLeast("from a link to its counterexample, quicker than Pyodide runs that code once", 4, other / app);
  report.method(
    "Pyodide",
    `From the start of navigation to the painted sentence, in a new profile, ${rounds} times each, in turn. The link has the
    app's forward example in Python, and no dungeon. Pyodide ${version} runs the same code on one dungeon.`,
  );
}
