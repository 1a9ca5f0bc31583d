import { beforeEach, expect, test } from "vitest";
import { setEmail } from "~/domain/accounts/credentials.server";
import { memberToReset, requestPasswordReset } from "~/domain/accounts/recovery.server";
import { failedJobs, retryFailedJobs } from "~/domain/admin/failed-jobs.server";
import { answerRequest, resendAnswer } from "~/domain/messages/answers.server";
import { createMessage, readInbox } from "~/domain/messages/inbox.server";
import { revokeShareLink } from "~/domain/sharing/links.server";
import { runJobs } from "~/jobs/runner.server";
import { db } from "~/platform/database.server";
import { DAY, HOUR, MINUTE } from "~/platform/format";
import { secretLinks } from "~/platform/schema/site";
import { newAdmin, newMember, newProject, queuedJobs, refusalOf, stopClock } from "../support/domain";
import { mailForFile } from "../support/mail";
import { siteForEachTest } from "../support/site";

const mail = await mailForFile();
const site = siteForEachTest(mail.settings);
const RAE = { name: "Rae", email: "rae@example.com", message: "Hello" };
const tokenIn = ({ text }) => /(?:token=|\/s\/)([\w-]+)/.exec(text)[1];
let advance = null;

beforeEach(() => {
  mail.reset();
  advance = stopClock();
});

/** A request for access, whose own email has been sent and cleared away. */
async function request() {
  const owner = newMember();
  await createMessage(owner.member.id, await newProject(owner, { visibility: "unlisted" }), RAE);
  await runJobs();
  mail.reset();
  const entry = () => readInbox(owner, 1).data[0];
  return { owner, id: entry().id, link: () => entry().link };
}

/** Runs the one queued job each time that it falls due, and returns the waits. */
async function retryUntilGivenUp() {
  const waits = [];
  await runJobs();
  while (queuedJobs()[0].runAt && waits.length < 30) {
    waits.push(queuedJobs()[0].runAt - Date.now());
    advance(waits.at(-1));
    await runJobs();
  }
  return waits;
}

test("a failed email is tried again within a minute, and not before it is due", async () => {
  mail.isDown = true;
  await createMessage(newMember("maya").member.id, undefined, RAE);
  await runJobs();
  mail.isDown = false;
  await runJobs();
  expect([mail.mailbox, queuedJobs()]).toMatchObject([[], [{ failures: 1 }]]);
  advance(MINUTE);
  await runJobs();
  expect([mail.mailbox, queuedJobs()]).toMatchObject([[{ to: "maya@example.com" }], []]);
});

test("retries back off, and after about two days mail is given up until an admin asks", async () => {
  const admin = newAdmin();
  mail.isDown = true;
  await createMessage(admin.member.id, undefined, RAE);
  const waits = await retryUntilGivenUp();
  expect(waits).toEqual(waits.toSorted((a, b) => a - b));
  expect([waits[0] <= MINUTE, waits.at(-1) >= HOUR]).toEqual([true, true]);
  expect(Math.round(waits.reduce((sum, wait) => sum + wait) / DAY)).toBe(2);

  mail.isDown = false;
  await site.restart();
  await runJobs();
  expect([mail.mailbox, queuedJobs()]).toMatchObject([[], [{ runAt: null }]]);
  retryFailedJobs(admin);
  await runJobs();
  expect([mail.mailbox.length, queuedJobs()]).toEqual([1, []]);
});

test("no job's payload, error or log line holds a token, even when the mail server quotes the link", async () => {
  const { owner, id } = await request();
  mail.rejectsLinks = true;
  await requestPasswordReset(owner.member.email);
  await answerRequest(owner, id);
  await runJobs();

  const failed = { lastError: expect.stringContaining("Blocked (a link)") };
  expect(queuedJobs()).toMatchObject([failed, failed]);
  expect(queuedJobs().map(({ payload }) => payload)).toEqual([{ memberId: owner.member.id }, { messageId: id }]);
  expect([mail.rejected.length, site.output()]).toEqual([2, expect.stringContaining("Blocked")]);
  expect(db().select().from(secretLinks).all()).toEqual([]);
  for (const token of mail.rejected.map(tokenIn))
    expect(JSON.stringify(queuedJobs()) + site.output()).not.toContain(token);
});

test("a reset link is made only when it is sent, and its hour starts then", async () => {
  const { member } = newMember();
  await requestPasswordReset(member.email);
  expect(db().select().from(secretLinks).all()).toEqual([]);
  advance(3 * HOUR);
  await runJobs();

  const token = tokenIn(mail.mailbox[0]);
  advance(HOUR - 1);
  expect(memberToReset(token).id).toBe(member.id);
  advance(1);
  expect((await refusalOf(() => memberToReset(token))).status).toBe(410);
});

test("a reset that is still waiting is not sent once the address has changed", async () => {
  const { member } = newMember();
  await requestPasswordReset(member.email);
  setEmail(member.id, "new@example.com");
  await runJobs();
  expect([mail.mailbox, queuedJobs()]).toEqual([[], []]);
});

test("an answer is sending and then sent, and sending it again emails the same link once more", async () => {
  const { owner, id, link } = await request();
  expect([await answerRequest(owner, id), link().email]).toEqual(["emailing", "sending"]);
  await runJobs();
  expect(link().email).toBe("sent");

  for (const _press of [1, 2]) await resendAnswer(owner, id);
  await runJobs();
  const sent = { to: RAE.email, text: expect.stringContaining(link().url) };
  expect([mail.mailbox, link().email]).toEqual([[sent, sent], "sent"]);
});

test("an answer that the mail server does not take is retrying, then failed, and can be sent again", async () => {
  const { owner, id, link } = await request();
  mail.isDown = true;
  await answerRequest(owner, id);
  await runJobs();
  expect(link().email).toBe("retrying");
  await retryUntilGivenUp();
  expect(link().email).toBe("failed");

  mail.isDown = false;
  await resendAnswer(owner, id);
  await runJobs();
  expect([link().email, mail.mailbox.length, queuedJobs()]).toEqual(["sent", 1, []]);
});

test("an answer whose link has closed is neither sent nor sent again", async () => {
  const { owner, id, link } = await request();
  await answerRequest(owner, id);
  revokeShareLink(owner, link().id);
  await runJobs();
  expect([mail.mailbox, queuedJobs()]).toEqual([[], []]);
  expect((await refusalOf(() => resendAnswer(owner, id))).message).toContain("link has closed");
});

test("on a site with no mail an answer is unsent, and sending it says why not", async () => {
  const { owner, id, link } = await request();
  await site.restart({ SMTP_URL: "" });
  expect([await answerRequest(owner, id), link().email]).toEqual(["created", "unsent"]);
  expect((await refusalOf(() => resendAnswer(owner, id))).message).toContain("not set up to email links");
});

test("an answer to an address that does not exist is given up at once, and the admin sees whose it was", async () => {
  const { owner, id, link } = await request();
  mail.unknownAddress = RAE.email;
  await answerRequest(owner, id);
  await runJobs();
  expect([link().email, failedJobs().shown]).toMatchObject(["failed", [{ to: RAE.email, nextTry: null }]]);
});
