import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import ts from "typescript";
import { expect, test } from "vitest";
import manifest from "../../package.json";

test("the built server and command import only what an installed package has", () => {
  const imported = ["build/server", "build/cli", "build/workers"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((path) => path.endsWith(".js"))
    .flatMap((path) => ts.preProcessFile(readFileSync(path, "utf8")).importedFiles)
    .map(({ fileName }) => fileName)
    .filter((name) => !name.startsWith(".") && !isBuiltin(name))
    .map((name) => /^(@[^/]+\/)?[^/]+/.exec(name)[0]);

  expect(imported).toContain("better-sqlite3");
  expect([...new Set(imported)].filter((name) => !(name in manifest.dependencies))).toEqual([]);
});
