import { unescape as percentDecode } from "node:querystring";
import { config, siteUrl } from "./config.server";
import { truncate } from "./format";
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

export async function sendMail(mail: Mail): Promise<void> {
  await deliver(mail).catch((error) => {
    const isUnknownAddress = error.command === "RCPT TO" && [550, 551, 553].includes(error.responseCode);
    const message = withoutPassword(error.message);
    throw isUnknownAddress ? new PermanentFailure(message) : new Error(message);
  });
}

/** Returns the mail server's answer. A failure is nodemailer's own error, for `describeMailFailure`. */
export async function deliver({ fromName, to, replyTo, stopUrl, ...mail }: Mail): Promise<string> {
  const from = config().mailFrom ?? { name: fromName, address: `no-reply@${new URL(siteUrl()).hostname}` };
  const { response } = await (await transport()).sendMail({
    from,
    to: { name: "", address: to },
    replyTo: replyTo && { name: "", address: replyTo },
    headers: stopUrl
      ? { "List-Unsubscribe": `<${stopUrl}>`, "List-Unsubscribe-Post": "List-Unsubscribe=One-Click" }
      : {},
    ...mail,
  });
  return withoutPassword(response);
}

/** Rejects if the mail server cannot be reached, or refuses the login. */
export async function checkMail(): Promise<void> {
  await (await transport()).verify();
}

/** The likely cause, and then the mail server's or the network's own words. */
export function describeMailFailure({ code, command, message }: Error & { code?: string; command?: string }): string {
  const causes: [boolean, string][] = [
    [code === "EAUTH", "The mail server refused the login. Check the user and password in SMTP_URL."],
    [command === "MAIL FROM", "The mail server refused the sender. Check MAIL_FROM, and the login in SMTP_URL."],
    [command === "RCPT TO", "The mail server refused that address."],
    [code === "EMESSAGE", "The mail server refused the message."],
    [code === "EDNS", "The host name in SMTP_URL was not found."],
    [/wrong version number/i.test(message), "That port does not start with TLS. Try smtp:// in place of smtps://."],
    [/certificate/i.test(message), "The mail server's certificate was not accepted."],
    [code === "ETIMEDOUT", "The mail server did not answer. Check the port, and that this server may use it."],
    [code === "ESOCKET", "The mail server could not be reached. Check the host and port in SMTP_URL."],
  ];
  const cause = causes.find(([applies]) => applies)?.[1] ?? "The mail server could not be used.";
  return `${cause} The error was “${truncate(withoutPassword(message).replace(/\s+/g, " ").trim(), 300)}”.`;
}

/** A mail server may quote the login that it refuses, in any of the forms in which it was given. */
function withoutPassword(text: string): string {
  const { username = "", password } = URL.parse(config().smtpUrl ?? "") ?? {};
  if (!password) return text;
  const [user, plain] = [percentDecode(username), percentDecode(password)];
  const encoded = [`\0${user}\0${plain}`, plain].map((login) => Buffer.from(login).toString("base64"));
  return [...encoded, password, plain].reduce((rest, secret) => rest.replaceAll(secret, "(the password)"), text);
}

async function transport() {
  if (!mailIsSetUp()) throw new Error("SMTP_URL is not set.");
  const { createTransport } = await import("nodemailer");
  const url = new URL(config().smtpUrl ?? "");
  for (const [option, ms] of Object.entries(TIMEOUTS))
    if (!url.searchParams.has(option)) url.searchParams.set(option, String(ms));
  return createTransport(url.href);
}
