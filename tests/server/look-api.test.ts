import sharp from "sharp";
import { expect, test } from "vitest";
import { archiveOf } from "../support/archives";
import { pdf, picture, svg, threeFrames } from "../support/files";
import { Client, publish, raw, siteForFile } from "../support/server";
import { download, unzip } from "../support/unzip";

const site = siteForFile();
const get = (path) => new Client(site).get(path);
const profileOf = async (member) => (await member.get("/api/profile")).json;
const upload = (member, bytes) => member.submit("/api/profile/import", { archive: new File([bytes], "data.zip") });
const indexOf = async (member) => JSON.parse((await unzip(await download(member, "data")))["coursefolio.json"]);
const previewOf = async (path) => /property="og:image" content="([^"]*)"/.exec((await get(path)).text)[1];

const LOOK = {
  pitch: "I make safety training that people finish.",
  accent_color: "#0f766e",
  type_pairing: "friendly",
  project_grid: "tiles",
  wordmark: "Okafor & Co",
  about_html: "<p>I <strong>teach</strong>.</p>",
  about_order: ["services", "testimonials", "experience", "certificates"],
  experience: [{ role: "Designer", organisation: "Acme", period: "2021 to now", description: "Courses." }],
  certificates: [{ name: "CPTD", issuer: "ATD", year: "2022", url: "https://example.com/cptd" }],
  services: [{ name: "Storyboards", description: "" }],
  testimonials: [{ quote: "On time.", name: "Ana", role: "" }],
};
const BLANK = {
  ...{ pitch: "", accent_color: "", type_pairing: "", project_grid: "", wordmark: "", about_html: "" },
  ...{ experience: [], certificates: [], services: [], testimonials: [], logo_path: null, banner_path: null },
  about_order: ["experience", "certificates", "services", "testimonials"],
};
const PICTURES = { logo_path: expect.stringContaining(".webp"), banner_path: expect.stringContaining(".webp") };

async function branded() {
  const owner = await Client.member(site);
  await owner.put("/api/profile", { name: "Maya Okafor", title: "Designer", bio: "Plain words.", ...LOOK });
  await owner.submit("/api/profile/logo", { logo: await picture("logo.png", 300, 100) });
  await owner.submit("/api/profile/banner", { banner: await picture() });
  return owner;
}

test("a look can be read by anyone, sent back unchanged, and cleared with null", async () => {
  const owner = await branded();
  const profile = await profileOf(owner);
  expect((await get(`/api/users/${profile.id}`)).json).toMatchObject({ ...LOOK, ...PICTURES, about: "Plain words." });
  expect((await get(`/api/users?username=${owner.username}`)).json.data).toMatchObject([LOOK]);
  expect((await owner.put("/api/profile", profile)).json.message).toBe("No changes detected.");
  expect((await owner.put("/api/profile", { skills: ["Writing"] })).json.user_data).toMatchObject(LOOK);

  const nulls = Object.fromEntries(Object.keys(BLANK).map((name) => [name, null]));
  expect((await owner.put("/api/profile", nulls)).json.user_data).toMatchObject({ ...BLANK, bio: "Plain words." });
});

test("the admin's list of members leaves out their About fields", async () => {
  const [member] = (await (await Client.admin(site)).get("/api/users")).json.data;
  expect(["accent_color", "about_html", "experience"].map((name) => name in member)).toEqual([true, false, false]);
});

test("a bad value is refused in words, by the API and by an import", async () => {
  const owner = await Client.member(site);
  for (const [fields, message] of [
    [{ accent_color: "teal" }, "Accent colour must be written as #rrggbb"],
    [{ type_pairing: "comic" }, "Type must be modern, classic"],
    [{ project_grid: "wall" }, "Project grid must be grid, tiles, rows or features."],
    [{ wordmark: "w".repeat(41) }, "Wordmark must be at most 40 characters long."],
    [{ about_order: ["hobbies"] }, "about_order can name only"],
    [{ services: "Storyboards" }, "services must be a list."],
    [{ experience: [{ period: "2020" }] }, "Role is required."],
    [{ certificates: [{ name: "A", url: "javascript:alert(1)" }] }, "must be a web address"],
    [{ services: Array(21).fill({ name: "A" }) }, "Services can have 20 entries."],
  ]) {
    expect((await owner.put("/api/profile", fields)).json.error).toContain(message);
    expect((await upload(owner, archiveOf([], {}, { profile: { fields } }))).json.error).toContain(message);
  }
  expect(await profileOf(owner)).toMatchObject(BLANK);
});

test.each(["logo", "banner"])("a %s is uploaded and deleted", async (kind) => {
  const [owner, path] = [await Client.member(site), `/api/profile/${kind}`];
  expect((await new Client(site).submit(path, { [kind]: await picture() })).status).toBe(401);
  expect((await owner.submit(path, { [kind]: pdf() })).json.error).toContain("That is not a picture.");
  const url = (await owner.submit(path, { [kind]: await picture() })).json[`${kind}_path`];
  expect([(await raw(url)).status, (await profileOf(owner))[`${kind}_path`]]).toEqual([200, url]);
  await owner.delete(path);
  expect([(await raw(url)).status, (await profileOf(owner))[`${kind}_path`]]).toEqual([404, null]);
});

test("a project has a slug only while it is listed, and a piece and result only while it is open", async () => {
  const { owner, id } = await publish(site, { title: "Лестница 1" });
  await owner.put(`/api/projects/${id}`, { title: "Renamed", impact_summary: "Falls halved." });
  const read = async () => (await get(`/api/projects/${id}`)).json;
  const project = await read();
  expect(project).toMatchObject({
    slug: "лестница-1",
    path: encodeURI(`/portfolio/${owner.username}/лестница-1`),
    piece: "course",
    result: { figure: "", label: "Falls halved.", is_projected: false },
  });
  const embed = (path) => get(`/oembed?url=${encodeURIComponent(site.url + path)}`);
  expect((await embed(project.path)).json.html).toContain(`/embed/${id}`);
  expect((await embed(`/portfolio/${owner.username}/%E0%A4`)).status).toBe(404);
  expect((await get("/sitemap.xml")).text).toContain(`<loc>${site.url}${project.path}</loc>`);

  await owner.put(`/api/projects/${id}`, { visibility: "unlisted", password: "open sesame" });
  const locked = await read();
  expect(locked).toMatchObject({ slug: null, path: `/project/${id}` });
  expect(["piece", "result"].filter((name) => name in locked)).toEqual([]);
  expect((await embed(project.path)).status).toBe(404);
});

test("a look, addresses and covers come through an export and an import", async () => {
  const owner = await branded();
  const { id } = await publish(site, { owner, title: "First title" });
  await owner.put(`/api/projects/${id}`, { title: "Second title" });
  await owner.createProject({ title: "Notes", visibility: "draft" });
  const [heir, bytes] = [await Client.member(site), await download(owner, "data")];
  await upload(heir, bytes);

  const profile = await profileOf(heir);
  expect(profile).toMatchObject({ ...LOOK, ...PICTURES });
  expect(profile.projects.map(({ slug, piece }) => [slug, piece]).sort()).toEqual([
    [null, "write-up"],
    ["first-title", "course"],
  ]);
  const coversOf = async (member) => (await indexOf(member)).projects.map((project) => project.cover_style);
  expect(await coversOf(owner)).toEqual([expect.any(Number), expect.any(Number)]);
  expect(await coversOf(heir)).toEqual(await coversOf(owner));

  await upload(heir, bytes);
  expect((await indexOf(heir)).projects.map(({ slug }) => slug)).toEqual(["first-title", null, "second-title", null]);
});

test("an imported address that is malformed or taken gives way to a new one", async () => {
  const heir = await Client.member(site);
  const projects = [undefined, "ladders", "ladders", "../x", "Upper", 7, "x".repeat(71)].map((slug) => ({
    fields: { title: "Ladders" },
    slug,
    cover_style: -1,
  }));
  await upload(heir, archiveOf(projects));
  expect((await indexOf(heir)).projects.map(({ slug }) => slug)).toEqual(
    ["-2", "", "-3", "-4", "-5", "-6", "-7"].map((count) => `ladders${count}`),
  );
});

test("an archive with no look, or a blank one, clears nothing", async () => {
  const heir = await branded();
  for (const bytes of [archiveOf([]), await download(await Client.member(site), "data")]) {
    expect((await upload(heir, bytes)).status).toBe(200);
    expect(await profileOf(heir)).toMatchObject({ ...LOOK, ...PICTURES });
  }
});

test("an import's preview names the new fields in words", async () => {
  const [heir, bytes] = [await Client.member(site), await download(await branded(), "data")];
  const answer = await heir.submit("/account/export", { archive: new File([bytes], "data.zip") });
  expect((await heir.get(answer.headers.get("Location"))).text).toMatch(
    /pitch, accent colour, type pairing, project grid, wordmark, theme, About text, order of About sections, experience, certificates, services, testimonials, logo and banner/,
  );
});

test("each part of a look changes a link preview, and its address", async () => {
  const owner = await Client.member(site);
  const paths = [`/portfolio/${owner.username}`, `/project/${await owner.createProject()}`];
  const [addresses, pictures] = [[], []];
  const record = async () => {
    for (const path of paths) {
      addresses.push(await previewOf(path));
      pictures.push((await raw(addresses.at(-1))).body.toString("base64"));
    }
  };
  await record();
  const types = ["modern", "classic", "literary", "friendly", "technical", "legible"];
  for (const fields of [
    { accent_color: "#ffff00" },
    ...types.map((type) => ({ type_pairing: type })),
    { wordmark: "MO" },
  ]) {
    await owner.put("/api/profile", fields);
    await record();
  }
  await owner.submit("/api/profile/logo", { logo: await picture() });
  await record();
  expect([new Set(addresses).size, new Set(pictures).size]).toEqual([20, 20]);
});

test("a logo of any shape is a square tab icon, until it is deleted", async () => {
  const owner = await Client.member(site);
  const drawn = new File([svg('<circle r="50"/>')], "logo.svg");
  const moving = new File([await threeFrames().gif().toBuffer()], "logo.gif");
  let url = "";
  for (const logo of [await picture(), drawn, moving]) {
    expect((await owner.submit("/api/profile/logo", { logo })).status).toBe(200);
    const [, next] = /rel="icon"[^>]* href="([^"]*)"/.exec((await get(`/portfolio/${owner.username}`)).text);
    expect(next).not.toBe(url);
    url = next;
    expect(await sharp((await raw(url)).body).metadata()).toMatchObject({ format: "png", width: 96, height: 96 });
  }
  await owner.delete("/api/profile/logo");
  expect((await raw(url)).status).toBe(404);
});
