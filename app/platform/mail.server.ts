import { config, siteUrl } from "./config.server";
import { PermanentFailure } from "./jobs.server";

export interface Mail {
  fromName: string;
  to: string;
  replyTo?: string;
  subject: string;
  /** Mail is plain text, so nothing that a user typed can become markup. */
  text: string;
  /** An address that stops such mail when it is posted to, as RFC 8058 describes. */
  stopUrl?: string;
}

const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

export function mailIsSetUp(): boolean {
  return config().smtpUrl !== undefined;
}

/** A request's Host header must never decide where an emailed link leads, so without APP_URL none is sent. */
export function canEmailLinks(): boolean {
  return mailIsSetUp() && config().appUrl !== undefined;
}

export async function sendMail({ fromName, to, replyTo, stopUrl, ...mail }: Mail): Promise<void> {
  const from = config().mailFrom ?? { name: fromName, address: `no-reply@${new URL(siteUrl()).hostname}` };
  await (await transport())
    .sendMail({
      from,
      to: { name: "", address: to },
      replyTo: replyTo && { name: "", address: replyTo },
      headers: stopUrl
        ? { "List-Unsubscribe": `<${stopUrl}>`, "List-Unsubscribe-Post": "List-Unsubscribe=One-Click" }
        : {},
      ...mail,
    })
    .catch((error) => {
      const isUnknownAddress = error.command === "RCPT TO" && [550, 551, 553].includes(error.responseCode);
      throw isUnknownAddress ? new PermanentFailure(error.message) : error;
    });
}

/** Rejects if the mail server cannot be reached, or refuses the login. */
export async function checkMail(): Promise<void> {
  await (await transport()).verify();
}

async function transport() {
  if (!mailIsSetUp()) throw new Error("SMTP_URL is not set.");
  const { createTransport } = await import("nodemailer");
  const url = new URL(config().smtpUrl ?? "");
  for (const [option, ms] of Object.entries(TIMEOUTS))
    if (!url.searchParams.has(option)) url.searchParams.set(option, String(ms));
  return createTransport(url.href);
}
