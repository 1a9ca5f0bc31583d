import { domainToUnicode } from "node:url";
import { count, desc, eq, sql } from "drizzle-orm";
import { containsText, db, transaction } from "~/platform/database.server";
import { Refusal } from "~/platform/refusal";
import { usingReserve } from "~/platform/reserve.server";
import { users } from "~/platform/schema/accounts";
import { domains } from "~/platform/schema/domains";
import { getAccount } from "../accounts/records.server";
import type { MemberViewer } from "../accounts/viewer";
import { logAdminAction } from "../audit/log.server";
import { refuseUnavailable, removeDomain } from "../own-domains/claims.server";
import { queueCheck } from "../own-domains/proofs.server";
import { type Domain, findDomain } from "../own-domains/records.server";
import { type Paged, paged } from "../paging";

export interface ListedDomain extends Pick<Domain, "userId" | "name" | "proof" | "createdAt"> {
  username: string;
  shownName: string;
}

/** Those that wait for a proof come first. */
export function listDomains(text: string, page: number): Paged<ListedDomain> {
  const { userId, name, proof, createdAt } = domains;
  const matching = containsText(sql`${name} || ' ' || ${users.username}`, text);
  const ownedBy = eq(users.id, userId);
  const total = db().select({ total: count() }).from(domains).innerJoin(users, ownedBy).where(matching).get()?.total;
  return paged({ page, limit: 20 }, total ?? 0, (limit, offset) =>
    db()
      .select({ userId, name, proof, createdAt, username: users.username })
      .from(domains)
      .innerJoin(users, ownedBy)
      .where(matching)
      .orderBy(sql`${proof} is not null`, desc(createdAt))
      .limit(limit)
      .offset(offset)
      .all()
      .map((row) => ({ ...row, shownName: domainToUnicode(row.name) })),
  );
}

/** `seen` is the name that the admin was looking at, since its member can change it at any time. */
export function approveDomain(viewer: MemberViewer, memberId: string, seen?: string): void {
  transaction(() => {
    const { name, proof } = claimOf(memberId, seen);
    if (proof === "admin") return;
    refuseUnavailable(name, memberId, viewer.origins);
    setProof(memberId, "admin");
    logAdminAction(viewer, `Approved the domain ${name} for ${getAccount(memberId).username}`);
  });
}

/** A proof by DNS is not an admin's, and stays. */
export function withdrawApproval(viewer: MemberViewer, memberId: string): void {
  usingReserve(() => {
    const domain = findDomain(memberId);
    if (domain?.proof !== "admin") return;
    setProof(memberId, null);
    queueCheck(memberId);
    logAdminAction(viewer, `Withdrew approval of the domain ${domain.name} for ${getAccount(memberId).username}`);
  });
}

export function removeMembersDomain(viewer: MemberViewer, memberId: string): void {
  usingReserve(() => {
    const { name } = claimOf(memberId);
    removeDomain(memberId);
    logAdminAction(viewer, `Removed the domain ${name} from ${getAccount(memberId).username}`);
  });
}

function claimOf(memberId: string, seen?: string): Domain {
  const [{ username }, domain] = [getAccount(memberId), findDomain(memberId)];
  if (!domain) throw new Refusal(`${username} has not asked for a domain.`, { field: "domain" });
  if (seen && seen !== domain.name)
    throw new Refusal(`${username} now asks for ${domain.name}, so nothing was approved.`, { status: 409 });
  return domain;
}

function setProof(memberId: string, proof: Domain["proof"]): void {
  db().update(domains).set({ proof, missingSince: null }).where(eq(domains.userId, memberId)).run();
}
