import { rmSync } from "node:fs";
import { join } from "node:path";
import { Client, expect, startSite, test } from "../support/browser";
import { RELEASES, settingsFor, unpackSite } from "../support/released";

for (const release of RELEASES) {
  test(`progress that a browser saved under release ${release.name} is resumed`, async ({ page }) => {
    const settings = settingsFor(release);
    await unpackSite(release, settings);
    const site = await startSite(settings);
    try {
      const { scorm_url: stage } = (await new Client(site).get(`/api/projects/${release.projects.scorm}`)).json;
      await page.goto(`${stage}/cover`);
      await page.evaluate((saved) => Object.assign(localStorage, saved), release.progress.storage);
      await page.goto(stage);
      await expect(page.frameLocator("iframe").getByRole("heading")).toHaveText(release.progress.heading);
    } finally {
      await site.close();
      rmSync(join(settings.DATA_DIR, ".."), { recursive: true });
    }
  });
}
