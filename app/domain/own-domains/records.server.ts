import { and, eq, isNotNull, sql } from "drizzle-orm";
import { config } from "~/platform/config.server";
import { prepared } from "~/platform/database.server";
import { domains } from "~/platform/schema/domains";
import type { Origins } from "../accounts/viewer";
import { pathOnDomain } from "./views";

export type Domain = typeof domains.$inferSelect;

const key = sql.placeholder("key");
const byMember = prepared((database) => database.select().from(domains).where(eq(domains.userId, key)).prepare());
const provedByName = prepared((database) =>
  database
    .select()
    .from(domains)
    .where(and(eq(domains.name, key), isNotNull(domains.proof)))
    .prepare(),
);

export function findDomain(memberId: string): Domain | undefined {
  return byMember().get({ key: memberId });
}

/** The proved domain that answers at a host name. A new `APP_URL` or `CONTENT_URL` takes its name back from a member. */
export function domainAt(hostName: string): Domain | undefined {
  const name = hostName.replace(/\.$/, "");
  const domain = provedByName().get({ key: name });
  return domain && !isWithin(name, [config().appUrl, config().contentUrl]) ? domain : undefined;
}

export function provedDomainOf(memberId: string): Domain | undefined {
  const domain = findDomain(memberId);
  return domain?.proof ? domainAt(domain.name) : undefined;
}

/** Whether the name is one of these origins' host names, or under one. A wildcard stands for all under its parent. */
export function isWithin(name: string, origins: (string | undefined)[]): boolean {
  return origins.some((origin) => {
    const host = origin && new URL(origin).hostname.replace(/^[^.]*\*[^.]*\.|\.$/g, "");
    return host && (name === host || name.endsWith(`.${host}`));
  });
}

/** One proxy serves every domain, so each has the app's scheme and port. */
export function originOfDomain(name: string, appOrigin: string): string {
  const { protocol, port } = new URL(appOrigin);
  return `${protocol}//${name}${port && `:${port}`}`;
}

/** The address to give out for one of a member's public pages, which is at their own domain if they have one. */
export function publicUrl({ app }: Origins, memberId: string, path: string): string {
  const domain = provedDomainOf(memberId);
  return domain ? originOfDomain(domain.name, app) + pathOnDomain(path) : app + path;
}
