import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzip } from "./unzip";

const FOLDER = "tests/fixtures/released";

export const RELEASES = readdirSync(FOLDER, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => ({
    name,
    path: (file) => join(process.cwd(), FOLDER, name, file),
    ...JSON.parse(readFileSync(join(FOLDER, name, "recorded.json"), "utf8")),
  }));

/** Settings for a server with empty folders under `home`, whose clock starts at the time of the recording. */
export function settingsFor(release, home = mkdtempSync(join(tmpdir(), "coursefolio-released-"))) {
  return {
    DATA_DIR: join(home, "data"),
    UPLOADS_DIR: join(home, "uploads"),
    NODE_OPTIONS: "--import ./tests/support/clock.mjs",
    CLOCK_START: String(release.at),
  };
}

export async function unpackSite(release, { DATA_DIR }) {
  for (const [name, bytes] of Object.entries(await unzip(readFileSync(release.path("site.zip"))))) {
    const path = join(DATA_DIR, "..", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
}
