import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { create } from "tar";
import { expect, onTestFinished, test, vi } from "vitest";
import { filesOfPinned } from "../../scripts/support/pinned-package";

/** A package whose scripts all fail, as a tarball on this disk, so that npm needs no registry. */
function pinnedKettle() {
  const home = mkdtempSync(join(tmpdir(), "coursefolio pin-"));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true, force: true });
  });
  vi.stubEnv("npm_config_cache", join(home, "npm"));
  vi.stubEnv("npm_config_offline", "true");
  vi.stubEnv("npm_config_update_notifier", "false");
  const scripts = { preinstall: "exit 1", prepack: "exit 1", prepare: "exit 1" };
  mkdirSync(join(home, "package/dist"), { recursive: true });
  writeFileSync(join(home, "package/package.json"), JSON.stringify({ name: "kettle", version: "1.0.0", scripts }));
  writeFileSync(join(home, "package/dist/kettle.js"), "boil()");
  const spec = join(home, "source.tgz");
  create({ file: spec, cwd: home, gzip: true, sync: true }, ["package"]);
  const integrity = `sha512-${createHash("sha512").update(readFileSync(spec)).digest("base64")}`;
  return { spec, integrity, cache: join(home, "kept", "kettle.tgz") };
}

const scriptOf = (pin) => String(filesOfPinned(pin).get("dist/kettle.js"));

test("a pinned package is fetched once, even under a dry run, and none of its scripts run", () => {
  const pin = pinnedKettle();
  vi.stubEnv("npm_config_dry_run", "true");
  expect(scriptOf(pin)).toBe("boil()");
  rmSync(pin.spec);
  expect(scriptOf(pin)).toBe("boil()");
  expect(readdirSync(dirname(pin.cache))).toEqual(["kettle.tgz"]);
});

test("a damaged copy is fetched again", () => {
  const pin = pinnedKettle();
  scriptOf(pin);
  writeFileSync(pin.cache, "half of it");
  expect(scriptOf(pin)).toBe("boil()");
});

test("a package with another checksum is refused and not kept", () => {
  const pin = { ...pinnedKettle(), integrity: "sha512-other" };
  expect(() => scriptOf(pin)).toThrow("does not have the checksum that is pinned");
  expect(existsSync(pin.cache)).toBe(false);
});

test("a package that cannot be had is named, with npm's reason and where to put it by hand", () => {
  const pin = { ...pinnedKettle(), spec: "kettle@1.0.0" };
  expect(() => scriptOf(pin)).toThrow(/needs kettle@1\.0\.0.*ENOTCACHED.*save the file as .*kettle\.tgz/s);
});
