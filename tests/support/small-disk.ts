import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";

/** Needs the right to mount, which root usually has. */
export function smallDisk(megabytes = 12) {
  const folder = mkdtempSync(join(tmpdir(), "coursefolio-disk-"));
  try {
    execFileSync("mount", ["-t", "tmpfs", "-o", `size=${megabytes}m`, "tmpfs", folder], { stdio: "ignore" });
  } catch {
    rmSync(folder, { recursive: true });
    return undefined;
  }
  onTestFinished(() => {
    execFileSync("umount", ["-l", folder]);
    rmSync(folder, { recursive: true });
  });
  return folder;
}

/** Takes every free byte of a 12 MB disk, as another program might. */
export function fillDisk(disk) {
  expect(() => appendFileSync(join(disk, "filler"), Buffer.alloc(13 * 2 ** 20))).toThrow(/ENOSPC/);
}
