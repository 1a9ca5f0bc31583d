import type { Credentials } from "../accounts/viewer";

export const DOMAIN_PATH = "/account/domain";

/** What DNS says of a domain. `unanswered` is a resolver's failure, and says nothing about the domain. */
export interface Findings {
  record: "found" | "different" | "missing" | "unanswered";
  address: "here" | "elsewhere" | "missing" | "unanswered";
  /** Those of the site's own host name, for a domain that cannot have a CNAME. */
  siteAddresses: string[];
}

export interface DnsRecord {
  type: "TXT" | "CNAME" | "A" | "AAAA";
  name: string;
  value: string;
}

/** A domain as its member sees it. */
export interface DomainStatus {
  name: string;
  /** With its own letters, where `name` has them in Punycode. */
  shownName: string;
  url: string;
  proof: "dns" | "admin" | null;
  /** Another member has proved the same name. */
  isTaken: boolean;
  findings: Findings | null;
  checkedAt: Date | null;
  /** When its proof ends, unless the record is put back. */
  lapsesAt: Date | null;
  proofRecord: DnsRecord;
  /** The site's host name, which the domain has to lead to. */
  target: string;
}

/** A member's domain needs no username in its paths. */
export function pathOnDomain(path: string): string {
  return path.replace(/^\/portfolio\/[^/]+(\/?)/, (_all, more) => (more ? "/work/" : "/"));
}

/** A portfolio's or a project's path, on the host that the viewer is at. */
export function pathFor({ domain }: Credentials, path: string): string {
  return domain ? pathOnDomain(path) : path;
}
