import { once } from "node:events";
import { createServer } from "node:net";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { mailForFile } from "../support/mail";
import { Client, start } from "../support/server";

const mail = await mailForFile();
const PATIENTLY = { timeout: 30_000 };
const recipients = () => mail.mailbox.map(({ to }) => to);
const writeTo = (member, query = "") =>
  new Client(member.site).submit(`/message/${member.username}${query}`, {
    name: "Rae",
    email: "rae@example.com",
    message: "Hello",
  });

beforeEach(mail.reset);

test("a message sent while the mail server is down arrives after a restart", async () => {
  const site = await start(mail.settings);
  const member = await Client.member(site);
  mail.isDown = true;
  expect((await writeTo(member)).status).toBe(303);
  await expect.poll(site.output, PATIENTLY).toContain("email-message failed");
  await site.stop("SIGKILL");

  mail.isDown = false;
  await start(site.env);
  await expect.poll(recipients, PATIENTLY).toEqual([member.email]);
});

test("no request waits for a mail server that accepts the connection and never greets", async () => {
  const connections = [];
  const silent = createServer((socket) => connections.push(socket.on("error", () => {}).resume()));
  await once(silent.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void silent.close());
  // The site would wait for an hour, so a request that waited with it would never be answered.
  const site = await start((_contentPort, port) => ({
    APP_URL: `http://localhost:${port}`,
    SMTP_URL: `smtp://127.0.0.1:${silent.address().port}?greetingTimeout=3600000&socketTimeout=3600000`,
  }));
  const owner = await Client.member(site);
  const id = await owner.createProject({ password: "open sesame" });

  expect((await writeTo(owner, `?project=${id}`)).status).toBe(303);
  await expect.poll(() => connections.length, PATIENTLY).toBe(1);
  const [, messageId] = /name="id" value="(\w+)"/.exec((await owner.get("/account/inbox")).text);
  expect((await owner.submit("/account/inbox", { intent: "answer", id: messageId })).status).toBe(303);
  expect((await owner.get("/account/inbox")).text).toContain("Emailing it to rae@example.com");
  expect((await new Client(site).submit("/forgot-password", { email_or_username: owner.email })).status).toBe(303);
  expect((await owner.delete(`/api/projects/${id}`)).status).toBe(200);
  expect(connections.map((socket) => socket.destroyed)).toEqual([false]);
});

test("the dashboard shows failed email, discards one, and tries the rest again", async () => {
  // With the site's clock stopped, no retry falls due unless the admin asks for it.
  const site = await start({ ...mail.settings, NODE_OPTIONS: "--import ./tests/support/stopped-clock.mjs" });
  const [admin, kept, dropped] = [await Client.admin(site), await Client.member(site), await Client.member(site)];
  const dashboard = async () => (await admin.get("/admin")).text;
  const failedIds = async () =>
    Array.from((await dashboard()).matchAll(/href="\/admin\?delete=(\d+)"/g), ([, id]) => id);
  mail.isDown = true;
  for (const member of [kept, dropped]) await writeTo(member);
  await expect.poll(failedIds, PATIENTLY).toHaveLength(2);
  expect(await dashboard()).toMatch(
    /Try again now.*Emailing a message to a member.*Failed once.*Down for maintenance/s,
  );

  const [newest, oldest] = await failedIds();
  expect((await admin.get(`/admin?delete=${newest}`)).text).toContain('name="intent" value="discard"');
  await admin.submit("/admin?index", { intent: "discard", id: newest });
  expect(await failedIds()).toEqual([oldest]);

  mail.isDown = false;
  await admin.submit("/admin?index", { intent: "retry" });
  await expect.poll(dashboard, PATIENTLY).toContain("No email, file removal or indexing has failed.");
  expect(recipients()).toEqual([kept.email]);
  expect((await admin.get("/admin/log")).text).toMatch(/Tried the failed jobs again.*Discarded a failed job/s);
});

test("the inbox says that an answer was emailed, and sends it again", async () => {
  const owner = await Client.member(await start(mail.settings));
  const inbox = async () => (await owner.get("/account/inbox")).text;
  await writeTo(owner, `?project=${await owner.createProject({ password: "open sesame" })}`);
  const [, id] = /name="id" value="(\w+)"/.exec(await inbox());
  await owner.submit("/account/inbox", { intent: "answer", id });
  await expect.poll(inbox, PATIENTLY).toMatch(/Emailed to rae@example\.com.*Send again/s);
  await owner.submit("/account/inbox", { intent: "resend", id });
  await expect.poll(recipients, PATIENTLY).toEqual([owner.email, "rae@example.com", "rae@example.com"]);
});
