import { beforeAll, expect, test } from "vitest";
import { addArtefact, pdf, picture } from "../support/files";
import { plainCourse } from "../support/packages";
import { Client, publish, siteForFile } from "../support/server";

const site = siteForFile();
let admin = null;
beforeAll(async () => {
  admin = await Client.admin(site);
});

const hiddenIn = (html, name) => new RegExp(`name="${name}" value="([^"]*)"`).exec(html)[1];
const hiddenOn = async (client, path, name) => hiddenIn((await client.get(path)).text, name);
const noticeAfter = async (client, answer) => (await client.get((await answer).headers.get("Location"))).text;

test("an admin's stale member form writes only what was changed, and asks about a true conflict", async () => {
  const member = await Client.member(site);
  const [path, api] = [`/admin/users/${member.id}`, `/api/users/${member.id}`];
  const opened = { name: "Ana", email: member.email, role: "admin", bio: "Old", professional_title: "" };
  await admin.put(api, opened);
  const form = { ...opened, revision: await hiddenOn(admin, path, "revision") };
  const newer = { email: "newer@example.com", role: "user", bio: "New" };
  await admin.put(api, newer);

  expect((await admin.submit(path, { ...form, name: "Ana B" })).status).toBe(303);
  const conflict = await admin.submit(path, { ...form, bio: "Mine" });
  expect([conflict.status, conflict.text.includes("since been saved as “New”")]).toEqual([409, true]);
  expect((await admin.get(api)).json).toMatchObject({ ...newer, name: "Ana B" });

  await admin.submit(path, { ...form, bio: "Mine", overwrite: "on" });
  expect((await admin.get(api)).json).toMatchObject({ ...newer, name: "Ana B", bio: "Mine" });
});

test("a stale settings form does not reopen sign-up", async () => {
  const form = { site_name: "Coursefolio", sign_up: "open", upload_limit_mb: "100", quota_mb: "2048" };
  const revision = await hiddenOn(admin, "/admin/settings", "revision");
  await admin.submit("/admin/settings", { ...form, sign_up: "closed" });
  await admin.submit("/admin/settings", { ...form, revision, site_name: "Folio" });
  expect((await new Client(site).get("/register")).text).toMatch(/· Folio<.*Sign-up is closed/s);
  await admin.submit("/admin/settings", form);
});

test("a slow write does not undo a quick one that followed it", async () => {
  const owner = await Client.member(site);
  const path = `/api/projects/${await owner.createProject({ content: "Old" })}`;
  await Promise.all([
    owner.put(path, { password: "secret" }),
    owner.put(path, { visibility: "draft", content: "New" }),
  ]);
  expect((await owner.get(path)).json).toMatchObject({
    visibility: "draft",
    content: "<p>New</p>",
    is_password_protected: true,
  });
});

test("a stale page deletes no package, course or resume that it did not show", async () => {
  const { owner, id } = await publish(site);
  await owner.uploadCourse(id, plainCourse(), "second.zip");
  const [versions, edit] = [`/project/course/${id}`, `/project/edit/${id}`];
  const editPage = (await owner.get(edit)).text;
  expect(editPage).toContain("Its previous version, “course.zip”, is deleted with it.");
  const shown = await hiddenOn(owner, versions, "package");
  await owner.post(`/api/projects/${id}/restore-course`);
  expect((await owner.submit(versions, { intent: "drop", package: shown })).status).toBe(409);
  expect((await owner.submit(edit, { revision: hiddenIn(editPage, "revision"), remove_course: "on" })).status).toBe(
    409,
  );
  expect((await owner.get(`/api/projects/${id}/check-up`)).json.previous_package).toBe("second.zip");

  await owner.submit("/account/resume", { resume: pdf("old.pdf") });
  const resume = await hiddenOn(owner, "/account/resume", "id");
  await owner.submit("/account/resume", { resume: pdf("new.pdf") });
  expect((await owner.submit("/account/resume", { intent: "delete", id: resume })).status).toBe(409);
});

test("an old wizard draft does not replace a newer resume", async () => {
  const owner = await Client.member(site);
  await owner.submit("/wizard/about", { name: "Maya", professional_title: "Designer" });
  await owner.submit("/wizard/resume", { resume: pdf("old.pdf"), go: "later" });
  await owner.submit("/account/resume", { resume: pdf("new.pdf") });
  await owner.submit("/wizard/resume", {});
  expect((await owner.get("/api/profile")).json).toMatchObject({ name: "Maya", resume_filename: "new.pdf" });
});

test("a form that is sent twice makes one project, and a fresh form another", async () => {
  const owner = await Client.member(site);
  const course_zip = new File([plainCourse()], "a.zip");
  const open = async () => ({ title: "A", course_zip, form_id: await hiddenOn(owner, "/project/create", "form_id") });
  const form = await open();
  const twice = await Promise.all([form, form].map((fields) => owner.submit("/project/create", fields)));
  expect(new Set(twice.map(({ headers }) => headers.get("Location"))).size).toBe(1);
  await owner.submit("/project/create", await open());
  expect((await owner.get("/api/profile")).json.projects).toHaveLength(2);
});

test("without scripts, a form whose record has gone gives its text back", async () => {
  const owner = await Client.member(site);
  const answer = await owner.submit("/project/edit/gone", {
    form_id: "a",
    content: "<p>Old</p>",
    content_text: "My <words>",
  });
  expect([answer.status, answer.text.includes('value="My &lt;words&gt;"')]).toEqual([404, true]);

  const fields = new URLSearchParams({ form_id: "a", title: "Planted" });
  expect((await owner.post("/project/create", fields, { Origin: "http://other.test" })).text).not.toContain("Planted");
  const ended = await new Client(site).submit("/account/settings", { form_id: "a", current_password: "hunter22" });
  expect([ended.status, ended.text.includes("hunter22")]).toEqual([401, false]);
});

test("removing a photo keeps a new URL that came with it", async () => {
  const owner = await Client.member(site);
  await owner.submit("/api/profile/avatar", { avatar: await picture() });
  const form = {
    name: "A",
    professional_title: "B",
    remove_avatar: "on",
    avatar_mode: "url",
    avatar_path: "https://example.com/a.png",
  };
  for (const expected of [form.avatar_path, null]) {
    await owner.submit("/account?index", form);
    expect((await owner.get("/api/profile")).json.avatar_path).toBe(expected);
  }
});

test("an artefact keeps its file and its phase unless it is told otherwise", async () => {
  const owner = await Client.member(site);
  const id = await owner.createProject({ process_template: "addie" });
  await addArtefact(owner, id, { file: pdf(), place: "addie_design" });
  await owner.put(`/api/projects/${id}`, { process_template: "sam" });
  const read = async () => (await owner.get(`/api/projects/${id}`)).json.artefacts[0];
  const edit = async (fields) =>
    owner.submit(`/project/artefacts/${id}/${(await read()).id}`, { place: "process", ...fields });

  expect((await edit({ url: "example.com" })).text).toContain("tick “Remove the current file”");
  await edit({ title: "Renamed" });
  expect(await read()).toMatchObject({ kind: "pdf", title: "Renamed", place: "addie_design" });
  await edit({ url: "example.com", remove_file: "on" });
  expect((await read()).kind).toBe("link");
});

test("without scripts, a refused zip is always named, and a held one can be removed", async () => {
  const owner = await Client.member(site);
  const [good, bad] = [new File([plainCourse()], "good.zip"), new File(["no"], "bad.zip")];
  expect(await noticeAfter(owner, owner.submit("/wizard/work-sample", { course_zip: bad, go: "later" }))).toContain(
    "“bad.zip” is not a zip file",
  );

  const hold = async () =>
    hiddenIn((await owner.submit("/project/create", { course_zip: good })).text, "course_zip_held");
  const create = (fields) => noticeAfter(owner, owner.submit("/project/create", { title: "A", ...fields }));
  expect(await create({ course_zip_held: await hold(), course_zip: bad })).toMatch(
    /so the one before it is used.*Play course/s,
  );
  const held = await hold();
  expect(await create({ course_zip_held: held, course_zip_remove: held })).not.toContain("Play course");
});
