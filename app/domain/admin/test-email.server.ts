import { z } from "zod";
import { MINUTE } from "~/platform/format";
import { deliver, describeMailFailure, mailIsSetUp } from "~/platform/mail.server";
import { rateLimiter } from "~/platform/rate-limiter.server";
import { Refusal } from "~/platform/refusal";
import { emailField } from "../accounts/forms";
import type { MemberViewer } from "../accounts/viewer";
import { logAdminAction } from "../audit/log.server";
import { siteSettings } from "../settings/settings.server";

export const testEmailForm = z.object({ email: emailField });

/** For the whole site, since it is the mail server's patience that runs out. */
const limiter = rateLimiter(5, 10 * MINUTE);

/** It is not queued, because the admin is waiting for the mail server's answer, which it returns. */
export async function sendTestEmail(viewer: MemberViewer, to: string): Promise<string> {
  if (!mailIsSetUp()) throw new Refusal("SMTP_URL is not set, so this site sends no email. Set it, and restart.");
  await refuseIfTooMany();
  logAdminAction(viewer, `Tried a test email to ${to}`);
  const { site_name: site } = siteSettings();
  return deliver({
    fromName: site,
    to,
    subject: `A test email from ${site}`,
    text: `${viewer.member.username} sent this from the settings of ${site}, to check that its email arrives. It does.\n`,
  }).catch((error) => {
    throw new Refusal(`The test email was not sent. ${describeMailFailure(error)}`);
  });
}

async function refuseIfTooMany(): Promise<void> {
  const { consumedPoints, msBeforeNext } = await limiter().penalty("site");
  if (consumedPoints <= limiter().points) return;
  const minutes = Math.ceil(msBeforeNext / MINUTE);
  throw new Refusal(`Too many test emails. Try again in ${minutes} ${minutes === 1 ? "minute" : "minutes"}.`, {
    status: 429,
    retryAfterSeconds: Math.ceil(msBeforeNext / 1000),
  });
}
