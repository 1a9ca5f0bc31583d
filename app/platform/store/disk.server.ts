import { rm } from "node:fs/promises";
import { join } from "node:path";
import { config } from "../config.server";
import type { Area, Key } from "./keys.server";

/** Only `platform/` may call this, for libraries that need a path. Everything else goes through `store`. */
export function pathOf(key: Key | Area | "incoming"): string {
  return join(key.startsWith("samples/") ? "build" : config().uploadsDir, key);
}

export async function removePath(path: string): Promise<void> {
  await rm(path, { recursive: true, force: true, maxRetries: 2 });
}
