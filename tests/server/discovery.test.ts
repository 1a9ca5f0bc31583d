import sharp from "sharp";
import { expect, test } from "vitest";
import { picture } from "../support/files";
import { Client, raw, siteForFile } from "../support/server";

const site = siteForFile();
const get = (path) => new Client(site).get(path);
const graph = (html, name) => new RegExp(`property="og:${name}" content="([^"]*)"`).exec(html)?.[1];

test("a project unfurls with a card, linked data and oEmbed, and its text stays text", async () => {
  const owner = await Client.member(site);
  const title = 'Łódź & <b>"co"</b></script>';
  const id = await owner.createProject({ title, description: "A short course." });
  await owner.submit(`/api/projects/${id}/image`, { project_image: await picture() });
  const { text } = await get(`/project/${id}?mode=readonly`);
  expect(text).toContain(`<link rel="canonical" href="${site.url}/portfolio/${owner.username}/lodz-b-co-b-script"`);
  expect(text).not.toMatch(/noindex|<b>"co/);
  expect(JSON.parse(/application\/ld\+json">(.*?)<\/script>/.exec(text)[1])).toMatchObject({
    name: title,
    author: { name: owner.username },
  });
  for (const page of [text, (await get(`/portfolio/${owner.username}`)).text]) {
    expect(await sharp((await raw(graph(page, "image"))).body).metadata()).toMatchObject({ width: 1200, height: 630 });
  }

  const embed = (await get(`/oembed?url=${site.url}/project/${id}&maxwidth=400`)).json;
  expect(embed).toMatchObject({ type: "rich", title, width: 400, html: expect.stringContaining("&#60;b&#62;") });
  expect((await get(`/oembed?url=https://example.com/project/${id}`)).status).toBe(404);

  await owner.put(`/api/projects/${id}`, { visibility: "draft" });
  expect([
    (await raw(graph(text, "image"))).status,
    (await get(`/oembed?url=${site.url}/project/${id}`)).status,
  ]).toEqual([404, 404]);
});

test("only public, unprotected work is indexed", async () => {
  const owner = await Client.member(site);
  const ids = await Promise.all(
    [{}, { password: "open sesame" }, { visibility: "unlisted" }, { visibility: "draft" }].map((fields) =>
      owner.createProject(fields),
    ),
  );
  const sitemap = (await get("/sitemap.xml")).text;
  const pages = await Promise.all(ids.map((id) => owner.get(`/project/${id}`)));
  const paths = await Promise.all(ids.map(async (id) => (await owner.get(`/api/projects/${id}`)).json.path));
  expect(paths.map((path) => sitemap.includes(`${path}<`))).toEqual([true, false, false, false]);
  expect(pages.map(({ text }) => text.includes('content="noindex"'))).toEqual([false, true, true, true]);
  expect((await get("/robots.txt")).text).toContain(`Sitemap: ${site.url}/sitemap.xml`);
});

test("a sitemap far past the last is empty", async () => {
  const { status, text } = await get(`/sitemap.xml?page=${Number.MAX_SAFE_INTEGER}`);
  expect([status, text.includes("<url>")]).toEqual([200, false]);
});

test("a member can leave search, with all of their work, and come back", async () => {
  const owner = await Client.member(site);
  await owner.put("/api/profile", { name: "Quillon Vesper" });
  const id = await owner.createProject({ title: "Quillon's course", tags: ["Quilting"] });
  const found = async () => {
    const pages = await Promise.all(
      ["/search?q=quillon", "/search", "/sitemap.xml", "/api/projects", "/api/tags"].map(get),
    );
    return pages.map(({ text }) => [id, owner.username, "Quilting"].some((mark) => text.includes(mark)));
  };
  await owner.submit(`/dashboard/${owner.username}`, { intent: "settings", is_out_of_search: "on" });
  expect(await found()).toEqual([false, false, false, false, false]);
  for (const path of [`/portfolio/${owner.username}`, `/project/${id}`])
    expect((await get(path)).text).toMatch(/content="noindex"[\s\S]*Quillon/);
  await owner.submit(`/dashboard/${owner.username}`, { intent: "settings" });
  expect(await found()).toEqual([true, true, true, true, true]);
});

test("samples are not members", async () => {
  expect((await get("/examples/amara/ladders")).text).toContain("Sample portfolio.");
  expect((await get("/portfolio/amara")).status).toBe(404);
  expect((await get("/search?q=climb")).text).not.toContain("Before you climb");
  expect((await Client.member(site, "amara")).id).toBeTruthy();
});

test("the designers' guide is a page of the app, and a member's account leads to it", async () => {
  const member = await Client.member(site);
  expect((await member.get("/account")).text).toContain('href="/guide"');
  expect((await new Client(site).get("/guide")).text).toMatch(/<h1>A guide for designers<.*<h2>Put a course online</s);
});
