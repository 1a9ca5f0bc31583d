import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:net";
import { beforeEach, expect, test } from "vitest";
import { OK_PAGE } from "../support/packages";
import { publish, raw, siteForFile, storedFiles } from "../support/server";

const site = siteForFile();
const live = {};
beforeEach(async () => {
  Object.assign(live, await publish(site), { files: storedFiles(site) });
});

const MB = 1024 * 1024;

test.each([
  ["a PDF", () => Buffer.from("%PDF-1.7"), /is a PDF.*artefact/],
  ["too large an upload", () => Buffer.alloc(100 * MB + 1), /exceeds the 100 MB limit/],
])("%s is refused, leaves nothing behind, and the old course plays on", async (_what, make, message) => {
  const answer = await live.owner.uploadCourse(live.id, make());
  expect(answer.json.error).toMatch(message);
  expect([413, 422]).toContain(answer.status);
  expect(storedFiles(site)).toEqual(live.files);
  expect((await raw(`${live.root}a.js`)).status).toBe(200);
});

test("a call without its file says so", async () => {
  const answer = await live.owner.submit(`/api/projects/${live.id}/course`, { other: new File(["x"], "x.zip") });
  expect([answer.status, answer.json.error]).toEqual([400, "Course zip file is required."]);
});

async function beginUpload(length) {
  const socket = connect(Number(site.env.PORT), "127.0.0.1");
  await once(socket, "connect");
  const part = '--b\r\nContent-Disposition: form-data; name="course_zip"; filename="a.html"\r\n\r\n';
  const cookie = `PHPSESSID=${live.owner.cookies.get("PHPSESSID")}`;
  const head = `Host: localhost\r\nCookie: ${cookie}\r\nContent-Type: multipart/form-data; boundary=b\r\nContent-Length: ${part.length + length}`;
  socket.write(`POST /api/projects/${live.id}/course HTTP/1.1\r\n${head}\r\n\r\n${part}`);
  return socket;
}

test("an upload that is abandoned leaves nothing behind", async () => {
  const socket = await beginUpload(50 * MB);
  socket.write(randomBytes(3 * MB));
  await expect.poll(() => storedFiles(site).length, { timeout: 10_000 }).toBeGreaterThan(live.files.length);
  socket.destroy();
  await expect.poll(() => storedFiles(site), { timeout: 10_000 }).toEqual(live.files);
});

test("a form's text is bounded too", async () => {
  expect((await live.owner.submit("/api/projects", { title: "x", description: "x".repeat(5 * MB) })).status).toBe(413);
  expect((await live.owner.post("/api/projects", { title: "x", description: "x".repeat(5 * MB) })).status).toBe(413);
});

test("an upload whose last line break arrives alone is accepted", async () => {
  const ending = `${OK_PAGE}\r\n--b--`;
  const socket = await beginUpload(ending.length + 2);
  socket.write(ending);
  await new Promise((resolve) => setTimeout(resolve, 100));
  socket.write("\r\n");
  expect(String((await once(socket, "data"))[0])).toMatch(/^HTTP\/1.1 200/);
  socket.destroy();
});
