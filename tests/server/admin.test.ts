import { randomBytes } from "node:crypto";
import { beforeAll, expect, test } from "vitest";
import { plainCourse } from "../support/packages";
import { Client, PASSWORD, publish, raw, siteForFile, start, storedFiles } from "../support/server";

const site = siteForFile();
const SETTINGS = {
  intent: "save",
  site_name: "Coursefolio",
  sign_up: "open",
  upload_limit_mb: "100",
  quota_mb: "2048",
};
const account = (username) => ({
  username,
  email: `${username}@example.com`,
  password: PASSWORD,
  password_confirmation: PASSWORD,
});
let admin = null;
const log = async () => (await admin.get("/admin/log")).text.replaceAll("<!-- -->", "");

beforeAll(async () => {
  admin = await Client.admin(site);
});

async function withSettings(changes, work) {
  expect((await admin.submit("/admin/settings", { ...SETTINGS, ...changes })).status).toBe(303);
  try {
    await work();
  } finally {
    await admin.submit("/admin/settings", SETTINGS);
  }
}

test("only the printed link claims a site, and only once", async () => {
  const fresh = await start();
  const [link] = /\/setup\?token=\S+/.exec(fresh.output());
  expect((await (await Client.member(fresh)).get("/api/profile")).json.role).toBe("user");
  for (const guess of ["/setup", "/setup?token=guess"])
    expect((await new Client(fresh).submit(guess, account("thief"))).status).toBe(403);

  const claims = await Promise.all(
    ["one", "two", "three"].map((name) => new Client(fresh).submit(link, account(name))),
  );
  expect(claims.map(({ status }) => status).sort()).toEqual([303, 403, 403]);
  expect(fresh.output().split(link.split("=")[1])).toHaveLength(2);
  await fresh.stop();
  expect((await start(fresh.env)).output()).not.toContain("/setup");
});

test("the user list takes its filter, order and page from the address", async () => {
  for (const name of ["pupil1", "pupil2"]) await Client.member(site, name);
  const { json } = await admin.get("/api/users?name=pupil&sort_by=email&sort_order=ASC&limit=1&page=2");
  expect(json).toMatchObject({ data: [{ username: "pupil2" }], total: 2, totalPages: 2, limit: 1 });
});

test("an edit needs a name and an email, and a new role counts at once", async () => {
  const member = await Client.member(site);
  const edit = (changes) => admin.put(`/api/users/${member.id}`, changes);
  expect([(await edit({ name: "" })).json.error, (await edit({ email: "" })).json.error]).toEqual([
    "Name is required.",
    "Email is required.",
  ]);
  expect((await edit({ email: admin.email })).status).toBe(409);
  for (const [role, status] of [
    ["admin", 200],
    ["user", 403],
  ]) {
    await edit({ role });
    expect((await member.get("/admin")).status).toBe(status);
  }
  expect(await log()).toContain(`Edited ${member.username}: role (now user)`);
});

test("the last admin is told why they cannot delete their account", async () => {
  const { status, text } = await admin.submit("/account/settings", { intent: "delete", current_password: PASSWORD });
  expect([status, text.includes("The last admin cannot be")]).toEqual([409, true]);
});

test("deleting a member removes their files, sessions and search entries", async () => {
  const before = storedFiles(site);
  const { owner, root } = await publish(site, { title: "Vanishing", tags: ["OnlyTheirs"] });
  await owner.submit("/api/profile/resume", { resume: new File(["%PDF-"], "a.pdf") });
  await owner.put("/api/profile", { name: "Vanishing" });
  await admin.delete(`/api/users/${owner.id}`);
  expect([storedFiles(site), (await raw(`${root}a.js`)).status, (await owner.get("/api/profile")).status]).toEqual([
    before,
    404,
    401,
  ]);
  expect((await admin.get("/search?q=vanish")).text).not.toMatch(/Vanishing|OnlyTheirs/);
});

test("an impersonator acts as the member, cannot take the account, and is logged", async () => {
  const member = await Client.member(site);
  await admin.submit("/admin/users?index", { intent: "impersonate", id: member.id });
  expect((await admin.get("/account")).text).toContain("Stop Impersonating");
  expect([(await admin.get("/api/profile")).json.id, (await admin.get("/admin")).status]).toEqual([member.id, 403]);

  const proof = {
    current_password: PASSWORD,
    new_password: "taken over",
    new_password_confirmation: "taken over",
    email: "thief@example.com",
  };
  for (const intent of ["password", "email", "delete"])
    expect((await admin.submit("/account/settings", { intent, ...proof })).status).toBe(403);
  expect((await admin.put("/api/profile/change-password", proof)).status).toBe(403);
  await admin.put("/api/profile", { email: "thief@example.com", bio: "Helped" });
  expect((await member.get("/api/profile")).json).toMatchObject({ email: member.email, bio: "Helped" });

  expect((await admin.post("/stop-impersonating")).headers.get("Location")).toBe("/admin");
  expect(await log()).toMatch(
    new RegExp(`Stopped impersonating.*Edited the profile of.*boss as ${member.username}.*Started impersonating`),
  );
});

test("only admins feature and hide, and an owner cannot undo it", async () => {
  const { id, owner, root } = await publish(site, { title: "Spotlight" });
  const featured = async () => (await owner.get("/api/projects?is_featured=true")).json.total;
  await owner.put(`/api/projects/${id}`, { is_featured: true });
  expect(await featured()).toBe(0);
  await admin.submit("/admin/projects", { intent: "mark", id, is_featured: "true" });
  expect([await featured(), (await owner.get("/search?filter=featured")).text.includes("Spotlight")]).toEqual([
    1,
    true,
  ]);

  await admin.submit("/admin/projects", { intent: "mark", id, is_hidden: "true" });
  await owner.put(`/api/projects/${id}`, { is_hidden: false, visibility: "public" });
  expect([
    (await new Client(site).get(`/project/${id}`)).status,
    (await raw(`${root}a.js`)).status,
    await featured(),
  ]).toEqual([404, 404, 0]);
  expect((await owner.get(`/project/${id}`)).text).toContain("Hidden by an admin");
});

test("the inbox lists, marks and deletes", async () => {
  await new Client(site).submit("/contact", { name: "Ana", email: "ANA@example.com", subject: "Hi", message: "Hello" });
  const inbox = async () => (await admin.get("/api/contact_submissions")).json;
  const [{ id }] = await inbox();
  await admin.put(`/api/contact_submissions/${id}/read_status`, { is_read: 1 });
  expect(await inbox()).toMatchObject([{ email: "ana@example.com", ip_address: "127.0.0.1", is_read: true }]);
  await admin.delete(`/api/contact_submissions/${id}`);
  expect(await inbox()).toEqual([]);
});

test("an invitation is made and withdrawn in the settings, and sign-up asks for it", async () => {
  const join = async (name, query = "") => (await new Client(site).post(`/api/users${query}`, account(name))).status;
  const [invite] = /\?invite=[\w-]+/.exec((await admin.submit("/admin/settings", { intent: "invite" })).text);
  await withSettings({ sign_up: "invitation" }, async () => {
    expect([await join("a"), await join("a", invite)]).toEqual([403, 201]);
    const [, id] = /value="withdraw"\/><input type="hidden" name="id" value="(\w+)"/.exec(
      (await admin.get("/admin/settings")).text,
    );
    await admin.submit("/admin/settings", { intent: "withdraw", id });
    expect(await join("c", invite)).toBe(403);
  });
});

test("an upload past the limit or the quota in the settings is refused, and is not kept", async () => {
  const sized = (kilobytes) => plainCourse({ "v.mp4": randomBytes(kilobytes * 1024) });
  await withSettings({ upload_limit_mb: "1 MB", quota_mb: "2" }, async () => {
    const { owner } = await publish(site, { course: sized(700) });
    const [second, before] = [await owner.createProject(), storedFiles(site)];
    expect((await owner.uploadCourse(second, sized(1100))).json.error).toMatch(/exceeds the 1 MB limit/);
    expect((await owner.uploadCourse(second, sized(700))).json.error).toMatch(/your quota is 2 MB/);
    expect(storedFiles(site)).toEqual(before);
  });
});

test("the site takes a name, and a portfolio as its home page", async () => {
  await (await Client.member(site, "solo")).put("/api/profile", { name: "Solo Designer" });
  await withSettings({ site_name: "Studio <One>", home_username: "SOLO" }, async () => {
    expect((await new Client(site).get("/")).text).toMatch(/<h1[^>]*>Solo Designer/);
    expect((await new Client(site).get("/login")).text).toContain("<title>Login · Studio &lt;One&gt;</title>");
  });
  expect(
    (await admin.submit("/admin/settings", { ...SETTINGS, home_username: "nobody", quota_mb: "1" })).text,
  ).toContain("No member has the username");
});

test("the dashboard warns when the app and the courses share a public host name", async () => {
  const dashboard = async (host) =>
    (
      await raw(`http://${host}:${site.env.PORT}/admin`, {
        headers: { Cookie: `PHPSESSID=${admin.cookies.get("PHPSESSID")}` },
      })
    ).text;
  expect(await dashboard("studio.test")).toContain("share one host name");
  expect(await dashboard("localhost")).not.toContain("share one host name");
});
