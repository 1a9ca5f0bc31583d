import { readdirSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startDns } from "../support/dns";
import { courseOfParts } from "../support/packages";
import { privateRecords } from "../support/private-records";
import { pathsOf } from "../support/route-paths";
import { Client, PASSWORD, publish, raw, siteForFile, start } from "../support/server";
import { download, unzip } from "../support/unzip";

const APP = "https://folio.example.com";
const dns = await startDns();
afterAll(dns.close);
const site = siteForFile({
  ...dns.settings,
  TRUST_PROXY: "1",
  APP_URL: APP,
  CONTENT_URL: "https://*.content.example.net",
});
const world = {};
beforeAll(async () => {
  world.admin = await Client.admin(site);
});

const at = (Host, path, { headers, ...rest } = {}) => raw(site.url + path, { ...rest, headers: { Host, ...headers } });
const post = (Host, path, fields, headers) =>
  at(Host, path, {
    method: "POST",
    body: String(new URLSearchParams(fields)),
    headers: { "Content-Type": "application/x-www-form-urlencoded", Origin: `https://${Host}`, ...headers },
  });
const allowed = async (name) => (await new Client(site).get(`/api/domains/allowed?domain=${name}`)).status;
const claim = (member, domain) => member.put("/api/profile", { domain });
const approve = (member, domain_approved = true) => world.admin.put(`/api/users/${member.id}`, { domain_approved });
const cookieOf = ({ cookies }) => [...cookies].map((pair) => pair.join("=")).join("; ");
const canonicalOf = ({ text }) => /<link rel="canonical" href="([^"]*)"/.exec(text)?.[1];

async function living(domain, fields) {
  const made = await publish(site, { course: courseOfParts(["intro"]), ...fields });
  await made.owner.put("/api/profile", { name: `Owner of ${domain}`, domain });
  expect((await approve(made.owner)).json.user).toMatchObject({ domain, domain_approved: true, domain_proved: true });
  return made;
}

test("a claim counts only once it is proved, blocks nobody until then, and is freed by removing it", async () => {
  const [squatter, owner] = [await Client.member(site), await Client.member(site)];
  await squatter.put("/api/profile", { domain: "jane.test", domain_approved: true });
  expect((await squatter.put(`/api/users/${squatter.id}`, { domain_approved: true })).status).toBe(403);
  expect([await allowed("jane.test"), (await at("jane.test", "/login")).status]).toEqual([404, 200]);
  expect((await new Client(site).get(`/api/users/${squatter.id}`)).json).toMatchObject({ domain: null });

  const { domain_record: record } = (await claim(owner, " HTTPS://Jane.test./ ")).json.user_data;
  expect(record).toMatchObject({ type: "TXT", name: "_coursefolio.jane.test" });
  dns.zone[record.name] = { TXT: ["v=spf1 -all", record.value] };
  await Promise.all([claim(squatter, "jane.test"), claim(owner, "jane.test")]);
  await expect.poll(() => allowed("JANE.test."), { timeout: 10_000 }).toBe(200);
  expect((await at("jane.test", "/")).text).toContain(owner.username);
  expect([await allowed("www.jane.test"), await allowed(""), await allowed("folio.example.com")]).toEqual([
    404, 404, 404,
  ]);
  expect((await squatter.get("/account/domain")).text).toContain("Another member has since proved");
  expect([(await approve(squatter)).status, (await claim(await Client.member(site), "jane.test")).status]).toEqual([
    409, 409,
  ]);

  await claim(owner, null);
  expect(await allowed("jane.test")).toBe(404);
  const stray = await at("jane.test", "/login", { headers: { "X-Member-Domains-Only": "true" } });
  expect([stray.status, stray.text]).toEqual([404, "There is no portfolio at this address.\n"]);
  expect([(await approve(squatter)).status, await allowed("jane.test")]).toEqual([200, 200]);
  expect((await at("jane.test", "/", { headers: { "X-Member-Domains-Only": "true" } })).text).toContain(
    squatter.username,
  );
});

test("an approval is for one name, and ends with a change of name, a withdrawal or the account", async () => {
  const { owner } = await living("first.test");
  expect((await claim(owner, "first.test")).json.message).toBe("No changes detected.");
  await claim(owner, "second.test");
  expect([await allowed("first.test"), await allowed("second.test")]).toEqual([404, 404]);
  await world.admin.submit("/admin/domains", { intent: "approve", id: owner.id, domain: "first.test" });
  expect((await world.admin.get("/admin/domains")).text).toContain("now asks for second.test, so nothing was approved");
  await approve(owner);
  await approve(owner, false);
  expect(await allowed("second.test")).toBe(404);
  await approve(owner);
  await world.admin.delete(`/api/users/${owner.id}`);
  expect(await allowed("second.test")).toBe(404);
  expect((await world.admin.get("/admin/log")).text).toContain("Approved the domain second.test");
  expect((await approve(await Client.member(site))).json.error).toContain("has not asked for a domain");
});

test("a wrong name is refused with its cause, and nothing else in the request is saved", async () => {
  const member = await Client.member(site);
  for (const [domain, cause] of [
    ...["folio.example.com", "me.FOLIO.example.com.", "content.example.net", "a.b.content.example.net"].map((name) => [
      name,
      "this site's own address",
    ]),
    ["192.0.2.7", "IP address"],
    ["jane", "only one part"],
    ["jane.test/work", "a path"],
    ["jane.test:8080", "a port"],
    ["*.jane.test", "wildcard"],
    ["jane@example.com", "an @"],
    [`${`${"a".repeat(60)}.`.repeat(4)}test`, "longer than 240"],
    ["a".repeat(100_000), "at most 300"],
    [["jane.test"], "must be text"],
  ]) {
    const { status, json } = await member.put("/api/profile", { domain, bio: "Saved" });
    expect([status, json.field, json.error]).toEqual([422, "domain", expect.stringContaining(cause)]);
  }
  expect((await member.put("/api/profile", { domain: "fine.test", theme: "pink" })).status).toBe(422);
  expect((await member.get("/api/profile")).json).toMatchObject({ bio: "", domain: null });
  expect((await claim(member, "Müller.test")).json.user_data.domain).toBe("xn--mller-kva.test");
  expect((await claim(member, "example.com")).status).toBe(200);
});

test("canonical links, previews and the sitemap follow the domain, and share and review links do not", async () => {
  const { owner, id, project } = await living("maya.test");
  const other = await publish(site, { title: "Someone else's" });
  const url = "https://maya.test/work/ladder-safety";
  for (const host of ["maya.test", "folio.example.com"]) {
    for (const path of [project.path, `/project/${id}`]) {
      const page = await at(host, path);
      expect([canonicalOf(page), page.text.includes(`property="og:url" content="${url}"`)]).toEqual([url, true]);
    }
    expect(canonicalOf(await at(host, `/portfolio/${owner.username}`))).toBe("https://maya.test/");
    expect(JSON.parse((await at(host, `/oembed?url=${url}`)).text).author_url).toBe("https://maya.test/");
  }
  expect((await at("Maya.test.:443", "/")).text).toContain('href="/work/ladder-safety"');
  expect((await at("maya.test", "/sitemap.xml")).text.match(/(?<=<loc>)[^<]+/g)).toEqual(["https://maya.test/", url]);
  expect((await at("maya.test", "/robots.txt")).text).toContain("https://maya.test/sitemap.xml");
  const { text: sitemap } = await at("folio.example.com", "/sitemap.xml");
  expect([sitemap.includes(other.project.path), /maya\.test/.test(sitemap), sitemap.includes(owner.username)]).toEqual([
    true,
    false,
    false,
  ]);
  expect((await at("folio.example.com", "/work/ladder-safety")).status).toBe(404);

  expect((await owner.post("/api/share-links", { label: "A", project_ids: [id] })).json.url).toContain(`${APP}/s/`);
  expect((await owner.post(`/api/projects/${id}/reviews`, { label: "A" })).json.review.url).toContain(`${APP}/r/`);
  for (const path of [
    ...[other.project.path, `/project/${other.id}`, `/embed/${other.id}`, `/oembed?url=${APP}/project/${other.id}`],
    ...["portfolio", "message"].map((page) => `/${page}/${other.owner.username}`),
  ])
    expect((await at("maya.test", path)).status, path).toBe(404);
});

test("its password gates and messages work, and a session counts for nothing", async () => {
  const { owner, id } = await living("gate.test", { password: "open sesame", content: "Behind the gate" });
  const Cookie = cookieOf(owner);
  expect((await at("folio.example.com", `/project/${id}`, { headers: { Cookie } })).text).toContain("Behind the gate");
  expect((await at("gate.test", `/project/${id}`, { headers: { Cookie } })).text).not.toMatch(
    /Behind the gate|Log(in|out)/,
  );
  const login = await post("gate.test", "/api/login", { email_or_username: owner.username, password: PASSWORD });
  expect([login.status, login.headers["set-cookie"]]).toEqual([404, undefined]);
  expect((await post("folio.example.com", "/logout", {}, { Cookie, Origin: "https://gate.test" })).status).toBe(403);

  const unlocked = await post("gate.test", "/work/ladder-safety", { password: "open sesame" });
  const headers = { Cookie: unlocked.headers["set-cookie"][0].split(";")[0] };
  expect((await at("gate.test", unlocked.headers.location, { headers })).text).toContain("Behind the gate");
  const sent = await post("gate.test", `/message/${owner.username}`, {
    name: "Al",
    email: "a@example.com",
    message: "Hired",
  });
  expect([sent.headers.location, (await owner.get("/account/inbox")).text.includes("Hired")]).toEqual(["/", true]);
});

test("every other route is missing there, and the domain is in its member's export", async () => {
  const plain = await start(dns.settings);
  const records = await privateRecords(plain);
  await claim(records.owner, "own.test");
  await records.admin.put(`/api/users/${records.owner.id}`, { domain_approved: true });
  const answering = new Set();
  for (const file of readdirSync("app/routes")) {
    const Cookie = cookieOf(file.startsWith("admin") ? records.admin : records.owner);
    for (const [index, path] of [...pathsOf(file, records).keys()].slice(0, 4).entries())
      for (const method of index === 0 ? ["GET", "POST"] : ["GET"]) {
        const { status, text } = await raw(plain.url + path, { method, headers: { Host: "own.test", Cookie } });
        if (![404, 405].includes(status)) answering.add(file);
        expect(text, path).not.toMatch(/(OWN|ONLY|LINK|GUEST|ADMIN|NEVER)-|href="\/(login|search|contact|register)/);
      }
  }
  expect([...answering].sort()).toEqual([
    ...["_index.tsx", "api.projects.$id.download-course-zip.ts", "embed.$id.tsx", "message.$username.tsx"],
    ...["portfolio.$username.tsx", "portfolio.$username_.$slug.tsx", "project.$id.tsx"],
    ...["robots[.]txt.ts", "sitemap[.]xml.ts", "work.$slug.tsx"],
  ]);
  const files = await unzip(await download(records.owner, "data"));
  expect(JSON.parse(files["coursefolio.json"]).account.domain).toBe("own.test");
});
