import { isIP } from "node:net";
import { domainToUnicode } from "node:url";
import { getDomain } from "tldts";
import type { Origins } from "../accounts/viewer";
import { lapsesAt, proofRecord } from "./proofs.server";
import { type Domain, findDomain, isTaken, originOfDomain } from "./records.server";
import type { DnsRecord, DomainStatus } from "./views";

export function domainStatus({ app }: Origins, memberId: string): DomainStatus | null {
  const domain = findDomain(memberId);
  if (!domain) return null;
  const { name, proof, findings, checkedAt } = domain;
  const zone = getDomain(name) ?? name;
  return {
    ...{ name, zone, proof, findings, checkedAt },
    shownName: domainToUnicode(name),
    url: `${originOfDomain(name, app)}/`,
    isTaken: isTaken(name, memberId),
    lapsesAt: lapsesAt(domain),
    proofRecord: proofRecord(domain),
    addressRecords: addressRecords(domain, zone, new URL(app).hostname),
  };
}

/** A CNAME follows the site if it moves, but the top of a zone cannot have one. */
function addressRecords({ name, findings }: Domain, zone: string, site: string): DnsRecord[] {
  if (name !== zone && !isIP(site.replace(/[[\]]/g, ""))) return [{ type: "CNAME", name, value: site }];
  return (findings?.siteAddresses ?? []).map((value) => ({ type: isIP(value) === 6 ? "AAAA" : "A", name, value }));
}
