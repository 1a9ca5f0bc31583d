import { expect, onTestFinished, test, vi } from "vitest";
import { discardFailedEmail, failedJobs } from "~/domain/admin/failed-jobs.server";
import { updateProfile } from "~/domain/portfolios/editing.server";
import { deleteProject } from "~/domain/projects/editing.server";
import { runJobs } from "~/jobs/runner.server";
import { transaction } from "~/platform/database.server";
import { DAY, MINUTE } from "~/platform/format";
import { tryLock } from "~/platform/locks.server";
import { commitUpload } from "~/platform/store/commit.server";
import { AREAS, tempKey } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { newAdmin, queuedJobs, refusalOf, stopClock } from "../support/domain";
import { storedFiles } from "../support/files";
import { siteForEachTest } from "../support/site";
import { publish } from "../support/uploads";

const site = siteForEachTest();

async function temporaryFolder() {
  const folder = tempKey();
  await store.makeFolder(folder);
  await store.write(`${folder}/document`, "bytes");
  return folder;
}

test("a job is rolled back with the transaction that queued it", async () => {
  const { owner, id } = await publish();
  const before = storedFiles(site);
  let queued = [];
  const abandon = () => {
    updateProfile(owner, { name: "Quentin" });
    deleteProject(owner, id);
    queued = queuedJobs().map(({ kind }) => kind);
    throw new Error("Abandoned");
  };
  expect(() => transaction(abandon)).toThrow("Abandoned");
  expect([queued, queuedJobs()]).toEqual([["reindex-member", "remove-upload"], []]);
  await runJobs();
  expect(storedFiles(site)).toEqual(before);
});

test("a removal waits for a backup's lock, and waiting is no failure", async () => {
  const advance = stopClock();
  const { owner, id } = await publish();
  const before = storedFiles(site);
  const unlock = tryLock("backup");
  onTestFinished(unlock);
  deleteProject(owner, id);
  await runJobs();
  expect(storedFiles(site)).toEqual(before);
  expect(queuedJobs()).toMatchObject([{ kind: "remove-upload", failures: 0 }]);

  unlock();
  advance(MINUTE);
  await runJobs();
  expect([storedFiles(site), queuedJobs()]).toEqual([[], []]);
});

test("a removal that keeps failing is never given up, and cannot be discarded", async () => {
  const advance = stopClock();
  const [admin, { owner, id }] = [newAdmin(), await publish()];
  const failing = vi.spyOn(store, "remove").mockRejectedValue(new Error("The disk is read-only"));
  deleteProject(owner, id);
  for (let day = 0; day < 20; day++) {
    await runJobs();
    advance(DAY);
  }
  const { shown } = failedJobs();
  expect(shown).toMatchObject([{ failures: 20, error: "The disk is read-only", canDiscard: false }]);
  await refusalOf(() => discardFailedEmail(admin, shown[0].id));

  failing.mockRestore();
  await runJobs();
  expect([storedFiles(site), queuedJobs()]).toEqual([[], []]);
});

test.each(AREAS)("a crash between the rename into %s and the commit leaves nothing", async (area) => {
  const folder = await temporaryFolder();
  const { move } = store;
  // Nothing after the rename ever runs, as in a process that has died.
  await new Promise((crash) => {
    vi.spyOn(store, "move").mockImplementation((from, to) => new Promise(() => move(from, to).then(crash)));
    void commitUpload(folder, { area, id: "orphan" }, () => {});
  });
  await runJobs();
  expect(storedFiles(site)).toEqual([`${area}/orphan`, `${area}/orphan/document`]);
  await site.restart();
  expect([storedFiles(site), queuedJobs()]).toEqual([[], []]);
});

test("an upload whose row is refused leaves nothing", async () => {
  const refuse = () => {
    throw new Error("No row");
  };
  await expect(commitUpload(await temporaryFolder(), { area: "files", id: "refused" }, refuse)).rejects.toThrow(
    "No row",
  );
  expect(storedFiles(site)).toEqual([]);
});

test("an upload that was committed has no removal waiting, and outlives a restart", async () => {
  await publish();
  const before = storedFiles(site);
  expect(queuedJobs()).toEqual([]);
  await site.restart();
  expect(storedFiles(site)).toEqual(before);
});
