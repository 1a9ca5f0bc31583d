import {
  Client,
  courseOf,
  expect,
  expectAccessible,
  publish,
  signIn,
  startSite,
  test,
  visit,
} from "../support/browser";
import { startDns } from "../support/dns";
import { courseOfParts } from "../support/packages";

/** Chromium takes any name under `localhost` to be this machine. */
const withDomains = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  hosting: async ({}, use) => {
    const dns = await startDns();
    dns.zone["folio.site.localhost"] = { A: ["192.0.2.1"] };
    const site = await startSite((contentPort, port) => ({
      ...dns.settings,
      APP_URL: `http://folio.site.localhost:${port}`,
      CONTENT_URL: `http://content.site.localhost:${contentPort}`,
    }));
    const owner = await Client.member(site);
    await owner.put("/api/profile", { name: "Jane Sample" });
    const { APP_URL: app, PORT: port } = site.env;
    const logIn = (context, { cookies }) => signIn(context, { cookies, site: { url: app } });
    await use({ dns, site, owner, app, logIn, domain: `http://jane.localhost:${port}` });
    await site.close();
    dns.close();
  },
});

for (const [javaScriptEnabled, width] of [
  [true, 1280],
  [false, 375],
]) {
  withDomains.describe(`scripts ${javaScriptEnabled ? "on" : "off"}`, () => {
    withDomains.use({ javaScriptEnabled, viewport: { width, height: 800 } });

    withDomains("a member is led from a name to a live portfolio, and back", async ({ page, context, hosting }) => {
      const { dns, owner, app, domain, logIn } = hosting;
      const press = (name) => page.getByRole("button", { name }).click();
      await logIn(context, owner);
      await visit(page, `${app}/account/domain`);
      await page.getByLabel("Domain", { exact: true }).fill("jane.localhost/work");
      await press("Add Domain");
      await expect(page.getByText("has a path after the name").first()).toBeVisible();
      await page.getByLabel("Domain", { exact: true }).fill("https://Jane.localhost/");
      await press("Add Domain");
      await expect(
        page.getByText("Still to do for jane.localhost: prove that it is yours, and point it here."),
      ).toBeVisible();
      if (javaScriptEnabled) await expectAccessible(page);

      const [, name, value] = await page.locator(".dns-record").first().locator("code").allTextContents();
      dns.zone[name] = { TXT: [value] };
      await press("Check now");
      await expect(page.getByText("Still to do for jane.localhost: point it here.")).toBeVisible();
      await expect(page.locator(".dns-record").last()).toContainText("192.0.2.1");
      dns.zone["jane.localhost"] = { A: ["192.0.2.1"] };
      await press("Check now");
      await page.getByRole("link", { name: "jane.localhost", exact: true }).click();
      await expect(page).toHaveURL(`${domain}/`);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Jane Sample");
      await expect(page.getByRole("link", { name: /Log(in|out)|Search/ })).toHaveCount(0);

      await visit(page, `${app}/account/domain`);
      await page.getByRole("link", { name: "Remove jane.localhost" }).click();
      await press("Confirm");
      await expect(page.getByRole("heading", { name: "Add a domain" })).toBeVisible();
    });
  });
}

withDomains(
  "on an approved domain a visitor unlocks a project, takes its tour and writes",
  async ({ page, context, hosting }) => {
    const { site, owner, app, domain, logIn } = hosting;
    const { id } = await publish(owner, courseOfParts(["intro", "quiz"]), { password: "open sesame" });
    await owner.post(`/api/projects/${id}/stops`, { place: "part:quiz", note: "The best part" });
    await owner.put("/api/profile", { domain: "jane.localhost" });
    await logIn(context, await Client.admin(site));
    await visit(page, `${app}/admin/domains`);
    await page.getByRole("button", { name: "Approve jane.localhost" }).click();
    await expect(page.getByRole("button", { name: "Withdraw approval" })).toBeVisible();
    await expectAccessible(page);

    await visit(page, domain);
    await page.getByRole("link", { name: "Ladder safety" }).click();
    await expect(page).toHaveURL(`${domain}/work/ladder-safety`);
    await page.getByLabel("Password", { exact: true }).fill("open sesame");
    await page.getByRole("button", { name: "View Project" }).click();
    await page.getByRole("button", { name: /Take the tour/ }).click();
    await expect(courseOf(page).locator("body")).toContainText("quiz");

    await visit(page, `${domain}/message/${owner.username}`);
    await page.getByLabel("Name").fill("Al");
    await page.getByLabel("Email").fill("al@example.com");
    await page.getByLabel("Message").fill("You are hired");
    await page.getByRole("button", { name: /Send/ }).click();
    await expect(page.getByText("Your message has been sent.")).toBeVisible();
    await expect(page).toHaveURL(`${domain}/`);
  },
);

withDomains(
  "its forms hold up offline, in a stale tab and without a session",
  async ({ page, context, hosting, problems }) => {
    const { owner, app, logIn } = hosting;
    const press = (name) => page.getByRole("button", { name }).click();
    const field = page.getByLabel("Domain", { exact: true });
    await owner.put("/api/profile", { domain: "first.test" });
    await logIn(context, owner);
    await visit(page, `${app}/account/domain`);
    await context.setOffline(true);
    await press("Check now");
    await expect(page.getByRole("alert")).toContainText("cannot be reached");
    await context.setOffline(false);
    problems.length = 0;

    await owner.put("/api/profile", { domain: "second.test" });
    await field.fill("third.test");
    await press("Change Domain");
    await expect(page.getByText("saved somewhere else").first()).toBeVisible();
    await expect(field).toHaveValue("third.test");

    await visit(page, `${app}/account/domain?delete=second.test`);
    await owner.put("/api/profile", { domain: "fourth.test" });
    await press("Confirm");
    await expect(page.getByText("second.test is no longer your domain here.")).toBeVisible();

    await context.clearCookies();
    await press("Check now");
    await expect(page.getByRole("heading", { name: /Your session has ended|Log ?in/i })).toBeVisible();
    expect((await owner.get("/api/profile")).json.domain).toBe("fourth.test");
  },
);
