import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import {
  Client,
  expect,
  expectAccessible,
  PASSWORD,
  play,
  publish,
  signIn,
  startSite,
  test,
  visit,
} from "../support/browser";
import { plainCourse } from "../support/packages";

const withOwnSite = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async own({}, use) {
    const site = await startSite();
    await use(site);
    await site.close();
  },
  baseURL: ({ own }, use) => use(own.url),
});

for (const scripts of [true, false]) {
  withOwnSite.describe(`with scripts ${scripts ? "on" : "off"}`, () => {
    withOwnSite.use({ javaScriptEnabled: scripts });

    withOwnSite("the host claims the site, then edits, impersonates and deletes a member", async ({ page, own }) => {
      const member = await Client.member(own, "pupil");
      await visit(page, /http\S+setup\S+/.exec(own.output())[0]);
      for (const [label, text] of Object.entries({
        Username: "host",
        Email: "host@example.com",
        Password: PASSWORD,
        "Confirm Password": PASSWORD,
      })) {
        await page.getByLabel(label, { exact: true }).fill(text);
      }
      await page.getByRole("button", { name: "Create Admin Account" }).click();
      await page.getByRole("link", { name: "User Management" }).click();

      await page.getByRole("link", { name: "Edit pupil" }).click();
      await page.getByLabel("Name", { exact: true }).fill("");
      await page.getByRole("button", { name: "Save" }).click();
      await expect(page.getByRole("link", { name: "Name is required." })).toBeVisible();
      await page.getByLabel("Name", { exact: true }).fill("Pat Pupil");
      await page.getByRole("button", { name: "Save" }).click();
      await expect(page.getByText("User updated successfully.")).toBeVisible();
      if (scripts) await expect(page.getByText("User updated successfully.")).toBeHidden();

      await page.getByRole("button", { name: "Impersonate" }).click();
      await expect(page.getByLabel("Full Name")).toHaveValue("Pat Pupil");
      await page.getByRole("button", { name: "Stop Impersonating" }).click();
      await page.getByRole("link", { name: "User Management" }).click();

      await page.getByRole("link", { name: "Delete pupil" }).click();
      await page.getByRole("link", { name: "Cancel" }).click();
      await page.getByRole("link", { name: "Delete pupil" }).click();
      await page.getByRole("button", { name: "Confirm" }).click();
      await expect(page.getByText("User deleted.")).toBeVisible();
      expect((await member.get("/api/profile")).status).toBe(401);
    });
  });
}

withOwnSite("the admin's screens pass axe on a phone", async ({ page, context, own }) => {
  const [admin, member] = [await Client.admin(own), await Client.member(own)];
  const project = await member.createProject();
  await member.submit("/contact", { name: "Ana", email: "ana@example.com", message: "Hello" });
  await signIn(context, admin);
  await page.setViewportSize({ width: 320, height: 700 });
  for (const path of [
    "",
    `/users?edit=${member.id}`,
    `/users/${member.id}`,
    "/content",
    `/projects?delete=${project}`,
    "/log",
    "/backups",
    "/settings",
  ]) {
    await visit(page, `/admin${path}`);
    await expectAccessible(page);
  }
  await page.getByRole("button", { name: "Make an invitation link" }).click();
  await expect(page.getByLabel("Invitation link", { exact: true })).toHaveValue(/invite=/);
  await expectAccessible(page);
  await admin.submit("/admin/users?index", { intent: "impersonate", id: member.id });
  await visit(page, "/forgot-password");
  await expectAccessible(page);
});

withOwnSite(
  "a backup taken during writes restores into empty folders, where a member logs in and plays",
  async ({ page, own }) => {
    const designer = await Client.member(own);
    const { path } = await publish(designer, plainCourse(), { visibility: "draft" });
    const folder = mkdtempSync(join(tmpdir(), "coursefolio-"));
    const empty = { DATA_DIR: join(folder, "data"), UPLOADS_DIR: join(folder, "uploads") };
    const run = (env, name) =>
      promisify(execFile)(process.execPath, ["bin/coursefolio.js", name, join(folder, "site.zip")], { env });

    const backup = run(own.env, "backup");
    while (backup.child.exitCode === null)
      await designer.delete(`/api/projects/${(await publish(designer, plainCourse())).id}`);
    await backup;
    await run(empty, "restore");

    const restored = await startSite(empty);
    try {
      await visit(page, `${restored.url}/login`);
      await page.getByLabel("Email or Username").fill(designer.username);
      await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
      await page.getByRole("button", { name: "Login" }).click();
      await expect(page.getByText("Login successful.")).toBeVisible();
      await expect((await play(page, restored.url + path)).locator("p")).toHaveText("COURSE-OK");
    } finally {
      await restored.close();
      rmSync(folder, { recursive: true });
    }
  },
);
