import { beforeEach, expect, test } from "vitest";
import { postComment } from "~/domain/reviews/comments.server";
import { commentForm, verdictForm } from "~/domain/reviews/forms";
import { closeReview, createReview } from "~/domain/reviews/links.server";
import { queueReminders, recipientByToken, setEmails } from "~/domain/reviews/mailing.server";
import { guestPath } from "~/domain/reviews/records.server";
import { ownerSeat, seatByLink } from "~/domain/reviews/seats.server";
import { giveVerdict } from "~/domain/reviews/verdicts.server";
import { describePin } from "~/domain/reviews/views";
import { markSeen, threadsAt } from "~/domain/reviews/views.server";
import { runJobs } from "~/jobs/runner.server";
import { db } from "~/platform/database.server";
import { DAY, MINUTE } from "~/platform/format";
import { comments } from "~/platform/schema/reviews";
import { newMember, newProject, queuedJobs, refusalOf, stopClock, VISITOR } from "../support/domain";
import { mailForFile } from "../support/mail";
import { siteForEachTest } from "../support/site";

const mail = await mailForFile();
siteForEachTest(mail.settings);
const mailTokenIn = ({ text }) => /review-mail\/(\w+)/.exec(text)[1];
let advance = null;

beforeEach(() => {
  mail.reset();
  advance = stopClock();
});

/** What is sent once this much time has passed. */
async function mailAfter(ms) {
  advance(ms);
  await runJobs();
  return mail.mailbox.splice(0);
}

async function reviewed(dueAt = null) {
  const owner = newMember();
  const id = createReview(owner, await newProject(owner), { label: "Acme", note: "", due_at: dueAt });
  const token = guestPath(id).slice(3);
  const seat = (who) => (who === "owner" ? ownerSeat(owner, id) : seatByLink(VISITOR, token, who));
  const say = async (who, fields) => {
    advance(1);
    await postComment(() => seat(who), commentForm.parse({ name: who, comment: "Too long", ...fields }));
    return threadsAt(seat("owner")).at(-1).id;
  };
  const join = async (who) => {
    const thread = await say(who, { email: `${who}@example.com` });
    setEmails(recipientByToken(mailTokenIn((await mailAfter(0))[0])), true);
    return thread;
  };
  return { owner, id, token, seat, say, join };
}

test("the owner gets one digest of what they have not seen", async () => {
  const { owner, seat, say } = await reviewed();
  await say("grace", { comment: "Already read" });
  markSeen(seat("owner"));
  await say("grace", { comment: "First\nBcc: a@example.com" });
  await say("ravi", { comment: "Second" });
  advance(1);
  giveVerdict(seat("ravi"), verdictForm.parse({ outcome: "approved" }));
  await say("owner", { comment: "My own" });
  expect(await mailAfter(MINUTE)).toEqual([]);

  const [digest, ...more] = await mailAfter(10 * MINUTE);
  expect([digest.to, more]).toEqual([owner.member.email, []]);
  expect(digest.text).toMatch(/ravi finished version 1: Approved.*> First\s+> Bcc.*> Second/s);
  expect(digest.text).not.toMatch(/Already read|My own/);
  expect(digest.text).toContain("List-Unsubscribe-Post: List-Unsubscribe=One-Click");

  setEmails(recipientByToken(mailTokenIn(digest)), false);
  await say("grace");
  expect(await mailAfter(DAY)).toEqual([]);
});

test("a guest gets replies only at an address that has been confirmed, until they stop them", async () => {
  const { token, say } = await reviewed();
  const toGrace = async (ms) => (await mailAfter(ms)).filter(({ to }) => to.startsWith("grace"));
  const thread = await say("grace", { name: "Buy pills", email: "Grace@Example.com " });
  const [asking] = await toGrace(0);
  expect(asking.text).not.toMatch(new RegExp(`${token}|pills`));
  await say("owner", { thread, comment: "Shortened" });
  await say("ravi", { comment: "Another thread" });
  expect(await toGrace(DAY)).toEqual([]);

  setEmails(recipientByToken(mailTokenIn(asking)), true);
  const [digest] = await toGrace(11 * MINUTE);
  expect(digest.text).toMatch(new RegExp(`> Shortened.*/r/${token}`, "s"));
  expect(digest.text).not.toContain("Another thread");

  setEmails(recipientByToken(mailTokenIn(digest)), false);
  await say("owner", { thread });
  expect(await toGrace(DAY)).toEqual([]);

  await say("grace", { email: "someone-else@example.com" });
  expect((await refusalOf(() => recipientByToken(mailTokenIn(asking)))).status).toBe(410);
});

test("an address is forgotten when it is cleared, but not by a tab that never showed it", async () => {
  const { seat, say, join } = await reviewed();
  await join("grace");
  await say("grace", { email: "", had_no_email: "on" });
  expect(seat("grace").reviewer.email).toBe("grace@example.com");
  await say("grace", { email: "" });
  expect(seat("grace").reviewer.email).toBe("");
});

test("one address is asked to confirm only a few times a day", async () => {
  const { say } = await reviewed();
  for (let guest = 0; guest < 8; guest++) await say(`guest ${guest}`, { email: "rae@example.com" });
  expect(await mailAfter(0)).toHaveLength(5);
});

test("a reminder goes once before the due date, to those who have not finished", async () => {
  const { owner, id, seat, join, say } = await reviewed(new Date(Date.now() + 5 * DAY));
  const thread = await join("grace");
  await join("ravi");
  giveVerdict(seat("ravi"), verdictForm.parse({ outcome: "needs_changes" }));
  const remindedAfter = async (ms) => {
    await mailAfter(ms);
    queueReminders();
    return (await mailAfter(0)).map(({ to }) => to).sort();
  };
  expect(await remindedAfter(DAY)).toEqual([]);
  advance(2.5 * DAY);
  queueReminders();
  expect((await mailAfter(0)).map(({ to }) => to).sort()).toEqual(["grace@example.com", owner.member.email]);
  expect(await remindedAfter(DAY)).toEqual([]);

  await say("owner", { thread });
  closeReview(owner, id);
  expect(await mailAfter(DAY)).toEqual([]);
  expect(queuedJobs().filter(({ kind }) => kind.startsWith("email"))).toEqual([]);
});

test("a link holds a thousand comments", async () => {
  const { id, say } = await reviewed();
  const rows = Array.from({ length: 999 }, (_, n) => ({ id: `c${n}`, reviewId: id, name: "A", text: "B", version: 1 }));
  db().insert(comments).values(rows).run();
  await say("grace");
  expect((await refusalOf(() => say("grace"))).message).toContain("1,000 comments");
});

test.each([
  [{ seconds: 0 }, "Clip, 0:00"],
  [{ seconds: 75 }, "Clip, 1:15"],
  [{ seconds: 615 }, "Clip, 10:15"],
  [{ seconds: 3675 }, "Clip, 1:01:15"],
  [{ page: 3 }, "Clip, page 3"],
])("a pin with %o reads %s", (detail, text) => {
  expect(describePin({ place: "piece:a", title: "Clip", ...detail })).toBe(text);
});
