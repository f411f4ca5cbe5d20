import { defineConfig } from "@playwright/test";
import { QUICKEST_BROWSER } from "./tests/support/browser.ts";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  // Bounds on waiting for a condition, generous enough for a loaded machine.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    locale: "en-GB",
    // A worker would fetch the whole app in each test, and hide requests from `page.route`.
    serviceWorkers: "block",
    // Nothing is caught in mid-animation, by axe or by a screenshot.
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
    launchOptions: QUICKEST_BROWSER,
  },
  projects: [
    { name: "app", testMatch: "*.spec.ts" },
    { name: "screenshots", testMatch: "screenshots.ts" },
  ],
});
