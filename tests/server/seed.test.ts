import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { Client, raw, start } from "../support/server";

test("the seed fills an empty site with an admin and playable projects, and leaves a used one alone", async () => {
  const home = mkdtempSync(join(tmpdir(), "coursefolio-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const env = { DATA_DIR: join(home, "data"), UPLOADS_DIR: join(home, "uploads") };
  const seed = () => promisify(execFile)(process.execPath, ["--import", "tsx", "scripts/seed.ts"], { env });
  const [, password] = /“(.+)”/.exec((await seed()).stdout);

  const client = new Client(await start(env));
  expect((await client.post("/api/login", { email_or_username: "admin", password })).json.user.role).toBe("admin");
  const courses = (await client.get("/api/projects")).json.data.flatMap(({ course }) => course ?? []);
  expect(await Promise.all(courses.map(async (course) => (await raw(course.launch_url)).status))).toEqual([
    200, 200, 200,
  ]);
  await expect(seed()).rejects.toThrow(/already has members/);
});
