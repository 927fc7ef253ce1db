// Every browser test fails on a console error or a request to another host.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test as base, expect } from "@playwright/test";
import { dungeon } from "./dungeons.js";
import { staticHost } from "./static-host.js";

export const test = base.extend({
  // A test that provokes an error on purpose says which: test.use({ expectedErrors: /404/ }).
  expectedErrors: [null, { option: true }],
  watch: [
    async ({ context, expectedErrors }, use) => {
      const faults = [];
      const report = (text) => expectedErrors?.test(text) || faults.push(text);
      context.on("console", (message) => message.type() === "error" && report(message.text()));
      context.on("weberror", (error) => report(String(error.error())));
      context.on("request", (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (/^(http|ws)/.test(protocol) && !["127.0.0.1", "localhost"].includes(hostname)) {
          faults.push(`request to ${request.url()}`);
        }
      });
      await use();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  // The folder of `dungeon export site`. Tests share it, so copy it to change it.
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = await mkdtemp(path.join(tmpdir(), "dungeon-site-"));
      dungeon(["export", "site", "-o", folder]);
      await use(folder);
      await rm(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
  // `await host(options)` starts a host for this test. It serves `site` unless told otherwise.
  host: async ({ site }, use) => {
    const hosts = [];
    await use(async (options) => {
      const started = await staticHost({ folder: site, ...options });
      hosts.push(started);
      return started;
    });
    await Promise.all(hosts.map((started) => started.close()));
  },
});

export { expect };
