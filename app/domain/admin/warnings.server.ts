import { lastBackupAt } from "~/platform/backups/record.server";
import { config, isLoopback } from "~/platform/config.server";
import { freeBytes } from "~/platform/disk-space.server";
import { DAY, formatBytes, GB } from "~/platform/format";
import { mailIsSetUp } from "~/platform/mail.server";
import type { Origins } from "../accounts/viewer";

/** A weekly backup takes a while to finish, and should not be called late meanwhile. */
const MAX_BACKUP_AGE = 7.5 * DAY;

/** What the site's host should put right, each with how. */
export function siteWarnings({ app, content }: Origins): string[] {
  const { appUrl, isBehindProxy, dataDir, uploadsDir } = config();
  const isPublic = !isLoopback(app);
  const free = Math.min(...[dataDir, uploadsDir].map(freeBytes));
  const backedUp = lastBackupAt();

  const checks: [boolean, string][] = [
    [
      isPublic && new URL(app).hostname === new URL(content).hostname,
      "The app and the courses share one host name, so a course can plant cookies for the app. Give CONTENT_URL a host name of its own.",
    ],
    [
      isPublic && app.startsWith("http:"),
      "The site is not served over https, so passwords cross the network unprotected. Put it behind a proxy with TLS, and set APP_URL.",
    ],
    [
      app.startsWith("https:") && !isBehindProxy,
      "TRUST_PROXY is not set, so all visitors seem to have the proxy's address and share its rate limits.",
    ],
    [
      !mailIsSetUp(),
      "SMTP_URL is not set, so members cannot reset their own passwords. An admin can make a link for them.",
    ],
    [
      mailIsSetUp() && !appUrl,
      "APP_URL is not set, so email holds no links: members must paste a code to reset a password, and send share links themselves.",
    ],
    [free < GB, `Only ${formatBytes(free)} of disk is free. Delete old backups or projects, or make the disk larger.`],
    [
      !backedUp || Date.now() - backedUp.getTime() > MAX_BACKUP_AGE,
      "No backup has been made in the last week. Schedule backups in the admin's settings or run “coursefolio backup”, and keep a copy elsewhere.",
    ],
  ];
  return checks.filter(([applies]) => applies).map(([, warning]) => warning);
}
