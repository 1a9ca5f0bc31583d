import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { figureHtml } from "~/domain/writing/figures";
import { archiveOf } from "../support/archives";
import { picture, storedFiles, threeFrames, video } from "../support/files";
import { oldestData } from "../support/old-data";
import { plainCourse } from "../support/packages";
import { pdfWith } from "../support/pdfs";
import { Client, raw, siteForFile, start } from "../support/server";
import { download, unzip } from "../support/unzip";
import { caseStudyDocx } from "../support/word";

const site = siteForFile();
const YOUTUBE = "https://youtu.be/dQw4w9WgXcQ?t=30";

async function newProject(fields, owner) {
  owner ??= await Client.member(site);
  const id = await owner.createProject(fields);
  const api = `/api/projects/${id}`;
  return {
    ...{ owner, id, api },
    read: async (who = owner) => (await who.get(api)).json,
    page: async (who = new Client(site)) => /<main.*<\/main>/s.exec((await who.get(`/project/${id}`)).text)[0],
    async add(more) {
      const answer = await owner.submit(`${api}/artefacts`, more);
      expect([answer.status, answer.json.error]).toEqual([201, undefined]);
      return answer.json.artefact;
    },
  };
}

const held = async (owner, file) => (await owner.submit("/hold/artefact", { file })).json.id;
const times = (text, part) => text.split(part).length - 1;

test("the API adds, changes and deletes an artefact, and its figure goes with it", async () => {
  const { owner, api, add, read } = await newProject();
  const before = storedFiles(site);
  const added = await add({ file: await picture(), title: "Wall", caption: "First try" });
  expect(added).toMatchObject({ kind: "image", place: "work", alt: "", title: "Wall" });
  expect((await read()).artefacts).toEqual([added]);

  const changed = await owner.put(`${api}/artefacts/${added.id}`, { ...added, alt: "A wall", layout: "wide" });
  expect(changed.json.artefact).toEqual({ ...added, alt: "A wall", layout: "wide" });
  expect((await owner.put(`${api}/artefacts/${added.id}`, { layout: "huge" })).json.field).toBe("layout");

  await owner.put(api, { content: `<p>Text</p>${figureHtml(added.id)}` });
  const other = await newProject({}, owner);
  expect((await owner.delete(`${other.api}/artefacts/${added.id}`)).status).toBe(404);
  expect((await owner.delete(`${api}/artefacts/${added.id}`)).status).toBe(200);
  expect(await read()).toMatchObject({ content: "<p>Text</p>", artefacts: [], image_path: null });
  expect(storedFiles(site)).toEqual(before);
});

test.each([
  [{}, "Choose a file, or give a link."],
  [{ url: "<div>No frame</div>" }, "has no address in it"],
  [{ file: video(), url: YOUTUBE }, "not both"],
  [{ file: video(), place: "nowhere" }, "The place must be"],
  [{ file: video("photo.heic", "heic") }, "HEIC"],
])("the API refuses %o with its cause, and keeps nothing", async (fields, cause) => {
  const { owner, api } = await newProject();
  const before = storedFiles(site);
  const { status, json } = await owner.submit(`${api}/artefacts`, fields);
  expect([status, json.error]).toEqual([422, expect.stringContaining(cause)]);
  expect(storedFiles(site)).toEqual(before);
});

test("a figure is shown once, where the text first has it, and another project's shows nothing", async () => {
  const { owner, api, add, page } = await newProject();
  const own = await add({ file: await picture(), alt: "OWN-PICTURE" });
  const foreign = await (await newProject({ password: "open sesame" })).add({ file: await picture(), alt: "FOREIGN" });
  const twice = figureHtml(own.id) + figureHtml(foreign.id) + figureHtml(own.id);
  await owner.put(api, { content: `<p>BEFORE</p>${twice}<p>AFTER</p>`, process_details: twice });
  const html = await page();
  expect(html).toMatch(/BEFORE.*OWN-PICTURE.*AFTER/s);
  expect([times(html, "<img"), times(html, "FOREIGN")]).toEqual([1, 0]);
});

test("another template's figures are hidden with its text", async () => {
  const { owner, api, add, read } = await newProject({ process_template: "addie" });
  const { id } = await add({ file: await picture(), alt: "Board" });
  await owner.put(api, { phases: { addie_design: figureHtml(id) }, process_template: "sam" });
  expect(await read(new Client(site))).toMatchObject({ artefacts: [], image_path: null });
  await owner.put(api, { process_template: "addie" });
  expect((await read()).artefacts).toMatchObject([{ in_text: "addie_design" }]);
});

test("a link plays unless it is plain, ours or not https, and the page loads nothing of it", async () => {
  const { owner, api, add, page } = await newProject();
  const code = '<iframe src="https://player.vimeo.com/video/76979871?h=8272103f6e&amp;badge=0"></iframe>';
  expect((await add({ url: code })).embed_url).toMatch(
    /^https:\/\/player\.vimeo\.com\/video\/76979871\?.*h=8272103f6e/,
  );
  const ours = [site.url, site.contentUrl].map((url) => `${url.replace("http:", "https:")}/account`);
  for (const url of [...ours, "http://example.com/story.html"]) expect((await add({ url })).embed_url).toBeNull();

  const { id } = await add({ url: YOUTUBE, is_plain_link: "true" });
  const change = async (fields) => (await owner.put(`${api}/artefacts/${id}`, fields)).json.artefact.embed_url;
  expect(await change({ title: "Renamed", url: YOUTUBE })).toBeNull();
  expect(await change({ url: "https://example.com/story.html" })).toBe("https://example.com/story.html");
  expect(await page()).not.toMatch(/<iframe|<img/);
});

test("a cover is taken from the first picture, or else a first page or a frame, and a password hides it", async () => {
  const { owner, id, api, add, read } = await newProject();
  const stranger = new Client(site);
  const clip = await add({ file: video() });
  expect((await read()).image_path).toBeNull();
  await owner.submit(`/hold/frame/${id}/${clip.id}`, { file: await picture("frame.png") });
  expect((await read()).image_path).toBe((await read()).artefacts[0].poster_url);
  await owner.delete(`${api}/artefacts/${clip.id}`);

  const guide = await add({ file: pdfWith(["Page one"]) });
  expect((await read()).image_path).toBe(guide.poster_url);
  expect((await raw(guide.poster_url)).headers["content-type"]).toBe("image/webp");
  const [first, second] = [await add({ file: await picture() }), await add({ file: await picture() })];
  await owner.put(api, { content: figureHtml(second.id) + figureHtml(first.id) });
  expect((await read(stranger)).image_path).toBe(second.url);

  const preview = async () => {
    const [, url] = /property="og:image" content="([^"]+)"/.exec((await stranger.get(`/project/${id}`)).text);
    return (await raw(url)).body;
  };
  const open = await preview();
  await owner.put(api, { password: "open sesame" });
  expect((await read(stranger)).image_path).toBeNull();
  expect([(await raw(second.url)).status, (await raw(guide.poster_url)).status]).toEqual([404, 404]);
  expect((await preview()).equals(open)).toBe(false);
  expect((await stranger.get(`/portfolio/${owner.username}`)).text).not.toContain("/file.");
});

test("a page with a private PDF has the opener policy of a private course", async () => {
  const { owner, id, api, add } = await newProject();
  await add({ file: pdfWith(["One"]) });
  const policy = async () => (await owner.get(`/project/${id}`)).headers.get("Cross-Origin-Opener-Policy");
  expect(await policy()).toBe("same-origin-allow-popups");
  await owner.put(api, { visibility: "draft" });
  expect(await policy()).toBe("same-origin");
});

test("the form's edits add, change and remove figures together with the text", async () => {
  const { owner, id, add, read, page } = await newProject();
  const [kept, removed] = [await add({ file: await picture() }), await add({ file: await picture() })];
  const stolen = await held(await Client.member(site), await picture());
  const edits = {
    [kept.id]: { alt: "Kept" },
    [removed.id]: { remove: true },
    fresh: { file_held: await held(owner, await picture()), caption: "New", layout: "side" },
    lost: { file_held: stolen, gap: "SECRET-NOTE" },
    unused: { url: YOUTUBE },
  };
  const form = {
    title: "T",
    impact_summary: [kept.id, "fresh", "lost"].map(figureHtml).join(""),
    figure_edits: JSON.stringify(edits),
  };
  for (const _twice of [1, 2]) expect((await owner.submit(`/project/edit/${id}`, form)).status).toBe(303);
  const saved = await read();
  expect(saved.artefacts).toMatchObject([{ alt: "Kept" }, { id: "fresh", place: "impact", layout: "side" }]);
  expect(saved.impact_summary).toContain('<figure data-gap="SECRET-NOTE"></figure>');
  expect(await page(owner)).toContain("SECRET-NOTE");
  expect((await new Client(site).get(`/project/${id}`)).text).not.toContain("SECRET-NOTE");
});

test("a form with too many figures, or unreadable edits, says so and saves nothing", async () => {
  const { owner, id, read } = await newProject();
  const ids = Array.from({ length: 600 }, (_, index) => `many${index}`);
  const edits = Object.fromEntries(ids.map((one) => [one, { url: `https://example.com/${one}` }]));
  const send = (figure_edits) =>
    owner.submit(`/project/edit/${id}`, { title: "T", content: ids.map(figureHtml).join(""), figure_edits });
  expect((await send(JSON.stringify(edits))).text).toContain("this would make 600. Remove 540");
  expect((await send("[1")).text).toContain("could not be read");
  expect((await send('{"many0":{"url":"javascript:a()"}}')).text).toContain("must be a web address");
  expect(await read()).toMatchObject({ content: "", artefacts: [] });
});

test("a held file opens for its owner's session alone", async () => {
  const owner = await Client.member(site);
  const { url } = (await owner.submit("/hold/artefact", { file: await picture() })).json.artefact;
  expect((await raw(url)).status).toBe(200);
  await owner.post("/logout");
  expect((await raw(url)).status).toBe(404);
});

test.each([
  [new File([plainCourse()], "Kettle safety.zip"), /\?play$/, { artefacts: [], scorm_url: expect.any(String) }],
  [
    pdfWith(["One"], "facilitator_guide.pdf"),
    /\?open=/,
    { title: "Facilitator guide", image_path: expect.any(String) },
  ],
  [caseStudyDocx(), /section=write-up$/, { title: "Refunds without the guesswork", artefacts: [{}, {}] }],
])("a dropped file makes a draft: $name", async (work, address, expected) => {
  const owner = await Client.member(site);
  expect((await owner.submit("/account/projects", { work })).headers.get("Location")).toMatch(address);
  expect((await owner.get("/api/profile")).json.projects).toMatchObject([{ visibility: "draft", ...expected }]);
});

test("figures travel in the data export, the site and a share link", async () => {
  const { owner, id, api, add, read } = await newProject({ title: "Story" });
  const gif = new File([await threeFrames().gif().toBuffer()], "moving.gif");
  const figures = [
    await add({ file: gif, layout: "wide" }),
    await add({ file: pdfWith(["One"]), title: "Guide" }),
    await add({ file: video(), transcript: "Hello" }),
    await add({ url: YOUTUBE }),
    await add({ url: "https://example.com", is_plain_link: "on" }),
  ];
  await owner.submit(`/hold/frame/${id}/${figures[2].id}`, { file: await picture() });
  await owner.put(api, { content: figures.map((one) => `<p>Then</p>${figureHtml(one.id)}`).join("") });

  const archive = new File([await download(owner, "data")], "data.zip");
  const [copyId] = (await owner.submit("/api/profile/import", { archive })).json.project_ids;
  const [original, copy] = [await read(), (await owner.get(`/api/projects/${copyId}`)).json];
  const gist = ({ id, url, size, poster_url, viewer_url, ...rest }) => ({ ...rest, hasPoster: Boolean(poster_url) });
  expect(copy.artefacts.map(gist)).toEqual(original.artefacts.map(gist));
  expect(copy.content).toBe(copy.artefacts.map((one) => `<p>Then</p>${figureHtml(one.id)}`).join(""));

  const files = await unzip(await download(owner, "site"));
  const html = String(files["story.html"]);
  const named = [...html.matchAll(/(?:src|href|poster|data-frame|srcSet)="(media\/[^" ]+)/gi)].map(([, path]) => path);
  expect(named.length).toBeGreaterThan(6);
  expect(named.filter((path) => !files[decodeURI(path)])).toEqual([]);
  expect([html.includes("content.invalid"), "assets/stage/pdf/viewer.js" in files]).toEqual([false, true]);

  await owner.put(api, { password: "open sesame" });
  const link = (await owner.post("/api/share-links", { label: "A", project_ids: [id] })).json;
  const reader = new Client(site);
  const [path] = /\/s\/[\w-]+\/\w{20}/.exec((await reader.get(link.url)).text);
  const [src] = /http[^" ]+share-[^" ]+\.webp/.exec(/<main.*/s.exec((await reader.get(path)).text)[0]);
  expect((await raw(src)).status).toBe(200);
  await owner.delete(`/api/share-links/${link.id}`);
  expect((await raw(src)).status).toBe(404);
});

test("a link in an older archive stays a link", async () => {
  const owner = await Client.member(site);
  const archive = archiveOf([{ fields: { title: "Old" }, artefacts: [{ fields: { url: YOUTUBE } }] }]);
  await owner.submit("/api/profile/import", { archive: new File([archive], "old.zip") });
  expect((await owner.get("/api/profile")).json.projects[0].artefacts).toMatchObject([{ embed_url: null }]);
});

test("after an upgrade a stored link stays a link, and a stored PDF gains a cover", async () => {
  const { DATA_DIR, database } = oldestData(8);
  const [UPLOADS_DIR, fileId] = [join(DATA_DIR, "../uploads"), "f".repeat(20)];
  mkdirSync(join(UPLOADS_DIR, "files", fileId), { recursive: true });
  writeFileSync(join(UPLOADS_DIR, "files", fileId, "document"), Buffer.from(await pdfWith(["One"]).arrayBuffer()));
  database.exec(`insert into files (id, owner_id, project_id, name, bytes, created_at, kind, state, media_type)
      values ('${fileId}', 'u', 'p', 'a.pdf', 1, 0, 'artefact', 'current', 'application/pdf');
    insert into artefacts (id, project_id, place, position, url, file_id)
      values ('a', 'p', 'work', 1, '${YOUTUBE}', null), ('b', 'p', 'work', 2, '', '${fileId}')`);
  database.close();

  const visitor = new Client(await start({ DATA_DIR, UPLOADS_DIR }));
  const read = async () => (await visitor.get("/api/projects/p")).json;
  expect((await read()).artefacts[0]).toMatchObject({ kind: "link", url: YOUTUBE, embed_url: null });
  await expect.poll(async () => (await read()).image_path, { timeout: 30_000 }).toMatch(/\.webp$/);
  expect((await raw((await read()).image_path)).status).toBe(200);
});

test("only the app itself may frame the preview", async () => {
  const { headers } = await (await Client.member(site)).get("/project/preview");
  expect(headers.get("Content-Security-Policy")).toContain("frame-ancestors 'self'");
  expect(headers.get("X-Frame-Options")).toBe("SAMEORIGIN");
});
