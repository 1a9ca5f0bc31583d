import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json";

const SQLITE = "node_modules/better-sqlite3";
const BINDING = `${SQLITE}/build/Release/better_sqlite3.node`;

/** The built product as npm leaves it when it skips install scripts, in a folder whose name needs quoting. */
function installWithoutBinding() {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "coursefolio's install-")));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  for (const path of ["package.json", "bin", "build/cli", `${SQLITE}/package.json`, `${SQLITE}/lib`])
    cpSync(path, join(home, path), { recursive: true });
  for (const name of readdirSync("node_modules").filter((one) => one !== "better-sqlite3"))
    symlinkSync(resolve("node_modules", name), join(home, "node_modules", name));
  mkdirSync(dirname(join(home, BINDING)), { recursive: true });

  const run = (...args: string[]) =>
    spawnSync(process.execPath, ["bin/coursefolio.js", ...args], {
      cwd: home,
      env: {},
      encoding: "utf8",
      timeout: 30_000,
    });
  return { home, run };
}

function expectPlain(
  { status, stdout, stderr }: { status: number | null; stdout: string; stderr: string },
  cause: string,
) {
  expect(stderr).toContain(cause);
  expect(stderr).toContain(`with Node ${process.versions.node}`);
  expect(stderr).toContain("npm run install --prefix ");
  expect(stderr).not.toMatch(/^\s+at /m);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
}

test.each([
  "serve",
  "doctor",
  "backup",
  "restore site.zip",
  "admin create ada --email ada@example.com",
  "admin reset-password ada",
])("“%s” says that the binding is missing, and makes no data", (command) => {
  const { home, run } = installWithoutBinding();
  expectPlain(run(...command.split(" ")), "SQLite's binding is missing");
  expect(existsSync(join(home, "data"))).toBe(false);
});

test("help and the version need no binding", () => {
  const { run } = installWithoutBinding();
  for (const args of [[], ["help"], ["-h"], ["serve", "--help"]]) expect(run(...args).stdout).toContain("doctor");
  expect(run("--version").stdout.trim()).toBe(manifest.version);
});

test("a damaged binding is named as one", () => {
  const { home, run } = installWithoutBinding();
  writeFileSync(join(home, BINDING), "not a library");
  expectPlain(run("serve"), "SQLite's binding is damaged");
});

test("a binding for another Node is named as one", () => {
  const { home, run } = installWithoutBinding();
  // A real one would need a second Node, so a stand-in throws what Node throws for it.
  const message = "The module was compiled against a different Node.js version using\nNODE_MODULE_VERSION 108.";
  writeFileSync(
    join(home, SQLITE, "lib/index.js"),
    `module.exports = function () { throw Object.assign(new Error(${JSON.stringify(message)}), { code: "ERR_DLOPEN_FAILED" }); };`,
  );
  expectPlain(run("serve"), "built for another version of Node");
});

test("the cure works as printed, even where npm is set to ignore scripts", () => {
  const { home, run } = installWithoutBinding();
  // The real script downloads or compiles the binding. This one copies it.
  const scripts = { install: 'cp "$BINDING" build/Release' };
  writeFileSync(join(home, SQLITE, "package.json"), JSON.stringify({ main: "lib/index.js", scripts }));

  const cure = run("doctor").stderr.trim().split("\n").at(-1);
  const env = {
    PATH: dirname(process.execPath) + delimiter + process.env.PATH,
    HOME: home,
    BINDING: resolve(BINDING),
    npm_config_ignore_scripts: "true",
    npm_config_update_notifier: "false",
  };
  expect(spawnSync(cure, { shell: true, cwd: tmpdir(), env }).status).toBe(0);
  expect(run("doctor")).toMatchObject({ status: 0, stderr: "" });
});

test("allowScripts rules on every dependency that has an install script", async () => {
  const { packages } = await import("../../package-lock.json");
  const scripted = Object.entries(packages)
    .filter(([, entry]) => "hasInstallScript" in entry && !("optional" in entry))
    .map(([path]) => path.split("node_modules/").at(-1));
  expect(Object.keys(manifest.allowScripts)).toEqual(expect.arrayContaining(scripted));
  expect(manifest.allowScripts["better-sqlite3"]).toBe(true);
});
