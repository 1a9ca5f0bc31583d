import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { build } from "esbuild";
import { BUILD_STAMP, buildAssets } from "./support/assets";
import { h5pPlayerFiles } from "./support/h5p-player";
import { licenceTexts } from "./support/licences";

const SOURCE_FOLDERS = ["app", "public", "licences", "samples", "scripts"];
const SOURCE_FILES = ["package.json", "package-lock.json", "vite.config.ts", "remix.config.js", "docs/guide.md"];

const sources = fingerprint();
const current = existsSync(BUILD_STAMP) && readFileSync(BUILD_STAMP, "utf8") === sources;

if (!(current && process.argv.includes("--if-stale"))) {
  console.log("Building Coursefolio…");
  // This alone may need the network, so it fails before the last build is deleted.
  h5pPlayerFiles();
  rmSync("build", { recursive: true, force: true });
  buildApp();
  await Promise.all([buildAssets(), buildCommand()]);
  writeFileSync("build/client/licences.txt", licenceTexts());
  writeFileSync(BUILD_STAMP, sources);
}

function buildApp(): void {
  const remix = createRequire(import.meta.url).resolve("@remix-run/dev/dist/cli.js");
  execFileSync(process.execPath, [remix, "vite:build", "--logLevel", "warn"], {
    stdio: "inherit",
    env: { ...process.env, NODE_ENV: "production" },
  });
  writeFileSync("build/server/for-remix-serve.js", 'export * from "./index.js";\n');
}

async function buildCommand(): Promise<void> {
  await build({
    entryPoints: ["app/cli/index.ts"],
    outdir: "build/cli",
    bundle: true,
    splitting: true,
    packages: "external",
    platform: "node",
    format: "esm",
  });
}

function fingerprint(): string {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash("sha256");
  for (const file of [...SOURCE_FILES.filter(existsSync), ...inFolders.sort()]) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}
