import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseEnv } from "node:util";
import { afterEach, beforeEach, expect, test } from "vitest";
import { unitFile } from "~/cli/init/files";
import { closedFolders, describeInstall } from "~/cli/init/install";
import { readConfig } from "~/platform/config.server";

const FILES = ["Caddyfile", "coursefolio.env", "coursefolio.service"];
const hasSystemd = !spawnSync("systemd-analyze", ["--version"]).error;
let home = "";

beforeEach(() => {
  home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "coursefolio-")));
});
afterEach(() => fs.rmSync(home, { recursive: true }));

const read = (name) => fs.readFileSync(join(home, name), "utf8");

function init(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [resolve("bin/coursefolio.js"), "init", ...args], {
    cwd: home,
    env: {},
    encoding: "utf8",
  });
  return { code: status, text: stdout + stderr };
}

test("it writes three files where it is run, with settings that the server accepts, and prints the rest", () => {
  const { code, text } = init("--domain", "HTTPS://Bücher.Example./");
  expect([code, fs.readdirSync(home).sort()]).toEqual([0, FILES]);
  expect(fs.statSync(join(home, "coursefolio.env")).mode & 0o777).toBe(0o600);
  expect(readConfig(parseEnv(read("coursefolio.env")))).toMatchObject({
    appUrl: "https://xn--bcher-kva.example",
    contentUrl: "https://content.xn--bcher-kva.example",
    host: "127.0.0.1",
    isBehindProxy: true,
    smtpUrl: undefined,
  });
  expect(read("Caddyfile")).not.toContain("{$");
  expect(text).toMatch(/content\.xn--bcher-kva\.example +A .*install -y caddy.*useradd.*journalctl.* doctor.* backup/s);
});

test("another folder and content host can be named", () => {
  init("--domain", "a.example", "--content-domain", "Files.A.example", "--dir", "new/folder");
  expect(read("new/folder/coursefolio.env")).toContain("CONTENT_URL=https://files.a.example\n");
  expect(read("new/folder/Caddyfile")).toContain("\nfiles.a.example {");
});

test("it can be repeated, but writes nothing beside a file that differs unless it is forced", () => {
  expect([init("--domain", "a.example").code, init("--domain", "a.example").code]).toEqual([0, 0]);
  fs.rmSync(join(home, "coursefolio.env"));
  fs.writeFileSync(join(home, "coursefolio.service"), "mine");
  expect(init("--domain", "a.example")).toEqual({
    code: 1,
    text: expect.stringMatching(/^\S+coursefolio\.service already exists.*\nNothing was written.*--force/),
  });
  expect([fs.existsSync(join(home, "coursefolio.env")), read("coursefolio.service")]).toEqual([false, "mine"]);
  expect(init("--domain", "a.example", "--force").code).toBe(0);
  expect(read("coursefolio.service")).toContain("ExecStart=");
});

test("--force replaces a link, and leaves the file that it led to", () => {
  fs.writeFileSync(join(home, "other"), "mine");
  fs.symlinkSync("other", join(home, "Caddyfile"));
  expect([init("--domain", "a.example", "--force").code, read("other")]).toEqual([0, "mine"]);
});

test.each([
  [[], 2, /needs --domain/],
  [["--domain", ""], 1, /is empty/],
  [["--domain", "a.example {\nrespond hi\n}"], 1, /^--domain must be a host name.*line break/],
  [["--domain", "a.example:8443"], 1, /has a port/],
  [["--domain", "a.example", "--content-domain", "*.a.example"], 1, /^--content-domain.*wildcard/],
  [["--domain", "a.example", "--content-domain", "A.example."], 1, /must differ/],
])("%j is refused, and nothing is written", (args, code, message) => {
  expect([init(...args), fs.readdirSync(home)]).toEqual([{ code, text: expect.stringMatching(message) }, []]);
});

test("a file in the folder's place, or a folder in a file's, is named", () => {
  fs.writeFileSync(join(home, "file"), "");
  expect(init("--domain", "a.example", "--dir", "file").text).toMatch(/file: it is a file, not a folder/);
  fs.mkdirSync(join(home, "Caddyfile"));
  expect(init("--domain", "a.example", "--force").text).toMatch(/Caddyfile is a folder/);
  expect(fs.readdirSync(home).sort()).toEqual(["Caddyfile", "file"]);
});

test("the unit mounts only the code from a home folder, and closes them all otherwise", () => {
  expect(unitFile(describeInstall("/opt/coursefolio/", "/usr/bin/node"))).toContain("ProtectHome=true\n\n");
  expect(unitFile(describeInstall("/home/ada/node_modules/coursefolio", "/root/.nvm/v0/bin/node"))).toContain(
    'ProtectHome=tmpfs\nBindReadOnlyPaths="/home/ada/node_modules" "/root/.nvm/v0/bin/node"\n',
  );
  expect(() => describeInstall('/opt/a"b', "/usr/bin/node")).toThrow(/cannot go in a systemd unit/);
});

test("a folder that is closed to other users is found, unless it is above a mount", () => {
  fs.mkdirSync(join(home, "code/bin"), { recursive: true, mode: 0o755 });
  const install = { node: "/node", script: join(home, "code/bin/coursefolio.js") };
  expect(closedFolders({ ...install, mounts: [] })).toContain(home);
  expect(closedFolders({ ...install, mounts: [join(home, "code")] })).toEqual([]);
});

test.skipIf(!hasSystemd)("systemd accepts the unit, and reads a path with a space and a % as it is", () => {
  const folder = join(home, "100%n of it");
  fs.mkdirSync(folder);
  fs.symlinkSync(process.execPath, join(folder, "node"));
  fs.writeFileSync(join(home, "coursefolio.service"), unitFile(describeInstall(folder, join(folder, "node"))));
  const verify = (env) => spawnSync("systemd-analyze", ["verify", "./coursefolio.service"], { cwd: home, env });
  const { status, stderr } = verify({ PATH: process.env.PATH });
  expect([status, String(stderr).match(/.*coursefolio.*/g)]).toEqual([0, null]);
  expect(String(verify({ PATH: process.env.PATH, SYSTEMD_LOG_LEVEL: "debug" }).stdout)).toContain(
    `"${folder}/node" "${folder}/bin/coursefolio.js" serve`,
  );
});
