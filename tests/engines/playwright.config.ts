import { defineConfig } from "playwright/test";
import { ENGINES } from "./support/engines";
import type { Options } from "./support/fixtures";

const PHONE = 390;
const DESKTOP = 1280;

/** Playwright only runs the tests. The browsers are the machine's own, driven over WebDriver. */
export default defineConfig<object, Options>({
  testMatch: "*.spec.ts",
  outputDir: "../../test-results/engines",
  timeout: 240_000,
  expect: { timeout: 45_000 },
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  projects: Object.keys(ENGINES).flatMap((engine) =>
    [PHONE, DESKTOP].map((width) => ({
      name: `${engine}-${width}`,
      grepInvert: width === PHONE ? undefined : /@phone/,
      use: { engine: engine as Options["engine"], width },
    })),
  ),
});
