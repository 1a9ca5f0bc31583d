import sharp from "sharp";
import { beforeAll, expect, test } from "vitest";
import { plainCourse } from "../support/packages";
import { Client, PASSWORD, siteForFile } from "../support/server";

const site = siteForFile();
const MB = 1024 * 1024;
const webp = await sharp({ create: { width: 9, height: 9, channels: 3, background: "red" } })
  .webp()
  .toBuffer();
const file = (name, bytes) => new File([typeof bytes === "number" ? Buffer.alloc(bytes) : bytes], name);
const account = {
  username: "someone",
  email: "someone@example.com",
  password: PASSWORD,
  password_confirmation: PASSWORD,
};
const change = {
  intent: "password",
  current_password: PASSWORD,
  new_password: "a new password",
  new_password_confirmation: "a new password",
};
const profile = { name: "Maya", professional_title: "Designer" };
const made = {};

beforeAll(async () => {
  made.member = await Client.member(site);
  made.locked = await (await Client.member(site)).createProject({ password: "open sesame" });
  made.own = await made.member.createProject();
});

test.each([
  ["/login", { password: "x" }, "Email or Username is required."],
  ["/login", { email_or_username: "x" }, "Password is required."],
  ["/register", { ...account, username: "" }, "Username is required."],
  ["/register", { ...account, email: "" }, "Email is required."],
  ["/register", { ...account, password: "" }, "Password is required."],
  ["/register", { ...account, password_confirmation: "other" }, "Passwords do not match."],
  ["/register", { ...account, password: "short" }, "Password must be at least 8 characters long."],
  ["/contact", { name: "A", email: "a@example.com" }, "Message is required."],
  ["/project/LOCKED", { password: "" }, "Password cannot be empty."],
  ["/project/LOCKED", { password: "guess" }, "Invalid password."],
])("a visitor's %s form, sent %j, says “%s”", async (path, fields, message) => {
  expectRejection(await new Client(site).submit(path.replace("LOCKED", made.locked), fields), message);
});

test.each([
  ["New passwords do not match.", "/account/settings", { ...change, new_password_confirmation: "other" }],
  ["New password must be at least 8 characters long.", "/account/settings", { ...change, new_password: "short" }],
  ["Current password is invalid.", "/account/settings", { ...change, current_password: "wrong" }],
  ["Full Name is required.", "/account?index", { ...profile, name: " " }],
  ["Professional Title is required.", "/account?index", { name: "Maya" }],
  ["File size exceeds the 5MB limit.", "/account?index", { ...profile, avatar: file("a.png", 5 * MB + 1) }],
  ["Only JPG, PNG, and GIF files are allowed.", "/account?index", { ...profile, avatar: file("a.png", webp) }],
  ["File size exceeds the 5MB limit.", "/account/resume", { resume: file("a.pdf", 5 * MB + 1) }],
  ["Only PDF files are allowed.", "/account/resume", { resume: file("a.pdf", "<script>") }],
  ["Resume file is required.", "/account/resume", {}],
  ["Only PDF, DOC, and DOCX files are allowed.", "/wizard/resume", { resume: file("a.docx", plainCourse()) }],
  ["Full Name is required.", "/wizard/about", { go: "next" }],
  ["Title is required.", "/project/create", {}],
  ["Year must be four digits", "/project/create", { title: "x", year: "last spring" }],
  ["Project URL must be a web address", "/project/create", { title: "x", url: "javascript:alert(1)" }],
  ["File size exceeds the 10MB limit.", "/project/create", { project_image: file("a.png", 10 * MB + 1) }],
  ["Only JPG, PNG, and GIF files are allowed.", "/project/create", { project_image: file("a.png", "<svg/>") }],
  [
    "Password is required when project is password protected.",
    "/project/create",
    { title: "x", is_password_protected: "on" },
  ],
  ["Impact summary is required.", "/project/create", { title: "x", completionRate: "90%" }],
  [
    "Impact summary is required.",
    "/project/create",
    { title: "x", impact_summary: "<p> </p>", impact_tags: "retention" },
  ],
])("“%s” on %s", async (message, path, fields) => {
  expectRejection(await made.member.submit(path, fields), message);
});

const LONG_ADDRESS = `example.com/${"a".repeat(1985)}`;

test.each([
  ["/api/projects/OWN", { url: LONG_ADDRESS }],
  ["/api/projects/OWN", { image_url: `https://example.com/a b${"é".repeat(400)}` }],
  ["/api/profile", { website_url: LONG_ADDRESS.slice(0, 500) }],
])("an address is measured as it would be stored (%#)", async (path, fields) => {
  const { json } = await made.member.put(path.replace("OWN", made.own), fields);
  expect(json.error).toMatch(/URL must be at most (2,000|500) characters/);
});

test.each([["text"], [["a list"]]])("phases cannot be %j", async (phases) => {
  expect((await made.member.put(`/api/projects/${made.own}`, { phases })).json.error).toBe("phases must be an object.");
});

test.each([
  ["/api/projects", "impact_tags"],
  ["/api/projects", "metric1"],
  ["/api/projects", "timeSaved_before"],
  ["/api/share-links", "project_ids"],
])("%s refuses an object that cannot be made text in %s", async (path, field) => {
  const fields = { title: "A", label: "A", [field]: [{ toString: 1 }, { toString: 2 }] };
  expect((await made.member.post(path, fields)).status).toBe(422);
});

test("a course upload needs its project and its file", async () => {
  const withoutProject = await made.member.submit("/api/projects//course", {
    course_zip: file("a.zip", plainCourse()),
  });
  expect(withoutProject.json.error).toBe("Project ID is required to upload a course zip.");
  expect((await made.member.submit(`/api/projects/${made.own}/course`, {})).json.error).toBe(
    "Course zip file is required.",
  );
});

test("a rejected form echoes what was typed, but never an account's password", async () => {
  const { text } = await new Client(site).submit("/register", {
    ...account,
    username: '"><b>',
    password_confirmation: "other-secret",
  });
  expect(text).toContain('value="&quot;&gt;&lt;b&gt;"');
  expect(text).not.toMatch(/correct horse|other-secret|"><b>/);
});

function expectRejection({ status, text }, message) {
  expect([403, 422]).toContain(status);
  expect(text).toContain(`class="field-error">${message}`);
}
