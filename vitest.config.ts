import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "~": fileURLToPath(new URL("./app", import.meta.url)) } },
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    globalSetup: "tests/support/global-setup.ts",
    projects: [
      // Loading the app takes longer than most of these files run, and each test opens its own site, so they share it.
      // A file that mocks a module of its own cannot be among them.
      { extends: true, test: { name: "domain", include: ["tests/domain/*.test.ts"], isolate: false } },
      { extends: true, test: { name: "isolated", include: ["tests/**/*.test.ts"], exclude: ["tests/domain/**"] } },
    ],
  },
});
