import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, vi } from "vitest";
import { readConfig } from "~/platform/config.server";
import { DATABASE_FILE, db } from "~/platform/database.server";
import { openSite } from "~/site.server";

/** Migrating is most of the time that opening takes, so later sites start from a copy of the first one's database. */
let emptyDatabase = null;

/**
 * Opens an empty site in this process before each test of the file, so that the test can call the domain.
 * An error in its log fails the test.
 */
export function siteForEachTest(settings = {}) {
  const site = {
    output: () => vi.mocked(console.log).mock.calls.join("\n"),
    /** Closes the site and opens it on the same folders, as a restart does. */
    async restart(changes = {}) {
      await site.open.close();
      site.open = await openSite(readConfig({ ...site.env, ...changes }));
    },
  };
  beforeEach(async () => {
    for (const method of ["log", "error"]) vi.spyOn(console, method).mockImplementation(() => {});
    const home = mkdtempSync(join(tmpdir(), "coursefolio-"));
    Object.assign(site, { home, dataDir: join(home, "data"), uploadsDir: join(home, "uploads") });
    site.env = { DATA_DIR: site.dataDir, UPLOADS_DIR: site.uploadsDir, ...settings };
    mkdirSync(site.dataDir);
    if (emptyDatabase) writeFileSync(join(site.dataDir, DATABASE_FILE), emptyDatabase);
    site.open = await openSite(readConfig(site.env));
    emptyDatabase ??= db().$client.serialize();
  });
  afterEach(async () => {
    await site.open.close();
    rmSync(site.home, { recursive: true });
    const errors = [...vi.mocked(console.error).mock.calls];
    vi.restoreAllMocks();
    expect(errors).toEqual([]);
  });
  return site;
}
