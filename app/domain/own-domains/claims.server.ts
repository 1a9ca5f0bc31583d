import { domainToUnicode } from "node:url";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { db, transaction } from "~/platform/database.server";
import { quoted } from "~/platform/format";
import { hostNameProblem, parseHostName } from "~/platform/host-names";
import { Refusal } from "~/platform/refusal";
import { usingReserve } from "~/platform/reserve.server";
import { domains } from "~/platform/schema/domains";
import type { MemberViewer, Origins } from "../accounts/viewer";
import { line } from "../fields";
import type { SavedForm } from "../revisions.server";
import { lapsesAt, MAX_NAME_LENGTH, proofRecord, queueCheck } from "./proofs.server";
import { domainAt, findDomain, isWithin, originOfDomain } from "./records.server";
import type { DomainStatus } from "./views";

/** Blank means none. */
export const domainForm = z.object({
  domain: line("Domain", 300).transform((typed, context) => {
    const name = typed && parseHostName(typed);
    if (name !== undefined && name.length <= MAX_NAME_LENGTH) return name;
    const problem = name ? `is longer than ${MAX_NAME_LENGTH} characters` : hostNameProblem(typed);
    context.addIssue({ code: "custom", message: `${quoted(typed)} ${problem}. Give a domain such as example.com.` });
    return z.NEVER;
  }),
});

/** A new name starts unproved, and takes the place of the old one at once. Returns whether anything changed. */
export function claimDomain({ member, origins }: MemberViewer, name: string): boolean {
  if (!name) return removeDomain(member.id);
  return transaction(() => {
    const isNew = findDomain(member.id)?.name !== name;
    if (isNew) {
      refuseUnavailable(name, member.id, origins);
      removeDomain(member.id);
      db().insert(domains).values({ userId: member.id, name }).run();
    }
    queueCheck(member.id);
    return isNew;
  });
}

export function removeDomain(memberId: string): boolean {
  return usingReserve(() => db().delete(domains).where(eq(domains.userId, memberId)).run().changes > 0);
}

export function refuseUnavailable(name: string, memberId: string, { app, content }: Origins): void {
  if (isWithin(name, [app, content]))
    throw new Refusal(`${name} is part of this site's own address. Give a domain that you own.`, { field: "domain" });
  if (isTaken(name, memberId))
    throw new Refusal(`Another member already uses ${name}. If it is yours, ask this site's admin.`, {
      field: "domain",
      status: 409,
    });
}

export function savedDomain(memberId: string): SavedForm {
  return { id: `domain of ${memberId}`, values: { domain: domainToUnicode(findDomain(memberId)?.name ?? "") } };
}

export function domainStatus({ app }: Origins, memberId: string): DomainStatus | null {
  const domain = findDomain(memberId);
  if (!domain) return null;
  const { name, proof, findings, checkedAt } = domain;
  return {
    ...{ name, proof, findings, checkedAt },
    shownName: domainToUnicode(name),
    url: `${originOfDomain(name, app)}/`,
    isTaken: isTaken(name, memberId),
    lapsesAt: lapsesAt(domain),
    proofRecord: proofRecord(domain),
    target: new URL(app).hostname,
  };
}

function isTaken(name: string, memberId: string): boolean {
  return (domainAt(name)?.userId ?? memberId) !== memberId;
}
