import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { flushFolder } from "~/platform/store/flushing.server";

function folderOf(count) {
  const folder = mkdtempSync(join(tmpdir(), "coursefolio-flushing-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "inner"));
  for (let index = 0; index < count; index++) writeFileSync(join(folder, "inner", `${index}.txt`), "12345");
  return folder;
}

test.each([3, 300])("a folder of %i files counts a block for each folder and tiny file", async (count) => {
  const folder = folderOf(count);
  writeFileSync(join(folder, "large"), Buffer.alloc(10_000));
  expect(await flushFolder(folder)).toEqual({ bytes: 5 * count + 10_000, room: 4096 * (count + 2) + 10_000 });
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

  expect(await flushFolder(folder)).toMatchObject({ bytes: 1500 });
  expect(sync).toHaveBeenCalledTimes(302);
});
