import { isIP } from "node:net";
import { resolve } from "node:path";
import proxyAddr from "proxy-addr";
import { z } from "zod";
import { MB } from "./format";
import { Refusal } from "./refusal";

export interface Config {
  host: string | undefined;
  port: number;
  contentPort: number;
  appUrl: string | undefined;
  /** May hold a `*` in its first label, which stands for one origin per package. */
  contentUrl: string | undefined;
  /** Whether the address at this hop (0 is the socket's peer) is a proxy of the site's own. */
  trustsProxy: (address: string, hop: number) => boolean;
  isBehindProxy: boolean;
  smtpUrl: string | undefined;
  mailFrom: string | undefined;
  dataDir: string;
  uploadsDir: string;
  /** Zero turns the page cache off. */
  pageCacheBytes: number;
  /** Without them, the system's are asked. */
  dnsServers: string[] | undefined;
}

let current: Config | undefined;

/** The open site's settings, or else the environment's. */
export function config(): Config {
  current ??= readConfig(process.env);
  return current;
}

export function setConfig(settings: Config | undefined): void {
  current = settings;
}

/** For what is printed to the site's host. A link that leaves this machine uses `appUrl`, or is left out. */
export function siteUrl(): string {
  return config().appUrl ?? `http://localhost:${config().port}`;
}

const portMessage = "must be a whole number from 1 to 65535";
const port = z
  .string()
  .regex(/^\d+$/, portMessage)
  .transform(Number)
  .pipe(z.number().min(1, portMessage).max(65535, portMessage));

const settings = z.object({
  HOST: z.string().optional(),
  PORT: port.default(3000),
  CONTENT_PORT: port.optional(),
  APP_URL: parsedBy(
    (value) => originOf(value, false),
    "must be an address with no path, such as https://folio.example.com",
  ),
  CONTENT_URL: parsedBy(
    (value) => originOf(value, true),
    "must be an address with no path, such as https://content.example.com or https://*.content.example.com",
  ),
  TRUST_PROXY: parsedBy(proxyTrust, "must be true, false, the number of proxies, or a list of their addresses"),
  SMTP_URL: parsedBy(
    (value) => (/^smtps?:\/\/./.test(value) && URL.parse(value)?.hostname ? value : undefined),
    "must be an address such as smtps://user:password@mail.example.com",
  ),
  MAIL_FROM: z
    .string()
    .regex(/^[^\r\n]*\S@\S[^\r\n]*$/, "must be an email address")
    .optional(),
  DATA_DIR: z.string().default("data"),
  UPLOADS_DIR: z.string().default("uploads"),
  PAGE_CACHE_MB: parsedBy(
    (value) => (/^\d{1,4}$/.test(value) ? Number(value) : undefined),
    "must be a whole number of megabytes below 10,000, or 0 for no cache",
  ),
  DNS_SERVERS: parsedBy(dnsServers, "must be a list of addresses, such as 192.0.2.53, 192.0.2.54:5353"),
});

export function readConfig(env: Record<string, string | undefined>): Config {
  const given = Object.fromEntries(Object.keys(settings.shape).map((name) => [name, env[name]?.trim() || undefined]));
  const parsed = settings.safeParse(given);
  if (!parsed.success) {
    const problems = parsed.error.issues.map(({ path: [name], message }) => {
      // SMTP_URL may hold a password.
      return `${String(name)} ${message}.${name === "SMTP_URL" ? "" : ` It is "${given[String(name)]}".`}`;
    });
    throw new Refusal(problems.join("\n"));
  }

  const { data } = parsed;
  return checkConsistency({
    host: data.HOST,
    port: data.PORT,
    contentPort: data.CONTENT_PORT ?? data.PORT + 1,
    appUrl: data.APP_URL,
    contentUrl: data.CONTENT_URL,
    trustsProxy: data.TRUST_PROXY ?? (() => false),
    isBehindProxy: data.TRUST_PROXY !== undefined,
    smtpUrl: data.SMTP_URL,
    mailFrom: data.MAIL_FROM,
    dataDir: resolve(data.DATA_DIR),
    uploadsDir: resolve(data.UPLOADS_DIR),
    pageCacheBytes: (data.PAGE_CACHE_MB ?? 32) * MB,
    dnsServers: data.DNS_SERVERS,
  });
}

function checkConsistency(whole: Config): Config {
  if (whole.contentPort === whole.port || whole.contentPort > 65535) {
    throw new Refusal(`CONTENT_PORT must be a second port, other than PORT (${whole.port}) and at most 65535.`);
  }
  if (whole.appUrl && whole.appUrl === whole.contentUrl) {
    throw new Refusal(
      "CONTENT_URL must differ from APP_URL: on the app's own address a course could act as its viewer.",
    );
  }
  if (whole.appUrl?.startsWith("https:") && whole.contentUrl?.startsWith("http:")) {
    throw new Refusal("CONTENT_URL must use https when APP_URL does, or browsers will block every course and image.");
  }
  return whole;
}

function parsedBy<Value>(parse: (value: string) => Value | undefined, message: string) {
  return z
    .string()
    .transform((value, context): Value => {
      const parsed = parse(value);
      if (parsed !== undefined) return parsed;
      context.addIssue({ code: "custom", message });
      return z.NEVER;
    })
    .optional();
}

function originOf(value: string, allowWildcard: boolean): string | undefined {
  const url = URL.parse(value);
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`) return undefined;
  if (!url.hostname.includes("*")) return url.origin;
  return allowWildcard && /^[^.*]*\*[^.*]*\.[^*]+$/.test(url.hostname) ? url.origin : undefined;
}

function proxyTrust(value: string): Config["trustsProxy"] | undefined {
  if (/^(false|no|off)$/i.test(value)) return () => false;
  if (/^(true|yes|on)$/i.test(value)) return (_address, hop) => hop < 1;
  if (/^\d+$/.test(value)) return (_address, hop) => hop < Number(value);
  try {
    return proxyAddr.compile(value.split(/[\s,]+/));
  } catch {
    return undefined;
  }
}

function dnsServers(value: string): string[] | undefined {
  const servers = value.split(/[\s,]+/).filter(Boolean);
  const isServer = (server: string): boolean => {
    const url = URL.parse(`dns://${server}`);
    return (
      isIP(server) > 0 || (url?.host === server && url.port !== "0" && isIP(url.hostname.replace(/[[\]]/g, "")) > 0)
    );
  };
  return servers.length > 0 && servers.every(isServer) ? servers : undefined;
}

export function isLoopback(origin: string): boolean {
  return /^((.+\.)?localhost|127\.[\d.]+|\[::1\])$/.test(new URL(origin).hostname);
}
