import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { build } from "esbuild";
import { writePreviewFonts, writeSampleCourses } from "./support/bundled-files";
import { h5pNotice, licenceTexts } from "./support/licences";

const STAMP = "build/sources.sha256";
const SOURCE_FOLDERS = ["app", "public", "licences", "samples"];
const SOURCE_FILES = ["package.json", "package-lock.json", "vite.config.ts", "remix.config.js", "scripts/build.ts"];

const H5P_FILES = [
  "main.bundle.js",
  "frame.bundle.js",
  "styles/h5p.css",
  "fonts/h5p-core-27.ttf",
  "fonts/h5p-core-27.woff",
];

const sources = fingerprint();
const current = existsSync(STAMP) && readFileSync(STAMP, "utf8") === sources;

if (!(current && process.argv.includes("--if-stale"))) {
  console.log("Building Coursefolio…");
  rmSync("build", { recursive: true, force: true });
  buildApp();
  await Promise.all([buildStage(), buildCommand(), writePreviewFonts()]);
  writeSampleCourses();
  writeFileSync("build/client/licences.txt", licenceTexts());
  writeFileSync(STAMP, sources);
}

function buildApp(): void {
  const remix = createRequire(import.meta.url).resolve("@remix-run/dev/dist/cli.js");
  execFileSync(process.execPath, [remix, "vite:build", "--logLevel", "warn"], {
    stdio: "inherit",
    env: { ...process.env, NODE_ENV: "production" },
  });
  writeFileSync("build/server/for-remix-serve.js", 'export * from "./index.js";\n');
}

/** Split, so that a course loads only the runtime that its standard needs. */
async function buildStage(): Promise<void> {
  await build({
    entryPoints: { stage: "app/stage/main.ts", "h5p/player": "app/stage/h5p/player.ts" },
    outdir: "build/stage",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: ["es2020", "safari15"],
  });
  for (const name of H5P_FILES) cpSync(`node_modules/h5p-standalone/dist/${name}`, `build/stage/h5p/${name}`);
  cpSync("app/stage/h5p/player.html", "build/stage/h5p/player.html");
  writeFileSync("build/stage/h5p/NOTICE.txt", h5pNotice());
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
