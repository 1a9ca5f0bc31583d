import { prepared } from "~/platform/database.server";
import { settings } from "~/platform/schema/site";

const DEFAULTS = {
  site_name: "Coursefolio",
  sign_up: "open" as "open" | "invitation" | "closed",
  upload_limit_mb: 100,
  quota_mb: 2048,
  project_limit: 1000,
  backup_schedule: "off" as "off" | "daily" | "weekly",
  backups_kept: 3,
  /** An id, since a deleted member's username may be taken by someone else. */
  home_member_id: "",
};

export type SiteSettings = typeof DEFAULTS;

const stored = prepared((database) => database.select().from(settings).prepare());

export function siteSettings(): SiteSettings {
  return {
    ...DEFAULTS,
    ...Object.fromEntries(
      stored()
        .all()
        .map(({ name, value }) => [name, value]),
    ),
  };
}
