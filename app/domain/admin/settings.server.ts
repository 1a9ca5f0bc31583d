import { z } from "zod";
import { db, transaction } from "~/platform/database.server";
import { formatCount, quoted } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import { settings } from "~/platform/schema/site";
import { findMember, homeMember } from "../accounts/members.server";
import type { MemberViewer } from "../accounts/viewer";
import { logAdminAction } from "../audit/log.server";
import { line, oneOf, requiredLine } from "../fields";
import type { SavedForm } from "../revisions.server";
import type { SiteSettings } from "../settings/settings.server";
import { siteSettings } from "../settings/settings.server";
import { followBackupSchedule } from "./backup-schedule.server";

const LABELS = {
  site_name: "site name",
  sign_up: "sign-up",
  upload_limit_mb: "upload limit",
  quota_mb: "storage quota",
  project_limit: "project limit",
  backup_schedule: "backup schedule",
  backups_kept: "number of backups to keep",
  home_member_id: "home page",
};

function megabytes(label: string, max: number) {
  return line(label, 20)
    .transform((text) => Number(text.replace(/\s*mb$/i, "").replace(/[, ](?=\d{3}\b)/g, "")) || 0)
    .refine(
      (size) => Number.isInteger(size) && size >= 1 && size <= max,
      `${label} must be a whole number of megabytes, from 1 to ${formatCount(max)}.`,
    );
}

/** Blank keeps the number as it is. */
function optionalCount(label: string, max: number) {
  return line(label, 20)
    .transform((text) => (text ? Number(text.replace(/[, ](?=\d{3}\b)/g, "")) : undefined))
    .refine(
      (count) => count === undefined || (Number.isInteger(count) && count >= 1 && count <= max),
      `${label} must be a whole number from 1 to ${formatCount(max)}.`,
    );
}

export const settingsForm = z.object({
  site_name: requiredLine("Site name", 60),
  sign_up: oneOf("Sign-up", ["open", "invitation", "closed"], "open"),
  upload_limit_mb: megabytes("Upload limit", 2048),
  quota_mb: megabytes("Storage quota", 10_000_000),
  project_limit: optionalCount("Project limit", 10_000),
  /** Scripts that were written before there was a schedule do not send it, and must not turn it off. */
  backup_schedule: oneOf("Backup schedule", ["", "off", "daily", "weekly"], "").transform((one) => one || undefined),
  backups_kept: optionalCount("The number of backups to keep", 100),
  home_username: line("Home page", 254),
});

export function saveSettings(
  viewer: MemberViewer,
  { home_username: username, ...rest }: z.output<typeof settingsForm>,
): void {
  const home = username ? findMember(username.replace(/^@/, "")) : undefined;
  if (username && !home)
    throw new Refusal(`No member has the username ${quoted(username)}.`, { field: "home_username" });

  const [before, after] = [siteSettings(), { ...rest, home_member_id: home?.id ?? "" }];
  transaction(() => {
    for (const name of Object.keys(LABELS) as (keyof SiteSettings)[]) {
      const value = after[name];
      if (value === undefined || value === before[name]) continue;
      db().insert(settings).values({ name, value }).onConflictDoUpdate({ target: settings.name, set: { value } }).run();
      logAdminAction(
        viewer,
        `Set the ${LABELS[name]} to ${quoted(name === "home_member_id" ? (home?.username ?? "the landing page") : String(value))}`,
      );
    }
    followBackupSchedule();
  });
}

export function savedSettings(): SavedForm {
  const { home_member_id: _id, ...values } = siteSettings();
  return { id: "settings", values: { ...values, home_username: homeMember()?.username ?? "" } };
}
