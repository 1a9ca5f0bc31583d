import { expect, test } from "vitest";
import { Client, publish, siteForFile } from "../support/server";

const site = siteForFile();
const onePerson = siteForFile();
const canonicalIn = ({ text }) => new URL(/rel="canonical" href="([^"]*)"/.exec(text)[1]).pathname;
const nextIn = ({ text }) => /class="next-project".*?<h3[^>]*><a[^>]*>([^<]*)/s.exec(text)?.[1];
const titlesIn = ({ text }) => Array.from(text.matchAll(/<h3 dir="auto"><a[^>]*>([^<]*)/g), ([, title]) => title);

test("a public project has a readable address, which is canonical and survives a new title", async () => {
  const [owner, visitor] = [await Client.member(site), new Client(site)];
  const root = `/portfolio/${owner.username}`;
  const id = await owner.createProject({ title: "Café: don’t slip!" });
  const twin = await owner.createProject({ title: "Cafe dont slip" });
  const other = await owner.createProject({ title: "安全 第一" });
  await owner.put(`/api/projects/${id}`, { title: "Retitled" });

  const byId = await visitor.get(`/project/${id}`);
  expect([byId.status, canonicalIn(byId)]).toEqual([200, `${root}/cafe-dont-slip`]);
  expect((await visitor.get(`${root}/cafe-dont-slip`)).text).toContain("Retitled");
  expect(canonicalIn(await visitor.get(`/project/${twin}`))).toBe(`${root}/cafe-dont-slip-2`);
  expect((await visitor.get(canonicalIn(await visitor.get(`/project/${other}`)))).status).toBe(200);

  await owner.put(`/api/projects/${id}`, { visibility: "unlisted" });
  expect((await visitor.get(`${root}/cafe-dont-slip`)).status).toBe(404);
  expect(canonicalIn(await visitor.get(`/project/${id}`))).toBe(`/project/${id}`);
});

test("the next project is a listed one, or a share link's own, and the last leads to the first", async () => {
  const [owner, visitor] = [await Client.member(site), new Client(site)];
  const last = await owner.createProject({ title: "Last" });
  expect(nextIn(await visitor.get(`/project/${last}`))).toBeUndefined();
  const unlisted = await owner.createProject({ title: "Unlisted", visibility: "unlisted" });
  await owner.createProject({ title: "Draft", visibility: "draft" });
  const first = await owner.createProject({ title: "First" });
  const nexts = [first, last, unlisted].map(async (id) => nextIn(await visitor.get(`/project/${id}`)));
  expect(await Promise.all(nexts)).toEqual(["Last", "First", "First"]);

  const { url } = (await owner.post("/api/share-links", { label: "Acme", project_ids: [last, unlisted] })).json;
  const root = new URL(url).pathname;
  const paths = new Set((await visitor.get(root)).text.match(new RegExp(`${root}/\\w{20}`, "g")));
  const pages = await Promise.all([...paths].map((path) => visitor.get(path)));
  expect(pages.map(nextIn)).toEqual(["Unlisted", "Last"]);
  for (const { text } of pages) {
    expect(text).toContain(`href="${root}/message"`);
    expect(text).not.toMatch(/favicon|href="\/(search|contact)"/);
  }
});

test("a card shows its piece, tool and result, unless it is locked, and no filter gives a locked one away", async () => {
  const facts = (tool, rate) => ({ tools: [tool], impact_summary: "It worked.", completionRate: rate });
  const { owner } = await publish(site, { title: "Open", ...facts("Figma", "92%") });
  await publish(site, { owner, title: "Locked", password: "open sesame", ...facts("Camtasia", "77.7%") });
  const get = (query) => new Client(site).get(`/portfolio/${owner.username}${query}`);

  const { text } = await get("");
  expect(text.replace(/<[^>]*>/g, "")).toMatch(/Course · Figma.*92% Completion rate/);
  expect(text).not.toMatch(/Camtasia|77\.7%/);
  expect(titlesIn(await get("?kind=course"))).toEqual(["Open"]);
  expect(titlesIn(await get("?tool=figma"))).toEqual(["Open"]);
  expect(titlesIn(await get("?tool=Camtasia"))).toEqual([]);
});

test("a one-person site has none of our navigation, icon or Search", async () => {
  const [admin, owner] = [await Client.admin(onePerson), await Client.member(onePerson)];
  const id = await owner.createProject({ title: "Ladders" });
  const ours = /class="site-header|favicon|href="\/search"/;
  expect((await new Client(onePerson).get(`/project/${id}`)).text).toMatch(ours);
  await admin.submit("/admin/settings", {
    site_name: "Mine",
    sign_up: "open",
    upload_limit_mb: "200",
    quota_mb: "2048",
    intent: "save",
    home_username: owner.username,
  });
  for (const path of ["/", `/project/${id}`]) expect((await new Client(onePerson).get(path)).text).not.toMatch(ours);
});

test("text in any script comes through a page whole, wherever it falls in the renderer's buffer", async () => {
  const owner = await Client.member(site);
  const description = "安全第一".repeat(150);
  for (const title of ["a", "ab", "abc"]) {
    const id = await owner.createProject({ title, description, role: "設計".repeat(40), client: "会社".repeat(40) });
    for (const path of [`/project/${id}`, `/project/edit/${id}`])
      expect((await owner.get(path)).text).not.toContain("\0");
  }
});

test("a result that is given in words is on its card too, as text", async () => {
  const owner = await Client.member(site);
  await owner.createProject({
    impact_summary: "<p>Errors <strong>fell</strong> &amp; stayed &lt;low&gt;.</p><p>More.</p>",
  });
  const { text } = await new Client(site).get(`/portfolio/${owner.username}`);
  expect(/class="card-result".*?<\/p>/.exec(text)[0]).toContain("Errors fell &amp; stayed &lt;low&gt;.");
});

test("an About page at ten times its limits is refused by name, and nothing changes", async () => {
  const owner = await Client.member(site);
  for (const [fields, words] of [
    [{ about_html: "<p>word</p>".repeat(20_000) }, "About"],
    [{ services: Array.from({ length: 200 }, (_, n) => ({ name: `${n}` })) }, "20 entries"],
    [{ pitch: "word ".repeat(400) }, "pitch"],
  ]) {
    const { status, json } = await owner.put("/api/profile", { ...fields, wordmark: "Changed" });
    expect([status, json.error]).toEqual([422, expect.stringContaining(words)]);
  }
  expect((await owner.get("/api/profile")).json.wordmark).toBe("");
});
