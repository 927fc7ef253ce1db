// Reads dungeons (rows, columns, rooms) and prints the listing's answer to each.
const fs = require("node:fs");

require("node:vm").runInThisContext(`"use strict";${fs.readFileSync("solution.js", "utf8")}`);
const numbers = fs.readFileSync(0, "utf8").trim().split(/\s+/).map(Number).values();
const take = (length, item) => Array.from({ length }, item);
for (const m of numbers) {
  const n = numbers.next().value;
  console.log(`${calculateMinimumHP(take(m, () => take(n, () => numbers.next().value)))}`);
}
