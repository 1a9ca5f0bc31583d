import type { MemberViewer, Viewer } from "~/domain/accounts/viewer";
import { approveDomain, withdrawApproval } from "~/domain/admin/domains.server";
import { checkbox, parseOrRefuse } from "~/domain/fields";
import { claimDomain, domainForm, domainStatus } from "~/domain/own-domains/claims.server";
import { provedDomainOf } from "~/domain/own-domains/records.server";
import type { Fields } from "~/http/body.server";

/** Anyone is told of a proved domain. A claim, and what it lacks, is for the member and admins. */
export function domainJson({ origins }: Viewer, memberId: string, seesClaim: boolean): Record<string, unknown> {
  if (!seesClaim) return { domain: provedDomainOf(memberId)?.name ?? null };
  const status = domainStatus(origins, memberId);
  return {
    domain: status?.name ?? null,
    domain_approved: status?.proof === "admin",
    domain_proved: Boolean(status?.proof),
    domain_record: status?.proofRecord ?? null,
    domain_check: status?.findings
      ? { record: status.findings.record, address: status.findings.address, checked_at: status.checkedAt }
      : null,
  };
}

/** Returns whether the payload changed the member's domain. */
export function receiveDomain(viewer: MemberViewer, payload: Fields): boolean {
  return payload.domain !== undefined && claimDomain(viewer, parseOrRefuse(domainForm, payload).domain);
}

export function receiveApproval(viewer: MemberViewer, memberId: string, payload: Fields): void {
  if (payload.domain_approved === undefined) return;
  if (parseOrRefuse(checkbox("domain_approved"), payload.domain_approved))
    approveDomain(viewer, memberId, parseOrRefuse(domainForm, payload).domain);
  else withdrawApproval(viewer, memberId);
}
