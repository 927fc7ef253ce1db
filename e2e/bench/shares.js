// Each part's share of the gzipped wasm.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { megabytes, number } from "./report.js";
import { repository } from "./rig.js";

const [codeSection, cap] = [10, 3_300_000];

/** Reads the numbers and pieces that a wasm file is made of. */
function reader(bytes) {
  let at = 0;
  const count = () => {
    let value = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      value += (bytes[at] & 0x7f) * 2 ** shift;
      more = bytes[at++] > 0x7f;
    }
    return value;
  };
  const piece = () => {
    const length = count();
    at += length;
    return bytes.subarray(at - length, at);
  };
  return { count, piece, ended: () => at >= bytes.length };
}

/** Each function's name and code. The linker names every function that has code, in order. */
function functionsOf(wasm) {
  const sections = reader(wasm.subarray(8));
  let code;
  while (!code) {
    const [id, section] = [sections.count(), sections.piece()];
    if (id === codeSection) code = reader(section);
  }
  const [nameSection] = WebAssembly.Module.customSections(new WebAssembly.Module(wasm), "name");
  const subsections = reader(Buffer.from(nameSection));
  subsections.count();
  const names = reader(subsections.piece());
  const total = code.count();
  assert.equal(names.count(), total, "the number of names");
  return Array.from({ length: total }, () => {
    names.count();
    return { name: names.piece().toString(), code: code.piece() };
  });
}

/** The linker writes "_" for "/" in a name. */
function partOf(name) {
  const ours = name.match(/^dungeongame_(?:internal_)?(lang_(?:cfamily|python|javascript)|judge_fix|text_grid|[a-z]+)/);
  if (ours) return ours[1].replace("_", "/");
  if (name.startsWith("main.")) return "app";
  return name.includes("go_app") ? "go-app" : "Go's runtime and libraries";
}

export function shares(_rig, report) {
  const parts = new Map();
  for (const { name, code } of functionsOf(readFileSync(path.join(repository, "bin/linked.wasm")))) {
    if (!parts.has(partOf(name))) parts.set(partOf(name), []);
    parts.get(partOf(name)).push(code);
  }
  const whole = statSync(path.join(repository, "web/app.wasm.gz")).size;
  const sizes = [...parts].map(([part, code]) => [part, gzipSync(Buffer.concat(code), { level: 9 }).length]);
  sizes.sort((a, b) => b[1] - a[1]);
  sizes.push(["data: types, tables and text", whole - sizes.reduce((sum, [, size]) => sum + size, 0)]);
  const rows = sizes.map(([part, size]) => [part, number(size), `${number((100 * size) / whole, 1)}%`]);
  report.table("The gzipped wasm", ["part", "bytes", "share"], rows);
  report.target("the gzipped wasm", `≤ ${megabytes(cap)}`, megabytes(whole), whole <= cap);
  report.method("Shares", "Each part's functions are gzipped together. Data is the rest of the file.");
}
