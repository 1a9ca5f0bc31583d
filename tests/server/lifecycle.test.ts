import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { Client, PASSWORD, publish, raw, start, startSite, storedFiles } from "../support/server";

test("it stops cleanly, and comes back with its sessions, projects and URLs", async () => {
  const site = await start();
  const { owner, root } = await publish(site);
  const stored = storedFiles(site);
  expect((await owner.get("/up")).status).toBe(200);
  expect(statSync(join(site.dataDir, "secret")).mode & 0o077).toBe(0);
  expect(await site.stop()).toBe(0);

  mkdirSync(join(site.uploadsDir, "incoming/half-made"));
  writeFileSync(join(site.uploadsDir, "incoming/half-made/a"), "x");
  await start(site.env);
  expect([(await owner.get("/account")).status, (await raw(`${root}a.js`)).status]).toEqual([200, 200]);
  expect(storedFiles(site)).toEqual(stored);
});

test("an empty database does not sweep away another's uploads", async () => {
  const site = await start();
  await publish(site);
  const stored = storedFiles(site);
  await site.stop();
  expect(storedFiles(await start({ UPLOADS_DIR: site.uploadsDir }))).toEqual(stored);
});

test("a port in use and a bad setting get plain messages", async () => {
  const site = await start();
  await expect(startSite({ PORT: site.env.PORT })).rejects.toThrow(/Exit code 1.*already in use.*set PORT/s);
  await expect(startSite({ CONTENT_PORT: site.env.PORT })).rejects.toThrow(/already in use.*set CONTENT_PORT/s);
  await expect(startSite({ APP_URL: "nonsense" })).rejects.toThrow(/^Exit code 1. APP_URL must be an address.*\n$/);
});

test("pages, error pages included, carry an enforced policy", async () => {
  const site = await start();
  for (const [path, status] of [
    ["/login", 200],
    ["/nothing", 404],
    ["/project/nothing", 404],
  ]) {
    const { headers, status: answered } = await raw(site.url + path);
    expect(answered).toBe(status);
    expect(headers["content-security-policy"]).toMatch(/script-src 'self'( 'sha256-[^']+')+;.*frame-ancestors 'none'/);
    expect(headers).toMatchObject({ "x-content-type-options": "nosniff", "referrer-policy": "same-origin" });
  }
});

test("unconfigured, the content address follows the request's host name", async () => {
  const site = await start();
  const { id } = await publish(site);
  const { text } = await raw(`http://studio.test:${site.env.PORT}/api/projects/${id}`);
  expect(JSON.parse(text).scorm_url).toContain(`http://studio.test:${site.env.CONTENT_PORT}/`);
});

test("under https, cookies are __Host- prefixed and no other is believed", async () => {
  const site = await start({ APP_URL: "https://folio.example.com", CONTENT_URL: "https://content.example.com" });
  const member = await Client.member(site);
  const login = await member.post("/api/login", { email_or_username: member.email, password: PASSWORD });
  expect(login.headers.get("Set-Cookie")).toMatch(/^__Host-PHPSESSID=.*Path=\/;.*Secure$/);
  const planted = new Client(site, { Cookie: `PHPSESSID=${member.cookies.get("__Host-PHPSESSID")}` });
  expect((await planted.get("/account")).status).toBe(302);
});

test("importing the server's build binds no port and creates no data folder", async () => {
  const cwd = mkdtempSync(join(tmpdir(), "coursefolio-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const script = `
    import { Server } from "node:net";
    Server.prototype.listen = () => { throw new Error("It tried to listen."); };
    const build = await import(${JSON.stringify(pathToFileURL("build/server/index.js"))});
    console.log(typeof build.entry.module.startServer);`;
  const options = { cwd, env: { NODE_ENV: "production" }, timeout: 50_000 };
  const printed = await promisify(execFile)(process.execPath, ["--input-type=module", "--eval", script], options);
  expect([printed, readdirSync(cwd)]).toEqual([{ stdout: "function\n", stderr: "" }, []]);
});

test("the log of requests holds no query and no share link's token", async () => {
  const site = await start();
  const owner = await Client.member(site);
  const link = await owner.post("/api/share-links", { label: "Acme", project_ids: [await owner.createProject()] });
  const token = link.json.url.split("/").pop();
  const [page] = new RegExp(`/s/${token}/\\w{20}`).exec((await owner.get(`/s/${token}`)).text);
  const paths = [page, `${page}.data`, `/s/${token}.data`, `/S/${token}`, `//s/${token}`, `/login?next=/s/${token}`];
  for (const path of [...paths, "/reset-password?token=SECRET", "/search?q=SECRET"]) await raw(site.url, { path });

  await expect.poll(site.output, { timeout: 15_000 }).toContain("GET /search 200");
  expect(site.output()).toContain("GET /s/… 200");
  expect(site.output()).not.toMatch(new RegExp(`SECRET|${token}`));
});
