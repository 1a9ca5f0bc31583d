import sharp from "sharp";
import { expect, test } from "vitest";
import { Client, PASSWORD, raw, siteForFile } from "../support/server";

const site = siteForFile();
const image = (width, height) => sharp({ create: { width, height, channels: 3, background: "teal" } });

test("a profile takes its alternative names, and keeps what is left out", async () => {
  const member = await Client.member(site);
  await member.put("/api/profile", {
    name: "李 美玲",
    skills: [{ id: 1, name: "addie" }, "ADDIE"],
    tools: ["storyline", "Articulate Storyline 360"],
  });
  const payload = {
    title: "Designer",
    about: "Hello",
    contact: { linkedin: "linkedin.com/in/mei", website: "ask me" },
  };
  const { json } = await member.put("/api/profile", payload);
  expect(json.user_data).toMatchObject({
    name: "李 美玲",
    professional_title: "Designer",
    bio: "Hello",
    skills: ["ADDIE"],
    tools: ["Articulate Storyline"],
    linkedin_url: "https://linkedin.com/in/mei",
    website_url: "ask me",
  });
  expect((await member.put("/api/profile", payload)).json.message).toContain("No changes detected");
});

test("the public never gets an email address, whatever fields it asks for", async () => {
  const member = await Client.member(site, "Private");
  const visitor = new Client(site);
  for (const path of [
    `/api/users/${member.id}?fields=name,email,role`,
    "/api/users?username=private",
    `/user/${member.id}`,
    "/portfolio/PRIVATE",
  ]) {
    const { status, text } = await visitor.get(path);
    expect([status, text.includes("Private"), text.includes(member.email)]).toEqual([200, true, false]);
  }
});

test("an avatar is turned upright, stripped and stored in several sizes", async () => {
  const member = await Client.member(site);
  const photo = await image(800, 400)
    .withExif({ IFD0: { Copyright: "HOME-ADDRESS" } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  const same = new File([photo], "صورة.txt");
  const { json } = await member.submit("/api/profile/avatar", {
    avatar: same,
    avatar_image: same,
    profile_image: same,
  });

  const { body, headers } = await raw(json.avatar_path);
  const { width, height, exif } = await sharp(body).metadata();
  expect([width, height, exif, body.includes("HOME-ADDRESS")]).toEqual([384, 768, undefined, false]);
  expect(headers).toMatchObject({ "content-type": "image/webp", "x-content-type-options": "nosniff" });
  expect((await member.get(`/portfolio/${member.username}`)).text).toMatch(/96\.webp 96w, .*192\.webp 192w/);

  await member.put("/api/profile", { avatar_path: "example.com/me.png" });
  expect((await raw(json.avatar_path)).status).toBe(404);
});

test("a resume keeps its name in any script, and deleting closes its URL", async () => {
  const member = await Client.member(site);
  const name = 'Résumé "履歴書"; v2.pdf';
  const { json } = await member.submit("/api/profile/resume", { resume: new File(["%PDF-1.7 text"], name) });
  expect(json.resume_filename).toBe(name);

  const { text, headers } = await raw(json.resume_path);
  expect([text, headers["content-type"]]).toEqual(["%PDF-1.7 text", "application/pdf"]);
  expect(decodeURIComponent(headers["content-disposition"])).toContain(name);
  await member.delete("/api/profile/resume");
  expect((await raw(json.resume_path)).status).toBe(404);
});

test("a password change ends the other sessions, and keeps this one", async () => {
  const [here, elsewhere] = [await Client.member(site), new Client(site)];
  const logIn = (password) => elsewhere.post("/api/login", { email_or_username: here.email, password });
  await logIn(PASSWORD);
  await here.put("/api/profile/change-password", {
    current_password: PASSWORD,
    new_password: "a new password",
    new_password_confirmation: "a new password",
  });
  expect([(await here.get("/api/profile")).status, (await elsewhere.get("/api/profile")).status]).toEqual([200, 401]);
  expect([(await logIn(PASSWORD)).status, (await logIn("a new password")).status]).toEqual([401, 200]);
});

test("only its owner edits a portfolio, whatever they call themselves", async () => {
  const [owner, other] = [await Client.member(site, "Owner"), await Client.member(site)];
  await other.put("/api/profile", { name: "Owner" });
  expect((await owner.get("/dashboard/OWNER")).status).toBe(200);
  expect((await other.get("/dashboard/Owner")).text).toContain("You are not authorized to edit this portfolio.");
});

test("choosing the upload mode without a file keeps the photo", async () => {
  const member = await Client.member(site);
  await member.put("/api/profile", { avatar_path: "example.com/me.png" });
  await member.submit("/account?index", { name: "A", professional_title: "B", avatar_mode: "upload" });
  expect((await member.get("/api/profile")).json).toMatchObject({
    name: "A",
    avatar_path: "https://example.com/me.png",
  });
});
