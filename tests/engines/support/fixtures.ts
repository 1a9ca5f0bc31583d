import { writeFileSync } from "node:fs";
import { test as base, expect } from "playwright/test";
import { Client } from "../../../scripts/support/client";
import { type Site, startSite } from "../../../scripts/support/site";
import type { Browser } from "./browser";
import type { ENGINES } from "./engines";
import { HOSTS, withBrowser } from "./launch";

export interface Options {
  engine: keyof typeof ENGINES;
  width: number;
}

const START_MS = 180_000;

export const test = base.extend<{ designer: Client; tab: Browser }, Options & { site: Site; session: Browser }>({
  engine: ["webkit", { scope: "worker", option: true }],
  width: [1280, { scope: "worker", option: true }],

  /** Its courses are on another site than the app, where browsers partition storage and trim the Referer. */
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await startSite((contentPort, port) => ({
        APP_URL: `http://${HOSTS.app}:${port}`,
        CONTENT_URL: `http://${HOSTS.content}:${contentPort}`,
      }));
      await use(site);
      await site.close();
      expect(site.output()).not.toContain("Error while");
    },
    { scope: "worker", timeout: START_MS },
  ],
  designer: async ({ site }, use) => use(await Client.member(site)),

  /** A browser is slow to start, so one serves all the tests of an engine and width. */
  session: [({ engine, width }, use) => withBrowser(engine, width, use), { scope: "worker", timeout: START_MS }],

  /** One tab, signed out. What it shows at the end is saved, whether or not the test passed. */
  tab: async ({ session, site, width }, use, testInfo) => {
    await session.closeOtherTabs();
    await session.open(`${site.url}/robots.txt`);
    await session.clearCookies();
    await session.resize(width);
    await use(session);
    writeFileSync(testInfo.outputPath("last-screen.png"), await session.screenshot());
  },
});
