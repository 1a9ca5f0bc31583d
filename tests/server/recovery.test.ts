import { expect, test } from "vitest";
import { mailForFile } from "../support/mail";
import { Client, PASSWORD, publish, raw, siteForFile, start, storedFiles } from "../support/server";

const { mailbox, settings } = await mailForFile();
const site = siteForFile(settings);
const withoutAddress = siteForFile({ SMTP_URL: settings.SMTP_URL });
const NEW = { new_password: "a new password", new_password_confirmation: "a new password" };
const mailFor = (member) => mailbox.filter(({ to }) => to === member.email);
const logIn = async (name, password, at = site) =>
  (await new Client(at).post("/api/login", { email_or_username: name, password })).status;

async function emailedLink(member) {
  await new Client(site).submit("/forgot-password", { email_or_username: member.email.toUpperCase() });
  await expect.poll(() => mailFor(member).length, { timeout: 15_000 }).toBe(1);
  return /http:\/\/folio\.test(\/reset-password\?token=[\w-]+)/.exec(mailFor(member)[0].text)[1];
}

test("an emailed link resets the password once, and ends old sessions", async () => {
  const member = await Client.member(site);
  const link = await emailedLink(member);
  expect((await new Client(site).get(link)).status).toBe(200);
  const uses = await Promise.all([1, 2].map(() => new Client(site).submit(link, NEW)));
  expect(uses.map(({ status }) => status).sort()).toEqual([303, 410]);
  expect([
    await logIn(member.email, PASSWORD),
    await logIn(member.email, NEW.new_password),
    (await member.get("/api/profile")).status,
  ]).toEqual([401, 200, 401]);
  expect(site.output()).not.toContain(link.split("=")[1]);
});

test("the answer is the same for anyone, and one inbox cannot be flooded", async () => {
  const [member, last] = [await Client.member(site), await Client.member(site)];
  const answers = new Set();
  for (const name of ["nobody@example.com", ...Array(5).fill(member.email)]) {
    const visitor = new Client(site);
    const { status } = await visitor.submit("/forgot-password", { email_or_username: name });
    answers.add(`${status} ${/If that account exists[^<]*/.exec((await visitor.get("/forgot-password")).text)[0]}`);
  }
  await emailedLink(last);
  await expect.poll(() => mailFor(member).length, { timeout: 15_000 }).toBe(3);
  expect(answers.size).toBe(1);
});

test("changing email needs the password, and closes links sent to the old address", async () => {
  const member = await Client.member(site);
  const link = await emailedLink(member);
  const change = (current_password) =>
    member.submit("/account/settings", { intent: "email", email: " New@Example.com", current_password });
  expect([(await change("wrong")).status, (await change(PASSWORD)).status]).toEqual([403, 303]);
  expect([await logIn("new@example.com", PASSWORD), (await member.get(link)).status]).toEqual([200, 410]);
});

test("a member deletes their account, files and all", async () => {
  const before = storedFiles(site);
  const { owner, root } = await publish(site);
  await owner.submit("/account/settings", { intent: "delete", current_password: PASSWORD });
  expect([storedFiles(site), await logIn(owner.email, PASSWORD), (await raw(`${root}a.js`)).status]).toEqual([
    before,
    401,
    404,
  ]);
});

test("with no mail, the page says so and an admin makes the link", async () => {
  const quiet = await start();
  const [admin, member] = [await Client.admin(quiet), await Client.member(quiet)];
  expect((await member.get("/forgot-password")).text).toContain("Email is not set up on this site");
  const [link] = /\/reset-password\?token=[\w-]+/.exec(
    (await admin.submit(`/admin/users/${member.id}`, { intent: "reset-link" })).text,
  );
  await new Client(quiet).submit(link, NEW);
  expect(await logIn(member.username, NEW.new_password, quiet)).toBe(200);
});

test("a wrong reset code stays in its field, and the right one leads on", async () => {
  const [member, visitor] = [await Client.member(withoutAddress), new Client(withoutAddress)];
  await visitor.submit("/forgot-password", { email_or_username: member.email });
  await expect.poll(() => mailFor(member).length, { timeout: 15_000 }).toBe(1);
  const [, code] = /hour:\s+(\S+)/.exec(mailFor(member)[0].text);

  const { text } = await visitor.get(`/forgot-password?token=${code.slice(1)}`);
  expect(text).toContain("This code is wrong");
  expect(text).toContain(`value="${code.slice(1)}"`);
  const { headers } = await visitor.get(`/forgot-password?token=+${code}+`);
  expect(headers.get("Location")).toBe(`/reset-password?token=${code}`);
  expect(withoutAddress.output()).not.toContain(code);
});
