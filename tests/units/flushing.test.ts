import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { flushFolder } from "../../app/platform/flushing.server";

function folderOf(count) {
  const folder = mkdtempSync(join(tmpdir(), "coursefolio-flushing-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "inner"));
  for (let index = 0; index < count; index++) writeFileSync(join(folder, "inner", `${index}.txt`), "12345");
  return folder;
}

test.each([3, 300])("a folder of %i files is sized by its files alone", async (count) => {
  expect(await flushFolder(folderOf(count))).toBe(5 * count);
});

test.skipIf(process.platform === "win32")("with no sync command, each file and folder is flushed", async () => {
  const folder = folderOf(300);
  const handle = await open(folder);
  const sync = vi.spyOn(Object.getPrototypeOf(handle), "sync");
  await handle.close();
  vi.stubEnv("PATH", folder);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    sync.mockRestore();
  });

  expect(await flushFolder(folder)).toBe(1500);
  expect(sync).toHaveBeenCalledTimes(302);
});
