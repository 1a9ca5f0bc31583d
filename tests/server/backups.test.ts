import { randomBytes } from "node:crypto";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { plainCourse } from "../support/packages";
import { Client, command, publish, raw, rootOf, siteForFile, start } from "../support/server";

const site = siteForFile();
const scratch = mkdtempSync(join(tmpdir(), "coursefolio-"));
const archive = join(scratch, "site.zip");
const foldersNamed = (name) => ({ DATA_DIR: join(scratch, name, "data"), UPLOADS_DIR: join(scratch, name, "uploads") });
const bulky = () =>
  plainCourse(Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`é ${n}.bin`, randomBytes(20_000)])));

afterAll(() => rmSync(scratch, { recursive: true }));

beforeAll(async () => {
  const owner = await Client.member(site);
  const projects = [];
  for (let n = 0; n < 6; n++) projects.push(await publish(site, { owner, course: bulky() }));

  // Courses are replaced for as long as the backup runs, so the files of its snapshot are being deleted under it.
  let result = null;
  const backup = command(site.env, "backup", archive).then((done) => {
    result = done;
  });
  for (let n = 0; !result; n++) await owner.uploadCourse(projects[n % 6].id, bulky());
  await backup;
  expect(result).toMatchObject({ code: 0, text: expect.stringContaining(archive) });
});

test("a backup taken during writes holds every file of every project", async () => {
  expect((await command(foldersNamed("a"), "restore", archive)).code).toBe(0);
  const restored = await start(foldersNamed("a"));
  const { data } = (await new Client(restored).get("/api/projects")).json;
  expect(data).toHaveLength(6);
  for (const project of data) expect((await raw(`${rootOf(project)}é 39.bin`)).body).toHaveLength(20_000);
  expect((await command(restored.env, "doctor")).code).toBe(0);
  expect((await (await Client.admin(restored)).get("/admin")).text).toMatch(/Last backup: (<!-- -->)?<time/);
});

test("a restore never overwrites unasked, nor while the site runs, and --force keeps the old site", async () => {
  expect((await command(site.env, "restore", archive, "--force")).text).toMatch(/already running/);
  const folders = foldersNamed("b");
  await command(folders, "admin", "create", "--username", "keep", "--email", "keep@example.com");
  expect(await command(folders, "restore", archive)).toMatchObject({
    code: 1,
    text: expect.stringMatching(/already holds a site/),
  });
  expect((await command(folders, "restore", archive, "--force")).code).toBe(0);
  const aside = readdirSync(folders.DATA_DIR).find((name) => name.startsWith("replaced-"));
  expect(readFileSync(join(folders.DATA_DIR, aside, "coursefolio.db"), "latin1")).toContain("keep@example.com");
});

test.each([
  ["cut short", (bytes) => bytes.subarray(0, -500), /damaged or incomplete/],
  [
    "with one bit changed",
    (bytes) => Buffer.from(bytes).fill(bytes[bytes.length >> 1] ^ 1, bytes.length >> 1, (bytes.length >> 1) + 1),
    /damaged or incomplete/,
  ],
  ["that is a course", () => plainCourse(), /not a Coursefolio backup/],
])("a backup %s is refused, and nothing is restored", async (name, spoil, message) => {
  const [folders, path] = [foldersNamed(name), join(scratch, `${name}.zip`)];
  writeFileSync(path, spoil(readFileSync(archive)));
  expect(await command(folders, "restore", path)).toMatchObject({ code: 1, text: expect.stringMatching(message) });
  expect([
    existsSync(join(folders.DATA_DIR, "coursefolio.db")),
    existsSync(join(folders.UPLOADS_DIR, "packages")),
  ]).toEqual([false, false]);
});

test("a backup does not overwrite a file, and the dashboard shows the last one", async () => {
  expect((await command(site.env, "backup", archive)).text).toMatch(/already exists/);
  expect((await (await Client.admin(site)).get("/admin")).text).toMatch(/Last backup: (<!-- -->)?<time/);
});

test("a new folder gets a dated zip, and a folder cannot be restored", async () => {
  const folder = join(scratch, "new");
  expect((await command(site.env, "backup", `${folder}/`)).code).toBe(0);
  expect(readdirSync(folder)).toEqual([expect.stringMatching(/^coursefolio-.+\.zip$/)]);
  expect(await command(foldersNamed("c"), "restore", folder)).toEqual({
    code: 1,
    text: `${folder} is not a file. Name the backup's zip.\n`,
  });
});
