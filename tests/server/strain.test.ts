import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { get, request } from "node:http";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { expect, test } from "vitest";
import { picture } from "../support/files";
import { OK_PAGE, plainCourse, scormManifest } from "../support/packages";
import { Client, command, PASSWORD, publish, raw, start, storedFiles } from "../support/server";
import { fillDisk, smallDisk } from "../support/small-disk";
import { zip } from "../support/zip";

const MB = 2 ** 20;
const descriptors = (site) => readdirSync(`/proc/${site.process.pid}/fd`).length;

test.runIf(existsSync("/proc/self/fd"))("abandoned downloads, exports and uploads leak no descriptor", async () => {
  const site = await start();
  const { owner, id, root } = await publish(site, { course: plainCourse({ "v.mp4": randomBytes(12 * MB) }) });
  const exportUrl = (await owner.get("/api/profile/export?format=data")).headers.get("Location");
  const [before, files] = [descriptors(site), storedFiles(site)];

  const downloads = Array.from({ length: 200 }, (_, n) =>
    get(n < 190 ? `${root}v.mp4` : exportUrl, { agent: false }).on("error", () => {}),
  );
  const answers = downloads.map((download) => new Promise((resolve) => download.on("response", resolve)));
  // A member's exports take turns, so all but one are abandoned while they wait.
  await Promise.all([...answers.slice(0, 190), Promise.race(answers.slice(190))]);
  const headers = {
    Cookie: `PHPSESSID=${owner.cookies.get("PHPSESSID")}`,
    "Content-Type": "multipart/form-data; boundary=b",
  };
  const uploads = Array.from({ length: 10 }, () =>
    request(`${site.url}/api/projects/${id}/course`, { method: "POST", headers, agent: false }).on("error", () => {}),
  );
  for (const upload of uploads)
    upload.write(`--b\r\nContent-Disposition: form-data; name="course_zip"; filename="a.zip"\r\n\r\n${"x".repeat(MB)}`);
  await expect.poll(() => storedFiles(site).length, { timeout: 20_000 }).toBe(files.length + 10);
  expect((await raw(`${root}a.js`)).status).toBe(200);

  for (const one of [...downloads, ...uploads]) one.destroy();
  await expect.poll(() => descriptors(site), { timeout: 20_000 }).toBeLessThanOrEqual(before + 1);
  await expect.poll(() => storedFiles(site), { timeout: 20_000 }).toEqual(files);
});

test("on a full disk writes say so, courses play on, and a member can log in to make room", async ({ skip }) => {
  const disk = smallDisk() ?? skip("a small file system cannot be mounted here");
  const site = await start({ DATA_DIR: join(disk, "data"), UPLOADS_DIR: join(disk, "uploads") });
  const { owner, id, root } = await publish(site);
  const files = storedFiles(site);
  for (const bytes of [randomBytes(20 * MB), Buffer.alloc(20 * MB)]) {
    const answer = await owner.uploadCourse(id, plainCourse({ bytes }));
    expect([answer.status, answer.json.error, storedFiles(site)]).toEqual([
      507,
      expect.stringContaining("disk is full"),
      files,
    ]);
  }

  await site.stop();
  fillDisk(disk);
  await start(site.env);
  for (let n = 0; n < 20; n++) expect((await owner.post("/api/projects", { title: "No room" })).status).toBe(507);
  expect([(await raw(`${root}a.js`)).status, (await owner.get(`/project/${id}`)).status]).toEqual([200, 200]);
  const again = new Client(site);
  await again.post("/api/login", { email_or_username: owner.username, password: PASSWORD });
  for (const page of ["/account", "/account/projects", "/account/inbox", `/project/delete/${id}`])
    expect((await again.get(page)).status).toBe(200);
  expect((await again.delete(`/api/projects/${id}`)).status).toBe(200);
});

test("on a full disk an admin can get a new password, log in after a restart and delete a member", async ({ skip }) => {
  const disk = smallDisk() ?? skip("a small file system cannot be mounted here");
  const site = await start({ DATA_DIR: join(disk, "data"), UPLOADS_DIR: join(disk, "uploads") });
  const [admin, { owner }] = [await Client.admin(site), await publish(site)];
  await site.stop();
  fillDisk(disk);
  expect((await command(site.env, "admin", "reset-password", admin.username, "--password", PASSWORD)).code).toBe(0);
  fillDisk(disk);
  await start(site.env);

  const again = new Client(site);
  expect((await again.post("/api/login", { email_or_username: admin.username, password: PASSWORD })).status).toBe(200);
  for (const page of ["/admin", "/admin/users", `/admin/users/${owner.id}`, "/admin/projects", "/admin/content"])
    expect((await again.get(page)).status).toBe(200);
  expect((await again.delete(`/api/users/${owner.id}`)).status).toBe(200);
});

test("with a small heap, hostile input is refused or read within bounds, and the site lives", async () => {
  const site = await start({ NODE_OPTIONS: "--max-old-space-size=160" });
  const { owner, id } = await publish(site);
  const withManifest = (xml) => zip({ "imsmanifest.xml": xml, "start.html": OK_PAGE });
  const entities = Array.from({ length: 12 }, (_, n) => `<!ENTITY e${n + 1} "${`&e${n};`.repeat(10)}">`).join("");
  const zeros = zip([{ name: "a", data: Buffer.alloc(30 * MB) }]);
  const refused = [
    zip([{ name: "index.html", data: Buffer.alloc(60 * MB), size: 100 }]),
    zip(Array.from({ length: 60_000 }, (_, n) => ({ name: `${n}`, method: 0 }))),
    zip({ "a.zip": zip({ "b.zip": zip({ "c.zip": zeros }) }) }),
  ];
  const read = [
    withManifest(`<!DOCTYPE m [<!ENTITY e0 "lol">${entities}]>${scormManifest({ title: "&e12;" })}`),
    withManifest(scormManifest({ items: "<item>".repeat(100_000) })),
    withManifest(scormManifest({ items: '<item identifierref="r"/>'.repeat(150_000) })),
    zip({ "index.html": `<p ${"a=b ".repeat(400_000)}>${"<i>".repeat(200_000)}` }),
  ];
  for (const bytes of refused) expect([413, 422]).toContain((await owner.uploadCourse(id, bytes)).status);
  for (const bytes of read) {
    expect((await owner.uploadCourse(id, bytes)).json.project.course.title.length).toBeLessThan(100);
    expect((await owner.get(`/api/projects/${id}/check-up`)).status).toBe(200);
  }

  const png = Buffer.from(await (await picture()).arrayBuffer());
  for (const at of [16, 20]) png.writeUInt32BE(30_000, at);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  expect(
    (await owner.submit(`/api/projects/${id}/image`, { project_image: new File([png], "a.png") })).json.error,
  ).toContain("50 million pixels");
  for (const field of ["title", "content", "tags", "role"]) {
    expect((await owner.put(`/api/projects/${id}`, { [field]: "<b>x".repeat(400_000) })).status).toBe(422);
  }
  expect((await raw(`${site.url}/up`)).status).toBe(200);
});

test("a request is judged by its sender's rights when its body has arrived", async () => {
  const site = await start();
  const [boss, deputy] = [await Client.admin(site), await Client.member(site)];
  const setRole = (role) => boss.put(`/api/users/${deputy.id}`, { role });
  expect((await setRole("admin")).status).toBe(200);

  const headers = {
    Cookie: `PHPSESSID=${deputy.cookies.get("PHPSESSID")}`,
    "Content-Type": "application/json",
    Expect: "100-continue",
  };
  const halfSent = request(`${site.url}/api/users/${deputy.id}`, { method: "PUT", headers });
  halfSent.write('{"role":');
  await once(halfSent, "continue");
  await boss.get("/admin");
  await setRole("user");
  halfSent.end('"admin"}');

  expect((await once(halfSent, "response"))[0].statusCode).toBe(403);
  expect((await deputy.get("/api/profile")).json.role).toBe("user");
});

test("Remix's older data parameter is ignored", async () => {
  const visitor = new Client(await start());
  for (const route of ["routes/login", "root", "nothing"]) {
    expect((await visitor.get(`/login?_data=${route}`)).status).toBe(200);
    expect((await visitor.submit(`/login?_data=${route}`, {})).status).toBe(422);
  }
});

test("an object that cannot be made into text is refused", async () => {
  const owner = await Client.member(await start());
  expect((await owner.post("/project/create", { title: "x", course_zip_held: { toString: 1 } })).status).toBe(422);
});
