import { config } from "~/platform/config.server";
import { DAY, HOUR } from "~/platform/format";
import { enqueue } from "~/platform/jobs.server";
import { sendMail } from "~/platform/mail.server";
import { Refusal } from "~/platform/refusal";
import { logAdminAction } from "../audit/log.server";
import { siteSettings } from "../settings/settings.server";
import { setPassword } from "./credentials.server";
import { mayEmail } from "./email-limits.server";
import { deleteLink, findActiveLink, issueLink } from "./links.server";
import { findMember, findMemberById } from "./members.server";
import { getAccount } from "./records.server";
import type { Member, MemberViewer } from "./viewer";

/** It does the same work whether or not the account exists, so neither the response nor its timing tells. */
export async function requestPasswordReset(emailOrUsername: string): Promise<void> {
  const memberId = findMember(emailOrUsername)?.id ?? null;
  const isAllowed = await mayEmail("reset", memberId ?? "");
  enqueue("email-reset-link", { memberId: isAllowed ? memberId : null });
}

/** The link is made as the email is sent, so its hour starts then. */
export async function emailResetLink({ memberId }: { memberId: string | null }): Promise<void> {
  const member = findMemberById(memberId ?? "");
  if (!member) return;
  const { site_name: site } = siteSettings();
  const token = issueLink("reset", HOUR, member.id);
  const { appUrl } = config();
  const step = appUrl
    ? `open this link within an hour:\n\n${resetUrl(appUrl, token)}`
    : `paste this code into its “Forgot your password?” page within an hour:\n\n${token}`;
  const text = `Someone asked to reset the password of ${member.username} at ${site}. To choose a new one, ${step}\n\nIt works once. If you did not ask for it, you need do nothing.\n`;
  try {
    await sendMail({ fromName: site, to: member.email, subject: `Reset your ${site} password`, text });
  } catch (error) {
    deleteLink(token);
    throw error;
  }
}

/** For an admin to pass on, where the site sends no mail. */
export function makeResetLink(viewer: MemberViewer, memberId: string): string {
  const { id, username } = getAccount(memberId);
  logAdminAction(viewer, `Made a password reset link for ${username}`);
  return resetUrl(viewer.origins.app, issueLink("reset", DAY, id));
}

export function memberToReset(token: string): Member {
  const member = findMemberById(findActiveLink("reset", token)?.userId ?? "");
  if (!member)
    throw new Refusal("This reset link is invalid, used or expired. Ask for a new one from the login page.", {
      status: 410,
    });
  return member;
}

export async function resetPassword(token: string, password: string): Promise<Member> {
  const member = memberToReset(token);
  await setPassword(member.id, password, { provided: () => memberToReset(token) });
  return member;
}

function resetUrl(origin: string, token: string): string {
  return `${origin}/reset-password?token=${token}`;
}
