import sharp from "sharp";
import { expect, test } from "vitest";
import { plainCourse, storylineFiles } from "../support/packages";
import { Client, publish, raw, rootOf, siteForFile, startSite } from "../support/server";
import { zip } from "../support/zip";

const site = siteForFile();
const status = async (root) => (await raw(`${root}a.js`)).status;
const rootFor = async (client, id) => rootOf((await client.get(`/api/projects/${id}`)).json);
const unlock = (client, id, password) => client.post(`/api/projects/${id}/verify-password`, { password });

test("a locked project shows its card and nothing else, anywhere", async () => {
  const thumbnail = await sharp({ create: { width: 400, height: 300, channels: 3, background: "red" } })
    .jpeg()
    .toBuffer();
  const course = zip(storylineFiles({ "story_content/thumbnail.jpg": thumbnail }));
  const { id } = await publish(site, {
    course,
    title: "Card title",
    description: `${"start ".repeat(20)}HIDDEN-END`,
    password: "open sesame",
  });

  for (const client of [new Client(site), await Client.member(site)]) {
    for (const path of [`/project/${id}`, `/project/${id}.data`, `/api/projects/${id}`, "/api/projects?limit=1"]) {
      const { text } = await client.get(path);
      expect(text).toContain("Card title");
      expect(text).not.toMatch(/HIDDEN-END|Safe lifting|\/play\.|story\.html|argon2|open sesame|@example\.com/);
    }
  }
});

test("the gate uses the specified messages, and the right password opens the course", async () => {
  const { id } = await publish(site, { password: "open sesame" });
  const visitor = new Client(site);
  expect((await unlock(visitor, id, "")).json).toMatchObject({ success: false, error: "Password cannot be empty." });
  expect((await unlock(visitor, id, "guess")).json).toMatchObject({ success: false, message: "Invalid password." });
  expect((await unlock(visitor, id, " open sesame ")).json.success).toBe(true);

  const file = await raw(`${await rootFor(visitor, id)}a.js`);
  expect([file.status, file.headers["cache-control"]]).toEqual([200, "private, no-cache"]);
  expect((await new Client(site).get(`/api/projects/${id}`)).json.is_locked).toBe(true);
});

test("guesses are throttled even in a burst, while a class may all get it right at once", async () => {
  const { id } = await publish(site, { password: "open sesame" });
  const tries = (password) =>
    Promise.all(Array.from({ length: 30 }, async () => (await unlock(new Client(site), id, password)).status));
  expect(new Set(await tries("open sesame"))).toEqual(new Set([200]));
  expect((await tries("guess")).filter((code) => code === 403)).toHaveLength(20);
  const late = await unlock(new Client(site), id, "open sesame");
  expect([late.status, Number(late.headers.get("Retry-After")) > 0]).toEqual([429, true]);
});

test("protecting a project closes its public URLs at once", async () => {
  const { id, owner, root } = await publish(site);
  expect([await rootFor(new Client(site), id), await status(root)]).toEqual([root, 200]);
  await owner.put(`/api/projects/${id}`, { password: "open sesame" });
  expect(await status(root)).toBe(404);
});

test("a new password closes what the old one opened, and other edits do not", async () => {
  const { id, owner } = await publish(site, { password: "first" });
  const visitor = new Client(site);
  await unlock(visitor, id, "first");
  const root = await rootFor(visitor, id);

  await owner.put(`/api/projects/${id}`, { title: "Renamed", is_password_protected: true, password: "" });
  expect(await status(root)).toBe(200);
  await owner.put(`/api/projects/${id}`, { is_password_protected: null, password: null });
  expect((await new Client(site).get(`/api/projects/${id}`)).json.is_locked).toBe(true);
  await owner.put(`/api/projects/${id}`, { password: "second" });
  expect([await status(root), (await visitor.get(`/api/projects/${id}`)).json.is_locked]).toEqual([404, true]);
});

test("logging out closes the owner's private URLs", async () => {
  const { owner, root } = await publish(site, { password: "first" });
  expect(root).not.toContain(owner.cookies.get("PHPSESSID"));
  expect(await status(root)).toBe(200);
  await owner.post("/logout");
  expect(await status(root)).toBe(404);
});

test("members skip the password only while the owner lets them", async () => {
  const { id, owner } = await publish(site, { password: "first", members_skip_password: true });
  const root = await rootFor(await Client.member(site), id);
  expect([await status(root), (await new Client(site).get(`/api/projects/${id}`)).json.is_locked]).toEqual([200, true]);
  await owner.put(`/api/projects/${id}`, { members_skip_password: false });
  expect(await status(root)).toBe(404);
});

test("a new upload gets a new URL, and deleting closes it", async () => {
  const { id, owner, root } = await publish(site);
  const next = rootOf((await owner.uploadCourse(id, plainCourse())).json.project);
  expect([await status(root), await status(next)]).toEqual([404, 200]);
  await owner.delete(`/api/projects/${id}`);
  expect(await status(next)).toBe(404);
});

test("a grant cannot be edited to name another package", async () => {
  const [open, locked] = [await publish(site), await publish(site, { password: "first" })];
  const packageOf = ({ root }) => root.split(".")[1];
  expect(await status(open.root.replace(packageOf(open), packageOf(locked)))).toBe(404);
});

test("under a wildcard address a grant opens only on its package's host", async () => {
  const wild = await startSite((port) => ({ CONTENT_URL: `http://*.content.localhost:${port}` }));
  try {
    const [one, two] = [await publish(wild), await publish(wild)];
    expect(await status(one.root)).toBe(200);
    expect(await status(one.root.replace(new URL(one.root).host, new URL(two.root).host))).toBe(404);
  } finally {
    await wild.close();
  }
});
