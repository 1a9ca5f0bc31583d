import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { list } from "tar";

export interface Pin {
  /** As npm takes it, such as `name@1.0.0`. */
  spec: string;
  /** As a lock file gives it. */
  integrity: string;
  /** Where the tarball is kept between builds. */
  cache: string;
}

/** The files of an npm package, by their paths in it, without installing it or running its scripts. */
export function filesOfPinned(pin: Pin): Map<string, Buffer> {
  if (!isIntact(pin.cache, pin)) download(pin);
  const files = new Map<string, Buffer>();
  list({
    file: pin.cache,
    sync: true,
    filter: (path) => !path.endsWith("/"),
    onReadEntry(entry) {
      const chunks: Buffer[] = [];
      entry.on("data", (chunk) => chunks.push(chunk));
      entry.on("end", () => files.set(entry.path.replace(/^[^/]+\//, ""), Buffer.concat(chunks)));
    },
  });
  return files;
}

function isIntact(path: string, { integrity }: Pin): boolean {
  return existsSync(path) && `sha512-${createHash("sha512").update(readFileSync(path)).digest("base64")}` === integrity;
}

function download(pin: Pin): void {
  mkdirSync(dirname(pin.cache), { recursive: true });
  const folder = mkdtempSync(`${pin.cache}-`);
  try {
    npmPack(pin, folder);
    const [tarball] = readdirSync(folder).map((name) => join(folder, name));
    if (!tarball || !isIntact(tarball, pin))
      throw unavailable(pin, "What npm fetched does not have the checksum that is pinned.");
    renameSync(tarball, pin.cache);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Going through npm brings the host's own registry, proxy, credentials and cache. */
function npmPack(pin: Pin, folder: string): void {
  // An npm that runs the build passes on its own flags, as in `npm pack --dry-run`, so these overrule them.
  const flags = ["--dry-run=false", "--json=false", "--loglevel=error", "--ignore-scripts", "--prefer-offline"];
  const args = ["pack", pin.spec, `--pack-destination=${folder}`, ...flags];
  const npm = process.env.npm_execpath ?? "";
  const { status, error, stderr } =
    basename(npm) === "npm-cli.js"
      ? spawnSync(process.execPath, [npm, ...args], { encoding: "utf8" })
      : spawnSync("npm", args, { encoding: "utf8", shell: process.platform === "win32" });
  if (status !== 0) throw unavailable(pin, error ? `npm could not be run: ${error.message}` : stderr.trim());
}

function unavailable({ spec, cache }: Pin, cause: string): Error {
  return new Error(
    `The build needs ${spec}, and could not get it.\n\n${cause}\n\nCheck that npm can reach its registry, and try again. Or run \`npm pack ${spec}\` on another machine, and save the file as ${cache}.`,
  );
}
