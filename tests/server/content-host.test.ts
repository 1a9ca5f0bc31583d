import { randomBytes } from "node:crypto";
import { brotliCompressSync, brotliDecompressSync, gunzipSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import { plainCourse } from "../support/packages";
import { publish, raw, siteForFile } from "../support/server";

const site = siteForFile();
const video = randomBytes(3_000_000);
const script = "console.log('the same line, many times');\n".repeat(20_000);
const TYPES = {
  "a.css": "text/css",
  "a.mjs": "text/javascript",
  "a.json": "application/json",
  "a.mp3": "audio/mpeg",
  "a.vtt": "text/vtt",
  "a.svg": "image/svg+xml",
  "a.woff2": "font/woff2",
  "a.wasm": "application/wasm",
  "a.cur": "image/x-icon",
  "a.data": "application/octet-stream",
  "a.PNG": "image/png",
  css: "application/octet-stream",
  ".hidden/a.xsd": "application/xml",
};
let root = "";

beforeAll(async () => {
  const course = plainCourse({
    ...Object.fromEntries(Object.keys(TYPES).map((name) => [name, "x"])),
    "v.mp4": video,
    "big.js": script,
    "JS/App.JS": "app",
    "my files/a+b #1 100%.js": "odd",
    "lesson/index.html": "<p>é",
    "latin.html": Buffer.from('<meta charset="iso-8859-1"><p>é', "latin1"),
    "old.html": Buffer.from("<p>é", "latin1"),
    "Build/g.loader.js": "",
    "Build/g.wasm.br": brotliCompressSync("wasm"),
    "other.js.br": "opaque",
  });
  ({ root } = await publish(site, { course }));
});

test.each(Object.entries({ ...TYPES, "v.mp4": "video/mp4" }))("%s is sent as %s", async (name, type) => {
  expect((await raw(root + name)).headers["content-type"]).toBe(type);
});

test("a page's own encoding is not overruled, and undeclared UTF-8 is named", async () => {
  expect((await raw(`${root}latin.html`)).headers["content-type"]).toBe("text/html");
  expect((await raw(`${root}lesson/`)).headers["content-type"]).toBe("text/html; charset=utf-8");
  expect((await raw(`${root}old.html`)).headers["content-type"]).toBe("text/html; charset=windows-1252");
});

test("only Unity's precompressed files are labelled as encoded", async () => {
  expect((await raw(`${root}Build/g.wasm.br`)).headers).toMatchObject({
    "content-type": "application/wasm",
    "content-encoding": "br",
  });
  expect((await raw(`${root}other.js.br`)).headers["content-encoding"]).toBeUndefined();
});

test.each([
  ["bytes=0-1", 0, 1],
  ["bytes=1000-2500000", 1000, 2_500_000],
  ["bytes=2999990-", 2_999_990, 2_999_999],
  ["bytes=-5", 2_999_995, 2_999_999],
  ["bytes=-9000000", 0, 2_999_999],
  ["bytes=10-9000000", 10, 2_999_999],
])("%s gets those bytes", async (range, start, end) => {
  const answer = await raw(`${root}v.mp4`, { headers: { Range: range, "Accept-Encoding": "gzip" } });
  expect([answer.status, answer.headers["content-range"]]).toEqual([206, `bytes ${start}-${end}/3000000`]);
  expect(answer.body.equals(video.subarray(start, end + 1))).toBe(true);
});

test("a range past the end is unsatisfiable, and a stale If-Range gets everything", async () => {
  const past = await raw(`${root}v.mp4`, { headers: { Range: "bytes=3000000-" } });
  expect([past.status, past.headers["content-range"]]).toEqual([416, "bytes */3000000"]);
  const stale = await raw(`${root}v.mp4`, { headers: { Range: "bytes=0-1", "If-Range": '"old"' } });
  expect([stale.status, stale.body.equals(video)]).toEqual([200, true]);
});

test("conditional requests and HEAD send no body", async () => {
  const { headers, body } = await raw(`${root}v.mp4`, { method: "HEAD" });
  expect([headers["content-length"], headers["cache-control"], body.length]).toEqual([
    "3000000",
    "public, max-age=300",
    0,
  ]);
  for (const condition of [{ "If-None-Match": headers.etag }, { "If-Modified-Since": headers["last-modified"] }]) {
    expect((await raw(`${root}v.mp4`, { headers: condition })).status).toBe(304);
  }
  expect((await raw(`${root}v.mp4`, { headers: { "If-Match": '"other"' } })).status).toBe(412);
});

test("scripts are compressed for those who accept it, under their own tag", async () => {
  const zipped = await raw(`${root}big.js`, { headers: { "Accept-Encoding": "gzip, br;q=0" } });
  const plain = await raw(`${root}big.js`, { headers: { "Accept-Encoding": "gzip;q=0" } });
  expect([gunzipSync(zipped.body).toString(), plain.text]).toEqual([script, script]);
  const brotli = await raw(`${root}big.js`, { headers: { "Accept-Encoding": "gzip, deflate, br" } });
  expect(brotliDecompressSync(brotli.body).toString()).toBe(script);
  expect(zipped.headers.vary).toBe("Accept-Encoding");
  expect(zipped.headers.etag).not.toBe(plain.headers.etag);
});

test("letter case, odd characters and a missing slash are forgiven", async () => {
  expect((await raw(`${root}js/app.js?v=2`)).text).toBe("app");
  expect((await raw(`${root}my%20files/a+b%20%231%20100%25.js`)).text).toBe("odd");
  expect((await raw(`${root}lesson?a=1`)).headers.location).toBe(`${new URL(root).pathname}lesson/?a=1`);
});

test.each(["../index.json", "..%2findex.json", "%2e%2e/original", "..%5c..%5coriginal", "%00", "%ff%", "nothing.js"])(
  "%s finds nothing",
  async (path) => {
    expect((await raw(root, { path: new URL(root).pathname + path })).status).toBe(404);
  },
);

test("a root-relative request is sent under its referrer's grant", async () => {
  const headers = { Referer: `${root}index.html` };
  for (const path of ["/js/app.js?v=1", "/repository-name/js/app.js?v=1"]) {
    const { status, headers: answer } = await raw(site.contentUrl + path, { headers });
    expect([status, answer.location, answer["cache-control"]]).toEqual([
      307,
      `${new URL(root).pathname}js/app.js?v=1`,
      "no-store",
    ]);
  }
  expect((await raw(`${site.contentUrl}/js/app.js`)).status).toBe(404);
});

test("a browser gets a page and a style sheet adapted, and a script gets them as they are", async () => {
  const page = Buffer.from(
    '<!doctype html><meta charset="shift_jis"><img src="/a.png">\x93\xfa'.padEnd(3000),
    "latin1",
  );
  const files = { "index.html": page, "a.png": "", "css/a.css": "a{background:url(/a.png)}" };
  const course = await publish(site, { course: plainCourse(files) });
  const [stored, shown, styles] = await Promise.all([
    fetch(`${course.root}index.html`),
    fetch(`${course.root}index.html`, { headers: { Accept: "text/html,application/xhtml+xml,*/*;q=0.8" } }),
    fetch(`${course.root}css/a.css`, { headers: { Accept: "text/css,*/*;q=0.1" } }),
  ]);
  expect(Buffer.from(await stored.arrayBuffer())).toEqual(page);
  // As jQuery, Prototype and Turbo ask for a piece of a page.
  for (const Accept of ["text/html, */*; q=0.01", "text/javascript, text/html", "text/html, application/xhtml+xml"]) {
    const piece = await fetch(`${course.root}index.html`, { headers: { Accept } });
    expect(Buffer.from(await piece.arrayBuffer())).toEqual(page);
  }
  expect(new TextDecoder("shift_jis").decode(await shown.arrayBuffer())).toContain('<img src="./a.png">日');
  expect(Object.fromEntries(shown.headers)).toMatchObject({
    "content-type": "text/html; charset=shift_jis",
    "content-encoding": "gzip",
    vary: "Accept, Accept-Encoding",
  });
  expect(shown.headers.get("ETag")).not.toBe(stored.headers.get("ETag"));
  expect(await styles.text()).toBe("a{background:url(../a.png)}");
});

test("only the isolated address is isolated, and it closes with its grant", async () => {
  const course = await publish(site);
  const isolated = course.root.replace(/\/$/, "~isolated/");
  const policyAt = async (url) => (await raw(url)).headers["cross-origin-embedder-policy"];
  expect([await policyAt(`${isolated}a.js`), await policyAt(`${course.root}a.js`)]).toEqual([
    "require-corp",
    undefined,
  ]);
  expect((await raw(`${isolated}__stage__/root/a.js`)).headers.location).toBe(`${new URL(isolated).pathname}a.js`);
  await course.owner.put(`/api/projects/${course.id}`, { visibility: "draft" });
  expect((await raw(`${isolated}a.js`)).status).toBe(404);
});

test("it sets no cookie, takes no writes and allows no service worker", async () => {
  const { headers } = await raw(`${root}index.html`);
  expect([headers["set-cookie"], headers["referrer-policy"]]).toEqual([undefined, "strict-origin-when-cross-origin"]);
  expect((await raw(`${root}a.js`, { method: "PUT" })).status).toBe(405);
  expect((await raw(`${root}a.js`, { headers: { "Service-Worker": "script" } })).status).toBe(403);
});

test("the app's origin serves no uploaded byte", async () => {
  const [, grant] = new URL(root).pathname.split("/");
  for (const path of [`/${grant}/a.js`, `/uploads/packages/${grant.split(".")[1]}/files/a.js`]) {
    expect((await raw(site.url + path)).status).toBe(404);
  }
});

test("every kind of answer about a course keeps its address from other sites and from search", async () => {
  const { etag } = (await raw(`${root}index.html`)).headers;
  const asked = [
    ["index.html", {}],
    ["index.html", { "If-None-Match": etag }],
    ["index.html", { Range: "bytes=999999-" }],
    ["nowhere.html", {}],
    ["__stage__", {}],
  ];
  const answers = await Promise.all(asked.map(([path, headers]) => raw(root + path, { headers })));
  expect(answers.map(({ status }) => status)).toEqual([200, 304, 416, 404, 200]);
  for (const { headers } of answers)
    expect(headers).toMatchObject({ "referrer-policy": "strict-origin-when-cross-origin", "x-robots-tag": "noindex" });
});
