import { defineConfig } from "@playwright/test";

const address = `127.0.0.1:${process.env.E2E_PORT ?? 8174}`;

// Chromium builds its address bar's popups as web pages for every new window, which takes about as long
// as a short test. Only the last --disable-features counts, so the others repeat Playwright's own.
const disabledFeatures = [
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"],
  ...["AimEnabled", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades"],
  ...["HttpsFirstBalancedModeAutoEnable", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying"],
  ...["OptimizationHints", "PaintHolding", "PreconnectToSearch", "ThirdPartyStoragePartitioning"],
  ...["AvoidCorsURLLoaderRestartOnRedirect", "SuppressFullscreenFromUnfocusedView"],
];

export default defineConfig({
  testMatch: "*.spec.js",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  use: {
    baseURL: `http://${address}/`,
    viewport: { width: 1280, height: 720 },
    launchOptions: {
      executablePath: process.env.CHROMIUM || undefined,
      args: [`--disable-features=${disabledFeatures}`],
    },
  },
  webServer: { command: `../bin/dungeon serve --addr ${address}`, url: `http://${address}/` },
});
