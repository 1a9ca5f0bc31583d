import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach } from "vitest";
import { readConfig } from "~/platform/config.server";
import { openSite } from "~/site.server";

/** Opens an empty site in this process before each test of the file, so that the test can call the domain. */
export function siteForEachTest(settings = {}) {
  const site = {
    /** Closes the site and opens it on the same folders, as a restart does. */
    async restart(changes = {}) {
      await site.open.close();
      site.open = await openSite(readConfig({ ...site.env, ...changes }));
    },
  };
  beforeEach(async () => {
    const home = mkdtempSync(join(tmpdir(), "coursefolio-"));
    Object.assign(site, { home, dataDir: join(home, "data"), uploadsDir: join(home, "uploads") });
    site.env = { DATA_DIR: site.dataDir, UPLOADS_DIR: site.uploadsDir, ...settings };
    site.open = await openSite(readConfig(site.env));
  });
  afterEach(async () => {
    await site.open.close();
    rmSync(site.home, { recursive: true });
  });
  return site;
}
