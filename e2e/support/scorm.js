// A course system that plays SCORM packages, with scorm-again as its runtime.
import { readFile } from "node:fs/promises";
import { inflateRawSync } from "node:zlib";
import { ready } from "./app.js";

/** The text files of a zip, by name, as its central directory lists them. */
export function unzip(zip) {
  const files = {};
  let entry = zip.readUInt32LE(zip.length - 6);
  while (zip.readUInt32LE(entry) === 0x02014b50) {
    const [nameLength, extra, comment] = [28, 30, 32].map((field) => zip.readUInt16LE(entry + field));
    const header = zip.readUInt32LE(entry + 42);
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    const name = zip.toString("utf8", entry + 46, entry + 46 + nameLength);
    files[name] = inflateRawSync(zip.subarray(start, start + zip.readUInt32LE(entry + 20))).toString();
    entry += 46 + nameLength + extra + comment;
  }
  return files;
}

/** Runs in the course page. `book` is what its server would hold: only what was committed. */
function beginSession({ manifest, kept, hash }) {
  const xml = new DOMParser().parseFromString(manifest, "application/xml");
  const text = (name) => xml.getElementsByTagNameNS("*", name)[0].textContent;
  const api = new window.Scorm12API({ logLevel: 5, mastery_override: true });
  api.loadFromJSON({ ...kept, student_data: { mastery_score: text("masteryscore") } }, "cmi");
  Object.assign(window, { book: kept, refusals: [], finished: false, API: {} });
  for (const method of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
    window.API[method] = (...args) => {
      const answer = api[method](...args);
      if (api.LMSGetLastError() !== "0") window.refusals.push([method, ...args]);
      if (method === "LMSCommit" || method === "LMSFinish") {
        const { core, suspend_data } = api.renderCMIToJSONObject().cmi;
        // A session that ends without asking to be resumed loses its progress.
        const progress = core.exit === "suspend" ? suspend_data : "";
        window.book = { core: { score: core.score, lesson_status: core.lesson_status }, suspend_data: progress };
      }
      window.finished ||= method === "LMSFinish";
      return answer;
    };
  }
  const frame = Object.assign(document.createElement("iframe"), { width: 1200, height: 680 });
  frame.src = `package/${xml.querySelector("resource").getAttribute("href")}${hash}`;
  document.body.append(frame);
  return { title: text("title"), passMark: text("masteryscore") };
}

/** Uploads a package. `launch` begins a session from the gradebook, and `leave` ends it. */
export async function upload(page, host, zip) {
  const files = unzip(zip);
  const pages = {
    "/index.html": '<!doctype html><title>Course</title><script src="runtime.js"></script><body></body>',
    "/runtime.js": await readFile(new URL("../node_modules/scorm-again/dist/scorm12.js", import.meta.url)),
  };
  for (const [name, text] of Object.entries(files)) pages[`/package/${name}`] = text;
  const { url } = await host({ folder: null, pages });
  await page.goto(url);
  const app = page.frameLocator("iframe");
  return {
    app,
    async launch(hash = "") {
      const kept = await page.evaluate(() => window.book ?? {});
      const listing = await page.evaluate(beginSession, { manifest: files["imsmanifest.xml"], kept, hash });
      await ready(app);
      return listing;
    },
    async leave() {
      await page.locator("iframe").evaluate((frame) => frame.contentWindow.location.replace("about:blank"));
      await page.waitForFunction(() => window.finished);
      await page.locator("iframe").evaluate((frame) => frame.remove());
    },
    grade: () => page.evaluate(() => [window.book.core?.score.raw, window.book.core?.lesson_status]),
    progress: () => page.evaluate(() => window.book.suspend_data),
    refusals: () => page.evaluate(() => window.refusals),
  };
}
