import axe from "axe-core";
import { test as base, expect } from "playwright/test";
import { Client } from "../../scripts/support/client";
import { startSite } from "../../scripts/support/site";

export { PASSWORD } from "../../scripts/support/client";
export { Client, expect, startSite };

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await startSite({ TRUST_PROXY: "1" });
      await use(site);
      await site.close();
      expect(site.output().match(/Error while.*(\n.*){0,4}/g)).toBeNull();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  designer: async ({ site }, use) => use(await Client.member(site)),

  /** Errors in the browser fail the test, unless it empties this list. An answer's own 4xx status is not one. */
  problems: [
    async ({ context }, use) => {
      const problems = [];
      context.on("weberror", (error) => problems.push(error.error().message));
      context.on("console", (message) => {
        if (message.type() === "error" && !/status of 4\d\d/.test(message.text())) problems.push(message.text());
      });
      await use(problems);
      expect(problems).toEqual([]);
      // A page can still be fetching. A route that failed as its context closed would fail the next test.
      // It goes offline first, so that nothing which had a stand-in reaches the real host.
      await context.setOffline(true);
      await context.unrouteAll({ behavior: "ignoreErrors" });
    },
    { auto: true },
  ],
});

export async function signIn(context, client) {
  await context.addCookies(
    [...client.cookies].map(([name, value]) => ({ name, value, url: client.site.url, httpOnly: true })),
  );
}

export async function publish(designer, course, fields = {}) {
  const id = await designer.createProject(fields);
  const upload = await designer.uploadCourse(id, course);
  expect(upload.json.error).toBeUndefined();
  return { id, path: `/project/${id}`, stageUrl: upload.json.scorm_url };
}

/** Opens a page and waits until its scripts, if they run, have taken over. */
export async function visit(page, path) {
  await page.goto(path);
  await settled(page);
}

export async function settled(page) {
  if (await page.evaluate(() => matchMedia("(scripting: none)").matches)) return;
  await page.locator("html[data-scripted]").waitFor({ state: "attached" });
}

/** Shows a section of the project form. Without scripts, that sends the form, and it comes back unsaved. */
export async function openSection(page, name) {
  const nav = page.getByRole("navigation", { name: "Sections" });
  await nav.waitFor();
  await settled(page);
  const control = nav.locator("a, button").filter({ hasText: name });
  const isSent = await control.evaluate((element) => element.matches("button"));
  await Promise.all([isSent && page.waitForEvent("load"), control.click()]);
  await expect(control).toHaveAttribute("aria-current", "page");
}

export const stageOf = (page) => page.frameLocator(".player iframe");
export const courseOf = (page) => stageOf(page).frameLocator("iframe");

export async function play(page, path) {
  await page.goto(path);
  await page.getByRole("button", { name: "Play course" }).click();
  return courseOf(page);
}

export const fileOf = (name, buffer) => ({ name, buffer: Buffer.from(buffer), mimeType: "application/octet-stream" });

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ iframes: false, rules: { "target-size": { enabled: true } } }),
  );
  expect(
    violations.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes.map((node) => node.html).join(" | ")}`),
  ).toEqual([]);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    `${page.url()} scrolls sideways`,
  ).toBeLessThanOrEqual(0);
}
