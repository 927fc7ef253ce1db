// Dungeons to test with, and the built command.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const repository = fileURLToPath(new URL("../../", import.meta.url));
export const classic = "-2,-3,3;-5,-10,1;10,30,-5";

/** The path of one of My code's examples, such as "row.py". Most of the right ones are listings. */
export const examplePath = (file) =>
  ["view/code/_examples", "algorithm/listing/_source"]
    .map((folder) => `${repository}internal/${folder}/${file}`)
    .find(existsSync);
export const example = (file) => readFileSync(examplePath(file), "utf8");

/** A square dungeon of monsters and potions, spelled as in a link. */
export const square = (side) => grid(side, side, (i, j) => ((37 * i + 11 * j * j + i * j) % 19) - 11).join(";");

export const grid = (rows, cols, value) =>
  Array.from({ length: rows }, (_, i) => Array.from({ length: cols }, (_, j) => value(i, j)));

/** Numbers from 0 up to 1, the same for the same seed. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** Runs the built command with `input` on its standard input, and returns its output. */
export function dungeon(args, input) {
  return execFileSync(`${repository}bin/dungeon`, args, { input, encoding: "utf8", stdio: "pipe" }).trim();
}

export const fragmentOf = (rows) => dungeon(["link"], JSON.stringify(rows)).split("#")[1];
