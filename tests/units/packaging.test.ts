import { existsSync, readdirSync, readFileSync } from "node:fs";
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

test("the H5P player has every font and picture that its styles name", () => {
  const styles = readFileSync("build/stage/h5p/styles/h5p.css", "utf8");
  const named = [...styles.matchAll(/url\('([^'?]+)/g)].map(([, path]) => path);
  expect(named).toContain("../fonts/h5p-theme.woff2");
  expect(named.filter((path) => !existsSync(`build/stage/h5p/styles/${path}`))).toEqual([]);
});

test.each(["build/stage/h5p/NOTICE.txt", "build/client/licences.txt", "build/static-site/licences.txt"])(
  "%s has the licence of each work in the H5P player",
  (path) => {
    const text = readFileSync(path, "utf8");
    const holders = ["Tunapanda", "JS Foundation", "Marcel Klehr", "Facebook", "Inter Project", "Open Sans Project"];
    for (const holder of holders) expect(text).toMatch(new RegExp(`Copyright.*${holder}`));
    expect(text).toContain("GNU GENERAL PUBLIC LICENSE");
  },
);
