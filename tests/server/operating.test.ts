import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { oldestData } from "../support/old-data";
import { Client, command, publish, start, startSite } from "../support/server";

test("the command explains itself and its misuse", async () => {
  expect((await command({}, "--help")).text).toMatch(/serve.*admin create.*backup.*restore.*doctor/s);
  for (const args of [["frobnicate"], ["restore"], ["admin"], ["serve", "--nonsense"]]) {
    expect(await command({}, ...args)).toMatchObject({
      code: 2,
      text: expect.stringMatching(/^[^\n]*See “coursefolio --help”\.\n$/),
    });
  }
});

test("admins are made and passwords reset while the site runs", async () => {
  const site = await start();
  const client = new Client(site);
  const { text } = await command(site.env, "admin", "create", "--username", "root", "--email", "root@example.com");
  const logIn = (password) => client.post("/api/login", { email_or_username: "root", password });
  expect((await logIn(/Password: (\S+)/.exec(text)[1])).json.user.role).toBe("admin");
  expect((await client.get(/\/setup\?\S+/.exec(site.output())[0])).status).toBe(403);

  await command(site.env, "admin", "reset-password", "ROOT", "--password", "a new password");
  expect([(await client.get("/api/profile")).status, (await logIn("a new password")).status]).toEqual([401, 200]);
  expect(await command(site.env, "admin", "reset-password", "nobody")).toMatchObject({
    code: 1,
    text: expect.stringMatching(/No member/),
  });
});

test("a second server on the same data is refused, and doctor finds missing uploads", async () => {
  const site = await start();
  await publish(site);
  await expect(startSite({ DATA_DIR: site.dataDir })).rejects.toThrow(
    /^Exit code 1. Coursefolio cannot start. Another Coursefolio is already running.*\n$/,
  );
  rmSync(join(site.uploadsDir, "packages"), { recursive: true });
  expect(await command(site.env, "doctor")).toMatchObject({
    code: 1,
    text: expect.stringMatching(/problem +Uploads are missing/),
  });
});

test("an older database is copied aside, upgraded and indexed", async () => {
  const { DATA_DIR, database } = oldestData();
  database.close();
  const site = await start({ DATA_DIR });
  for (const path of ["/project/p", "/search?q=long"])
    expect((await new Client(site).get(path)).text).toContain("From long ago");

  const [name] = readdirSync(join(DATA_DIR, "backups"));
  const copy = new Sqlite(join(DATA_DIR, "backups", name), { readonly: true });
  expect(copy.prepare("select (select count(*) from __drizzle_migrations), title from projects").raw().get()).toEqual([
    1,
    "From long ago",
  ]);
  copy.close();
});

test("a database that is newer than the code, or is no database, gets a plain message", async () => {
  const { DATA_DIR, database } = oldestData();
  database.exec("insert into __drizzle_migrations (hash, created_at) values ('x', 99999999999999)").close();
  await expect(startSite({ DATA_DIR })).rejects.toThrow(/^Exit code 1.*newer version of Coursefolio.*\n$/);
  writeFileSync(join(DATA_DIR, "coursefolio.db"), "not a database at all".repeat(50));
  await expect(startSite({ DATA_DIR })).rejects.toThrow(/^Exit code 1.*The database is damaged.*\n$/);
});
