// Fails if the page uses CSS or a browser API that the oldest supported browsers lack, according to MDN's data.
// It reads names, not meaning, so it cannot see a known name in a new use.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";

const { css, api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const root = new URL("../", import.meta.url);

// The README states these.
const oldest = { safari: 16.4, chrome: 120, firefox: 128 };

// The page works without these, or has a fallback beside them.
const optional = new Set([
  ...["field-sizing", "scrollbar-width", "scripting", "forced-color-adjust", "preserve-parent-color", "user-select"],
  ...["accent-color", "-webkit-slider-thumb", "-moz-range-thumb", "featurePolicy", "allowsFeature", "page"],
  "share", // else the clipboard
  ...["run", "transfer"], // our own uses of these names are not the new APIs
]);

/** Whether every one of the oldest browsers has a feature of MDN's data. */
function supported(feature) {
  const inVersion = (version) => (support) =>
    Number.parseFloat(String(support.version_added).replace("≤", "")) <= version && !support.prefix && !support.flags;
  return Object.entries(oldest).every(([name, version]) =>
    [feature.__compat.support[name]].flat().some(inVersion(version)),
  );
}

/** The features at any depth of these trees, grouped by name. */
function byName(trees, groups = new Map()) {
  for (const [key, feature] of trees.flatMap((tree) => Object.entries(tree ?? {}))) {
    if (key === "__compat") continue;
    const name = key.replace(/_static$/, "");
    if (feature.__compat) groups.set(name, [...(groups.get(name) ?? []), feature]);
    byName([feature], groups);
  }
  return groups;
}

/** The names that a pattern's group finds in a text, where no feature of that name is supported. */
const tooNew = (text, pattern, features) =>
  [...text.matchAll(pattern)]
    .map((match) => match[1])
    .filter((name) => !optional.has(name) && features.get(name)?.some(supported) === false);

const [properties, types, selectors, atRules] = ["properties", "types", "selectors", "at-rules"].map((kind) =>
  byName([css[kind]]),
);
const members = byName([api, javascript.builtins]);

function* checkStyleSheet(source) {
  const open = []; // the heads of the rules around this place
  const plain = source.replace(/\/\*.*?\*\/|"[^"]*"/gs, "");
  for (const [, text, end] of plain.matchAll(/\s*([^{};]*)([{};])/g)) {
    if (end === "}") open.pop();
    else if (end === "{") {
      if (open.some((head) => !head.startsWith("@"))) yield `nesting, at ${text}`;
      if (!text.startsWith("@")) yield* tooNew(text, /:([\w-]+)/g, selectors);
      else if (!text.startsWith("@supports")) yield* tooNew(text, /[@(]([\w-]+)/g, atRules);
      open.push(text);
    } else {
      const [property] = text.split(":");
      yield* tooNew(property, /^([\w-]+)$/g, properties);
      yield* tooNew(text, /([\w-]+)\(/g, types);
      yield* tooNew(text, /\d([a-z]+)\b/g, byName([css.types.length]));
      if (!optional.has(property)) yield* tooNew(text, /\s([\w-]+)/g, byName([css.properties[property]]));
      if (/\(from /.test(text)) yield "relative colours";
    }
  }
}

const checks = {
  css: checkStyleSheet,
  js: (source) => tooNew(source, /(?:\.|\bnew )(\w+)\(/g, members),
  // Methods and constructors only: a property's name may as well be a key of our own data.
  go: (source) => tooNew(source, /\b(?:Call\("|Get\("(?=[A-Z]))(\w+)"/g, members),
};
const inFolder = (folder) => readdirSync(new URL(folder, root), { recursive: true }).map((name) => folder + name);
for (const file of ["start.js", "sw.js", ...inFolder("web/"), ...inFolder("app/")]) {
  const check = !file.includes(".wasm") && checks[file.split(".").at(-1)];
  for (const name of new Set(check ? check(readFileSync(new URL(file, root), "utf8")) : [])) {
    console.error(`${file}: ${name} is not in all of ${JSON.stringify(oldest)}`);
    process.exitCode = 1;
  }
}
