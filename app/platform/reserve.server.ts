import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { config } from "./config.server";
import { MB } from "./format";
import { log } from "./log.server";

const path = (): string => join(config().dataDir, "reserve");

/** Room set aside for a full disk, since even logging in and deleting a project need to write. */
export function createReserve(): void {
  try {
    if (!existsSync(path())) writeFileSync(path(), Buffer.alloc(2 * MB));
  } catch {
    rmSync(path(), { force: true });
  }
}

export function releaseReserve(): void {
  rmSync(path(), { force: true });
  log("The disk is full, so a request was refused. Free some room: delete projects or old backups.");
}
