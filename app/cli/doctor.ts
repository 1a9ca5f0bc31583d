import { accessSync, constants, existsSync } from "node:fs";
import type Sqlite from "better-sqlite3";
import { siteWarnings } from "~/domain/admin/warnings.server";
import { missingFolders, passesIntegrityCheck } from "~/platform/backups/contents.server";
import { describeBrokenRestore, interruptedRestore, stagingFolders } from "~/platform/backups/swap.server";
import { config, siteUrl } from "~/platform/config.server";
import { databasePath, readOnly } from "~/platform/database.server";
import { formatList } from "~/platform/format";
import { friendlyErrorMessage } from "~/platform/friendly-errors";
import { isLocked } from "~/platform/locks.server";
import { checkMail, describeMailFailure, mailIsSetUp } from "~/platform/mail.server";
import { schemaState } from "~/platform/migrations.server";
import { roomIn } from "~/platform/reserve-file.server";

type Finding = [level: "ok" | "warning" | "problem", text: string];

/** Changes no data. Exits with 1 if it finds a problem; warnings alone do not count. */
export async function doctor(): Promise<void> {
  const { dataDir, uploadsDir, contentUrl } = config();
  const findings: Finding[] = [
    ["ok", "The settings are valid."],
    ...(await attempt(() => [dataDir, uploadsDir].filter(existsSync).map(checkFolder))),
    ...(await attempt(checkData)),
    ...(mailIsSetUp() ? await attempt(checkMailServer) : []),
    ...siteWarnings({ app: siteUrl(), content: contentUrl ?? siteUrl() }).map((text): Finding => ["warning", text]),
  ];
  for (const [level, text] of findings) console.log(`${level.padEnd(8)} ${text}`);
  if (findings.some(([level]) => level === "problem")) process.exitCode = 1;
}

async function attempt(check: () => Finding[] | Promise<Finding[]>): Promise<Finding[]> {
  try {
    return await check();
  } catch (error) {
    return [["problem", friendlyErrorMessage(error) ?? String(error)]];
  }
}

function checkFolder(folder: string): Finding {
  accessSync(folder, constants.R_OK | constants.W_OK);
  const { free, margin } = roomIn(folder);
  if (free < margin) return ["problem", `The disk that holds ${folder} is full.`];
  return ["ok", `${folder} can be written.`];
}

function checkData(): Finding[] {
  const restore = interruptedRestore();
  if (restore === "broken") return [["problem", describeBrokenRestore()]];
  if (restore === "journalled")
    return [["problem", "A restore was interrupted. The next start will finish it, given the same UPLOADS_DIR."]];
  if (!existsSync(databasePath()))
    return [["warning", `There is no database in ${config().dataDir} yet. The first start makes one.`]];

  const findings = readOnly(databasePath(), checkDatabase);
  if (!restore) return findings;
  const folders = Object.values(stagingFolders()).filter(existsSync).join(" and ");
  const advice = `A restore was interrupted, so this may not be the site that you meant to restore. Restore again, or delete ${folders}.`;
  return [...findings, ["warning", advice]];
}

function checkDatabase(database: Sqlite.Database): Finding[] {
  if (!passesIntegrityCheck(database)) return [["problem", "The database is damaged. Restore a backup."]];
  const state = schemaState(database);
  if (state === "newer")
    return [["problem", "The database was written by a newer version of Coursefolio. Install that version."]];
  if (state !== "current")
    return [["warning", "The database is sound. The next start will copy it aside and upgrade it."]];

  const missing = missingFolders(database);
  const hasAdmin = database.prepare("select 1 from users where role = 'admin'").get();
  return [
    ["ok", `The database is sound and up to date. The site is ${isLocked("server") ? "running" : "not running"}.`],
    missing.length > 0
      ? ["problem", `Uploads are missing: ${formatList(missing)}. Check UPLOADS_DIR, or restore a backup.`]
      : ["ok", "Every upload has its folder."],
    hasAdmin
      ? ["ok", "The site has an admin."]
      : ["warning", "The site has no admin. Open the link that it prints at start, or run “coursefolio admin create”."],
  ];
}

function checkMailServer(): Promise<Finding[]> {
  return checkMail().then(
    () => [["ok", "The mail server answers."]],
    (error) => [["problem", `The mail server in SMTP_URL cannot be used. ${describeMailFailure(error)}`]],
  );
}
