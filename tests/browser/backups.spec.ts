import { Client, expect, expectAccessible, signIn, startSite, test, visit } from "../support/browser";

for (const javaScriptEnabled of [true, false]) {
  test.describe(`with scripts ${javaScriptEnabled ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled, viewport: { width: 375, height: 700 } });

    test("an admin schedules backups, makes one by hand and deletes it", async ({ page, context }) => {
      const site = await startSite();
      const rows = page.locator("main .rows > li");
      const expectRows = (count) =>
        expect(async () => {
          if (!javaScriptEnabled) await page.reload();
          await expect(page.getByRole("button", { name: "Back up now" })).toBeVisible({ timeout: 500 });
          expect(await rows.count()).toBe(count);
        }).toPass();
      try {
        await signIn(context, await Client.admin(site));
        await visit(page, `${site.url}/admin/backups`);
        await page.getByRole("link", { name: "Change the schedule" }).click();
        await page.getByLabel("Backup schedule").selectOption("weekly");
        await page.getByLabel("Scheduled backups to keep").fill("2");
        await page.getByRole("button", { name: "Save Settings" }).click();
        await expect(page.getByText("Settings saved.")).toBeVisible();
        await page.getByRole("link", { name: "Backups", exact: true }).click();
        await expect(page.getByText("Weekly, keeping 2")).toBeVisible();
        await expectRows(1);

        await page.getByRole("button", { name: "Back up now" }).click();
        await expect(page.getByText("Backup started.")).toBeVisible();
        await expectRows(2);
        await rows.filter({ hasText: "Made by hand" }).getByRole("link", { name: "Delete" }).click();
        if (javaScriptEnabled) await expectAccessible(page);
        await page.getByRole("button", { name: "Confirm" }).click();
        await expect(rows).toHaveText([/Scheduled/]);
      } finally {
        await site.close();
      }
    });
  });
}
