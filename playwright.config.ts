import { defineConfig } from "playwright/test";
import { chromiumOptions } from "./scripts/support/chromium";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions: chromiumOptions(), actionTimeout: 20_000 },
});
