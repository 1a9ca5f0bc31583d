import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { Client, PASSWORD, siteForFile } from "../support/server";

const site = siteForFile();
const logIn = (name, password = PASSWORD, client = new Client(site)) =>
  client.post("/api/login", { email_or_username: name, password });
const isSignedIn = async (cookie) => (await new Client(site, { Cookie: cookie }).get("/account")).status === 200;
const cookieOf = (client) => `PHPSESSID=${client.cookies.get("PHPSESSID")}`;

let maya = null;

beforeAll(async () => {
  maya = await Client.member(site, "Maya");
});

test("a member logs in by email or username, in any case and with stray spaces", async () => {
  const { id } = maya;
  for (const name of ["maya", " MAYA@Example.com "]) {
    const { json, headers } = await logIn(name);
    expect(json.user).toMatchObject({ id, username: "Maya", name: "Maya", email: "maya@example.com", role: "user" });
    expect(headers.get("Set-Cookie")).toMatch(/^PHPSESSID=[\w-]{43}; .*HttpOnly; SameSite=Lax/);
  }
});

test("a registration that is refused says why, as a conflict or as a wrong field", async () => {
  const register = (username) =>
    new Client(site).post("/api/users", { username, email: "new@example.com", password: PASSWORD });
  expect([await register("maya"), await register("")]).toMatchObject([
    { status: 409, json: { error: "That username is taken. Choose another." } },
    { status: 422, json: { error: "Username is required." } },
  ]);
});

test("a role cannot be asked for", async () => {
  await new Client(site).post("/api/users", {
    username: "sly",
    email: "sly@example.com",
    password: PASSWORD,
    role: "admin",
  });
  expect((await logIn("sly")).json.user.role).toBe("user");
});

test("a wrong password and an unknown name get the same answer", async () => {
  const [wrong, unknown] = [await logIn("maya", "wrong"), await logIn("nobody", "wrong")];
  expect([wrong.status, wrong.text]).toEqual([401, unknown.text]);
});

test("ten wrong passwords stop that account's logins, whatever address is claimed", async () => {
  const { username, email } = await Client.member(site);
  for (let n = 0; n < 10; n++) {
    const disguised = new Client(site, { "X-Forwarded-For": `192.0.2.${n}`, "X-Coursefolio-Address": `192.0.2.${n}` });
    expect((await logIn(n % 2 ? username : email, "wrong", disguised)).status).toBe(401);
  }
  expect((await logIn(username)).json.error).toMatch(/Too many attempts. Try again in 15 minutes/);
  expect((await logIn("maya")).status).toBe(200);
});

test("logging out ends the session on the server", async () => {
  const member = await Client.member(site);
  const cookie = cookieOf(member);
  expect(await isSignedIn(cookie)).toBe(true);
  await member.post("/logout");
  expect(await isSignedIn(cookie)).toBe(false);
});

test("two session cookies count as none", async () => {
  const [one, two] = [await Client.member(site), await Client.member(site)];
  expect(await isSignedIn(`${cookieOf(one)}; ${cookieOf(two)}`)).toBe(false);
});

test("neither passwords nor session tokens are stored as they are", async () => {
  const member = await Client.member(site);
  const files = readdirSync(site.dataDir).filter((name) => name.startsWith("coursefolio.db"));
  const stored = files.map((name) => readFileSync(join(site.dataDir, name), "latin1")).join("");
  expect(stored).toContain("$argon2id$");
  for (const secret of [PASSWORD, member.cookies.get("PHPSESSID")]) expect(stored).not.toContain(secret);
});

test.each([
  ["/project/create?a=1", "/project/create?a=1"],
  ["//example.com", "/account"],
  ["/\\example.com", "/account"],
  ["/.//example.com", "/account"],
  ["https://example.com", "/account"],
])("after login, next=%s leads to %s", async (next, location) => {
  const answer = await new Client(site).submit(`/login?${new URLSearchParams({ next })}`, {
    email_or_username: "maya",
    password: PASSWORD,
  });
  expect(answer.headers.get("Location")).toBe(location);
});
