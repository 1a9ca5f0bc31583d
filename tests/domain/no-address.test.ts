import { beforeEach, expect, test } from "vitest";
import { memberToReset, requestPasswordReset } from "~/domain/accounts/recovery.server";
import { answerRequest } from "~/domain/messages/answers.server";
import { createMessage, readInbox } from "~/domain/messages/inbox.server";
import { siteExportSummary } from "~/domain/transfer/portability.server";
import { runJobs } from "~/jobs/runner.server";
import { siteExport } from "~/static-site/site";
import { newMember, newProject } from "../support/domain";
import { mailForFile } from "../support/mail";
import { plainCourse, tincan } from "../support/packages";
import { siteForEachTest } from "../support/site";
import { publish } from "../support/uploads";

const mail = await mailForFile();
siteForEachTest({ SMTP_URL: mail.settings.SMTP_URL });
beforeEach(() => mail.reset());

test("without APP_URL a message is emailed with no link, and its answer is left for the member to send", async () => {
  const owner = newMember();
  await createMessage(owner.member.id, await newProject(owner), { name: "Rae", email: "rae@example.com", message: "" });
  expect(await answerRequest(owner, readInbox(owner, 1).data[0].id)).toBe("created");
  await runJobs();
  expect(mail.mailbox.map(({ to, text }) => [to, text.includes("http")])).toEqual([[owner.member.email, false]]);
});

test("without APP_URL a reset email holds a code", async () => {
  const { member } = newMember();
  await requestPasswordReset(member.username);
  await runJobs();
  const [{ text }] = mail.mailbox;
  expect(text).not.toContain("http");
  expect(memberToReset(/hour:\s+(\S+)/.exec(text)[1]).id).toBe(member.id);
});

test("without APP_URL an exported xAPI project has no link back, and its owner is told", async () => {
  const { owner } = await publish({ title: "Quiz", course: plainCourse({ "tincan.xml": tincan() }) });
  const page = (await siteExport(owner.member.id, undefined)).get("quiz.html").text();
  expect(page).toContain("does not play here");
  expect(page).not.toMatch(/href="http/);
  expect((await siteExportSummary(owner.member.id)).warnings[0].reason).toContain("cannot link back");
});
