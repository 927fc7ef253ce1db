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

/**
 * Runs in the course page. scorm-again checks every call. `book` is the server's copy, which is kept as Moodle
 * keeps it: a commit marks values as sent before it sends them, it may say "true" although it was lost, and a failed
 * attempt reopens for review only.
 */
function beginSession({ manifest, student, hash }) {
  const xml = new DOMParser().parseFromString(manifest, "application/xml");
  const text = (name) => xml.getElementsByTagNameNS("*", name)[0]?.textContent;
  window.book ??= {};
  const { book } = window;
  // A session that ends without asking to be resumed loses its progress.
  if (book["cmi.core.exit"] !== "suspend") delete book["cmi.suspend_data"];
  const review = ["passed", "failed", "completed"].includes(book["cmi.core.lesson_status"]);
  const api = new window.Scorm12API({ logLevel: 5 });
  api.loadFromFlattenedJSON({
    ...book,
    "cmi.core.student_id": student,
    "cmi.core.credit": review ? "no-credit" : "credit",
  });
  const values = { ...book };
  const sent = { ...book };
  Object.assign(window, { refusals: [], finished: false, API: {} });
  for (const method of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
    window.API[method] = (...args) => {
      const answer = api[method](...args);
      if (api.LMSGetLastError() !== "0") window.refusals.push([method, ...args]);
      else if (method === "LMSSetValue") values[args[0]] = args[1];
      if (method !== "LMSCommit" && method !== "LMSFinish") return answer;

      window.finished = method === "LMSFinish";
      const [mastery, score] = [text("masteryscore"), values["cmi.core.score.raw"]];
      if (window.finished && mastery && score)
        values["cmi.core.lesson_status"] = +score >= +mastery ? "passed" : "failed";
      const changed = Object.fromEntries(Object.entries(values).filter(([key, value]) => sent[key] !== value));
      Object.assign(sent, changed);
      if (window.offline) return String(window.offline === "lying");
      Object.assign(book, changed);
      return answer;
    };
  }
  const frame = Object.assign(document.createElement("iframe"), { width: 1200, height: 680 });
  frame.src = `package/${xml.querySelector("resource").getAttribute("href")}${hash}`;
  document.body.append(frame);
  return { title: text("title") };
}

/** Uploads a package. `launch` begins a student's session from the gradebook, and `leave` ends it. */
export async function upload(page, host, zip, student = "s1") {
  const files = unzip(zip);
  const pages = {
    "/index.html": '<!doctype html><title>Course</title><script src="runtime.js"></script><body></body>',
    "/runtime.js": await readFile(new URL("../node_modules/scorm-again/dist/scorm12.js", import.meta.url)),
  };
  for (const [name, text] of Object.entries(files)) pages[`/package/${name}`] = text;
  const { url } = await host({ folder: null, pages });
  await page.goto(url);
  const app = page.frameLocator("iframe");
  const book = () => page.evaluate(() => window.book);
  return {
    app,
    book,
    async launch(hash = "") {
      const listing = await page.evaluate(beginSession, { manifest: files["imsmanifest.xml"], student, hash });
      await ready(app);
      return listing;
    },
    async leave() {
      await page.locator("iframe").evaluate((frame) => frame.contentWindow.location.replace("about:blank"));
      await page.waitForFunction(() => window.finished);
      await page.locator("iframe").evaluate((frame) => frame.remove());
    },
    setOffline: (offline) => page.evaluate((offline) => Object.assign(window, { offline }).offline, offline),
    deleteAttempt: () => page.evaluate(() => delete window.book),
    grade: () => book().then((book) => [book["cmi.core.score.raw"] ?? "", book["cmi.core.lesson_status"]]),
    progress: () => book().then((book) => book["cmi.suspend_data"]),
    refusals: () => page.evaluate(() => window.refusals),
  };
}
