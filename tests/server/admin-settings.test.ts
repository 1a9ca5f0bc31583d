import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { SMTPServer } from "smtp-server";
import { expect, onTestFinished, test } from "vitest";
import { freePorts } from "../../scripts/support/site";
import { mailForFile } from "../support/mail";
import { Client, start } from "../support/server";

const mail = await mailForFile();
const OLDER_FORM = { site_name: "Folio", upload_limit_mb: "100", quota_mb: "2048" };
const textOf = ({ text }) => text.replaceAll("<!-- -->", "");
const adminOf = async (settings) => Client.admin(await start(settings));
const sendTest = (admin, email = "ada@example.com") => admin.submit("/admin/settings", { intent: "test-email", email });

test("a form without the backup fields keeps them, and wrong values are named", async () => {
  const admin = await adminOf();
  const save = (fields) => admin.submit("/admin/settings", { ...OLDER_FORM, ...fields });
  await save({ backup_schedule: "weekly", backups_kept: "9" });
  expect((await save({ site_name: "Renamed" })).status).toBe(303);
  expect((await save({ backup_schedule: "hourly" })).text).toContain("must be off, daily or weekly");
  for (const backups_kept of ["0", "101", "1.5", "few"])
    expect((await save({ backups_kept })).text).toContain("whole number from 1 to 100.");
  expect(textOf(await admin.get("/admin/backups"))).toContain("Weekly, keeping 9");
});

test("the dashboard warns of a backup that failed, and the backups page says why", async () => {
  const admin = await adminOf();
  writeFileSync(join(admin.site.dataDir, "backups"), "A file in the folder's place");
  await admin.submit("/admin/backups", { intent: "start" });
  await expect.poll(async () => (await admin.get("/admin")).text, { timeout: 30_000 }).toContain("A backup failed");
  expect((await admin.get("/admin/backups")).text).toContain("because a file is in the way");
});

test("a test email shows the mail server's answer, and only five are sent in a row", async () => {
  const admin = await adminOf(mail.settings);
  expect((await sendTest(admin, "ada")).text).toContain("Enter an email address");
  expect(textOf(await sendTest(admin))).toMatch(/accepted a test email to ada@example.com, and said “250 /);
  mail.unknownAddress = "nobody@example.com";
  expect((await sendTest(admin, mail.unknownAddress)).text).toMatch(/refused that address.*550 No such user/);
  for (let n = 0; n < 3; n++) await sendTest(admin);
  expect(await sendTest(admin)).toMatchObject({ status: 429, text: expect.stringContaining("Too many test emails") });
  expect(mail.mailbox.map(({ to }) => to)).toEqual(Array(4).fill("ada@example.com"));
});

test("a refused login is shown without the password, even if the mail server quotes it", async () => {
  const base64 = Buffer.from("\0site\0s3cret/word").toString("base64");
  const smtp = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ password }, _session, done) => done(new Error(`Wrong: ${password} ${base64}`)),
  });
  await once(smtp.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => smtp.close());
  const admin = await adminOf({ SMTP_URL: `smtp://site:s3cret%2Fword@127.0.0.1:${smtp.server.address().port}` });
  const { text } = await sendTest(admin);
  expect(text).toMatch(/refused the login.*535 Wrong: \(the password\) \(the password\)/);
  for (const secret of ["s3cret", base64]) expect(text).not.toContain(secret);
});

test.each([
  ["there is no mail server", async () => ({}), /SMTP_URL is not set, so this site sends no email/],
  [
    "nothing listens",
    async () => ({ SMTP_URL: `smtp://127.0.0.1:${await freePorts(1)}` }),
    /could not be reached.*ECONNREFUSED/,
  ],
  [
    "the port has no TLS",
    async () => ({ SMTP_URL: mail.settings.SMTP_URL.replace("smtp:", "smtps:") }),
    /does not start with TLS/,
  ],
])("a test email says so when %s", async (_when, settings, cause) => {
  expect(await sendTest(await adminOf(await settings()))).toMatchObject({
    status: 422,
    text: expect.stringMatching(cause),
  });
});
