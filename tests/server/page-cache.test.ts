import { createHash } from "node:crypto";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startDns } from "../support/dns";
import { addArtefact, picture } from "../support/files";
import { courseOfParts } from "../support/packages";
import { Client, command, PASSWORD, publish, raw, siteForFile, start } from "../support/server";

const dns = await startDns();
afterAll(dns.close);
const site = siteForFile({ TRUST_PROXY: "1", ...dns.settings });
const world = {};
beforeAll(async () => {
  world.admin = await Client.admin(site);
});

const read = (path, headers, on = site) => raw(on.url + path, { headers });
const isHit = ({ headers }) => headers["cache-status"] === "Coursefolio; hit";
const isKept = async (path, headers, on) => (await read(path, headers, on)) && isHit(await read(path, headers, on));

test("a stranger's second request is a hit, with the same page and headers", async () => {
  const { owner, id, project } = await publish(site);
  for (const path of ["/", `/portfolio/${owner.username}`, project.path, `/project/${id}`, "/search?q=ladder"]) {
    const [first, second] = [await read(path), await read(path)];
    expect([isHit(first), isHit(second), second.text], path).toEqual([false, true, first.text]);
    const { date, "transfer-encoding": _chunked, ...headers } = first.headers;
    expect(second.headers).toMatchObject(headers);
    for (const [accepted, coding, unpack] of [
      ["gzip, deflate, br", "br", brotliDecompressSync],
      ["br;q=0, gzip", "gzip", gunzipSync],
    ]) {
      const packed = await read(path, { "Accept-Encoding": accepted });
      expect([packed.headers["content-encoding"], String(unpack(packed.body))]).toEqual([coding, first.text]);
    }
  }
  expect((await raw(`${site.url}/`, { method: "HEAD" })).text).toBe("");
  await expect.poll(() => site.output().split(`GET /project/${id} 200`).length - 1).toBe(4);
});

test("the policy names exactly the scripts that we emit, and no nonce", async () => {
  const { id } = await publish(site, { title: "</script><script>alert(1)</script> \u2028 é 𝒳 $&" });
  for (const path of [`/project/${id}`, `/project/${id}`, "/login", "/nothing"]) {
    const { text, headers } = await read(path);
    const hashes = [...text.matchAll(/<script(?![^>]*ld\+json)[^>]*>(.*?)<\/script>/gs)].map(
      ([, script]) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`,
    );
    expect(hashes.length).toBeGreaterThan(2);
    expect(headers["content-security-policy"]).toContain(`script-src 'self' ${hashes.join(" ")};`);
    expect(text).not.toMatch(/nonce=|<script>alert/);
  }
});

test("nothing that depends on a cookie, a password or a link is kept", async () => {
  const { owner, id } = await publish(site, { password: "open sesame", content: "Behind the gate" });
  const unlisted = await owner.createProject({ visibility: "unlisted" });
  const share = (await owner.post("/api/share-links", { label: "Acme", project_ids: [id] })).json.url;
  const review = (await owner.post(`/api/projects/${id}/reviews`, { label: "Acme" })).json.review.url;
  const guest = new Client(site);
  await guest.submit(`/project/${id}`, { password: "open sesame" });
  expect((await guest.get(`/project/${id}`)).text).toContain("Behind the gate");
  const links = [share, review].map((url) => new URL(url).pathname);
  for (const path of [`/project/${id}`, `/embed/${id}`, `/project/${unlisted}`, ...links, "/login", "/nothing"])
    expect(await isKept(path), path).toBe(false);

  const portfolio = `/portfolio/${owner.username}`;
  expect((await owner.get(portfolio)).text).toContain("Logout");
  expect((await read(portfolio)).text).not.toContain("Logout");
  expect(await isKept(portfolio)).toBe(true);
  expect((await owner.get(portfolio)).text).toContain("Logout");
});

test("the scheme, the host and the query are all in the key, and no header can choose it", async () => {
  const { project } = await publish(site);
  await isKept(project.path);
  expect((await read(project.path, { Host: "other.test" })).text).toContain(`http://other.test${project.path}`);
  expect((await read(project.path, { "X-Forwarded-Proto": "https" })).text).toContain("https://localhost");
  expect((await read(`${project.path}?mode=readonly`)).text).toContain("Back to Search");
  const key = JSON.stringify(["http:", new URL(site.url).host, "/explore"]);
  await read(project.path, { Cookie: "a=b", "X-Coursefolio-Miss": `999999 ${key}` });
  expect((await read("/explore")).text).toContain("<h1>Explore");
});

test("logins, comments, messages and other members' work leave a page in the cache", async () => {
  const [{ owner, id, project }, other] = [await publish(site), await publish(site)];
  const paths = ["/", `/portfolio/${owner.username}`, project.path];
  for (const path of paths) await read(path);
  const review = (await owner.post(`/api/projects/${id}/reviews`, { label: "Acme" })).json.review;
  const guest = new Client(site);
  const writes = [
    await guest.submit(review.url, { name: "Grace", comment: "Too long" }),
    await guest.submit(`/message/${owner.username}`, { name: "Grace", email: "g@example.com", message: "Hello" }),
    await guest.post("/api/login", { email_or_username: owner.username, password: PASSWORD }),
    await other.owner.put(`/api/projects/${other.id}`, { title: "Renamed" }),
  ];
  expect(writes.map(({ status }) => status)).toEqual([303, 303, 200, 200]);
  for (const path of paths) expect(isHit(await read(path)), path).toBe(true);
});

test("a write by the command, in another process, empties it", async () => {
  expect(await isKept("/")).toBe(true);
  await command(site.env, "admin", "create", "--username", "second", "--email", "second@example.com");
  expect(isHit(await read("/"))).toBe(false);
});

test("PAGE_CACHE_MB bounds it, and 0 turns it off", async () => {
  expect(await isKept("/", {}, await start({ PAGE_CACHE_MB: "0" }))).toBe(false);
  const small = await start({ PAGE_CACHE_MB: "1" });
  expect(await isKept("/", {}, small)).toBe(true);
  for (let page = 0; page < 40; page++) await read(`/?${page}`, {}, small);
  expect([isHit(await read("/?39", {}, small)), isHit(await read("/", {}, small))]).toEqual([true, false]);
});

test("after any mix of writes, every answer is the one that rendering gives", { timeout: 180_000 }, async () => {
  const course = (n) => courseOfParts(["intro", `part${n}`]);
  const people = [await publish(site, { course: course(0) }), await publish(site, { course: course(0) })];
  const { admin } = world;
  const edit = ({ owner, id }, fields) => owner.put(`/api/projects/${id}`, fields);
  const settings = {
    intent: "save",
    site_name: "Coursefolio",
    sign_up: "open",
    upload_limit_mb: "100",
    quota_mb: "2048",
  };
  const first = async ({ owner }, path, list = "data") => (await owner.get(path)).json[list][0]?.id;
  const WRITES = {
    title: (one, n) => edit(one, { title: `Ladder ${n}`, tags: [`tag${n}`], year: 1990 + (n % 20) }),
    text: (one, n) => edit(one, { content: `Words ${n}` }),
    visibility: (one, n) => edit(one, { visibility: ["draft", "unlisted"][n % 5] ?? "public" }),
    password: (one, n) => edit(one, n % 3 ? { is_password_protected: false } : { password: `secret ${n}` }),
    course: ({ owner, id }, n) => owner.uploadCourse(id, course(n)),
    cover: async ({ owner, id }) => owner.submit(`/api/projects/${id}/image`, { project_image: await picture() }),
    artefact: ({ owner, id }, n) => addArtefact(owner, id, { url: `example.com/${n}` }),
    caption: async (one, n) => {
      const path = `/api/projects/${one.id}`;
      return one.owner.put(`${path}/artefacts/${await first(one, path, "artefacts")}`, { caption: `Caption ${n}` });
    },
    stop: ({ owner, id }, n) => owner.post(`/api/projects/${id}/stops`, { place: "part:intro", note: `Note ${n}` }),
    unstop: async (one) => {
      const path = `/api/projects/${one.id}/stops`;
      return one.owner.delete(`${path}/${await first(one, path)}`);
    },
    another: ({ owner }, n) => owner.createProject({ title: `Ladder, part ${n}` }),
    deletion: async ({ owner, id }) => {
      const other = (await owner.get("/api/profile")).json.projects.find((project) => project.id !== id);
      return other && owner.delete(`/api/projects/${other.id}`);
    },
    profile: ({ owner }, n) =>
      owner.put("/api/profile", { name: `Ladder Name ${n}`, theme: n % 2 ? "studio" : "nocturne" }),
    about: ({ owner }, n) => owner.put("/api/profile", { about_html: `<p>Story ${n}</p>` }),
    avatar: async ({ owner }) => owner.submit("/api/profile/avatar", { avatar: await picture() }),
    search: ({ owner }, n) => owner.put("/api/profile", { is_out_of_search: n % 3 === 0 }),
    marks: ({ id }, n) => admin.put(`/api/projects/${id}`, { is_hidden: n % 4 === 0, is_featured: n % 2 === 1 }),
    siteName: (_one, n) => admin.submit("/admin/settings", { ...settings, site_name: `Site ${n}` }),
    home: ({ owner }) => admin.submit("/admin/settings", { ...settings, home_username: owner.username }),
    domain: async ({ owner }, n) => {
      await owner.put("/api/profile", { domain: n % 4 ? "mine.test" : "" });
      return admin.put(`/api/users/${owner.id}`, { domain_approved: true });
    },
    login: ({ owner }) => owner.post("/api/login", { email_or_username: owner.username, password: PASSWORD }),
  };
  for (const one of people) for (const name of ["artefact", "stop", "stop", "another"]) await WRITES[name](one, 0);
  const pages = [
    ...["/", "/search", "/search?q=ladder"].map((path) => [path]),
    ...people.flatMap(({ owner, id, project }) => [[`/portfolio/${owner.username}`], [project.path], [`/embed/${id}`]]),
    ...["/", people[0].project.path].map((path) => [path, { Host: "mine.test" }]),
  ];
  const comparable = ({ status, text, headers }) => [status, headers["content-security-policy"], text];
  const names = Object.keys(WRITES);
  const steps = fc.tuple(
    fc.shuffledSubarray([...names, ...names], { minLength: 2 * names.length }),
    fc.infiniteStream(fc.noBias(fc.nat(999))),
  );

  let hits = 0;
  const accepted = new Set();
  const property = fc.asyncProperty(steps, async ([order, numbers]) => {
    for (const name of order) {
      const n = numbers.next().value;
      // Pages are being rendered while the write lands.
      const [written] = await Promise.all([
        WRITES[name](people[n % 7 < 4 ? 0 : 1], n),
        read(...pages[n % pages.length]),
      ]);
      if (!(written?.status >= 400)) accepted.add(name);
      for (const [path, headers] of pages) {
        const answer = await read(path, headers);
        hits += Number(isHit(answer));
        // Any cookie takes a request past the cache.
        const rendered = await read(path, { ...headers, Cookie: "other=1" });
        expect(comparable(answer), `${path} after ${name}`).toEqual(comparable(rendered));
      }
    }
  });
  await fc.assert(property, { seed: 19, numRuns: 1, endOnFailure: true });
  expect(accepted).toEqual(new Set(names));
  expect(hits).toBeGreaterThan(75);
});
